"""A seeded simulation under faults, and the tests of backup and restore."""

import os

# PostgreSQL is restarted while calls are in flight, and gRPC's fork handlers can crash the child.
os.environ["GRPC_ENABLE_FORK_SUPPORT"] = "0"
