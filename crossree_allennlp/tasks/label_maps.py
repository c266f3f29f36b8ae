"""Renames and drops labels, so that corpora with different inventories can be trained on together."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from crossree_allennlp.documents import Document
from crossree_allennlp.documents.files import describe_validation_error
from crossree_allennlp.documents.layers import get_item_labels
from crossree_allennlp.documents.schema import Label
from crossree_allennlp.utils.errors import InputError, translate_read_errors

# By task, the new name of each label, or None to drop it. No new name is itself mapped, so applying a map
# twice equals applying it once.
type LabelMap = dict[str, dict[str, str | None]]
type LabelsByTask = dict[str, set[str]]

# The key of each task in a label map file.
SECTIONS = {"entities": "entities", "triggers": "events", "relations": "relations", "arguments": "roles"}


def read_label_map(path: str) -> LabelMap:
    def reject_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        fields = dict(pairs)
        if conflicts := [key for key, value in pairs if fields[key] != value]:
            raise InputError(f"{path}: has the key {conflicts[0]!r} twice, with different values")
        return fields

    with translate_read_errors(path):
        content = Path(path).read_bytes()
    try:
        fields = json.loads(content, object_pairs_hook=reject_duplicates)
        sections = TypeAdapter(dict[str, dict[str, Label | None]]).validate_python(fields)
    except ValidationError as error:
        raise InputError(f"{path}: not a label map: {describe_validation_error(error)}") from None
    except (json.JSONDecodeError, UnicodeError) as error:
        raise InputError(f"{path}: not JSON: {error}") from None
    for section, names in sections.items():
        if section not in SECTIONS.values():
            raise InputError(f"{path}: unknown key {section!r}; the keys are {', '.join(SECTIONS.values())}")
        for label, name in names.items():
            if name is not None and names.get(name, name) != name:
                raise InputError(
                    f"{path}: {section} maps {label!r} to {name!r}, which is itself mapped; "
                    "give each label its final name"
                )
    return {task: sections[section] for task, section in SECTIONS.items() if section in sections}


def validate_label_map(path: str, known_labels: Mapping[str, Collection[str]]) -> None:
    """Raise `InputError` if the map in `path` names a label that is not among `known_labels`."""
    for task, names in read_label_map(path).items():
        known = known_labels.get(task, ())
        if unknown := [label for label in names if label not in known]:
            similar = get_close_matches(unknown[0].casefold(), by_folded := {x.casefold(): x for x in known})
            raise InputError(
                f"{path}: {SECTIONS[task]} names {', '.join(map(repr, unknown))}, which no document of "
                "this run has" + (f"; did you mean {by_folded[similar[0]]!r}?" if similar else "")
            )


def extend_label_map(inherited: LabelMap, label_map: LabelMap, labels: LabelsByTask) -> LabelMap:
    """Add an archive's map to `label_map`. A label that it dropped is kept if the new data has it."""
    extended: LabelMap = {}
    for task in inherited | label_map:
        names = label_map.get(task, {})
        extended[task] = {
            label: name and names.get(name, name)
            for label, name in inherited.get(task, {}).items()
            if label not in names.values() and (name or label not in labels.get(task, ()))
        } | names
    return extended


def collect_labels(documents: Iterable[Document]) -> LabelsByTask:
    labels: LabelsByTask = defaultdict(set)
    for document in documents:
        for task in SECTIONS:
            labels[task].update(get_item_labels(document, task))
    return labels


def map_labels(document: Document, label_map: LabelMap) -> Document:
    """Return `document` with mapped labels. Whatever refers to a dropped entity is dropped too."""
    if not label_map:
        return document

    def map_items(items: list[Any] | None, task: str, key: str = "type") -> list[Any] | None:
        names = label_map.get(task, {})
        return items and [
            item.model_copy(update={key: names[label]}) if label in names else item
            for item in items
            if names.get(label := getattr(item, key), "") is not None
        ]

    entities = map_items(document.entities, "entities")
    ids = {entity.id for entity in entities or []}
    relations = map_items(document.relations, "relations")
    events = map_items(document.events, "triggers")
    for index, event in enumerate(events or []):
        if event.arguments and events:
            arguments = [argument for argument in event.arguments if argument.entity in ids]
            events[index] = event.model_copy(update={"arguments": map_items(arguments, "arguments", "role")})
    return document.replace(
        entities=entities,
        relations=relations and [item for item in relations if ids.issuperset((item.head, item.tail))],
        pairs=document.pairs and [pair for pair in document.pairs if ids.issuperset(pair)],
        events=events,
    )
