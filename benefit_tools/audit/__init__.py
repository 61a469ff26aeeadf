"""Check both servers' data, and that they agree."""
