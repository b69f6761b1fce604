"""A game in progress: the one way in for an input, undo, and recovery from a failing rule."""
