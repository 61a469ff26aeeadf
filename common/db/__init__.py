"""PostgreSQL: connections, rows, locks, paging and migrations."""
