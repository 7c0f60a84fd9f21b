"""The networks of five published methods and their baselines. All take batch × height × width × RGB bytes."""
