"""Plain types and rules. Depends on numpy alone."""
