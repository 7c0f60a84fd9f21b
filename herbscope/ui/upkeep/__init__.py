"""Setting the station up, and checking that it still works."""
