"""Interim contacts and reported changes, between one certification and the next."""
