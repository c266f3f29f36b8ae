"""DyGIE++: a line is a document, offsets count its tokens, and span ends are inclusive.

A mention that is in `clusters` but not in `ner` becomes an untyped entity.
"""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import accumulate
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TextIO

from pydantic import BeforeValidator, Field

from crossree_allennlp.corpora.annotations import Fields
from crossree_allennlp.documents import Document, Event, Span
from crossree_allennlp.documents.files import DEFAULT_ENCODING
from crossree_allennlp.documents.layers import get_clusters, is_annotated
from crossree_allennlp.documents.schema import Id
from crossree_allennlp.formats.conversion_report import (
    TOKEN_FORMAT_COMPONENTS,
    count_unwritten,
    get_extra_fields,
)
from crossree_allennlp.formats.document_builder import DocumentBuilder, get_character_span
from crossree_allennlp.formats.rows import AlignmentPolicy, Row, build_rows
from crossree_allennlp.formats.sources import Record, read_records


class _Span(NamedTuple):
    first: int
    last: int
    label: str
    logit: float | None = None
    score: float | None = None


class _Relation(NamedTuple):
    head_first: int
    head_last: int
    tail_first: int
    tail_last: int
    label: str
    logit: float | None = None
    score: float | None = None


class _Trigger(NamedTuple):
    token: int
    label: str
    logit: float | None = None
    score: float | None = None


def _split_event(event: Any) -> Any:
    return (event[0], event[1:]) if isinstance(event, list) and event else event


_Event = Annotated[tuple[_Trigger, list[_Span]], BeforeValidator(_split_event)]


class _Record(Record):
    doc_key: Id
    sentences: list[list[str]]
    ner: list[list[_Span]] | None = None
    relations: list[list[_Relation]] | None = None
    events: list[list[_Event]] | None = None
    clusters: list[list[tuple[int, int]]] | None = None
    predicted_ner: list[list[_Span]] | None = None
    predicted_relations: list[list[_Relation]] | None = None
    predicted_events: list[list[_Event]] | None = None
    predicted_clusters: list[list[tuple[int, int]]] | None = None
    lang: str | list[str] | None = Field(None, alias="_lang")
    document_keys: list[dict[str, Any]] = Field([], alias="_document")
    gaps: list[list[str]] = Field([], alias="_gaps")


def read_dygiepp(
    path: Path, drop_counts: Counter[str], predicted: bool = False, encoding: str = DEFAULT_ENCODING
) -> Iterator[Document]:
    """Read each layer's gold, or its predictions if it has no gold; with `predicted`, the predictions."""
    for origin, line in read_records(path, _Record, encoding):
        keys = {key: value for key, value in line.get_extra_fields().items() if _is_document_key(key)}
        drop_counts.update(f"`{key}` keys of documents dropped" for key in line.get_extra_fields(*keys))
        for document_keys in line.document_keys:
            keys |= {key: value for key, value in document_keys.items() if _is_document_key(key)}
        lang = next(iter(line.lang), None) if isinstance(line.lang, list) else line.lang
        builder = DocumentBuilder(origin, keys | {"id": line.doc_key, "lang": lang})
        _read_line(line, origin, builder, drop_counts, predicted)
        yield builder.build_document()


