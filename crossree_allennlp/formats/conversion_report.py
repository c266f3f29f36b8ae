"""Counts what a format cannot represent."""

from collections import Counter
from collections.abc import Callable, Collection
from typing import Any

from pydantic import BaseModel

from crossree_allennlp.documents import Document
from crossree_allennlp.documents.layers import get_items
from crossree_allennlp.formats.event_attributes import is_event_attribute

LABEL_COMPONENTS = ("entities", "relations", "events", "arguments")
# What a format that has a line or a list for each sentence can represent.
TOKEN_FORMAT_COMPONENTS = ("documents", "language codes", "sentences", *LABEL_COMPONENTS)


def omit_none(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value is not None}


def get_extra_fields(item: BaseModel) -> dict[str, Any]:
    """Return an item's score, and the keys that the document format does not define."""
    score = getattr(item, "score", None)
    return ({} if score is None else {"score": score}) | (item.model_extra or {})


def is_exported_key(component: str, key: str, value: Any) -> bool:
    """Return True for the extra keys that the tables and the graph contain."""
    return (
        component == "documents"
        or key == "score"
        or (component, key) == ("entities", "coreference")
        or (component == "events" and is_event_attribute(key, value))
    )


def count_unwritten(
    document: Document,
    drop_counts: Counter[str],
    supported_components: Collection[str],
    supports_key: Callable[[str, str, Any], bool] = lambda layer, key, value: False,
) -> None:
    """Count the components not in `supported_components`, and the extra keys that `supports_key` rejects."""
    sentences = document.sentences or []
    items_by_component: dict[str, list[Any]] = {
        "documents": [document],
        "language codes": [document.lang] if document.lang else [],
        "sentences": sentences,
        "trees": [sentence for sentence in sentences if sentence.upos or sentence.heads or sentence.deprels],
        "entities": document.entities or [],
        "candidate pairs": document.pairs or [],
        "relations": document.relations or [],
        "events": document.events or [],
        "arguments": get_items(document, "arguments"),
    }
    for component, items in items_by_component.items():
        if component not in supported_components:
            drop_counts[f"{component} dropped"] += len(items)
        elif component in ("documents", "sentences", *LABEL_COMPONENTS):
            for item in items:
                for key, value in get_extra_fields(item).items():
                    # Nothing refers to the id of a relation or an event, and formats generate their own.
                    if key != "id" and not supports_key(component, key, value):
                        drop_counts[f"`{key}` keys of {component} dropped"] += 1
