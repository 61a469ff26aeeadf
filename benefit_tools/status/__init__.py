"""Show how both servers are doing, and what needs attention."""
