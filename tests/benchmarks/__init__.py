"""`make bench`: the product beside its baselines, in one run."""
