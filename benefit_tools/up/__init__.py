"""Run both servers on this machine, and keep their data."""
