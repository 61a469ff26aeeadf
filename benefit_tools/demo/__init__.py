"""Start both servers on a throwaway database, and tell a short true story."""
