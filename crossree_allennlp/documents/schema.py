"""The typed document and its checks.

Offsets count code points, end exclusive. A layer that is `None` is not annotated and is not written;
an empty list is annotated and has nothing. Unknown keys are carried through.
"""

from collections.abc import Iterator
from functools import partial
from operator import is_
from typing import Annotated, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, PrivateAttr, model_validator

# Beyond these sizes, the breaks between documents or sentences are missing.
MAX_CHARACTERS = 10_000_000
MAX_TOKENS = 10_000
TEXT_TOO_LONG_MESSAGE = f"the text has more than {MAX_CHARACTERS:,} characters; divide it"

T = TypeVar("T")
# Not a `type` statement, behind which pydantic ignores `exclude_if`.
Omittable = Annotated[T | None, Field(exclude_if=partial(is_, None))]
type Span = tuple[int, int]
type Id = str | int
# Labels are stored one to a line in the vocabulary.
type Label = Annotated[str, Field(pattern=r"^[^\r\n]+$")]


class _Item(BaseModel):
    model_config = ConfigDict(extra="allow", frozen=True)


class Sentence(_Item):
    tokens: list[Span]
    upos: Omittable[list[str]] = None
    heads: Omittable[list[int]] = None
    deprels: Omittable[list[str]] = None

    @property
    def has_tree(self) -> bool:
        return None not in (self.upos, self.heads, self.deprels)

    @model_validator(mode="after")
    def _validate_fields(self) -> Self:
        for name in ("upos", "heads", "deprels"):
            column = getattr(self, name)
            if column is not None and len(column) != len(self.tokens):
                raise ValueError(f"{len(self.tokens)} tokens but {len(column)} {name}")
        if self.heads:
            validate_tree(self.heads)
        return self


def validate_tree(heads: list[int]) -> None:
    children: list[list[int]] = [[] for _ in range(len(heads) + 1)]
    for word, head in enumerate(heads, 1):
        if not 0 <= head <= len(heads):
            raise ValueError(f"heads are not a tree: head {head} is outside 0 to {len(heads)}")
        children[head].append(word)
    if len(children[0]) != 1:
        raise ValueError(f"heads are not a tree: {len(children[0])} words have head 0, and one must")
    reached = list(children[0])
    for word in reached:
        reached.extend(children[word])
    if len(reached) != len(heads):
        raise ValueError("heads are not a tree: they hold a cycle")


class Entity(_Item):
    id: Id
    start: int
    end: int
    type: Omittable[Label] = None
    score: Omittable[float] = None

    @property
    def span(self) -> Span:
        return self.start, self.end


class Relation(_Item):
    head: Id
    tail: Id
    type: Label
    score: Omittable[float] = None


class Argument(_Item):
    entity: Id
    role: Label
    score: Omittable[float] = None


class Event(_Item):
    start: int
    end: int
    type: Label
    arguments: Omittable[list[Argument]] = None
    score: Omittable[float] = None

    @property
    def span(self) -> Span:
        return self.start, self.end


class Document(_Item):
    id: Omittable[Id] = None
    lang: Omittable[str] = None
    text: str
    sentences: Omittable[list[Sentence]] = None
    entities: Omittable[list[Entity]] = None
    pairs: Omittable[list[tuple[Id, Id]]] = None
    relations: Omittable[list[Relation]] = None
    events: Omittable[list[Event]] = None

    _origin: str = PrivateAttr("")

    @property
    def source_location(self) -> str:
        """The file, line and id, as far as they are known: the start of an error message."""
        name = "" if self.id is None else f"document {self.id}"
        return ", ".join(filter(None, [self._origin, name])) or "a document"

    def replace(self, **layers: object) -> Self:
        """A copy with some layers replaced. The new layers are not checked."""
        is_unchanged = all(self.__dict__.get(name, self) is value for name, value in layers.items())
        return self if is_unchanged else self.model_copy(update=layers)

    def text_of(self, item: Entity | Event) -> str:
        """The words of an entity, or of an event's trigger."""
        return self.text[item.start : item.end]

    def entities_by_id(self) -> dict[Id, Entity]:
        return {entity.id: entity for entity in self.entities or []}

    @model_validator(mode="after")
    def _validate_fields(self) -> Self:
        if len(self.text) > MAX_CHARACTERS:
            raise ValueError(TEXT_TOO_LONG_MESSAGE)
        if any(len(sentence.tokens) > MAX_TOKENS for sentence in self.sentences or []):
            raise ValueError(f"a sentence has more than {MAX_TOKENS:,} tokens; divide it")
        for name, (start, end) in self._iter_named_spans():
            if start >= end:
                raise ValueError(f"{name} [{start}, {end}] is empty or ends before it starts")
            if start < 0 or end > len(self.text):
                raise ValueError(
                    f"{name} [{start}, {end}] is outside the text of {len(self.text)} characters"
                )
        previous_end = 0
        for start, end in self._iter_tokens():
            if start < previous_end:
                raise ValueError(f"token [{start}, {end}] starts before the previous token ends")
            previous_end = end
        ids: set[Id] = set()
        for entity in self.entities or []:
            if entity.id in ids:
                raise ValueError(f"two entities have the id {entity.id!r}")
            ids.add(entity.id)
        for name, reference in self._iter_references():
            if reference not in ids:
                raise ValueError(f"{name} names {reference!r}, which is not the id of an entity")
        return self

    def _iter_tokens(self) -> Iterator[Span]:
        return (token for sentence in self.sentences or [] for token in sentence.tokens)

    def _iter_named_spans(self) -> Iterator[tuple[str, Span]]:
        yield from (("token", token) for token in self._iter_tokens())
        yield from ((f"entity {entity.id}", entity.span) for entity in self.entities or [])
        yield from (("trigger", event.span) for event in self.events or [])

    def _iter_references(self) -> Iterator[tuple[str, Id]]:
        for relation in self.relations or []:
            yield from (("a relation", relation.head), ("a relation", relation.tail))
        for pair in self.pairs or []:
            yield from (("a pair", member) for member in pair)
        for event in self.events or []:
            yield from (("an argument", argument.entity) for argument in event.arguments or [])
