"""The player overrules the record."""