def _read_line(
    line: _Record, origin: str, builder: DocumentBuilder, drop_counts: Counter[str], predicted: bool
) -> None:
    tokens: list[Span] = []
    for index, words in enumerate(line.sentences):
        gaps = line.gaps[index] if len(line.gaps) == len(line.sentences) else None
        tokens += builder.add_sentence(words, gaps, exact=True)

    def select_layer(key: str, layer: str) -> list[list[Any]] | None:
        gold, predictions = getattr(line, key), getattr(line, f"predicted_{key}")
        # Without predicted entities, the gold ones were the model's input. No other layer falls back to gold.
        fallback = gold if key == "ner" and predictions is None else predictions
        selected: list[list[Any]] | None = fallback if predicted or gold is None else gold
        if predictions is not None and selected is not predictions:
            drop_counts[f"predicted {layer} dropped (--predicted reads them)"] += sum(map(len, predictions))
        return selected

    def select_entries(key: str, layer: str) -> list[Any]:
        if (selected := select_layer(key, layer)) is not None:
            builder.ensure_layer(layer)
        return [entry for sentence in selected or [] for entry in sentence]

    def get_span(first: int, last: int) -> Span:
        return get_character_span(tokens, first, last, origin)

    for span in select_entries("ner", "entities"):
        builder.add_entity(get_span(span.first, span.last), span.label, {"score": span.score})
    for link in select_entries("relations", "relations"):
        head = builder.get_or_add_entity(get_span(link.head_first, link.head_last))
        tail = builder.get_or_add_entity(get_span(link.tail_first, link.tail_last))
        builder.add_relation(head, tail, link.label, {"score": link.score})
    for trigger, spans in select_entries("events", "events"):
        arguments = [
            {"entity": builder.get_or_add_entity(get_span(first, last)), "role": role, "score": score}
            for first, last, role, _, score in spans
        ]
        trigger_span = get_span(trigger.token, trigger.token)
        builder.add_event(trigger_span, trigger.label, arguments, {"score": trigger.score})
    if (clusters := select_layer("clusters", "cluster mentions")) is not None:
        builder.add_clusters(
            [[get_span(*mention) for mention in cluster] for cluster in clusters], drop_counts
        )


def _is_document_key(key: str) -> bool:
    return key == "dataset" or key.startswith("_")


def _supports_key(layer: str, key: str, value: Any) -> bool:
    return _is_document_key(key) if layer == "documents" else (layer, key) == ("entities", "coreference")


def write_dygiepp(
    documents: Iterable[Document],
    output: TextIO,
    drop_counts: Counter[str],
    alignment_policy: AlignmentPolicy = None,
) -> None:
    for document in documents:
        count_unwritten(document, drop_counts, TOKEN_FORMAT_COMPONENTS, _supports_key)
        rows = build_rows(document, drop_counts, alignment_policy)
        if not rows:
            continue
        line: Fields = {"doc_key": document.id, "dataset": "crossree"}
        # DyGIE++ requires one value per sentence under every `_` key.
        document_keys = {}
        for key, value in get_extra_fields(document).items():
            if key == "dataset" or (
                key.startswith("_") and isinstance(value, list) and len(value) == len(rows)
            ):
                line[key] = value
            elif key.startswith("_"):
                document_keys[key] = value
        if document_keys:
            line["_document"] = [document_keys, *[{}] * (len(rows) - 1)]
        line["sentences"] = [row.tokens for row in rows]
        line |= _format_layers(document, rows, drop_counts)
        if document.lang:
            line["_lang"] = [document.lang] * len(rows)
        line["_gaps"] = [row.gaps for row in rows]
        output.write(json.dumps(line, ensure_ascii=False) + "\n")


def _format_layers(document: Document, rows: list[Row], drop_counts: Counter[str]) -> Fields:
    """Return the annotated layers, with token offsets from the start of the document."""
    offsets = accumulate((len(row.tokens) for row in rows), initial=0)
    ranges_by_span = {
        span: (first + offset, last + offset)
        for row, offset in zip(rows, offsets, strict=False)
        for span, (first, last) in row.token_ranges.items()
    }
    ranges = {entity.id: ranges_by_span[entity.span] for row in rows for entity in row.entities.values()}

    def format_event(event: Event) -> list[Any]:
        first, last = ranges_by_span[event.span]
        drop_counts["triggers of several tokens truncated to the first"] += first != last
        drop_counts["events with unannotated arguments written as empty"] += event.arguments is None
        arguments = ([*ranges[argument.entity], argument.role] for argument in event.arguments or [])
        return [[first, event.type], *arguments]

    layers: Fields = {}
    if document.entities is not None:
        # DyGIE++ uses the empty label for an untyped span.
        layers["ner"] = [
            [[*ranges[key], item.type or ""] for key, item in row.entities.items()] for row in rows
        ]
    if document.relations is not None:
        layers["relations"] = [
            [[*ranges[link.head], *ranges[link.tail], link.type] for link in row.relations] for row in rows
        ]
    if document.events is not None:
        layers["events"] = [list(map(format_event, row.events)) for row in rows]
    if is_annotated(document, "coreference"):
        clusters = (
            {ranges[item.id] for item in group if item.id in ranges} for group in get_clusters(document)
        )
        # DyGIE++ lists no singletons.
        layers["clusters"] = [sorted(cluster) for cluster in clusters if len(cluster) > 1]
    return layers
