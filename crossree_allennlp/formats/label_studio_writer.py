"""Writes Label Studio tasks, with each document's annotation as a prediction to correct."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

from crossree_allennlp.corpora.annotations import Fields
from crossree_allennlp.documents import Document, Entity, Event, open_output
from crossree_allennlp.documents.files import is_stream
from crossree_allennlp.documents.layers import TASKS, get_clusters, is_annotated
from crossree_allennlp.documents.schema import Id
from crossree_allennlp.formats.conversion_report import TOKEN_FORMAT_COMPONENTS, count_unwritten
from crossree_allennlp.formats.label_inventory import LabelInventory
from crossree_allennlp.formats.label_studio_config import (
    COREFERENCE_LABEL,
    TEXT_TAG,
    UNTYPED,
    build_labelling_config,
)
from crossree_allennlp.utils.errors import InputError

_SUPPORTED_COMPONENTS = (*TOKEN_FORMAT_COMPONENTS, "trees", "candidate pairs")
_TRIGGER_ID_PREFIX = "trigger-"
# The editor cuts a region's id at `#`.
_ENTITY_REGION_ID = re.compile(rf"(?!{_TRIGGER_ID_PREFIX})[\w-]+")


def write_label_studio(
    documents: Iterable[Document],
    path: Path,
    inputs: Iterable[Path],
    drop_counts: Counter[str],
    labels_from: Sequence[str] = (),
) -> None:
    """Write the tasks to `path`, and the labelling config beside it with the extension `.xml`."""
    if is_stream(path) or path.is_dir() or path.suffix.lower() == ".xml":
        raise InputError(f"{path}: name a file such as tasks.json; the config is written beside it as .xml")
    # Each task lists the layers of the config, which depends on all documents.
    documents, inventory = list(documents), LabelInventory()
    inventory.add_files(labels_from)
    for document in documents:
        inventory.add_document(document)
    layers = [task for task in TASKS if getattr(inventory, task)]
    config_path, config = path.with_suffix(".xml"), build_labelling_config(inventory)
    if config_path.exists() and config_path.read_text("utf-8", "replace") != config:
        raise InputError(f"{config_path}: exists, and differs from the new config; choose another output")
    with open_output(path, [*inputs, *labels_from]) as output:
        output.write("[")
        for index, document in enumerate(documents):
            count_unwritten(document, drop_counts, _SUPPORTED_COMPONENTS, _supports_key)
            drop_counts.update(
                f"documents whose {task} have no label to offer, so are not reviewed (see --labels-from)"
                for task in TASKS
                if task not in layers and task != "arguments" and is_annotated(document, task)
            )
            task = _build_task(document, layers + ["coreference"] * inventory.has_coreference)
            output.write(f"{',' * bool(index)}\n{json.dumps(task, ensure_ascii=False)}")
        output.write("\n]\n")
        with open_output(config_path) as config_output:
            config_output.write(config)


def _supports_key(component: str, key: str, value: Any) -> bool:
    return (
        component in ("documents", "sentences")
        or key == "score"
        or (component, key) == ("entities", "coreference")
    )


def _build_task(document: Document, layers: list[str]) -> Fields:
    entities = document.entities_by_id()
    has_valid_ids = all(isinstance(key, str) and _ENTITY_REGION_ID.fullmatch(key) for key in entities)
    region_ids = {key: str(key) if has_valid_ids else f"e{index}" for index, key in enumerate(entities)}
    pairs = document.pairs and [(region_ids[head], region_ids[tail]) for head, tail in document.pairs]
    data = document.replace(entities=None, relations=None, events=None, pairs=pairs).model_dump(mode="json")
    task: Fields = {"data": data | {"annotation_layers": layers}}
    if any(is_annotated(document, name) for name in TASKS):
        results = [
            *(_build_region(document, entity, region_ids[key]) for key, entity in entities.items()),
            *(
                _build_region(document, event, f"{_TRIGGER_ID_PREFIX}{index}")
                for index, event in enumerate(document.events or [])
            ),
            *_build_links(document, region_ids),
        ]
        task["predictions"] = [{"model_version": "crossree", "result": results}]
    return task


def _build_region(document: Document, item: Entity | Event, region_id: str) -> Fields:
    return {
        "id": region_id,
        "from_name": "entities" if isinstance(item, Entity) else "triggers",
        "to_name": TEXT_TAG,
        "type": "labels",
        "value": {
            "start": item.start,
            "end": item.end,
            "text": document.text_of(item),
            "labels": [item.type or UNTYPED],
        },
    } | ({} if item.score is None else {"score": item.score})


def _build_links(document: Document, region_ids: dict[Id, str]) -> Iterator[Fields]:
    """The editor ignores a second link between two regions, so one link holds all their labels."""
    links: dict[tuple[str, str], dict[str, float | None]] = defaultdict(dict)
    for relation in document.relations or []:
        links[region_ids[relation.head], region_ids[relation.tail]][relation.type] = relation.score
    for index, event in enumerate(document.events or []):
        for argument in event.arguments or []:
            links[f"{_TRIGGER_ID_PREFIX}{index}", region_ids[argument.entity]][argument.role] = argument.score
    for cluster in get_clusters(document):
        for antecedent, mention in pairwise(sorted(cluster, key=lambda entity: entity.span)):
            links[region_ids[mention.id], region_ids[antecedent.id]][COREFERENCE_LABEL] = None
    for (source, target), scores in links.items():
        yield {
            "type": "relation",
            "from_id": source,
            "to_id": target,
            "direction": "right",
            "labels": list(scores),
            "label_scores": scores,
        }
