"""Maps character offsets to token indices."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from crossree_allennlp.documents.schema import Span


class TokenRange(NamedTuple):
    """Token indices within the sentence at index `sentence`. Both ends are inclusive."""

    sentence: int
    first: int
    last: int


class TokenLocator:
    """Finds the tokens that a character span overlaps.

    Args:
        sentences: The token spans of each sentence, in text order.
    """

    def __init__(self, sentences: Sequence[Sequence[Span]]) -> None:
        self._starts = [start for tokens in sentences for start, _ in tokens]
        self._ends = [end for tokens in sentences for _, end in tokens]
        self._sentence_offsets = [0, *accumulate(map(len, sentences))]

    def find_token_ranges(self, span: Span) -> Iterator[TokenRange]:
        """Yield one range for each sentence that `span` overlaps."""
        start, stop = bisect_right(self._ends, span[0]), bisect_left(self._starts, span[1])
        while start < stop:
            sentence_index = bisect_right(self._sentence_offsets, start) - 1
            offset, sentence_stop = self._sentence_offsets[sentence_index : sentence_index + 2]
            yield TokenRange(sentence_index, start - offset, min(stop, sentence_stop) - 1 - offset)
            start = sentence_stop
