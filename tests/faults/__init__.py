"""A seeded simulation under faults, and the tests of backup and restore."""
