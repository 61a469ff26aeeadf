"""What each household was last told, and the letters and kept months that follow from a change."""
