"""The Vials page."""
