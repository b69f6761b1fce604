"""Landmarks, earthscapes and influence."""
