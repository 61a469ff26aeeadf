"""What a Python team would otherwise write, each as a server process of its own."""
