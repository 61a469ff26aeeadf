"""Terminating a case for a missed periodic report, and undoing that, together with payments."""
