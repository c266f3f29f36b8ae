"""What a model may predict beyond flat spans within a sentence. It follows from the training data."""

import json
import math
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from itertools import accumulate, combinations, pairwise

from crossree_allennlp.documents import Document, Span
from crossree_allennlp.documents.offsets import TokenLocator
from crossree_allennlp.tasks.label_maps import LabelMap
from crossree_allennlp.tasks.registry import PAIR_TASKS, SPAN_TASKS

# Spans that overlap or touch more rarely than this are taken for annotation errors.
_MIN_SPAN_FRACTION = 0.01
_MIN_COUNT = 3
_WIDTH_COVERAGE = 0.995
# A span may be longer in the target language, so it may have twice the tokens, within these limits.
_WIDTH_LIMITS = (8, 24)
MAX_SENTENCE_WORDS = 1024


@dataclass(frozen=True)
class Schema:
    """The default is flat spans, one label for each item, and links within a sentence.

    Args:
        max_distances: By pair task, the most sentence breaks that a link may cross.
        max_widths: By span task, the most tokens that the span classifier gives a span.
        nested_tasks: The span tasks whose spans may contain each other, or coincide.
        separated_tasks: The span tasks in which two spans with one label are never neighbours.
        label_pairs: By task, the pairs of labels that one span or one pair of mentions may have together.
        needs_listed_pairs: Whether every training candidate held a relation, since the documents' `pairs`
            listed only those. Such a model would give any pair a relation.
        max_sentence_words: A longer sentence is read in slices, which bounds the memory that it takes.
        label_map: That of the training data. It also applies to the types of given mentions.
    """

    max_distances: dict[str, int] = field(default_factory=dict)
    max_widths: dict[str, int] = field(default_factory=dict)
    nested_tasks: list[str] = field(default_factory=list)
    separated_tasks: list[str] = field(default_factory=list)
    label_pairs: dict[str, list[list[str]]] = field(default_factory=dict)
    needs_listed_pairs: bool = False
    max_sentence_words: int | None = None
    label_map: LabelMap = field(default_factory=dict)

    @property
    def max_distance(self) -> int:
        return max(self.max_distances.values(), default=0)

    def get_max_width(self, task: str) -> int:
        return self.max_widths.get(task, _WIDTH_LIMITS[1])

    def allows_labels(self, task: str, first: str, second: str) -> bool:
        return sorted((first, second)) in self.label_pairs.get(task, [])

    def extend_with(self, fitted: Schema, learned_tasks: Collection[str]) -> Schema:
        """Return the schema for continued training. The heads of `learned_tasks` keep their structure."""

        def select_new_tasks[T](by_task: dict[str, T]) -> dict[str, T]:
            return {task: value for task, value in by_task.items() if task not in learned_tasks}

        label_pairs = {
            task: self.label_pairs.get(task, [])
            + [pair for pair in pairs if not self.allows_labels(task, *pair)]
            for task, pairs in fitted.label_pairs.items()
        }
        return replace(
            self,
            max_distances=self.max_distances | select_new_tasks(fitted.max_distances),
            max_widths=self.max_widths | select_new_tasks(fitted.max_widths),
            nested_tasks=self.nested_tasks
            + [task for task in fitted.nested_tasks if task not in learned_tasks],
            separated_tasks=self.separated_tasks
            + [task for task in fitted.separated_tasks if task not in learned_tasks],
            label_pairs=self.label_pairs | label_pairs,
            needs_listed_pairs=(self if "relations" in learned_tasks else fitted).needs_listed_pairs,
            max_sentence_words=fitted.max_sentence_words,
        )

    @cached_property
    def json_text(self) -> str:
        return json.dumps(asdict(self), sort_keys=True)

    @classmethod
    def from_json(cls, text: str) -> Schema:
        return cls(**json.loads(text))


def fit_schema(documents: Iterable[Document], tasks: Iterable[str], link_coverage: float) -> Schema:
    """Infer the schema of `tasks`. Their distances cover the fraction `link_coverage` of their gold links."""
    sizes: dict[str, Counter[int]] = {task: Counter() for task in tasks}  # widths or distances
    label_pairs: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
    overlap_counts: Counter[str] = Counter()
    neighbour_counts: Counter[str] = Counter()
    has_negatives: set[bool] = set()
    for document in documents:
        if "relations" in sizes and document.relations is not None:
            related = {(relation.head, relation.tail) for relation in document.relations}
            has_negatives.add(document.pairs is None or not related.issuperset(document.pairs))
        sentences = [sentence.tokens for sentence in document.sentences or [] if sentence.tokens]
        locator, starts = TokenLocator(sentences), [tokens[0][0] for tokens in sentences[1:]]
        for task, counts in sizes.items():
            labels: dict[Hashable, set[str]] = defaultdict(set)
            if task in SPAN_TASKS:
                gold = sorted(SPAN_TASKS[task].get_gold(document))
                for span, label in gold:
                    labels[span].add(label)
                    counts.update(last - first + 1 for _, first, last in locator.find_token_ranges(span))
                overlap_counts[task] += _count_overlaps([span for span, _ in gold])
                neighbour_counts[task] += sum(
                    label == next_label
                    and span[1] <= next_span[0]
                    and not document.text[span[1] : next_span[0]].strip()
                    for (span, label), (next_span, next_label) in pairwise(gold)
                )
            else:
                for head, tail, label in PAIR_TASKS[task].iter_links(document):
                    labels[head, tail].add(label)
                    counts[abs(bisect_right(starts, head[0]) - bisect_right(starts, tail[0]))] += 1
            label_pairs[task].update(
                pair for group in labels.values() for pair in combinations(sorted(group), 2)
            )

    schema = Schema(needs_listed_pairs=has_negatives == {False}, max_sentence_words=MAX_SENTENCE_WORDS)
    for task, counts in sizes.items():
        if pairs := sorted(list(pair) for pair, count in label_pairs[task].items() if count >= _MIN_COUNT):
            schema.label_pairs[task] = pairs
        if counts and task in PAIR_TASKS:
            schema.max_distances[task] = _get_quantile(counts, link_coverage)
        elif counts:
            width = 2 * _get_quantile(counts, _WIDTH_COVERAGE)
            schema.max_widths[task] = min(max(width, _WIDTH_LIMITS[0]), _WIDTH_LIMITS[1])
            if overlap_counts[task] >= max(_MIN_SPAN_FRACTION * counts.total(), _MIN_COUNT):
                schema.nested_tasks.append(task)
            if task == "triggers" and neighbour_counts[task] < _MIN_SPAN_FRACTION * counts.total():
                schema.separated_tasks.append(task)
    return schema


def _count_overlaps(spans: list[Span]) -> int:
    """Count the sorted `spans` that start before an earlier one ends."""
    ends = accumulate((end for _, end in spans), max)
    return sum(start < end for (start, _), end in zip(spans[1:], ends, strict=False))


def _get_quantile(counts: Counter[int], fraction: float) -> int:
    """Return the smallest size that covers `fraction` of the counted sizes, or 0 if `fraction` is 0."""
    return [0, *sorted(counts.elements())][math.ceil(fraction * counts.total())]
