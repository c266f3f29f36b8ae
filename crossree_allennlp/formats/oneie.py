"""OneIE, TextEE and X-Gear: a line is a sentence or a window, and span ends are exclusive."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Self, TextIO

from pydantic import Field, model_validator

from crossree_allennlp.corpora.annotations import Fields
from crossree_allennlp.corpora.offset_validation import MISMATCHED, MismatchCounter
from crossree_allennlp.corpora.words import remove_whitespace
from crossree_allennlp.documents import Document, Entity, Event, Span
from crossree_allennlp.documents.files import DEFAULT_ENCODING
from crossree_allennlp.documents.schema import Id
from crossree_allennlp.formats.conversion_report import (
    LABEL_COMPONENTS,
    TOKEN_FORMAT_COMPONENTS,
    count_unwritten,
    get_extra_fields,
    omit_none,
)
from crossree_allennlp.formats.document_builder import DocumentBuilder, find_token_gaps, get_character_span
from crossree_allennlp.formats.rows import AlignmentPolicy, Row, build_rows
from crossree_allennlp.formats.sources import Record, read_records
from crossree_allennlp.utils.errors import InputError

_MENTION_KEYS = ("entity_mentions", "relation_mentions", "event_mentions")
# Keys that are derived from a line's position or tokens.
_DERIVED_KEYS = ("sent_id", "wnd_id", "pieces", "token_lens")


class _Span(Record):
    start: int
    end: int
    text: str | None = None


class _Entity(_Span):
    id: Id
    entity_type: str | None = None


class _Argument(Record):
    entity_id: Id
    role: str = ""


class _Relation(Record):
    relation_type: str
    relation_subtype: str | None = None
    arguments: tuple[_Argument, _Argument]

    @property
    def label(self) -> str:
        subtype = self.relation_subtype or self.relation_type
        includes_type = f"{subtype}:".startswith(f"{self.relation_type}:")
        return subtype if includes_type else f"{self.relation_type}:{subtype}"


class _AnnotatedRecord(Record):
    """`_unannotated` lists the keys that are empty only because TextEE's loaders require them."""

    unannotated_keys: list[str] = Field([], alias="_unannotated")

    @model_validator(mode="after")
    def _clear_placeholders(self) -> Self:
        for key in (*_MENTION_KEYS, "arguments"):
            if key in self.unannotated_keys and getattr(self, key, None) == []:
                setattr(self, key, None)
        return self


class _Event(_AnnotatedRecord):
    event_type: str
    trigger: _Span
    arguments: list[_Argument] | None = None


class _Record(_AnnotatedRecord):
    doc_id: Id
    lang: str | None = None
    sentence: str | None = None
    text: str | None = None
    tokens: list[str]
    gaps: list[str] | None = Field(None, alias="_gaps")
    entity_mentions: list[_Entity] | None = None
    relation_mentions: list[_Relation] | None = None
    event_mentions: list[_Event] | None = None


def read_oneie(path: Path, drop_counts: Counter[str], encoding: str = DEFAULT_ENCODING) -> Iterator[Document]:
    """Yield a document for each run of consecutive lines with one `doc_id`."""
    mismatches = MismatchCounter("the tokens")
    for name, group in groupby(read_records(path, _Record, encoding), key=lambda entry: entry[1].doc_id):
        lines = list(group)
        builder = DocumentBuilder(lines[0][0], {"id": name, "lang": lines[0][1].lang})
        for origin, line in lines:
            _add_line(builder, origin, line, mismatches, drop_counts)
        yield builder.build_document()
    drop_counts[MISMATCHED] += mismatches.finish()


def _add_line(
    builder: DocumentBuilder,
    origin: str,
    line: _Record,
    mismatches: MismatchCounter,
    drop_counts: Counter[str],
) -> None:
    text = line.sentence or line.text
    gaps = line.gaps or (find_token_gaps(text, line.tokens, drop_counts) if text else None)
    tokens = builder.add_sentence(line.tokens, gaps, exact=bool(line.gaps))
    ids: dict[Id, Id | None] = {}

    def locate_span(mention: _Span) -> Span | None:
        span = get_character_span(tokens, mention.start, mention.end - 1, origin)
        words = line.tokens[mention.start : mention.end]
        if quoted_span := _match_quote(span, words, remove_whitespace(mention.text or "")):
            mismatches.record_match()
        else:
            mismatches.record_mismatch(origin, mention.text, " ".join(words))
        return quoted_span

    def resolve_entity(argument: _Argument) -> Id | None:
        if argument.entity_id not in ids:
            raise InputError(f"{origin}: no entity mention here has the id {argument.entity_id!r}")
        return ids[argument.entity_id]

    drop_counts.update(f"`{key}` keys of lines dropped" for key in line.get_extra_fields(*_DERIVED_KEYS))
    builder.mark_annotated(
        entities=line.entity_mentions, relations=line.relation_mentions, events=line.event_mentions
    )
    for entity in line.entity_mentions or []:
        if entity.id in ids:
            raise InputError(f"{origin}: two entity mentions have the id {entity.id!r}")
        span = locate_span(entity)
        keys = {"id": entity.id} | entity.get_extra_fields()
        ids[entity.id] = builder.add_entity(span, entity.entity_type, keys) if span else None
    for relation in line.relation_mentions or []:
        endpoints = sorted(relation.arguments, key=lambda argument: argument.role == "Arg-2")
        head, tail = map(resolve_entity, endpoints)
        if head is None or tail is None:
            drop_counts["relations with a dropped entity"] += 1
        else:
            builder.add_relation(head, tail, relation.label, relation.get_extra_fields())
    for event in line.event_mentions or []:
        span = locate_span(event.trigger)
        retained = [
            argument.get_extra_fields("text", "start", "end") | {"entity": name, "role": argument.role}
            for argument in event.arguments or []
            if (name := resolve_entity(argument)) is not None and span
        ]
        dropped_count = len(event.arguments or []) - len(retained)
        drop_counts["arguments with a dropped entity or trigger"] += dropped_count
        if span:
            arguments = None if event.arguments is None else retained
            builder.add_event(span, event.event_type, arguments, event.get_extra_fields())


