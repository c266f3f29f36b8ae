"""The tensors that the heads read: one segment's features, and their collation."""

from bisect import bisect_right
from collections.abc import Collection, Sequence
from itertools import accumulate
from typing import NamedTuple
from zlib import crc32

import numpy as np
import torch
from allennlp.data import Vocabulary
from torch import Tensor

from crossree_allennlp.data.layout import pad_rows
from crossree_allennlp.data.namespaces import MENTION_TYPES, get_label_namespace
from crossree_allennlp.tasks import Example, Mention, PairExample, Segment, SpanExample
from crossree_allennlp.tasks.spans import OUTSIDE


class SpanFeatures(NamedTuple):
    word_count: int
    sentence_count: int  # 0 if the segment is not annotated
    tags: list[int]
    spans: list[tuple[int, int, int]]  # first word, width, `B-` tag
    soft_labels: np.ndarray | None = None
    unannotated_tags: np.ndarray | None = None  # `(tags,)`, boolean

    @classmethod
    def from_example(
        cls,
        example: SpanExample | None,
        segment: Segment,
        task: str,
        vocab: Vocabulary,
        unannotated_labels: Collection[str] = (),
    ) -> SpanFeatures:
        """A tag that training never saw is indexed as "O". The scorer still counts its span as missed."""
        word_count = max(len(segment.tokens), 1)
        if example is None:
            return cls(word_count, 0, [], [])
        ids = vocab.get_token_to_index_vocabulary(get_label_namespace(task))
        tags = [ids.get(tag, ids[OUTSIDE]) for tag in example.tags]
        spans = [(first, last - first + 1, ids[tag]) for first, last, tag in example.spans if tag in ids]
        unannotated = None
        if unannotated_labels:
            unannotated = np.array([tag != OUTSIDE and tag[2:] in unannotated_labels for tag in ids])
        return cls(word_count, len(segment.sentence_starts), tags, spans, unannotated_tags=unannotated)


class SpanBatch(NamedTuple):
    """The targets of a span head."""

    tags: Tensor  # `(batch, words)`
    spans: Tensor  # `(spans, 3)`: first word among the packed words, width, `B-` tag
    is_annotated: Tensor  # `(batch,)`
    sentence_count: int  # of the annotated segments
    soft_labels: Tensor | None  # `(examples, classes)`
    unannotated_tags: Tensor | None = None  # `(batch, tags)`: those that a gold "O" does not rule out

    @classmethod
    def collate(cls, segments: Sequence[SpanFeatures], max_word_count: int) -> SpanBatch:
        offsets = accumulate((segment.word_count for segment in segments), initial=0)
        spans = [
            (offset + first, width, tag)
            for segment, offset in zip(segments, offsets, strict=False)
            for first, width, tag in segment.spans
        ]
        return cls(
            torch.from_numpy(pad_rows([segment.tags for segment in segments], max_word_count)),
            torch.from_numpy(np.array(spans, np.int64).reshape(-1, 3)),
            torch.tensor([segment.sentence_count > 0 for segment in segments]),
            sum(segment.sentence_count for segment in segments),
            _concatenate_soft_labels(segments),
            _stack_masks([segment.unannotated_tags for segment in segments]),
        )


class PairFeatures(NamedTuple):
    mentions: np.ndarray  # `(mentions, 6)`: first word, last word, head word, type id, sentence, text hash
    candidates: np.ndarray  # `(pairs, 2)`
    gold: np.ndarray | None  # `(pairs, classes)`, boolean; class 0 is "none"
    soft_labels: np.ndarray | None = None
    unannotated_classes: np.ndarray | None = None  # `(classes,)`, boolean

    @classmethod
    def from_example(cls, pairs: PairExample, example: Example, task: str, vocab: Vocabulary) -> PairFeatures:
        """Type id 0 is a missing or unseen type, and a label that training never saw is indexed as "none"."""
        type_ids, segment = vocab.get_token_to_index_vocabulary(MENTION_TYPES), example.segment
        mentions = [
            (
                mention.first,
                mention.last,
                _find_head_word(mention, segment),
                type_ids.get(mention.type, -1) + 1,
                bisect_right(segment.sentence_starts, mention.first),
                crc32(example.document.text[slice(*mention.span)].casefold().encode()),
            )
            for mention in pairs.mentions
        ]
        gold = unannotated = None
        if pairs.labels is not None:
            label_ids = vocab.get_token_to_index_vocabulary(get_label_namespace(task))
            gold = np.zeros((len(pairs.candidates), len(label_ids) + 1), bool)
            for row, (head, tail) in zip(gold, pairs.candidates.tolist(), strict=True):
                for label in pairs.labels.get((head, tail), [None]):
                    row[label_ids.get(label, -1) + 1] = True
            if unannotated_labels := example.unannotated_labels.get(task):
                unannotated = np.array([False, *(label in unannotated_labels for label in label_ids)])
        return cls(np.array(mentions, np.int64).reshape(-1, 6), pairs.candidates, gold, None, unannotated)


