"""Rebuilds, from words, the normalized running text that an encoder reads."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

import regex
from allennlp.data import Token

from crossree_allennlp.documents import Span
from crossree_allennlp.segmentation.word_boundaries import UNSPACED

UNSPACED_CHARACTER = regex.compile(rf"[{UNSPACED}\p{{CJK_Symbols_and_Punctuation}}\p{{ea=Fullwidth}}]")
_SPACED_LETTER = regex.compile(rf"[[\p{{L}}\p{{M}}]--[{UNSPACED}\p{{Lm}}]]", regex.V1)
# Invisible characters, except the joiners that Persian and Indic spelling use; Arabic's tatweel; and the
# optional vowel marks of Arabic and Hebrew, which encoders have rarely seen.
_IGNORED = regex.compile(
    r"[[\p{Default_Ignorable_Code_Point}\u0640\u064b-\u0652\u0670[\p{Hebrew}&&\p{Mn}]]--[\u200c\u200d]]",
    regex.V1,
)
# NFKC would turn CJK punctuation into ASCII, and split Thai and Lao AM. Encoders know the originals.
_NORMALIZED = regex.compile(r"[^\u0e33\u0eb3！（），：；？…]+")
# The rest of a longer word is not read, which bounds the subwords of a segment.
_MAX_WORD_LENGTH = 100


@lru_cache(2**16)
def _normalize_word(form: str) -> tuple[str, bool, bool, bool, bool]:
    """Return the normalized form, and whether each end is a spaced letter or an unspaced character."""
    form = _IGNORED.sub("", _NORMALIZED.sub(lambda match: unicodedata.normalize("NFKC", match[0]), form))
    form = unicodedata.normalize("NFC", form).strip()
    ends = form[:1], form[-1:]
    first_is_letter, last_is_letter = (bool(_SPACED_LETTER.match(end)) for end in ends)
    first_is_unspaced, last_is_unspaced = (bool(UNSPACED_CHARACTER.match(end)) for end in ends)
    return form, first_is_letter, last_is_letter, first_is_unspaced, last_is_unspaced


def build_running_text(words: Sequence[Token]) -> tuple[str, list[Span]]:
    """Return the text and the offsets of each word in it.

    Words keep the spacing of their document, with two exceptions. A clitic that was split off is separated
    by a space, so that no subword covers both it and its host. Words of scripts without spaces are joined,
    since only a corpus's tokenization puts spaces there.
    """
    pieces: list[str] = []
    spans: list[Span] = []
    length, previous_end, follows_letter, follows_unspaced = 0, None, False, False
    for word in words:
        form, first_is_letter, last_is_letter, first_is_unspaced, last_is_unspaced = _normalize_word(
            word.text[:_MAX_WORD_LENGTH]
        )
        is_adjacent = previous_end is not None and word.idx == previous_end
        if not form:  # its neighbours are spaced as if it were absent
            spans.append((length, length))
            previous_end = word.idx_end if is_adjacent else None
            continue
        needs_space = (
            follows_letter and first_is_letter
            if is_adjacent
            else not (follows_unspaced and first_is_unspaced)
        )
        if needs_space and length:
            pieces.append(" ")
            length += 1
        pieces.append(form)
        spans.append((length, length := length + len(form)))
        previous_end, follows_letter, follows_unspaced = word.idx_end, last_is_letter, last_is_unspaced
    return "".join(pieces), spans
