"""The parts of the survey: its data, what it calls, and how it measures."""
