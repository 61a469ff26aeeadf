"""The outbox, the feed that it becomes, and the following of the other server's feed."""
