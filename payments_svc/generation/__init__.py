"""Subsidy generation: load the facts, judge them, plan the changes, and carry the plan out."""
