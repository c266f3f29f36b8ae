"""Combines word and sentence boundaries into sentences of bounded length."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise
from operator import itemgetter

from crossree_allennlp.documents import Sentence, Span
from crossree_allennlp.documents.languages import normalize_language_code
from crossree_allennlp.segmentation.sentence_boundaries import find_sentence_starts
from crossree_allennlp.segmentation.word_boundaries import find_tokens

# In tokens. Text without punctuation is split at this length, which bounds a sentence's candidates.
MAX_SENTENCE_LENGTH = 500


def split_sentences(text: str, chinese_words: bool = False, lang: str | None = None) -> list[Sentence]:
    """Return the sentences of `text`. `lang` selects abbreviations; without it, the script does."""
    lang = normalize_language_code(lang) if lang else None
    tokens = find_tokens(text, lang, chinese_words)
    indices = [bisect_left(tokens, offset, key=itemgetter(0)) for offset in find_sentence_starts(text, lang)]
    return [
        Sentence(tokens=sentence_tokens)
        for start, end in pairwise([0, *indices, len(tokens)])
        if start < end
        for sentence_tokens in _limit_length(tokens[start:end])
    ]


def find_token_boundaries(text: str) -> list[int]:
    """Return the sorted start and end offsets of the tokens of `text`, with Chinese words."""
    return sorted({offset for token in find_tokens(text, None, chinese_words=True) for offset in token})


def _limit_length(tokens: list[Span]) -> Iterator[list[Span]]:
    """Split `tokens` into parts of at most `MAX_SENTENCE_LENGTH`, at white space where there is some."""
    start = 0
    while (limit := start + MAX_SENTENCE_LENGTH) < len(tokens):
        candidates = range(limit, start + MAX_SENTENCE_LENGTH // 2, -1)
        end = next((index for index in candidates if tokens[index - 1][1] < tokens[index][0]), limit)
        yield tokens[start:end]
        start = end
    yield tokens[start:]
