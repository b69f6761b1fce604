"""Previews, odds, proposals and checklists. Whatever is played here is played on a copy."""
