"""The page for rechecking a prescription."""
