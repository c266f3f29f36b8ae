"""Decodes per-token tags into entities or triggers."""

import re
from collections.abc import Iterable, Sequence

from crossree_allennlp.documents import Span
from crossree_allennlp.formats.document_builder import DocumentBuilder
from crossree_allennlp.utils.errors import InputError

# BIO, with the prefixes for a span's middle (M), its end (E, L) and a one-token span (S, U).
TAG = re.compile(r"O|([BIMELSU])[-_](.+)")


def add_tagged_spans(
    builder: DocumentBuilder, tokens: Sequence[Span | None], rows: Iterable[tuple[str, list[str]]], task: str
) -> None:
    """Add the spans that `rows` encode. A row is an origin and the tags of one token; None is a blank token.

    An `I` tag continues an open span of its label, preferably in its own column; otherwise it starts one.
    """
    spans: list[tuple[str, list[Span]]] = []
    open_spans: dict[int, tuple[str, list[Span]]] = {}
    for token, (origin, tags) in zip(tokens, rows, strict=True):
        previous_spans, open_spans = open_spans, {}
        for column, tag in enumerate(tags):
            if not (match := TAG.fullmatch(tag)):
                raise InputError(f"{origin}: {tag!r} is not a tag such as O, B-TYPE or I-TYPE")
            prefix, label = match.groups()
            if not prefix:
                continue
            candidates = [index for index, span in previous_spans.items() if span[0] == label]
            if prefix in "IMEL" and candidates:
                span = previous_spans.pop(column if column in candidates else candidates[0])
            else:
                spans.append(span := (label, []))
            span[1].extend([token] if token else [])
            if prefix in "BIM":
                open_spans[column] = span
    builder.ensure_layer("entities" if task == "entities" else "events")
    for start, end, label in dict.fromkeys((run[0][0], run[-1][1], label) for label, run in spans if run):
        if task == "entities":
            builder.add_entity((start, end), label)
        else:
            builder.add_event((start, end), label, arguments=None)
