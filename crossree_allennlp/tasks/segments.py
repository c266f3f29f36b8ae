"""Divides a document into segments, the units that an encoder reads."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from crossree_allennlp.documents import Document, Sentence, Span

# The earlier sentences that a segment repeats have at most this many words, which bounds its pairs.
MAX_CONTEXT_WORDS = 384


class Tree(NamedTuple):
    """One value for each token. `heads` are 1-based, and 0 marks a root, of which there may be several."""

    upos: list[str]
    deprels: list[str]
    heads: list[int]


class Segment(NamedTuple):
    """Consecutive sentences of one document.

    Args:
        tokens: Their character spans.
        tree: Their dependency trees, if all have one.
        sentence_starts: The index of each sentence's first token.
        context_length: The leading tokens that an earlier segment also has. Their spans, and the links
            among those, are predicted there.
    """

    tokens: list[Span]
    tree: Tree | None = None
    sentence_starts: Sequence[int] = (0,)
    context_length: int = 0

    @classmethod
    def from_sentence(cls, sentence: Sentence) -> Segment:
        if sentence.upos is None or sentence.deprels is None or sentence.heads is None:
            return cls(sentence.tokens)
        return cls(sentence.tokens, Tree(sentence.upos, sentence.deprels, sentence.heads))

    @classmethod
    def join_sentences(cls, sentences: Sequence[Segment], context_count: int = 0) -> Segment:
        """Join segments of one sentence each, of which the first `context_count` are context."""
        if len(sentences) == 1:
            return sentences[0]
        starts = [0, *accumulate(len(sentence.tokens) for sentence in sentences[:-1])]
        trees, tree = [sentence.tree for sentence in sentences if sentence.tree], None
        if len(trees) == len(sentences):
            tree = Tree(
                [tag for item in trees for tag in item.upos],
                [tag for item in trees for tag in item.deprels],
                [
                    head and head + start
                    for item, start in zip(trees, starts, strict=True)
                    for head in item.heads
                ],
            )
        return cls(
            [token for sentence in sentences for token in sentence.tokens],
            tree,
            starts,
            starts[context_count],
        )

    def slice_tokens(self, start: int, stop: int) -> Segment:
        """Return the tokens in `[start, stop)`. A token whose head lies outside becomes a root."""
        if self.tree is None:
            return Segment(self.tokens[start:stop])
        heads = [head - start if start < head <= stop else 0 for head in self.tree.heads[start:stop]]
        tree = Tree(self.tree.upos[start:stop], self.tree.deprels[start:stop], heads)
        return Segment(self.tokens[start:stop], tree)


def iter_sentences(document: Document, max_words: int | None = None) -> Iterator[Segment]:
    """Yield each non-empty sentence, in slices of at most `max_words` tokens if that is set."""
    for sentence in document.sentences or []:
        segment, length = Segment.from_sentence(sentence), len(sentence.tokens)
        if max_words and length > max_words:
            starts = range(0, length, max_words)
            yield from (segment.slice_tokens(start, start + max_words) for start in starts)
        elif length:
            yield segment


def group_sentences(
    lengths: Sequence[int], segment_words: int, context_count: int
) -> Iterator[tuple[range, int]]:
    """Yield the sentences of each segment, and how many of them are context.

    Each sentence is in one segment's main part, which has one sentence or at most `segment_words` words. Up
    to `context_count` sentences, within `MAX_CONTEXT_WORDS`, come before that part.
    """
    offsets, start = [0, *accumulate(lengths)], 0
    while start < len(lengths):
        stop, first = start + 1, start
        while stop < len(lengths) and offsets[stop + 1] - offsets[start] <= segment_words:
            stop += 1
        while (
            first > max(start - context_count, 0) and offsets[start] - offsets[first - 1] <= MAX_CONTEXT_WORDS
        ):
            first -= 1
        yield range(first, stop), start - first
        start = stop
