"""Splits a long text into passages, so that the page can draw only those in view."""

from collections.abc import Collection, Iterator
from itertools import product

import regex

from crossree_allennlp.documents import Span
from crossree_allennlp.documents.languages import normalize_language_code

MIN_PASSAGE_LENGTH, MAX_PASSAGE_LENGTH = 1000, 3000

# Where a passage may end, by preference: after a line, a sentence, a word or a grapheme cluster.
_BOUNDARY_PATTERNS = [
    regex.compile(pattern)
    for pattern in (r"\n+", r"\p{Sentence_Terminal}\s+|[。！？]\p{Pe}*\p{Pf}*", r"\s+", r"\X")
]
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]+")
_LEFT_TO_RIGHT = regex.compile(r"\p{Bidi_Class=L}+")
_RIGHT_TO_LEFT_LANGUAGES = {"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"}


def split_passages(text: str, marks: Collection[Span], links: Collection[Span]) -> Iterator[Span]:
    """Yield spans that partition `text`. Boundaries avoid `marks`, and then `links`, where possible."""
    start = 0
    if len(text) > MAX_PASSAGE_LENGTH:
        mask = [_mask_span_interiors(links, len(text)), _mask_span_interiors(marks, len(text))]
        while len(text) - start > MAX_PASSAGE_LENGTH:
            end = _find_boundary(text, start, *mask)
            yield start, end
            start = end
    yield start, len(text)


def _mask_span_interiors(spans: Collection[Span], length: int) -> bytearray:
    """Return, for each offset, whether a boundary there would split a span."""
    mask = bytearray(length + 1)
    for start, end in spans:
        mask[start + 1 : end] = b"\1" * (end - start - 1)
    return mask


def _find_boundary(text: str, start: int, in_link: bytearray, in_mark: bytearray) -> int:
    between_words, anywhere = _BOUNDARY_PATTERNS[:-1], _BOUNDARY_PATTERNS[-1:]
    avoided = [(in_link, in_mark), (in_mark,), ()]
    # A boundary inside a word would break Arabic letter joining, so it comes last.
    for avoid, pattern in [*product(avoided, between_words), *product(avoided, anywhere)]:
        for match in pattern.finditer(text, start, start + MAX_PASSAGE_LENGTH):
            if MIN_PASSAGE_LENGTH <= match.end() - start < MAX_PASSAGE_LENGTH and not any(
                mask[match.end()] for mask in avoid
            ):
                return match.end()
    return start + MAX_PASSAGE_LENGTH


def detect_direction(text: str, lang: str | None) -> str:
    """Return the direction of most letters: the first may belong to an id or a foreign name."""
    rtl_count = sum(map(len, _RIGHT_TO_LEFT.findall(text)))
    if rtl_count and normalize_language_code(lang or "") in _RIGHT_TO_LEFT_LANGUAGES:
        return "rtl"
    return "rtl" if rtl_count and rtl_count > sum(map(len, _LEFT_TO_RIGHT.findall(text))) else "ltr"
