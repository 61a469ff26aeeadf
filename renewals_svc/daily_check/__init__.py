"""The daily pass that creates periodic-report cycles and sends their notices."""
