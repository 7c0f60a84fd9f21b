"""Reading, judging and drawing on photos."""
