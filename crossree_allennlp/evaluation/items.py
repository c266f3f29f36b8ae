"""Turns a document's annotation layers into the sets of character spans that are compared."""

from collections.abc import Collection, Hashable
from typing import NamedTuple

from crossree_allennlp.documents import Document
from crossree_allennlp.documents.layers import TASKS, get_attributes, get_items


class Item(NamedTuple):
    """A scored annotation. `key` holds all that identifies it apart from its `label`."""

    key: Hashable
    label: str


def get_scored_items(
    document: Document, score: str, symmetric: Collection[str] = (), gold: Document | None = None
) -> set[Item]:
    """Return the distinct items of `list_scored_items`, except arguments that `gold` leaves unannotated."""
    gold_events = gold.events if gold and gold.events and score in TASKS["arguments"] else []
    if unannotated := {(event.span, event.type) for event in gold_events if event.arguments is None}:
        unannotated -= {(event.span, event.type) for event in gold_events if event.arguments is not None}
        events = [event for event in document.events or [] if (event.span, event.type) not in unannotated]
        document = document.replace(events=events)
    return set(list_scored_items(document, score, symmetric))


def list_scored_items(document: Document, score: str, symmetric: Collection[str] = ()) -> list[Item]:
    """Return the items under one of the scores in `TASKS`, or under `attribute`, in document order."""
    entities = document.entities_by_id()
    events = document.events or []
    match score:
        case "entity":
            return [Item(entity.span, entity.type or "") for entity in entities.values()]
        case "trigger" | "trigger_identification":
            return [Item(event.span, event.type if score == "trigger" else "") for event in events]
        case "attribute":
            return [
                Item((event.span, event.type), f"{key.lower()}={value}")
                for event in events
                for key, value in get_attributes(event).items()
            ]
        case "relation" | "relation_strict":
            items = []
            for relation in document.relations or []:
                endpoints = [
                    (entity.span, (entity.type or "") if score == "relation_strict" else "")
                    for entity in (entities[relation.head], entities[relation.tail])
                ]
                key = tuple(sorted(endpoints) if relation.type in symmetric else endpoints)
                items.append(Item(key, relation.type))
            return items
        case "argument" | "argument_without_trigger":
            return [
                Item(
                    (event.span if score == "argument" else None, event.type, entities[argument.entity].span),
                    argument.role,
                )
                for event in events
                for argument in event.arguments or []
            ]
    raise ValueError(f"unknown score {score!r}")


def get_scores(document: Document, task: str) -> list[float]:
    """Return the scores of the predicted items of `task`. Gold and given items have none."""
    return [item.score for item in get_items(document, task) if item.score is not None]
