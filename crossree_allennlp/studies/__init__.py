"""Grids of training runs, and their tables. Only the process that trains imports torch."""
