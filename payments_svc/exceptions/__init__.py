"""The queue of things in a child's month that no run can put right."""
