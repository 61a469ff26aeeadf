"""The reports that households owe during a long certification."""
