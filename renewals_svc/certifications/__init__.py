"""The periods for which households are certified for SNAP."""
