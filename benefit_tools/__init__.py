"""Commands that span both servers. They reach them over gRPC only."""
