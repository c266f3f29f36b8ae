"""The `crossree` command: what AllenNLP has no command for."""

from crossree_allennlp.cli.dispatch import main

__all__ = ["main"]
