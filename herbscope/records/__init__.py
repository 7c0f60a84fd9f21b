"""The inspection database and its photo store."""
