"""Puts a record of any kind into words."""
