"""Targets, attacks, damage and defeat."""
