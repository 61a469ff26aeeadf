"""Waivers for a whole caseload: longer periods, and excused periodic reports."""
