"""Aligned word vectors: one frozen table for each language.

`vec_files`, `table` and `file_lookup` need no torch. Importing `indexer` and `embedder` registers them.
"""
