"""The paired bootstrap over documents."""

from collections.abc import Collection, Sequence
from dataclasses import astuple, dataclass

import numpy as np

from crossree_allennlp.documents.layers import TASKS, is_annotated
from crossree_allennlp.evaluation.files import Pair, score_pairs

# Bounds the memory, whatever the numbers of documents and resamples.
MAX_DRAWS_PER_CHUNK = 1 << 21


@dataclass(frozen=True)
class Comparison:
    """The result of a paired bootstrap of systems A and B."""

    f1_a: float
    f1_b: float
    difference: float  # B minus A
    interval: tuple[float, float]  # the central 95% of the resampled differences
    p_value: float
    documents: int


def count_per_document(
    pairs: Sequence[Pair], tasks: Sequence[str], symmetric: Collection[str] = ()
) -> np.ndarray:
    """Return `(documents, tasks, 3)` counts (correct, predicted, gold) of the annotated documents."""
    annotated_pairs = [pair for pair in pairs if any(is_annotated(pair.gold, task) for task in tasks)]
    scorers = (score_pairs([pair], tasks, symmetric) for pair in annotated_pairs)
    return np.array([[astuple(scorer.counts(TASKS[task][0])) for task in tasks] for scorer in scorers])


def run_paired_bootstrap(a: np.ndarray, b: np.ndarray, resamples: int, seed: int) -> Comparison:
    """`a` and `b` are two systems' `count_per_document`. Both are scored on each resample of the documents.

    The p-value is two-sided: the fraction of resampled differences that lie at least as far from the observed
    one as zero does. The observed sample counts as one of them, so it is never 0.
    """
    counts = np.stack([a, b], axis=1).astype(float)
    size = len(counts)
    generator = np.random.default_rng(seed)
    chunk_size = max(1, MAX_DRAWS_PER_CHUNK // size)
    resampled = []
    for start in range(0, resamples, chunk_size):
        indices = generator.integers(size, size=(min(chunk_size, resamples - start), size))
        indices += size * np.arange(len(indices))[:, None]
        draw_counts = np.bincount(indices.ravel(), minlength=indices.size).reshape(indices.shape)
        resampled.append(_compute_f1(np.tensordot(draw_counts, counts, axes=1)))
    differences = np.diff(np.concatenate(resampled), axis=1)[:, 0]

    f1_a, f1_b = _compute_f1(counts.sum(axis=0)).tolist()
    observed = f1_b - f1_a
    low, high = np.percentile(differences, [2.5, 97.5]).tolist()
    # Exact ties are common on few documents, and rounding must not decide them.
    extreme_count = int((np.abs(differences - observed) >= abs(observed) - 1e-12).sum())
    return Comparison(f1_a, f1_b, observed, (low, high), (1 + extreme_count) / (1 + resamples), size)


def _compute_f1(totals: np.ndarray) -> np.ndarray:
    """Compute the scorer's `f1` from `(..., tasks, 3)` counts."""
    correct, predicted, gold = np.moveaxis(totals, -1, 0)
    return (2 * correct / np.maximum(predicted + gold, 1)).mean(axis=-1)
