"""The caseload as a whole: frozen snapshots of its members, and the trend of its size."""
