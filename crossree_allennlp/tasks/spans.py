"""Tasks that label spans: entities and event triggers."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from crossree_allennlp.documents import Document, Entity, Event, Span
from crossree_allennlp.documents.layers import get_items
from crossree_allennlp.documents.offsets import TokenLocator
from crossree_allennlp.tasks.mentions import Mention
from crossree_allennlp.tasks.segments import Segment

OUTSIDE = "O"


class SpanExample(NamedTuple):
    """A segment's gold. An entity without a type has the empty label.

    Args:
        tags: BIO tags. Of two spans that overlap, they hold the longer.
        spans: The first token, the last token and the `B-` tag of each span to learn.
    """

    tags: list[str]
    spans: list[tuple[int, int, str]]

    @classmethod
    def join_examples(cls, examples: Sequence[SpanExample]) -> SpanExample:
        joined = cls([], [])
        for tags, spans in examples:
            joined.spans.extend(
                (first + len(joined.tags), last + len(joined.tags), tag) for first, last, tag in spans
            )
            joined.tags.extend(tags)
        return joined

    def get_labels(self) -> list[str]:
        return [tag for _, _, tag in self.spans]


class SpanTask(ABC):
    input_layers: ClassVar[tuple[str, ...]] = ()

    @abstractmethod
    def get_gold(self, document: Document) -> set[tuple[Span, str]]: ...

    @abstractmethod
    def remove_annotations(self, document: Document, removed_counts: Counter[str]) -> Document:
        """Remove this layer, and count the items of other layers that refer to it."""

    @abstractmethod
    def set_annotations(self, document: Document, mentions: list[Mention]) -> Document: ...

    def build_examples(
        self,
        document: Document,
        sentences: list[Segment],
        nested_width: int | None,
        unreachable: Counter[str],
    ) -> list[SpanExample]:
        """Return one example for each sentence, and count the gold that cannot be predicted.

        `nested_width` is the maximum width of nested spans, or None if spans are flat.
        """
        examples = [SpanExample([OUTSIDE] * len(sentence.tokens), []) for sentence in sentences]
        locator = TokenLocator([sentence.tokens for sentence in sentences])
        for span, label in sorted(self.get_gold(document), key=lambda gold: (gold[0][0] - gold[0][1], gold)):
            ranges = list(locator.find_token_ranges(span))
            if len(ranges) != 1:
                unreachable["not inside one sentence"] += 1
                continue
            index, first, last = ranges[0]
            (tags, spans), tokens = examples[index], sentences[index].tokens
            if all(tag == OUTSIDE for tag in tags[first : last + 1]):
                tags[first : last + 1] = [f"B-{label}"] + [f"I-{label}"] * (last - first)
            elif nested_width is None:
                unreachable["overlapping another span"] += 1
                continue
            spans.append((first, last, f"B-{label}"))
            if (tokens[first][0], tokens[last][1]) != span:
                unreachable["off the token edges"] += 1
            elif nested_width and last - first >= nested_width:
                unreachable["longer than the widest span"] += 1
        return examples


class Triggers(SpanTask):
    def get_gold(self, document: Document) -> set[tuple[Span, str]]:
        return {(event.span, event.type) for event in document.events or []}

    def remove_annotations(self, document: Document, removed_counts: Counter[str]) -> Document:
        removed_counts["arguments"] += len(get_items(document, "arguments"))
        return document.replace(events=None)

    def set_annotations(self, document: Document, mentions: list[Mention]) -> Document:
        events = [
            Event(start=mention.span[0], end=mention.span[1], type=mention.type or "", score=mention.score)
            for mention in mentions
        ]
        return document.replace(events=events)


class Entities(SpanTask):
    def get_gold(self, document: Document) -> set[tuple[Span, str]]:
        return {(entity.span, entity.type or "") for entity in document.entities or []}

    def remove_annotations(self, document: Document, removed_counts: Counter[str]) -> Document:
        removed_counts["relations"] += len(document.relations or [])
        removed_counts["pairs"] += len(document.pairs or [])
        removed_counts["arguments"] += len(get_items(document, "arguments"))
        events = document.events and [
            event.model_copy(update={"arguments": None}) for event in document.events
        ]
        return document.replace(entities=None, relations=None, pairs=None, events=events)

    def set_annotations(self, document: Document, mentions: list[Mention]) -> Document:
        entities = [
            Entity(id=f"e{index}", start=start, end=end, type=label, score=score)
            for index, (_, _, (start, end), label, _, score) in enumerate(mentions)
        ]
        return self.remove_annotations(document, Counter()).replace(entities=entities)
