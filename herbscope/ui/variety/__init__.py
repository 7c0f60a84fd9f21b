"""The Varieties page."""