def _match_quote(span: Span, words: list[str], quoted: str) -> Span | None:
    """Return the part of `span`, whose tokens are `words`, that matches `quoted`, or None."""
    if not quoted or quoted == remove_whitespace("".join(words)):
        return span
    if len(words) == 1 and quoted in words[0]:
        start = span[0] + words[0].index(quoted)
        return start, start + len(quoted)
    # The quote may include characters that the tokenizer skipped between the tokens.
    gaps = find_token_gaps(quoted, [remove_whitespace(word) for word in words], Counter())
    return span if gaps and not gaps[0] and not gaps[-1] else None


def write_oneie(
    documents: Iterable[Document],
    output: TextIO,
    drop_counts: Counter[str],
    alignment_policy: AlignmentPolicy = None,
    id_key: str = "sent_id",
    text_key: str = "sentence",
    require_keys: bool = False,
) -> None:
    """Write a line for each sentence. TextEE differs in `id_key`, `text_key` and `require_keys`."""
    for document in documents:
        count_unwritten(
            document, drop_counts, TOKEN_FORMAT_COMPONENTS, lambda layer, *_: layer in LABEL_COMPONENTS
        )
        for sentence_index, row in enumerate(build_rows(document, drop_counts, alignment_policy)):
            name = f"{document.id}-{sentence_index}"
            entities, relations, events = _format_mentions(document, row, name)
            line = {
                "doc_id": document.id,
                id_key: name,
                "lang": document.lang,
                text_key: document.text[row.sentence.tokens[0][0] : row.sentence.tokens[-1][1]],
                "tokens": row.tokens,
                "entity_mentions": document.entities and entities,
                "relation_mentions": document.relations and relations,
                "event_mentions": document.events and events,
                "_gaps": row.gaps,
            }
            if require_keys:
                _add_placeholders(line, _MENTION_KEYS)
                for event in events:
                    _add_placeholders(event, ["arguments"])
            output.write(json.dumps(omit_none(line), ensure_ascii=False) + "\n")


def _add_placeholders(fields: Fields, keys: Iterable[str]) -> None:
    if absent_keys := [key for key in keys if fields.get(key) is None]:
        fields.update({key: [] for key in absent_keys}, _unannotated=absent_keys)


def _format_mentions(document: Document, row: Row, line_id: str) -> tuple[list[Fields], ...]:
    """Return the entities, relations and events of `row`."""

    def format_span(item: Entity | Event) -> Fields:
        first, last = row.token_ranges[item.span]
        return {"text": document.text_of(item), "start": first, "end": last + 1}

    def format_argument(entity_id: Id, role: str) -> Fields:
        return {"entity_id": entity_id, "role": role} | format_span(row.entities[entity_id])

    entities = [
        {"id": entity.id} | get_extra_fields(entity) | format_span(entity) | {"entity_type": entity.type}
        for entity in row.entities.values()
    ]
    relations = [
        {
            "id": f"{line_id}-R{index}",
            **get_extra_fields(relation),
            "relation_type": relation.type.partition(":")[0],
            "relation_subtype": relation.type,
            "arguments": [format_argument(relation.head, "Arg-1"), format_argument(relation.tail, "Arg-2")],
        }
        for index, relation in enumerate(row.relations)
    ]
    events = []
    for index, event in enumerate(row.events):
        fields: Fields = {"event_type": event.type, "trigger": format_span(event)}
        if event.arguments is not None:
            fields["arguments"] = [
                get_extra_fields(argument) | format_argument(argument.entity, argument.role)
                for argument in event.arguments
            ]
        events.append({"id": f"{line_id}-EV{index}"} | get_extra_fields(event) | fields)
    return entities, relations, events
