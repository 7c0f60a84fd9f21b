"""Rebuilds and measures the shipped models. No Qt and no database."""
