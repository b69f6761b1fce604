"""The pages of Fix."""
