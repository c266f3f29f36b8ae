"""Finds the best tree with exactly one root."""

import numpy
from allennlp.nn.chu_liu_edmonds import decode_mst

# AllenNLP's decoder may recurse once for each word.
MAX_SENTENCE_LENGTH = 800


def find_best_tree(scores: numpy.ndarray) -> list[int]:
    """Return the head of each word, from `scores[word, head]`, in which position 0 stands for the root."""
    energy = scores.T.astype(numpy.float64)
    heads = _find_spanning_tree(energy)
    if heads.count(0) > 1:
        # Each root now costs more than any two trees differ by. This search is slower, so it comes second.
        energy[0] -= len(energy) * numpy.ptp(energy) + 1
        heads = _find_spanning_tree(energy)
    return heads


def _find_spanning_tree(energy: numpy.ndarray) -> list[int]:
    heads, _ = decode_mst(energy.copy(), len(energy), has_labels=False)
    return heads[1:].tolist()
