"""Lays records out as PDF."""
