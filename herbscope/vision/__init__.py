"""The networks and the code that runs them. No Qt and no database."""
