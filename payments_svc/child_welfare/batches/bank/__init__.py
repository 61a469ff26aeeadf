"""What the bank says of lines, and the lines that it says nothing of."""
