"""Trains, measures and compares the published methods on a user's own labelled photos."""
