"""Utilities that the benchmarks share."""
