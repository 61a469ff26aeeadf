"""The queue of cases whose closure was stopped while their report was still missing."""
