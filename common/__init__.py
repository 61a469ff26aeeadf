"""What both servers stand on. No benefit rule lives here."""
