"""Writes the files that are generated from the protos and settings, and then committed."""
