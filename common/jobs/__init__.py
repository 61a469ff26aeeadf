"""Background work. Any number of replicas may run the same jobs."""