def _find_head_word(mention: Mention, segment: Segment) -> int:
    """Return the mention's first word whose parent lies outside it, or without a tree its first word."""
    if segment.tree is None:
        return mention.first
    words = range(mention.first, mention.last + 1)
    return next(word for word in words if segment.tree.heads[word] - 1 not in words)


class PairBatch(NamedTuple):
    """The mentions and candidate pairs of a batch. Word indices point into the flattened padded batch."""

    word_indices: Tensor  # the words of all mentions, concatenated
    word_offsets: Tensor  # `(mentions,)`: where each mention starts in `word_indices`
    head_words: Tensor  # `(mentions,)`
    mention_types: Tensor  # `(mentions,)`
    pairs: Tensor  # `(pairs, 5)`: head, tail, segment, sentence distance, whether their texts are equal
    gold: Tensor | None  # `(pairs, classes)`, boolean; no class where a pair is not annotated
    soft_labels: Tensor | None  # `(pairs, classes)`
    pair_counts: np.ndarray  # of each segment
    unannotated_classes: Tensor | None = None  # `(batch, classes)`: those that "none" does not rule out

    @classmethod
    def collate(cls, segments: Sequence[PairFeatures], max_word_count: int) -> PairBatch:
        segment_indices = np.arange(len(segments))
        mention_counts = np.array([len(segment.mentions) for segment in segments])
        pair_counts = np.array([len(segment.candidates) for segment in segments])
        mentions = np.concatenate([segment.mentions for segment in segments])
        mentions[:, :3] += np.repeat(segment_indices * max_word_count, mention_counts)[:, None]
        if not len(mentions):  # `embedding_bag` needs at least one bag
            mentions = np.zeros((1, 6), np.int64)
        firsts, lasts, head_words, types, sentences, hashes = np.ascontiguousarray(mentions.T)
        widths = lasts - firsts + 1
        offsets = widths.cumsum() - widths
        pair_segments = np.repeat(segment_indices, pair_counts)
        pairs = np.concatenate([segment.candidates for segment in segments])
        pairs += (mention_counts.cumsum() - mention_counts)[pair_segments, None]
        distances, is_same_text = abs(np.diff(sentences[pairs])), np.diff(hashes[pairs]) == 0
        gold = [segment.gold for segment in segments if segment.gold is not None]
        return cls(
            torch.from_numpy(np.arange(widths.sum()) + np.repeat(firsts - offsets, widths)),
            torch.from_numpy(offsets),
            torch.from_numpy(head_words),
            torch.from_numpy(types),
            torch.from_numpy(np.column_stack([pairs, pair_segments, distances, is_same_text])),
            torch.from_numpy(np.concatenate(gold)) if gold else None,
            _concatenate_soft_labels(segments),
            pair_counts,
            _stack_masks([segment.unannotated_classes for segment in segments]),
        )


def _stack_masks(masks: list[np.ndarray | None]) -> Tensor | None:
    """A missing mask is all false. If all are missing, so is the result."""
    if (template := next((mask for mask in masks if mask is not None), None)) is None:
        return None
    return torch.from_numpy(np.stack([np.zeros_like(template) if mask is None else mask for mask in masks]))


def _concatenate_soft_labels(segments: Sequence[SpanFeatures | PairFeatures]) -> Tensor | None:
    labels = [segment.soft_labels for segment in segments if segment.soft_labels is not None]
    return torch.from_numpy(np.concatenate(labels)) if len(labels) == len(segments) else None
