"""GATE and TACRED: one JSON array of pairs, each with its sentence. Span ends are inclusive."""

import json
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from functools import cache
from itertools import chain, permutations, product
from pathlib import Path
from typing import NamedTuple, TextIO

from pydantic import Field

from crossree_allennlp.corpora.annotations import Fields
from crossree_allennlp.documents import Document, Entity, Event, Span
from crossree_allennlp.documents.files import DEFAULT_ENCODING
from crossree_allennlp.documents.schema import Id
from crossree_allennlp.formats.conversion_report import count_unwritten, omit_none
from crossree_allennlp.formats.document_builder import DocumentBuilder, get_character_span
from crossree_allennlp.formats.rows import AlignmentPolicy, Row, build_rows
from crossree_allennlp.formats.sources import Record, read_json_array
from crossree_allennlp.utils.errors import InputError

_NULL_LABEL = "no_relation"
_BRACKETS = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"}
_TREE_KEYS = {"upos": "stanford_pos", "heads": "stanford_head", "deprels": "stanford_deprel"}
_SUPPORTED_COMPONENTS = ("documents", "language codes", "sentences", "trees", "entities")
# A subject, an object and their label, which is None if the task is not annotated.
type _Candidate = tuple[Entity | Event, Entity, str | None]


class _Pair(Record):
    id: Id | None = None
    docid: Id | None = None
    lang: str | None = None
    token: list[str]
    stanford_pos: list[str] | None = None
    stanford_head: list[int] | None = None
    stanford_deprel: list[str] | None = None
    subj_start: int
    subj_end: int
    subj_type: str | None = None
    obj_start: int
    obj_end: int
    obj_type: str | None = None
    relation: str | None = None
    gaps: list[str] | None = Field(None, alias="_gaps")
    sentence: int | None = Field(None, alias="_sentence")
    task: str = Field("relations", alias="_task")


class _Link(NamedTuple):
    """One pair without its sentence. `subject` and `object` are a first token, a last token and a type."""

    origin: str
    subject: tuple[int, int, str | None]
    object: tuple[int, int, str | None]
    relation: str | None


class _Sentence(NamedTuple):
    first_pair: _Pair
    links: list[_Link]


def read_gate(
    path: Path,
    drop_counts: Counter[str],
    task: str | None = None,
    universal: bool = True,
    encoding: str = DEFAULT_ENCODING,
) -> Iterator[Document]:
    """The sentences of one `docid` are a document; without that key, each sentence is one.

    TACRED's tags and trees are not `universal`, and are dropped.
    """
    for sentences in _group_pairs(path, encoding, drop_counts):
        origin, first = sentences[0].links[0].origin, sentences[0].first_pair
        builder = DocumentBuilder(
            origin, {"id": first.id if first.docid is None else first.docid, "lang": first.lang}
        )
        listed_pairs: list[tuple[Id, Id]] = []
        is_complete = True
        for pair, links in sentences:
            tokens = _add_sentence(builder, pair, universal, drop_counts)
            if (task or first.task) == "arguments":
                _add_events(builder, links, tokens)
            else:
                sentence_pairs = _add_relations(builder, links, tokens)
                names = {name for endpoints in sentence_pairs for name in endpoints}
                is_complete &= len(sentence_pairs) == len(names) * (len(names) - 1) and all(
                    head != tail for head, tail in sentence_pairs
                )
                listed_pairs += sentence_pairs
        if not is_complete:
            builder.ensure_layer("pairs").extend(listed_pairs)
        yield builder.build_document()


def _group_pairs(path: Path, encoding: str, drop_counts: Counter[str]) -> list[list[_Sentence]]:
    """Group pairs by document and sentence. They may be in any order, so the whole file is buffered."""
    documents: dict[Hashable, dict[Hashable, _Sentence]] = defaultdict(dict)
    for origin, pair in read_json_array(path, _Pair, encoding, "pair"):
        key = pair.sentence, tuple(pair.token)
        sentence = documents[key if pair.docid is None else pair.docid].setdefault(key, _Sentence(pair, []))
        # GATE's loader swaps a start and an end that are reversed.
        endpoints = [
            (pair.subj_start, pair.subj_end, pair.subj_type),
            (pair.obj_start, pair.obj_end, pair.obj_type),
        ]
        drop_counts["spans whose start and end were reversed, swapped"] += sum(
            start > end for start, end, _ in endpoints
        )
        head, tail = ((min(start, end), max(start, end), label) for start, end, label in endpoints)
        sentence.links.append(_Link(origin, head, tail, pair.relation))
    return [list(sentences.values()) for sentences in documents.values()]


def _add_sentence(
    builder: DocumentBuilder, pair: _Pair, universal: bool, drop_counts: Counter[str]
) -> list[Span]:
    tree = {column: getattr(pair, key) for column, key in _TREE_KEYS.items()}
    if universal:
        return builder.add_sentence(pair.token, pair.gaps, exact=True, **tree)
    drop_counts["trees dropped, as TACRED's are not Universal Dependencies"] += any(tree.values())
    words = pair.token if pair.gaps else [_BRACKETS.get(word, word) for word in pair.token]
    return builder.add_sentence(words, pair.gaps, exact=True)


def _add_relations(builder: DocumentBuilder, links: list[_Link], tokens: list[Span]) -> list[tuple[Id, Id]]:
    """Return the pairs of entity ids that are listed."""
    resolve_entity = cache(builder.add_entity)  # a mention recurs in each of its pairs
    labels: dict[tuple[Id, Id], list[str]] = {}
    for origin, subject, filler, relation in links:
        head = resolve_entity(get_character_span(tokens, *subject[:2], origin), subject[2])
        tail = resolve_entity(get_character_span(tokens, *filler[:2], origin), filler[2])
        pair_labels = labels.setdefault((head, tail), [_NULL_LABEL])
        if relation is not None:
            builder.ensure_layer("relations")
            if relation not in pair_labels:
                pair_labels.append(relation)
                builder.add_relation(head, tail, relation)
    return list(labels)


