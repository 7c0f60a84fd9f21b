"""Reads and writes text, CSV and XLSX files as offices keep them."""
