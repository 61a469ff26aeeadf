"""The record of who looked at what: one line for each call. See docs/access-log.md."""
