"""CSV imports: all of a file or none of it, in bounded memory."""
