"""Maps a tool's words onto the text, so that every token is a slice of it."""

import logging
import re
import unicodedata
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import filterfalse
from typing import Any, NamedTuple

from crossree_allennlp.documents import Document, Sentence, Span
from crossree_allennlp.documents.schema import validate_tree
from crossree_allennlp.utils.errors import InputError

logger = logging.getLogger(__name__)

# Stanza takes the C1 control characters for white space too.
_VISIBLE = re.compile(r"[^\s\x80-\x9f]")
_ARABIC_ALTERNATIONS = str.maketrans("ةى", "تي", "ـ")
# Alignment takes cubic time, and a longer token is a URL or the like.
_MAX_ALIGNED_LENGTH = 64


class Word(NamedTuple):
    form: str
    upos: str | None = None
    head: int | None = None
    deprel: str | None = None


class Token(NamedTuple):
    """A surface token as the tool spells it, and its syntactic words: several for `del` or `don't`."""

    form: str
    words: list[Word]


def remove_whitespace(text: str) -> str:
    return "".join(_VISIBLE.findall(text))


def place_sentences(
    document: Document, sentences: list[list[Token]], trees: bool, tool: str
) -> list[Sentence]:
    """Find `sentences` in the text, in order and ignoring white space. Text between them is left out.

    `tool` names their source in messages.
    """
    positions = [character.start() for character in _VISIBLE.finditer(document.text)]
    spellings = [remove_whitespace("".join(token.form for token in sentence)) for sentence in sentences]

    def describe_sentence(index: int) -> str:
        prefix = " ".join(token.form for token in sentences[index][:8])
        return f"{document.source_location}: sentence {index + 1} of {tool} ({prefix!r})"

    starts = _find_in_order(spellings, remove_whitespace(document.text))
    if len(starts) < len(sentences):
        raise InputError(
            f"{describe_sentence(len(starts))} is not in the text{' after the one before it' * bool(starts)}"
        )
    if skipped_count := len(positions) - sum(map(len, spellings)):
        logger.debug(
            "%s: %d characters are in no sentence of %s", document.source_location, skipped_count, tool
        )
    aligned = []
    for index, (sentence, start) in enumerate(zip(sentences, starts, strict=True)):
        if not spellings[index]:
            continue
        spans: list[Span] = []
        token_indices: list[int] = []
        for length, word_count in _iter_token_lengths(sentence):
            if length:
                spans.append((positions[start], positions[start + length - 1] + 1))
                start += length
            # A word of white space alone joins its neighbour.
            token_indices += [max(0, len(spans) - 1)] * word_count
        words = [word for token in sentence for word in token.words]
        tree = _collapse_tree(words, token_indices, describe_sentence(index)) if trees else {}
        aligned.append(Sentence(tokens=spans, **tree))
    return aligned


def _find_in_order(spellings: list[str], text: str) -> list[int]:
    """Return the start offset of each spelling in `text`, up to the first that is not found."""
    starts: list[int] = []
    end = 0
    for spelling in spellings:
        start = text.find(spelling, end)
        if start < 0:
            return starts
        starts.append(start)
        end = start + len(spelling)
    # A sentence may also occur in a headline that was left out: prefer the occurrence next to its successor.
    for index in reversed(range(len(starts) - 1)):
        if text.endswith(spellings[index], 0, starts[index + 1]):
            starts[index] = starts[index + 1] - len(spellings[index])
    return starts


def _iter_token_lengths(sentence: list[Token]) -> Iterator[tuple[int, int]]:
    """Yield the character count and the count of the tool's words for each output token."""
    for token in sentence:
        surface = remove_whitespace(token.form)
        forms = [remove_whitespace(word.form) for word in token.words]
        if "".join(forms) == surface:
            yield from ((len(form), 1) for form in forms)
        else:
            yield from _align_words(surface, forms)


def _align_words(surface: str, forms: list[str]) -> Iterator[tuple[int, int]]:
    """Split `surface` among `forms`, which do not spell it exactly, as in `للبنك` = `ل` + `البنك`."""
    word_count = 1
    while word_count < len(forms) and len(surface) <= _MAX_ALIGNED_LENGTH:
        if index := _find_split_index(surface, "".join(forms[:word_count]), "".join(forms[word_count:])):
            yield index, word_count
            surface, forms, word_count = surface[index:], forms[word_count:], 1
        else:
            word_count += 1
    yield len(surface), len(forms)


def _find_split_index(surface: str, left_form: str, right_form: str) -> int | None:
    """Return the index in `surface` that matches the most characters of both forms, or None."""
    left_form, right_form = _fold_spelling(left_form), _fold_spelling(right_form)
    # In a cased script, a word that loses half of its letters is fused into a contraction: `del`, `zum`.
    min_fraction = 0.5 if surface.lower() != surface.upper() else 0
    candidates = []
    for index in range(1, len(surface)):
        left, right = _fold_spelling(surface[:index]), _fold_spelling(surface[index:])
        left_count, right_count = _count_matches(left, left_form), _count_matches(right, right_form)
        is_valid = left_count > min_fraction * len(left_form) and right_count > min_fraction * len(right_form)
        if is_valid and not unicodedata.combining(surface[index]):
            candidates.append((left_count + right_count, -abs(len(right) - len(right_form)), index))
    return max(candidates)[-1] if candidates else None


def _fold_spelling(text: str) -> str:
    """Remove case, diacritics and hamza, and unify the Arabic letters that alternate before a clitic."""
    characters = unicodedata.normalize("NFKD", text.lower())
    return "".join(filterfalse(unicodedata.combining, characters)).translate(_ARABIC_ALTERNATIONS)


def _count_matches(first: str, second: str) -> int:
    return sum(block.size for block in SequenceMatcher(None, first, second).get_matching_blocks())


def _collapse_tree(words: list[Word], token_indices: list[int], name: str) -> dict[str, list[Any]]:
    """Return the tree over the output tokens, where word `i` belongs to token `token_indices[i]`.

    A token takes the tag, head and relation of its word nearest the root, which cannot make a cycle.
    """
    for column in ("upos", "head", "deprel"):
        if any(getattr(word, column) is None for word in words):
            raise InputError(f"{name} has a word with no {column.upper()}, and the model needs trees")
    heads = [word.head or 0 for word in words]
    try:
        validate_tree(heads)
    except ValueError as error:
        raise InputError(f"{name}: {error}") from None

    def get_depth(index: int) -> tuple[int, bool]:
        depth, ancestor = 0, heads[index]
        while ancestor:
            depth, ancestor = depth + 1, heads[ancestor - 1]
        return depth, not remove_whitespace(words[index].form)

    head_words: dict[int, int] = {}
    for index, token_index in enumerate(token_indices):
        if head_words.setdefault(token_index, index) != index:
            head_words[token_index] = min(head_words[token_index], index, key=get_depth)
    return {
        "upos": [words[word_index].upos for word_index in head_words.values()],
        "heads": [
            token_indices[heads[word_index] - 1] + 1 if heads[word_index] else 0
            for word_index in head_words.values()
        ],
        "deprels": [words[word_index].deprel for word_index in head_words.values()],
    }
