"""What every run that writes money shares: its lease, history, chunks, retries and counters."""
