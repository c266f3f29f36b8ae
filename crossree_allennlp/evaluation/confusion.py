"""Counts each pair of gold and predicted labels."""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable
from itertools import zip_longest

from crossree_allennlp.documents.layers import TASKS, is_annotated
from crossree_allennlp.evaluation.files import Pair
from crossree_allennlp.evaluation.items import get_scored_items

# Keys are (gold, predicted). None means that this side has no item with the same key.
Confusion = Counter[tuple[str | None, str | None]]


def count_confusion(pairs: Iterable[Pair], task: str, symmetric: Collection[str] = ()) -> Confusion:
    """Each item counts once, so the diagonal, rows and columns add up to the scorer's counts."""
    confusion: Confusion = Counter()
    for gold, predicted in pairs:
        if not is_annotated(gold, task):
            continue
        expected = get_scored_items(gold, TASKS[task][0], symmetric)
        actual = get_scored_items(predicted, TASKS[task][0], symmetric, gold)
        confusion.update((item.label, item.label) for item in expected & actual)
        errors: dict[Hashable, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
        for item in expected ^ actual:
            errors[item.key][item in actual].append(item.label)
        for missed, spurious in errors.values():
            confusion.update(zip_longest(sorted(missed), sorted(spurious)))
    return confusion
