"""The data that the page's script draws. Its offsets count UTF-16 units, as JavaScript does."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any

from crossree_allennlp.documents import Document, Span
from crossree_allennlp.documents.layers import PROPERTY_TASKS, TASKS, is_annotated
from crossree_allennlp.viewer.annotations import build_annotations
from crossree_allennlp.viewer.passages import detect_direction, split_passages
from crossree_allennlp.viewer.shapes import Annotation, Link, Mark, Property

# A browser breaks a line only at \n. Each of these is one character, so offsets stay as they are.
_OTHER_LINE_BREAKS = re.compile("\r(?!\n)|[\v\f\x85\u2028\u2029]")
_ASTRAL_CHARACTER = re.compile("[\U00010000-\U0010ffff]")
# The gold, if there is any, and the document that is drawn.
type PagePair = tuple[Document | None, Document]


def build_page_data(
    pairs: Sequence[PagePair], scored_tasks: Collection[str], symmetric: Collection[str]
) -> dict[str, Any]:
    scored_tasks = [*scored_tasks, *_select_property_tasks(pairs, scored_tasks)]
    annotated = [
        (gold or document, build_annotations(document, gold, scored_tasks, symmetric))
        for gold, document in pairs
    ]
    counts = Counter(
        (annotation.shape.task, annotation.shape.label)
        for _, annotations in annotated
        for annotation in annotations
    )
    labels = {label: index for index, label in enumerate(sorted(counts, key=lambda key: (-counts[key], key)))}
    return {
        "tasks": [*TASKS, *PROPERTY_TASKS],
        "scoredTasks": scored_tasks,
        "labels": [
            {
                "task": task,
                "name": name,
                "count": counts[task, name],
                "symmetric": task == "relations" and name in symmetric,
            }
            for task, name in labels
        ],
        "documents": [
            _serialize_document(document, annotations, labels) for document, annotations in annotated
        ],
    }


def _select_property_tasks(pairs: Sequence[PagePair], scored_tasks: Collection[str]) -> list[str]:
    """Return the property tasks that `Scorer` reports: those that both the gold and the predictions have."""
    return [
        task
        for task, parent_task in PROPERTY_TASKS.items()
        if parent_task in scored_tasks
        and any(gold and is_annotated(gold, task) for gold, _ in pairs)
        and any(is_annotated(document, task) for _, document in pairs)
    ]


def _serialize_document(
    document: Document, annotations: list[Annotation], labels: dict[tuple[str, str], int]
) -> dict[str, Any]:
    text = _OTHER_LINE_BREAKS.sub("\n", document.text)
    astral_offsets = [character.start() for character in _ASTRAL_CHARACTER.finditer(text)]
    marks = {annotation.shape: annotation for annotation in annotations if isinstance(annotation.shape, Mark)}
    links = {annotation.shape: annotation for annotation in annotations if isinstance(annotation.shape, Link)}
    mark_indices = {mark: index for index, mark in enumerate(marks)}

    def to_utf16_span(span: Span) -> dict[str, int]:
        start, end = (offset + bisect_left(astral_offsets, offset) for offset in span)
        return {"start": start, "end": end}

    def serialize_annotation(annotation: Annotation) -> dict[str, Any]:
        label = labels[annotation.shape.task, annotation.shape.label]
        fields = {"label": label, "score": annotation.score, "verdict": annotation.verdict}
        return {key: value for key, value in fields.items() if value is not None}

    return {
        "id": None if document.id is None else str(document.id),
        "lang": document.lang,
        "text": text,
        "passages": [
            to_utf16_span((start, end)) | {"dir": detect_direction(text[start:end], document.lang)}
            for start, end in split_passages(
                text, [mark.span for mark in marks], list(map(_get_link_extent, links))
            )
        ],
        "marks": [
            serialize_annotation(annotation) | to_utf16_span(mark.span) for mark, annotation in marks.items()
        ],
        "links": [
            serialize_annotation(annotation)
            | {"source": mark_indices[link.source], "target": mark_indices[link.target]}
            for link, annotation in links.items()
        ],
        "properties": [
            serialize_annotation(annotation)
            | {"mark": mark_indices[shape.mark], "clusterId": shape.cluster_id}
            for annotation in annotations
            if isinstance(shape := annotation.shape, Property)
        ],
    }


def _get_link_extent(link: Link) -> Span:
    edges = (*link.source.span, *link.target.span)
    return min(edges), max(edges)
