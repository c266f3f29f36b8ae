"""Builds a document from sentences of tokens, for formats whose offsets count tokens."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from crossree_allennlp.corpora.annotations import Fields
from crossree_allennlp.documents import Document, Span, make_document
from crossree_allennlp.documents.schema import Id
from crossree_allennlp.formats.clusters import set_coreference
from crossree_allennlp.utils.errors import InputError

# A longer block of tokens is not one sentence, and is split at sentence-final punctuation.
MAX_BLOCK_LENGTH = 500
_SENTENCE_END = re.compile("[.!?。！？؟।]+")


def split_sentences(words: list[str]) -> Iterator[list[str]]:
    """Split `words` after each run of sentence-final punctuation, regardless of the labels."""
    is_final = [bool(_SENTENCE_END.fullmatch(word)) for word in words]
    breaks = [index for index, (left, right) in enumerate(pairwise(is_final), 1) if left and not right]
    return (words[start:end] for start, end in pairwise([0, *breaks, len(words)]))


def get_character_span(tokens: list[Span], first: int, last: int, origin: str) -> Span:
    """Return the character span from token `first` to token `last`, both included."""
    if not 0 <= first <= last < len(tokens):
        raise InputError(
            f"{origin}: a span from token {first} to token {last} (0-based, inclusive) "
            f"is outside the {len(tokens)} tokens"
        )
    return tokens[first][0], tokens[last][1]


def get_endpoints[T](entities: Sequence[T], head_index: int, tail_index: int, origin: str) -> tuple[T, T]:
    """Return the two entities that a relation refers to by index."""
    for index in head_index, tail_index:
        if not 0 <= index < len(entities):
            raise InputError(
                f"{origin}: a relation refers to index {index}, outside the {len(entities)} entities"
            )
    return entities[head_index], entities[tail_index]


def find_token_gaps(text: str, tokens: list[str], drop_counts: Counter[str]) -> list[str] | None:
    """Return the text before, between and after `tokens`; None if they are not all in it."""
    gaps = []
    end = 0
    for token in tokens:
        start = text.find(token, end)
        if start < 0:
            drop_counts[
                "sentences whose text differs from their tokens, read as the tokens joined by spaces"
            ] += 1
            return None
        gaps.append(text[end:start])
        end = start + len(token)
    return [*gaps, text[end:]]


class DocumentBuilder:
    """Accumulates the text and the annotation of one document.

    Args:
        origin: The file and line, for error messages.
        keys: Document-level fields, such as the id.
    """

    def __init__(self, origin: str, keys: Fields) -> None:
        self._origin = origin
        self._keys = keys
        self._fragments: list[str] = []
        self._length = 0
        self._layers: dict[str, list[Any]] = {"sentences": []}
        self._ids: set[Id] = set()
        self._id_by_span: dict[Span, Id] = {}

    def ensure_layer(self, name: str) -> list[Any]:
        return self._layers.setdefault(name, [])

    def mark_annotated(self, **items_by_layer: object) -> None:
        """Add each layer whose items are not None, so that it is annotated even if it stays empty."""
        for name, items in items_by_layer.items():
            if items is not None:
                self.ensure_layer(name)

    def add_sentence(
        self, tokens: list[str], gaps: list[str] | None = None, exact: bool = False, **tree: Any
    ) -> list[Span]:
        """Return each token's span. `gaps` are the text around the tokens; by default, spaces.

        A sentence starts a new line, unless `exact` is set: the first gap then includes the preceding text.
        """
        if gaps is None or len(gaps) != len(tokens) + 1:
            gaps, exact = ["", *[" "] * (len(tokens) - 1), ""], False
        if self._length and tokens and not exact:
            self._append_text("\n")
        spans = []
        for gap, token in zip(gaps, tokens, strict=False):
            self._append_text(gap)
            spans.append(self._append_text(token))
        self._append_text(gaps[-1])
        if non_empty := [(start, end) for start, end in spans if start < end]:
            self.ensure_layer("sentences").append({"tokens": non_empty, **tree})
        return spans

    def add_passage(
        self, sentences: Iterable[list[str]], gaps: list[str] | None = None, separator: str = " "
    ) -> list[Span]:
        """Add `sentences` as running text, with `gaps` around the tokens, or else `separator` between."""
        spans: list[Span] = []
        for words in sentences:
            start, end = len(spans), len(spans) + len(words)
            leading_gaps = (
                gaps[start:end] if gaps else [separator * bool(index) for index in range(start, end)]
            )
            trailing_gap = gaps[end] if gaps and end == len(gaps) - 1 else ""
            spans += self.add_sentence(words, [*leading_gaps, trailing_gap], exact=True)
        return spans

    def _append_text(self, fragment: str) -> Span:
        self._fragments.append(fragment)
        self._length += len(fragment)
        return self._length - len(fragment), self._length

    def add_entity(self, span: Span, label: str | None, extra_fields: Fields | None = None) -> Id:
        """Return its id, which is that of `extra_fields` unless it is already in use."""
        extra_fields = extra_fields or {}
        name, index = extra_fields.get("id"), len(self._ids)
        while name is None or name in self._ids:
            name, index = f"e{index}", index + 1
        self._ids.add(name)
        self._id_by_span.setdefault(span, name)
        self.ensure_layer("entities").append(extra_fields | _make_span_fields(span, label) | {"id": name})
        return name

    def get_or_add_entity(self, span: Span) -> Id:
        """Return the id of the entity on `span`. If there is none, one without a type is added."""
        return self._id_by_span[span] if span in self._id_by_span else self.add_entity(span, None)

    def add_clusters(self, clusters: list[list[Span]], drop_counts: Counter[str]) -> None:
        """Set every entity's `coreference`. A span without an entity gets an untyped one."""
        for span in (span for cluster in clusters for span in cluster if span not in self._id_by_span):
            self.add_entity(span, None)
            drop_counts["cluster mentions without an entity read as untyped entities"] += 1
        entities = {entity["id"]: entity for entity in self._layers.get("entities", [])}
        ids_by_span: dict[Span, list[Id]] = defaultdict(list)
        for entity_id, entity in entities.items():
            ids_by_span[entity["start"], entity["end"]].append(entity_id)
        groups = ([entity_id for span in cluster for entity_id in ids_by_span[span]] for cluster in clusters)
        set_coreference(entities, groups)

    def add_relation(self, head: Id, tail: Id, label: str, extra_fields: Fields | None = None) -> None:
        self.ensure_layer("relations").append(
            (extra_fields or {}) | {"head": head, "tail": tail, "type": label}
        )

    def add_event(
        self, span: Span, label: str, arguments: list[Fields] | None, extra_fields: Fields | None = None
    ) -> None:
        self.ensure_layer("events").append(
            (extra_fields or {}) | _make_span_fields(span, label) | {"arguments": arguments}
        )

    def build_document(self) -> Document:
        return make_document(self._keys | self._layers | {"text": "".join(self._fragments)}, self._origin)


def _make_span_fields(span: Span, label: str | None) -> Fields:
    return {"start": span[0], "end": span[1], "type": label or None}
