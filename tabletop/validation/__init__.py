"""What `tabletop check` checks."""
