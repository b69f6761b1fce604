"""Marks, routes, legal moves, and carrying a move out."""
