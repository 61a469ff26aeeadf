"""Money that reached a payee outside a batch."""
