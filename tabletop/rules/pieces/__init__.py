"""What a piece is, what it carries, and where it goes when it leaves play."""
