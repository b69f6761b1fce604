"""Entering and checking a scenario's map."""
