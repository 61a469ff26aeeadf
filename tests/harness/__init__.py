"""Real servers, real channels and real PostgreSQL, for tests."""

import os

# Container images set it, and each of hundreds of processes would compile the servers again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
