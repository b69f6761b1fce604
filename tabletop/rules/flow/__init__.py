"""Waves, phases, turns and the end of a game."""
