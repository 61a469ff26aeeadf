"""Traces, metrics and logs. None holds a token, a request's body or a user's text."""
