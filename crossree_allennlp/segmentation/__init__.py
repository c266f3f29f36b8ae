"""Tokens and sentences by rule, in any language, with no download and without torch."""
