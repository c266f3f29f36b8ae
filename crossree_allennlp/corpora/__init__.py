"""Readers of outside formats: files in, documents out. Nothing here imports torch or AllenNLP."""
