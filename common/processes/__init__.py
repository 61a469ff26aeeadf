"""`serve`: a supervisor, its request workers and its job process."""
