"""Reads folders of labelled photos and writes training sets."""
