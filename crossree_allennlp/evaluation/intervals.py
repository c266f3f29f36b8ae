"""Confidence intervals for precision and recall, from a random sample of documents."""

from bisect import bisect_right
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy.special import betaincinv

from crossree_allennlp.documents.filtering import filter_by_score
from crossree_allennlp.documents.layers import TASKS, is_annotated
from crossree_allennlp.evaluation.files import Pair
from crossree_allennlp.evaluation.items import get_scored_items, get_scores
from crossree_allennlp.evaluation.scorer import Counts
from crossree_allennlp.tasks import ALL_TASKS

type Interval = tuple[float, float]

# The candidates for `--min-score`.
MIN_SCORES = (*(percent / 100 for percent in range(100)), 0.995, 0.999)


@dataclass(frozen=True)
class Estimate:
    """The precision and recall of the items that `filter_by_score` retains at `min_score`."""

    min_score: float
    predicted: int
    precision: float
    precision_interval: Interval
    recall: float
    recall_interval: Interval


def compute_interval(successes: np.ndarray, trials: np.ndarray, confidence: float) -> Interval:
    """Return an interval for `successes.sum() / trials.sum()`. Each element is a document.

    A document's items are correlated, so this is the Clopper-Pearson interval at the effective sample size
    `trials.sum() / design_effect`. The design effect is the between-document variance of the ratio, over
    its binomial variance. Few errors say little about it, so it is averaged with its value under perfect
    correlation, which has the weight of one document. Without any error, that value is used alone.
    """
    trial_count = trials.sum()
    if not trial_count:
        return 0.0, 1.0
    rate = successes.sum() / trial_count
    design_effect = (trials**2).sum() / trial_count
    document_count = np.count_nonzero(trials)
    if document_count > 1 and 0 < rate < 1:
        variance = ((successes - rate * trials) ** 2).sum() * document_count / (document_count - 1)
        observed_effect = variance / (trial_count * rate * (1 - rate))
        weight = min(np.count_nonzero(successes), np.count_nonzero(trials - successes))
        design_effect = max(1.0, (weight * observed_effect + design_effect) / (weight + 1))
    success_count, failure_count = np.array([rate, 1 - rate]) * trial_count / design_effect
    tail = (1 - confidence) / 2
    return (
        float(betaincinv(success_count, failure_count + 1, tail)) if rate > 0 else 0.0,
        float(betaincinv(success_count + 1, failure_count, 1 - tail)) if rate < 1 else 1.0,
    )


def count_per_min_score(
    pairs: Sequence[Pair], task: str, min_scores: Sequence[float], symmetric: Collection[str] = ()
) -> np.ndarray:
    """Return `(min_scores, documents, 3)` counts (correct, predicted, gold). `min_scores` is ascending."""
    pairs = [pair for pair in pairs if is_annotated(pair.gold, task)]
    totals = np.zeros((len(min_scores), len(pairs), 3), int)
    layers, score_name = (task, *ALL_TASKS[task].input_layers), TASKS[task][0]
    # `filter_by_score` would spend most of its time on the other layers.
    other_layers = {
        field: None
        for field, layer in (("entities", "entities"), ("relations", "relations"), ("events", "triggers"))
        if layer not in layers
    }
    for index, (gold, predicted) in enumerate(pairs):
        expected = get_scored_items(gold, score_name, symmetric)
        filtered = predicted.replace(**other_layers)
        # The items change only where `min_scores` passes one of their scores.
        changes = {
            bisect_right(min_scores, score) for name in layers for score in get_scores(predicted, name)
        }
        for start, stop in pairwise(sorted({0, *changes, len(min_scores)})):
            filtered = filter_by_score(filtered, min_scores[start])
            actual = get_scored_items(filtered, score_name, symmetric, gold)
            totals[start:stop, index] = len(expected & actual), len(actual), len(expected)
    return totals


def estimate_rates(counts: np.ndarray, min_scores: Sequence[float], confidence: float) -> list[Estimate]:
    """Return an estimate for each of `min_scores`. `counts` is from `count_per_min_score`."""
    estimates = []
    for min_score, (correct, predicted, gold) in zip(min_scores, counts.transpose(0, 2, 1), strict=True):
        totals = Counts(int(correct.sum()), int(predicted.sum()), int(gold.sum()))
        estimates.append(
            Estimate(
                min_score,
                totals.predicted,
                totals.precision,
                compute_interval(correct, predicted, confidence),
                totals.recall,
                compute_interval(correct, gold, confidence),
            )
        )
    return estimates


def select_min_score(estimates: Sequence[Estimate], min_precision: float) -> Estimate | None:
    """Return the first estimate whose whole precision interval reaches `min_precision`, if any.

    The first whose observed precision reaches it would fall short on new text about half of the time.
    """
    return next((estimate for estimate in estimates if estimate.precision_interval[0] >= min_precision), None)
