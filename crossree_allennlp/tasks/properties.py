"""The tasks that add keys to mentions: an entity's `coreference`, and an event's attributes.

They are predicted only together with the layer that they describe, or where a document has that layer
without them.
"""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator
from itertools import pairwise
from typing import Any

import numpy as np

from crossree_allennlp.documents import Document, Span
from crossree_allennlp.documents.layers import get_attributes, get_clusters
from crossree_allennlp.tasks.mentions import Mention
from crossree_allennlp.tasks.pairs import (
    Gold,
    ListedPairs,
    MentionResolver,
    MentionsByLayer,
    PairExample,
    PairPrediction,
    PairTask,
)

COREFERENT = "coreferent"
# A mention is compared with this many mentions before it.
MAX_ANTECEDENTS = 100


class Coreference(PairTask):
    """The head of a pair is a mention, and the tail a possible antecedent."""

    input_layers = ("entities",)

    def enumerate_pairs(self, mentions: MentionsByLayer, listed_pairs: ListedPairs) -> PairExample:
        entities = sorted(mentions["entities"], key=lambda mention: mention.span)
        heads, steps = np.indices((len(entities), min(len(entities), MAX_ANTECEDENTS))).reshape(2, -1)
        return PairExample(entities, np.column_stack([heads, heads - steps - 1])[heads > steps])

    def iter_links(self, document: Document) -> Iterator[tuple[Span, Span, str]]:
        """A cluster is complete if each mention reaches the one before it."""
        for cluster in get_clusters(document):
            spans = sorted({entity.span for entity in cluster})
            yield from ((span, antecedent, COREFERENT) for antecedent, span in pairwise(spans))

    def get_gold(self, document: Document) -> Gold:
        gold: Gold = {}
        for cluster in get_clusters(document):
            members: dict[Hashable, set[str]] = {entity.span: {COREFERENT} for entity in cluster}
            gold |= dict.fromkeys(members, members)
        return gold

    def set_annotations(
        self, document: Document, predictions: list[PairPrediction], symmetric: Collection[str]
    ) -> Document:
        """Each mention joins the cluster of its most probable antecedent."""
        resolver = MentionResolver(document, "entities")
        antecedents: dict[Any, Any] = {}
        for head, tail, _, _ in sorted(predictions, key=lambda prediction: prediction.score):
            if (antecedent := resolver.get_key(tail)) is not None:
                antecedents[resolver.get_key(head)] = antecedent
        clusters: dict[Any, str] = {}
        entities, cluster_count = document.entities or [], 0
        for entity in sorted(entities, key=lambda entity: entity.span):
            if antecedents.get(entity.id) in clusters:
                clusters[entity.id] = clusters[antecedents[entity.id]]
            else:
                clusters[entity.id], cluster_count = f"c{cluster_count}", cluster_count + 1
        return document.replace(
            entities=[entity.model_copy(update={"coreference": clusters[entity.id]}) for entity in entities]
        )


class Attributes(PairTask):
    """Each trigger is paired with itself, and its labels are `KEY=VALUE`."""

    input_layers = ("triggers",)

    def enumerate_pairs(self, mentions: MentionsByLayer, listed_pairs: ListedPairs) -> PairExample:
        return PairExample(
            mentions["triggers"], np.arange(len(mentions["triggers"])).repeat(2).reshape(-1, 2)
        )

    def iter_links(self, document: Document) -> Iterator[tuple[Span, Span, str]]:
        return iter(())  # a trigger always reaches itself

    def get_gold(self, document: Document) -> Gold:
        gold: Gold = defaultdict(dict)
        for index, event in enumerate(document.events or []):
            if attributes := get_attributes(event):
                gold[index][event.span] = {
                    f"{key}={' '.join(value.split())}" for key, value in attributes.items()
                }
        return gold

    def get_head_identity(self, document: Document, head: Mention) -> Hashable | None:
        return (
            head.key if head.key is not None and get_attributes((document.events or [])[head.key]) else None
        )

    def set_annotations(
        self, document: Document, predictions: list[PairPrediction], symmetric: Collection[str]
    ) -> Document:
        resolver = MentionResolver(document, "triggers")
        attributes: dict[int, dict[str, str]] = defaultdict(dict)
        for trigger, _, label, _ in predictions:
            key, _, value = label.partition("=")
            attributes[resolver.get_key(trigger)][key] = value
        events = [
            event.model_copy(update=attributes[index]) for index, event in enumerate(document.events or [])
        ]
        return document.replace(events=events)
