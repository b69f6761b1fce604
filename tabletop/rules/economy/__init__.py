"""Source and CP, and the phases in which they are spent."""
