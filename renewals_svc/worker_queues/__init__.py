"""What nudges and redeterminations share: entries that each wait for one decision."""
