"""The queue of cases that are still paid, although a report is missing or a renewal was denied."""
