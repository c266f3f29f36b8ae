"""Classifies pairs of mentions: relations and event arguments alike."""

import torch
import torch.nn.functional as F
from allennlp.common.checks import ConfigurationError
from allennlp.data import Vocabulary
from allennlp.modules import FeedForward
from torch import Tensor, nn

from crossree_allennlp.data.layout import WordLayout
from crossree_allennlp.data.namespaces import MENTION_TYPES
from crossree_allennlp.data.task_batches import PairBatch
from crossree_allennlp.modules.dropout import FastDropout
from crossree_allennlp.modules.heads.head import HeadOutput, PairHead, classify_in_full_precision

# Mentions further apart than this share one order embedding for each direction.
MAX_MENTION_DISTANCE = 8
MAX_SENTENCE_DISTANCE = 6
_LINK_DIM = 128


@PairHead.register("feedforward")
class PairClassifier(PairHead):
    """ReLU layers over [sentence; head span; its type; tail span; its type; order]. The defaults are GATE's.

    If the task's links cross sentences, a further input embeds the number of sentence breaks between the two
    mentions, and whether their texts are equal.

    Args:
        pooling: `max` or `mean`, for the sentence and the spans.
        with_sentence: Whether the pooled sentence is an input.
        type_dim: Of the mention type embedding.
        order_dim: Of the embedding of how many mentions the tail comes before or after the head.
        product_dim: If above 0, the size of a first `Bilinear` layer.
        span_dropout: On the pooled spans.
        hidden_dims: The ReLU layers; by default [512, 512].
        dropout: After each hidden layer.
        none_margin: See `Head`.
        head_words: Whether a span is represented by its syntactic head word alone.
    """

    def __init__(
        self,
        vocab: Vocabulary,
        task: str,
        input_dim: int,
        pooling: str = "max",
        with_sentence: bool = True,
        type_dim: int = 30,
        order_dim: int = 0,
        product_dim: int = 0,
        span_dropout: float = 0.0,
        hidden_dims: list[int] | None = None,
        dropout: float = 0.1,
        none_margin: float = 0.0,
        head_words: bool = False,
    ) -> None:
        super().__init__(vocab, task, none_margin)
        if pooling not in ("max", "mean"):
            raise ConfigurationError(f"pooling must be max or mean, got {pooling!r}")
        self._pooling, self._with_sentence, self._head_words = pooling, with_sentence, head_words
        link_dim = _LINK_DIM if self.schema.max_distances.get(task) else 0
        self.example_dim = (2 + with_sentence) * input_dim + 2 * type_dim + order_dim + link_dim
        self.links = nn.Embedding(2 * MAX_SENTENCE_DISTANCE + 2, link_dim) if link_dim else None
        self.types = nn.Embedding(vocab.get_vocab_size(MENTION_TYPES) + 1, type_dim, padding_idx=0)
        self.order = nn.Embedding(2 * MAX_MENTION_DISTANCE + 1, order_dim) if order_dim else None
        self.bilinear = (
            Bilinear(input_dim + type_dim, self.example_dim, product_dim, dropout) if product_dim else None
        )
        self.span_dropout = FastDropout(span_dropout)
        sizes = [product_dim or self.example_dim, *([512, 512] if hidden_dims is None else hidden_dims)]
        self.feedforward = (
            FeedForward(sizes[0], len(sizes) - 1, sizes[1:], nn.ReLU(), dropout)
            if sizes[1:]
            else nn.Identity()
        )
        self.classifier = nn.Linear(sizes[-1], self.num_classes)

    def forward(self, embeddings: Tensor, layout: WordLayout, batch: PairBatch) -> HeadOutput:
        words = embeddings.flatten(0, 1).to(self.classifier.weight.dtype).contiguous()
        if self._head_words:
            spans, starts = words.index_select(0, batch.head_words), batch.head_words
        else:
            spans = F.embedding_bag(batch.word_indices, words, batch.word_offsets, mode=self._pooling)
            starts = batch.word_indices.index_select(0, batch.word_offsets)
        # On a GPU, the backward pass of an embedding of size 0 reads a null pointer.
        types = [self.types(batch.mention_types)] if self.types.embedding_dim else []
        mentions = torch.cat([self.span_dropout(spans), *types], dim=1)

        heads, tails, segments, sentence_distances, is_same_text = batch.pairs.unbind(1)
        inputs = [mentions.index_select(0, heads), mentions.index_select(0, tails)]
        if self._with_sentence:
            lengths = layout.packing.mask.sum(1)
            sentences = F.embedding_bag(
                layout.packing.flat_indices, words, lengths.cumsum(0) - lengths, mode=self._pooling
            )
            inputs.insert(0, sentences.index_select(0, segments))
        if self.order is not None:
            ranks = torch.searchsorted(starts.sort().values, starts)
            distances = (ranks[tails] - ranks[heads]).clamp(-MAX_MENTION_DISTANCE, MAX_MENTION_DISTANCE)
            inputs.append(self.order(distances + MAX_MENTION_DISTANCE))
        if self.links is not None:
            inputs.append(self.links(2 * sentence_distances.clamp(max=MAX_SENTENCE_DISTANCE) + is_same_text))
        vectors = torch.cat(inputs, dim=1)
        hidden_states = self.bilinear(vectors, mentions, heads, tails) if self.bilinear else vectors
        return HeadOutput(
            vectors, classify_in_full_precision(self.classifier, self.feedforward(hidden_states))
        )


class Bilinear(nn.Module):
    """Low-rank bilinear pooling (Kim et al., 2017): ReLU(W · pair + (A · head) * (B · tail))."""

    def __init__(self, mention_dim: int, pair_dim: int, output_dim: int, dropout: float) -> None:
        super().__init__()
        self.factors = nn.Linear(mention_dim, 2 * output_dim)  # A and B, applied once for each mention
        self.linear = nn.Linear(pair_dim, output_dim)
        self.dropout = FastDropout(dropout)

    def forward(self, pairs: Tensor, mentions: Tensor, heads: Tensor, tails: Tensor) -> Tensor:
        as_head, as_tail = self.factors(mentions).to(mentions.dtype).chunk(2, dim=1)
        products = as_head.index_select(0, heads) * as_tail.index_select(0, tails)
        return self.dropout((self.linear(pairs) + products).relu())
