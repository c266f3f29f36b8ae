"""The base class of tasks that classify pairs of mentions."""

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

import numpy as np

from crossree_allennlp.documents import Document, Span
from crossree_allennlp.documents.schema import Id
from crossree_allennlp.tasks.mentions import Mention

# Candidates grow with the square of the mentions, so a segment's loss is computed on at most this many.
MAX_TRAINING_PAIRS = 2048
NO_CANDIDATES = np.zeros((0, 2), np.int64)

# The document's `pairs` whose head is in a segment. None means that every pair is a candidate.
type ListedPairs = list[tuple[Id, Id]] | None
type MentionsByLayer = Mapping[str, list[Mention]]
# From the head's identity to the tail's span to the labels.
type Gold = dict[Hashable, dict[Hashable, set[str]]]


class PairExample(NamedTuple):
    """A segment's candidates.

    Args:
        mentions: The mentions of the task's input layers, in that order.
        candidates: `(pair_count, 2)` indices into `mentions`: head and tail.
        labels: The gold labels of each candidate that has any; None if the example is not annotated.
    """

    mentions: list[Mention]
    candidates: np.ndarray
    labels: dict[tuple[int, int], list[str]] | None = None

    def get_labels(self) -> list[str]:
        return [label for labels in (self.labels or {}).values() for label in labels]

    def sample_candidates(self) -> PairExample:
        """Keep at most `MAX_TRAINING_PAIRS` candidates. Up to half are reserved for labelled ones."""
        if len(self.candidates) <= MAX_TRAINING_PAIRS:
            return self
        order = np.random.default_rng(len(self.candidates)).permutation(len(self.candidates))
        is_labelled = find_pairs(self.candidates, np.array(list(self.labels or ()), np.int64))[order]
        rows = np.concatenate([order[is_labelled][: MAX_TRAINING_PAIRS // 2], order[~is_labelled]])
        return self._replace(candidates=self.candidates[np.sort(rows[:MAX_TRAINING_PAIRS])])


class PairPrediction(NamedTuple):
    head: Mention
    tail: Mention
    label: str
    score: float


def find_pairs(pairs: np.ndarray, among: np.ndarray) -> np.ndarray:
    """Return, for each row of `pairs`, whether it is a row of `among`."""
    radix = np.array([2**32, 1])
    return np.isin(pairs @ radix, among.reshape(-1, 2) @ radix)


def group_listed_pairs(document: Document, entities: Sequence[list[Mention]]) -> list[ListedPairs]:
    """Return the `ListedPairs` of each segment, given the entities of each segment."""
    if document.pairs is None:
        return [None] * len(entities)
    tails: dict[Id, list[Id]] = defaultdict(list)
    for head, tail in dict.fromkeys(document.pairs):
        tails[head].append(tail)
    return [[(head.key, tail) for head in mentions for tail in tails[head.key]] for mentions in entities]


class PairTask(ABC):
    # The layers whose mentions are paired, the heads' first.
    input_layers: ClassVar[tuple[str, ...]]

    def validate_inputs(self, document: Document) -> None:  # noqa: B027 (a property is never a single task)
        """Raise `InputError` if `document` lacks one of `input_layers`."""

    @abstractmethod
    def enumerate_pairs(self, mentions: MentionsByLayer, listed_pairs: ListedPairs) -> PairExample:
        """Return every candidate among `mentions`, at any distance."""

    def remove_annotations(self, document: Document, removed_counts: Counter[str]) -> Document:
        return document  # a property is removed with its layer

    @abstractmethod
    def set_annotations(
        self, document: Document, predictions: list[PairPrediction], symmetric: Collection[str]
    ) -> Document:
        """`document` must already hold the mentions that `predictions` refer to."""

    @abstractmethod
    def iter_links(self, document: Document) -> Iterator[tuple[Span, Span, str]]:
        """Yield the head's span, the tail's span and the label of each gold link that must be reached."""

    def get_gold(self, document: Document) -> Gold:
        gold: Gold = defaultdict(lambda: defaultdict(set))
        for head, tail, label in self.iter_links(document):
            gold[head][tail].add(label)
        return gold

    def get_head_identity(self, document: Document, head: Mention) -> Hashable | None:
        """Return the key of `head` in `get_gold`, or None if its pairs are not annotated."""
        return head.span

    def label_candidates(self, document: Document, gold: Gold, example: PairExample) -> PairExample:
        """Return the annotated candidates with their labels. Mentions with one identity share them."""
        mentions, candidates, _ = example
        heads = np.unique(candidates[:, 0]).tolist()
        identities = {head: self.get_head_identity(document, mentions[head]) for head in heads}
        if unannotated := [head for head in heads if identities[head] is None]:
            candidates = candidates[~np.isin(candidates[:, 0], unannotated)]
        indices_by_span: dict[Hashable, list[int]] = defaultdict(list)
        for index, mention in enumerate(mentions):
            indices_by_span[mention.span].append(index)
        labels = {
            (head, tail): sorted(pair_labels)
            for head, identity in identities.items()
            for span, pair_labels in gold.get(identity, {}).items()
            for tail in indices_by_span[span]
        }
        if labels:
            is_candidate = find_pairs(np.array(list(labels)), candidates)
            labels = {
                pair: labels[pair] for pair, is_kept in zip(labels, is_candidate, strict=True) if is_kept
            }
        return PairExample(mentions, candidates, labels)


class MentionResolver:
    """Finds the key of a mention in the layer that has been written.

    A predicted mention in a segment's context may differ from what its own segment predicted. It then
    resolves to the item with its span, or to None.
    """

    def __init__(self, document: Document, layer: str) -> None:
        items = document.entities_by_id().items() if layer == "entities" else enumerate(document.events or [])
        self._keys: dict[Hashable, Any] = {}
        for key, item in items:
            self._keys.setdefault(item.span, key)
            self._keys[item.span, item.type] = key

    def get_key(self, mention: Mention) -> Any:
        if mention.key is not None:
            return mention.key
        return self._keys.get((mention.span, mention.type), self._keys.get(mention.span))
