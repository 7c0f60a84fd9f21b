"""Signing in, and the panels that set the site up."""
