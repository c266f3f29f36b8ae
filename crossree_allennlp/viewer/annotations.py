"""Turns a document's annotations into the shapes that the page draws, each with its score and verdict."""

import math
from collections.abc import Collection, Iterator

from crossree_allennlp.documents import Document
from crossree_allennlp.documents.layers import TASKS, is_annotated
from crossree_allennlp.evaluation.items import Item, get_scored_items, list_scored_items
from crossree_allennlp.viewer.properties import build_attribute_annotations, build_coreference_annotations
from crossree_allennlp.viewer.shapes import Annotation, Link, Mark, make_entity_mark, make_trigger_mark


def build_annotations(
    document: Document, gold: Document | None, scored_tasks: Collection[str], symmetric: Collection[str]
) -> list[Annotation]:
    """Return one annotation per distinct scored item. Only `scored_tasks` get verdicts."""

    def get_gold(task: str) -> Document | None:
        return gold if gold and task in scored_tasks and is_annotated(gold, task) else None

    result: list[Annotation] = []
    for task in TASKS:
        actual = _deduplicate_items(document, task, symmetric)
        if gold and get_gold(task):
            expected = _deduplicate_items(gold, task, symmetric)
            for item in get_scored_items(document, TASKS[task][0], symmetric, gold):
                actual[item].verdict = "right" if item in expected else "wrong"
            result += [
                Annotation(expected[item].shape, None, "missed") for item in expected if item not in actual
            ]
        result += actual.values()
    result += build_coreference_annotations(document, get_gold("coreference"))
    result += build_attribute_annotations(document, get_gold("attributes"))
    shapes = dict.fromkeys(annotation.shape for annotation in result)
    endpoints = (end for shape in shapes if isinstance(shape, Link) for end in (shape.source, shape.target))
    return result + [Annotation(end, None, "gold") for end in dict.fromkeys(endpoints) if end not in shapes]


def _deduplicate_items(document: Document, task: str, symmetric: Collection[str]) -> dict[Item, Annotation]:
    """Key each annotation by its scored item. A repeated item keeps its highest score."""
    distinct: dict[Item, Annotation] = {}
    items = list_scored_items(document, TASKS[task][0], symmetric)
    for item, (shape, score) in zip(items, _iter_shapes(document, task), strict=True):
        annotation = distinct.setdefault(item, Annotation(shape))
        if score is not None and math.isfinite(score):
            annotation.score = score if annotation.score is None else max(annotation.score, score)
    return distinct


def _iter_shapes(document: Document, task: str) -> Iterator[tuple[Mark | Link, float | None]]:
    """Yield each item's shape and score, in document order."""
    marks = {entity.id: make_entity_mark(entity) for entity in document.entities or []}
    match task:
        case "entities":
            yield from ((marks[entity.id], entity.score) for entity in document.entities or [])
        case "triggers":
            yield from ((make_trigger_mark(event), event.score) for event in document.events or [])
        case "relations":
            for relation in document.relations or []:
                yield Link(task, relation.type, marks[relation.head], marks[relation.tail]), relation.score
        case "arguments":
            for event in document.events or []:
                trigger = make_trigger_mark(event)
                for argument in event.arguments or []:
                    yield Link(task, argument.role, trigger, marks[argument.entity]), argument.score
