"""Print a token for the local stack."""
