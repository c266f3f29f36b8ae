"""SpERT and GLiNER: a record has tokens, a list of spans, and relations between indices of that list."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from crossree_allennlp.corpora.annotations import Fields
from crossree_allennlp.documents import Document, Span
from crossree_allennlp.documents.files import DEFAULT_ENCODING
from crossree_allennlp.documents.schema import Id
from crossree_allennlp.formats.document_builder import (
    MAX_BLOCK_LENGTH,
    DocumentBuilder,
    find_token_gaps,
    get_character_span,
    get_endpoints,
    split_sentences,
)
from crossree_allennlp.formats.sources import Record, read_json_records


class _SpertEntity(Record):
    start: int
    end: int
    type: str


class _SpertRelation(Record):
    head: int
    tail: int
    type: str


class _SpertRecord(Record):
    tokens: list[str]
    entities: list[_SpertEntity] | None = None
    relations: list[_SpertRelation] | None = None
    orig_id: Id | None = None


class _GlinerRecord(Record):
    tokenized_text: list[str]
    ner: list[tuple[int, int, str]] | None = None
    relations: list[tuple[int, int, str]] | None = None


def read_spert(path: Path, drop_counts: Counter[str], encoding: str = DEFAULT_ENCODING) -> Iterator[Document]:
    """Yield a document for each record. A span's end is exclusive."""
    for origin, record in read_json_records(path, _SpertRecord, encoding):
        keys = record.get_extra_fields()
        keys |= {} if record.orig_id is None else {"orig_id" if "id" in keys else "id": record.orig_id}
        builder, tokens = _start_document(origin, keys, record.tokens, drop_counts)
        builder.mark_annotated(entities=record.entities, relations=record.relations)
        entity_ids = []
        for entity in record.entities or []:
            span = get_character_span(tokens, entity.start, entity.end - 1, origin)
            entity_ids.append(builder.add_entity(span, entity.type, entity.get_extra_fields()))
        for relation in record.relations or []:
            head, tail = get_endpoints(entity_ids, relation.head, relation.tail, origin)
            builder.add_relation(head, tail, relation.type, relation.get_extra_fields())
        yield builder.build_document()


def read_gliner(
    path: Path, drop_counts: Counter[str], encoding: str = DEFAULT_ENCODING
) -> Iterator[Document]:
    """Yield a document for each record. A span's end is inclusive."""
    for origin, record in read_json_records(path, _GlinerRecord, encoding):
        builder, tokens = _start_document(
            origin, record.get_extra_fields(), record.tokenized_text, drop_counts
        )
        builder.mark_annotated(entities=record.ner, relations=record.relations)
        entity_ids = [
            builder.add_entity(get_character_span(tokens, first, last, origin), label)
            for first, last, label in record.ner or []
        ]
        for head_index, tail_index, label in record.relations or []:
            builder.add_relation(*get_endpoints(entity_ids, head_index, tail_index, origin), label)
        yield builder.build_document()


def _start_document(
    origin: str, keys: Fields, words: list[str], drop_counts: Counter[str]
) -> tuple[DocumentBuilder, list[Span]]:
    """Return a builder that has the text, and the span of each token."""
    builder = DocumentBuilder(origin, keys)
    gaps = find_token_gaps(keys["text"], words, drop_counts) if isinstance(keys.get("text"), str) else None
    sentences = split_sentences(words) if len(words) > MAX_BLOCK_LENGTH else [words]
    return builder, builder.add_passage(sentences, gaps)
