"""Real servers, real channels and real PostgreSQL, for tests."""
