"""The tasks that link two mentions with a label: relations and event arguments."""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterator, Sequence

import numpy as np

from crossree_allennlp.documents import Argument, Document, Relation, Span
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
from crossree_allennlp.utils.errors import InputError


def _require_layer(document: Document, layer: str, task: str, config: str) -> None:
    if getattr(document, layer) is None and document.text.strip():
        raise InputError(
            f"{document.source_location}: has no `{layer}`, which {task} are found between. "
            f"Add them (an empty list means none), or predict them with a model from {config} "
            "or joint.jsonnet"
        )


class Relations(PairTask):
    input_layers = ("entities",)

    def validate_inputs(self, document: Document) -> None:
        _require_layer(document, "entities", "relations", "entities.jsonnet")

    def enumerate_pairs(self, mentions: MentionsByLayer, listed_pairs: ListedPairs) -> PairExample:
        entities = mentions["entities"]
        if listed_pairs is None:
            return PairExample(entities, np.argwhere(~np.eye(len(entities), dtype=bool)))
        indices = {entity.key: index for index, entity in enumerate(entities)}
        pairs = [(indices[head], indices[tail]) for head, tail in listed_pairs if tail in indices]
        return PairExample(entities, np.array(pairs, np.int64).reshape(-1, 2))

    def iter_links(self, document: Document) -> Iterator[tuple[Span, Span, str]]:
        entities = document.entities_by_id()
        for relation in document.relations or []:
            yield entities[relation.head].span, entities[relation.tail].span, relation.type

    def remove_annotations(self, document: Document, removed_counts: Counter[str]) -> Document:
        return document.replace(relations=None)

    def set_annotations(
        self, document: Document, predictions: list[PairPrediction], symmetric: Collection[str]
    ) -> Document:
        """A symmetric relation is written once, in the direction with the higher score."""
        entities = MentionResolver(document, "entities")
        relations: dict[Hashable, Relation] = {}
        for head, tail, label, score in predictions:
            pair = entities.get_key(head), entities.get_key(tail)
            key = label, frozenset(pair) if label in symmetric else pair
            if None not in pair and (key not in relations or score > (relations[key].score or 0)):
                relations[key] = Relation(head=pair[0], tail=pair[1], type=label, score=score)
        return document.replace(relations=list(relations.values()))


class Arguments(PairTask):
    input_layers = ("triggers", "entities")

    def validate_inputs(self, document: Document) -> None:
        _require_layer(document, "events", "arguments", "triggers.jsonnet")
        if document.events:
            _require_layer(document, "entities", "arguments", "entities.jsonnet")

    def enumerate_pairs(self, mentions: MentionsByLayer, listed_pairs: ListedPairs) -> PairExample:
        triggers, entities = mentions["triggers"], mentions["entities"]
        pairs = np.indices((len(triggers), len(entities))).reshape(2, -1).T + np.array([0, len(triggers)])
        return PairExample(triggers + entities, pairs)

    def iter_links(self, document: Document) -> Iterator[tuple[Span, Span, str]]:
        entities = document.entities_by_id()
        for event in document.events or []:
            yield from ((event.span, entities[item.entity].span, item.role) for item in event.arguments or [])

    def get_gold(self, document: Document) -> Gold:
        entities = document.entities_by_id()
        gold: Gold = defaultdict(lambda: defaultdict(set))
        for event in document.events or []:
            for argument in event.arguments or []:
                gold[event.span, event.type][entities[argument.entity].span].add(argument.role)
        return gold

    def get_head_identity(self, document: Document, head: Mention) -> Hashable | None:
        is_unannotated = head.key is not None and (document.events or [])[head.key].arguments is None
        return None if is_unannotated else (head.span, head.type)

    def remove_annotations(self, document: Document, removed_counts: Counter[str]) -> Document:
        return _replace_arguments(document, [None] * len(document.events or []))

    def set_annotations(
        self, document: Document, predictions: list[PairPrediction], symmetric: Collection[str]
    ) -> Document:
        events, entities = MentionResolver(document, "triggers"), MentionResolver(document, "entities")
        arguments: list[dict[Hashable, Argument]] = [{} for _ in document.events or []]
        for trigger, entity, role, score in predictions:
            index, entity_id = events.get_key(trigger), entities.get_key(entity)
            if index is not None and entity_id is not None:
                arguments[index].setdefault(
                    (entity_id, role), Argument(entity=entity_id, role=role, score=score)
                )
        return _replace_arguments(document, [list(by_key.values()) for by_key in arguments])


def _replace_arguments(document: Document, arguments: Sequence[list[Argument] | None]) -> Document:
    events = document.events and [
        event.model_copy(update={"arguments": event_arguments})
        for event, event_arguments in zip(document.events, arguments, strict=True)
    ]
    return document.replace(events=events)