def _add_events(builder: DocumentBuilder, links: list[_Link], tokens: list[Span]) -> None:
    resolve_entity = cache(builder.add_entity)
    events: dict[tuple[Span, str], list[tuple[Id, str | None]]] = defaultdict(list)
    for origin, (first, last, event_type), filler, role in links:
        if not event_type:
            raise InputError(f"{origin}: has no subj_type, which is the type of its event")
        entity = resolve_entity(get_character_span(tokens, *filler[:2], origin), filler[2])
        events[get_character_span(tokens, first, last, origin), event_type].append((entity, role))
    for (trigger, label), roles in events.items():
        annotated = [(entity, role) for entity, role in dict.fromkeys(roles) if role is not None]
        arguments = [{"entity": entity, "role": role} for entity, role in annotated if role != _NULL_LABEL]
        builder.add_event(trigger, label, arguments if annotated else None)


def write_gate(
    documents: Iterable[Document],
    output: TextIO,
    drop_counts: Counter[str],
    task: str | None = None,
    alignment_policy: AlignmentPolicy = None,
    universal: bool = True,
) -> None:
    """Write every candidate of `task`: by default relations, or arguments where there are only events."""

    def build_records(document: Document) -> Iterator[Fields]:
        has_only_events = document.relations is None and document.events is not None
        document_task = task or ("arguments" if has_only_events else "relations")
        is_arguments = document_task == "arguments"
        layers = ("events", "arguments") if is_arguments else ("candidate pairs", "relations")
        count_unwritten(document, drop_counts, (*_SUPPORTED_COMPONENTS, *layers))
        # The other task's annotation is not written, so it must not affect the tokens or sentences.
        document = document.replace(**{"relations" if is_arguments else "events": None})
        enumerate_pairs = _enumerate_argument_pairs if is_arguments else _enumerate_relation_pairs
        for sentence_index, row in enumerate(build_rows(document, drop_counts, alignment_policy)):
            pairs = list(enumerate_pairs(document, row, drop_counts))
            paired_ids = {item.id for pair in pairs for item in pair[:2] if isinstance(item, Entity)}
            drop_counts["entities that are in no pair dropped"] += len(row.entities) - len(paired_ids)
            if not pairs:
                drop_counts["sentences without a pair dropped"] += 1
                continue
            if not row.sentence.has_tree:
                drop_counts["sentences written without a tree (`crossree annotate` adds trees)"] += 1
            elif not universal:
                drop_counts["trees written as Universal Dependencies, not with Penn tags"] += 1
            fields = _get_sentence_fields(document, row) | {
                "_sentence": sentence_index,
                "_task": document_task,
            }
            for pair_index, (subject, entity, label) in enumerate(pairs):
                record: Fields = {"id": f"{document.id}-{sentence_index}-{pair_index}", "relation": label}
                for side, item in ("subj", subject), ("obj", entity):
                    record[f"{side}_start"], record[f"{side}_end"] = row.token_ranges[item.span]
                    record[f"{side}_type"] = item.type or ""
                yield omit_none(record | fields)

    output.write("[")
    for index, record in enumerate(chain.from_iterable(map(build_records, documents))):
        output.write(f"{',' * bool(index)}\n{json.dumps(record, ensure_ascii=False)}")
    output.write("\n]\n")


def _get_sentence_fields(document: Document, row: Row) -> Fields:
    types = ["O"] * len(row.tokens)
    for entity in row.entities.values():
        first, last = row.token_ranges[entity.span]
        types[first : last + 1] = [entity.type or "O"] * (last + 1 - first)
    keys = {"docid": document.id, "lang": document.lang, "token": row.tokens, "stanford_ner": types}
    tree = {key: getattr(row.sentence, column) for column, key in _TREE_KEYS.items()}
    return keys | tree | {"_gaps": row.gaps}


def _enumerate_relation_pairs(
    document: Document, row: Row, drop_counts: Counter[str]
) -> Iterator[_Candidate]:
    labels: dict[tuple[Id, ...], list[str | None]] = {
        pair: []
        for pair in (permutations(row.entities, 2) if document.pairs is None else document.pairs)
        if all(name in row.entities for name in pair)
    }
    for relation in row.relations:
        if (relation.head, relation.tail) not in labels:
            drop_counts["relations outside `pairs` written as candidates"] += 1
        labels.setdefault((relation.head, relation.tail), []).append(relation.type)
    for (head, tail), pair_labels in labels.items():
        for label in pair_labels or [None if document.relations is None else _NULL_LABEL]:
            yield row.entities[head], row.entities[tail], label


def _enumerate_argument_pairs(
    document: Document, row: Row, drop_counts: Counter[str]
) -> Iterator[_Candidate]:
    if not row.entities:
        drop_counts["events in a sentence without entities dropped"] += len(row.events)
    else:
        merged_count = len(row.events) - len({(event.span, event.type) for event in row.events})
        drop_counts["events merged with another of the same trigger and type"] += merged_count
    for event, entity in product(row.events, row.entities.values()):
        roles = [argument.role for argument in event.arguments or [] if argument.entity == entity.id]
        yield from ((event, entity, role) for role in roles)
        if not roles:
            yield event, entity, None if event.arguments is None else _NULL_LABEL
