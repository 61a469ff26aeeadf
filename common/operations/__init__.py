"""A server's status, and the checks on its data."""
