"""Helpers that several packages share. Importing this package imports nothing."""
