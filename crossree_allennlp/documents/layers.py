"""The annotation layers of a document, each of which is a task."""

from typing import Any

from crossree_allennlp.documents.schema import Document, Entity, Event

# Each task's scores, the main one first.
TASKS = {
    "entities": ("entity",),
    "triggers": ("trigger", "trigger_identification"),
    "relations": ("relation", "relation_strict"),
    "arguments": ("argument", "argument_without_trigger"),
}
# The tasks that add keys to mentions, each with the task of those mentions.
PROPERTY_TASKS = {"coreference": "entities", "attributes": "triggers"}
# The keys of an event that the task `attributes` learns: ACE's four, and ERE's realis.
EVENT_ATTRIBUTES = ("polarity", "modality", "genericity", "tense", "realis")


def is_annotated(document: Document, task: str) -> bool:
    """`task` is one of `TASKS`, or `coreference` or `attributes`, which are keys of entities and events."""
    if task == "coreference":
        return any(getattr(entity, "coreference", None) is not None for entity in document.entities or [])
    if task == "attributes":
        return any(map(get_attributes, document.events or []))
    if task == "arguments":
        return document.events == [] or any(event.arguments is not None for event in document.events or [])
    return getattr(document, "events" if task == "triggers" else task) is not None


def shows_annotation(document: Document, task: str) -> bool:
    """Whether it proves that its corpus annotates `task`. Having no events says nothing of arguments."""
    return is_annotated(document, task) and (task != "arguments" or bool(document.events))


def get_items(document: Document, task: str) -> list[Any]:
    """Return the entities, events, relations or arguments that are the items of `task`, one of `TASKS`."""
    if task == "arguments":
        return [argument for event in document.events or [] for argument in event.arguments or []]
    return getattr(document, "events" if task == "triggers" else task) or []


def get_item_labels(document: Document, task: str) -> list[str]:
    """Return the label of each of `get_items`. An entity without a type has the empty label."""
    return [item.role if task == "arguments" else item.type or "" for item in get_items(document, task)]


def get_attributes(event: Event) -> dict[str, str]:
    """Return those of the event's keys that are among `EVENT_ATTRIBUTES`, in any letter case."""
    extras = (event.model_extra or {}).items()
    return {key: value for key, value in extras if key.lower() in EVENT_ATTRIBUTES and isinstance(value, str)}


def get_clusters(document: Document) -> list[list[Entity]]:
    """Group the entities by their `coreference` value. An entity without one is a cluster of its own."""
    clusters: dict[str | int, list[Entity]] = {}
    for index, entity in enumerate(document.entities or []):
        value = getattr(entity, "coreference", None)
        clusters.setdefault(index if value is None else repr(value), []).append(entity)
    return list(clusters.values())
