"""Collects the entities, relations and events of a document, and counts what is merged or dropped."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from crossree_allennlp.corpora.markup import SourceText
from crossree_allennlp.corpora.offset_validation import MismatchCounter
from crossree_allennlp.utils.errors import InputError

type Fields = dict[str, Any]


def validate_spans_option(spans: str) -> None:
    if spans not in ("head", "extent"):
        raise InputError(f"spans must be 'head' or 'extent', not {spans!r}")


class AnnotationBuilder:
    """Collects the annotations of one document. Add entities first: other items refer to their ids.

    A `span` is the result of `locate_span`: its fields, or the reason for dropping the item.

    Args:
        source: The text that the corpus's offsets refer to.
        source_name: Its file name, for messages.
        drop_counts: Counts the dropped and merged items by cause.
    """

    def __init__(self, source: SourceText, source_name: object, drop_counts: Counter[str]) -> None:
        self._source = source
        self._mismatches = MismatchCounter(f"the text of {source_name}")
        self.drop_counts = drop_counts
        self._entities: dict[tuple[int, int, str | None], Fields] = {}
        self._relations: dict[tuple[str, str, str], Fields] = {}
        self._events: list[Fields] = []
        self._retained_ids: dict[str | None, str] = {}
        self._drop_reasons: dict[str, str] = {}

    def locate_span(
        self, start: int, end: int, quoted: str | None, file: object, line: int | None
    ) -> Fields | str:
        """Return the span's `start` and `end` in the document, or the reason for dropping it."""
        if not self._source.matches(start, end, quoted or None):
            origin = f"{file}, line {line}" if line else str(file)
            self._mismatches.record_mismatch(origin, quoted, self._source.raw_text[start:end])
            return "that do not match the source text"
        self._mismatches.record_match()
        if span := self._source.map_span(start, end):
            return {"start": span[0], "end": span[1]}
        return "outside the document's text"

    def add_entity(self, name: str, span: Fields | str, fields: Fields) -> None:
        if isinstance(span, str):
            self.drop_counts[f"mentions {span}"] += 1
            return
        key = span["start"], span["end"], fields["type"]
        if key in self._entities:
            self.drop_counts["duplicate mentions merged"] += 1
        self._retained_ids[name] = self._entities.setdefault(key, fields | span | {"id": name})["id"]

    def exclude_value(self, name: str) -> None:
        self.drop_counts["values and times left out as configured"] += 1
        self.set_drop_reason(name, "left out with values and times")

    def set_drop_reason(self, name: str, reason: str) -> None:
        """`reason` follows "event arguments" in the count of those that `name` fills."""
        self._drop_reasons[name] = reason

    def add_relation(self, head: str | None, tail: str | None, fields: Fields) -> Fields | None:
        """Return the stored relation, or None if `head` or `tail` was dropped."""
        if head not in self._retained_ids or tail not in self._retained_ids:
            self.drop_counts["relations that lack an argument"] += 1
            return None
        key = self._retained_ids[head], self._retained_ids[tail], fields["type"]
        if key in self._relations:
            self.drop_counts["duplicate relations merged"] += 1
        return self._relations.setdefault(key, fields | {"head": key[0], "tail": key[1]})

    def add_event(self, span: Fields | str, fields: Fields, arguments: list[Fields] | None) -> None:
        if isinstance(span, str):
            self.drop_counts[f"triggers {span}"] += 1
            self.drop_counts.update("event arguments whose trigger is lost" for _ in arguments or [])
            return
        retained = None if arguments is None else self.resolve_arguments(arguments, "event")
        self._events.append(fields | span | {"arguments": retained})

    def resolve_arguments(self, arguments: Iterable[Fields], kind: str) -> list[Fields]:
        """Return the distinct `arguments` whose `entity` was retained."""
        retained: dict[tuple[str, str], Fields] = {}
        for argument in arguments:
            name = argument["entity"]
            if name not in self._retained_ids:
                reason = self._drop_reasons.get(name, "whose mention is missing")
                self.drop_counts[f"{kind} arguments {reason}"] += 1
            elif (key := (self._retained_ids[name], argument["role"])) in retained:
                self.drop_counts[f"duplicate {kind} arguments merged"] += 1
            else:
                retained[key] = argument | {"entity": key[0]}
        return list(retained.values())

    def build_fields(self) -> Fields:
        """Return the annotation layers, or raise `InputError` if most spans do not match the source."""
        self._mismatches.finish()
        order = sorted(self._entities, key=lambda key: (key[0], key[1], key[2] or ""))
        return {
            "entities": [self._entities[key] for key in order],
            "relations": list(self._relations.values()),
            "events": sorted(self._events, key=lambda event: (event["start"], event["end"])),
        }
