"""The mean scores that several teachers give to the spans and links of one text."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from crossree_allennlp.documents import Document
from crossree_allennlp.documents.layers import TASKS, get_item_labels, get_items
from crossree_allennlp.documents.offsets import TokenLocator
from crossree_allennlp.tasks.mentions import Mention
from crossree_allennlp.tasks.registry import PAIR_TASKS
from crossree_allennlp.tasks.segments import Segment
from crossree_allennlp.utils.errors import InputError


def iter_scored_items(document: Document, task: str) -> Iterator[tuple[Any, str, float]]:
    """Yield the span or the two spans, the label and the score of each item that has a score.

    An item without one is gold or was given, and is never learned from.
    """
    items = get_items(document, task)
    keys: list[Any] = (
        [link[:2] for link in PAIR_TASKS[task].iter_links(document)]
        if task in PAIR_TASKS
        else [item.span for item in items]
    )
    for item, key, label in zip(items, keys, get_item_labels(document, task), strict=True):
        if (score := item.score) is None:
            continue
        if not 0 <= score <= 1:
            raise InputError(f"{document.source_location}: a teacher's score must be in [0, 1], got {score}")
        yield key, label, score


def find_scored_tasks(documents: Sequence[Document]) -> set[str]:
    return {
        task for task in TASKS if any(next(iter_scored_items(document, task), None) for document in documents)
    }


class ScoredAnnotations:
    """A teacher that predicts a task, but lacks an item, gives that item 0.

    Args:
        predictions: By task, the version of the text from each teacher that predicts that task.
    """

    def __init__(self, predictions: Mapping[str, Sequence[Document]]) -> None:
        # By task, then by span or pair of spans, then by label.
        self.scores: dict[str, dict[Any, Counter[str]]] = {}
        for task, documents in predictions.items():
            scores: dict[Any, Any] = defaultdict(Counter)
            for document in documents:
                unique = {(key, label): score for key, label, score in iter_scored_items(document, task)}
                for (key, label), score in unique.items():
                    scores[key][label] += score / len(documents)
            self.scores[task] = dict(scores)
        self._sorted_keys = {task: sorted(scores) for task, scores in self.scores.items()}

    def align_spans(self, task: str, segment: Segment) -> list[Mention]:
        """Return the scored spans that start in `segment`, each on the tokens that it overlaps."""
        spans, locator = self._sorted_keys.get(task, []), TokenLocator([segment.tokens])
        start, stop = (
            bisect_left(spans, (offset,)) for offset in (segment.tokens[0][0], segment.tokens[-1][1])
        )
        return [
            Mention(first, last, span, label or None, None, score)
            for span in spans[start:stop]
            for _, first, last in locator.find_token_ranges(span)
            for label, score in self.scores[task][span].items()
        ]
