"""The scorer behind training metrics, `allennlp evaluate` and `crossree score`."""

from crossree_allennlp.evaluation.scorer import Counts, Scorer

__all__ = ["Counts", "Scorer"]
