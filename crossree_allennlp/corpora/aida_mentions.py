"""AIDA's annotation, as both its tables and its graphs are read."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from crossree_allennlp.corpora.annotations import Fields
from crossree_allennlp.documents import Span


class Slot(NamedTuple):
    """An argument. `filler` is the id of a mention, or the `node` of several.

    Of a relation's arguments, the one with the lower `rank` is the head.
    `evidence` tells which of several mentions is meant.
    """

    role: str
    filler: str
    rank: int
    fields: Fields
    evidence: tuple[Span, ...] = ()


class Mention(NamedTuple):
    """A mention of `node` in the asset `source`; `layer` is `entities`, `relations` or `events`."""

    layer: str
    id: str
    node: str
    source: str
    span: Span | None
    quoted: str | None
    levels: list[str]
    fields: Fields
    slots: list[Slot]
    file: Path
    line: int | None = None


class Annotation(NamedTuple):
    """`layers` are those annotated, `arguments` among them. `drop_counts` belong to no document."""

    mentions: list[Mention]
    layers: frozenset[str]
    drop_counts: Counter[str]
