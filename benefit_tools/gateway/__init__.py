"""Write the files that put an HTTP gateway in front of the servers."""
