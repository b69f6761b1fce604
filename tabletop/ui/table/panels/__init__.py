"""What the card can be about, a file for each."""
