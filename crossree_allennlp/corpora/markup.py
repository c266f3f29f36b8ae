"""Turns marked-up source text into clean text, and carries spans from one to the other."""

import html
import re
import unicodedata
from collections.abc import Container, Iterable
from html.entities import html5
from itertools import accumulate

from crossree_allennlp.documents import Span

_TAG = re.compile(r"<(?=[^>])/?(\w*)[^>]*>")
_ESCAPE = re.compile(r"&(#[0-9]{1,7};|#[xX][0-9a-fA-F]{1,6};|[A-Za-z][A-Za-z0-9]*;)")
_SPACE = re.compile(r"\s+")


def strip_tags(source: str, break_tags: Container[str]) -> tuple[str, list[int]]:
    """Return the text between the tags, and the offsets in it of the `break_tags` (upper case)."""
    # Stopping at the last `>` keeps a run of unclosed `<` from taking quadratic time.
    end = source.rfind(">") + 1
    parts = _TAG.split(source[:end])
    texts, tag_names = parts[::2], parts[1::2]
    tags = zip(tag_names, accumulate(map(len, texts)), strict=False)
    return "".join(texts) + source[end:], [offset for name, offset in tags if name.upper() in break_tags]


def trim_span(text: str, span: Span) -> Span | None:
    """Return `span` without its outer white space, or None if it is blank."""
    covered = text[span[0] : span[1]]
    start = span[0] + len(covered) - len(covered.lstrip())
    return (start, start + length) if (length := len(covered.strip())) else None


class SourceText:
    """Source text that is used unchanged.

    Args:
        raw_text: The text that the corpus's offsets refer to.
    """

    def __init__(self, raw_text: str) -> None:
        self.raw_text = self.text = raw_text

    def matches(self, start: int, end: int, quoted: str | None) -> bool:
        """Whether `raw_text[start:end]` exists and is `quoted`, but for white space, escapes and NFC."""
        if not 0 <= start < end <= len(self.raw_text):
            return False
        covered = self.raw_text[start:end]
        return (
            quoted is None
            or covered == quoted
            or _normalize_for_comparison(covered) == _normalize_for_comparison(quoted)
        )

    def map_span(self, start: int, end: int) -> Span | None:
        """Return the span of `raw_text[start:end]` in `text`, trimmed, or None if it is blank there."""
        return trim_span(self.text, (start, end))


class CleanText(SourceText):
    """Source text with escapes decoded and white space normalized.

    Args:
        raw_text: The text that the corpus's offsets refer to.
        breaks: Offsets at which the surrounding white space becomes one blank line.
        unwrap: Whether to delete single line breaks, for scripts that are wrapped inside words.
    """

    def __init__(self, raw_text: str, breaks: Iterable[int], unwrap: bool) -> None:
        super().__init__(raw_text)
        # The replacement of each character of `raw_text`, which may be empty.
        parts = list(raw_text)

        def replace_range(start: int, end: int, replacement: str) -> None:
            parts[start:end] = [replacement] + [""] * (end - start - 1)

        for escape in _ESCAPE.finditer(raw_text):
            if (decoded := _decode_escape(escape)) != escape[0]:
                replace_range(*escape.span(), decoded)
        untouched_breaks = set(breaks) - {0, len(raw_text)}
        for space in _SPACE.finditer(raw_text):
            start, end = space.span()
            touching = untouched_breaks.intersection(range(start, end + 1))
            untouched_breaks -= touching
            if start == 0 or end == len(raw_text):
                replace_range(start, end, "")
            elif touching:
                replace_range(start, end, "\n\n")
            elif unwrap and space[0].count("\n") == 1:
                replace_range(start, end, space[0].replace("\n", ""))
        for position in untouched_breaks:
            parts[position] = "\n\n" + parts[position]
        self.text = "".join(parts)
        self._offsets = list(accumulate(map(len, parts), initial=0))

    def map_span(self, start: int, end: int) -> Span | None:
        return super().map_span(self._offsets[start], self._offsets[end])


def _decode_escape(escape: re.Match[str]) -> str:
    # html.unescape alone would also decode the start of an unknown name: `&notable;`.
    return html.unescape(escape[0]) if escape[1].startswith("#") else html5.get(escape[1], escape[0])


def _normalize_for_comparison(text: str) -> str:
    # An annotation file may quote the source with its escapes decoded or not.
    while (decoded := _ESCAPE.sub(_decode_escape, text)) != text:
        text = decoded
    return unicodedata.normalize("NFC", _SPACE.sub("", text))
