"""Classifies every span up to a maximum width (Lee et al., 2017; Luan et al., 2019)."""

from collections import defaultdict
from collections.abc import Hashable, Iterable

import numpy as np
import torch
import torch.nn.functional as F
from allennlp.data import Vocabulary
from torch import Tensor, nn

from crossree_allennlp.data.layout import WordLayout
from crossree_allennlp.data.task_batches import SpanBatch
from crossree_allennlp.modules.dropout import FastDropout
from crossree_allennlp.modules.heads.head import (
    HeadOutput,
    SpanHead,
    SpanPrediction,
    classify_in_full_precision,
    compute_cross_entropy,
)
from crossree_allennlp.tasks import Mention

# Nearly every span is "none", so that class starts this far ahead.
_INITIAL_NONE_LOGIT = 8.0
# The lead of "none" in a row that would pass the end of its sentence.
_INVALID_NONE_LOGIT = 30.0
_MAX_SHARED_WIDTH = 3


@SpanHead.register("span")
class SpanClassifier(SpanHead):
    """A span is ReLU(A · first word + B · last word + C · mean word + width embedding), then a linear layer.

    There is a row for each word and width. Class 0 is "none". Spans may contain each other, or have two
    labels, only as far as the training data shows that.

    Args:
        hidden_dim: The size of a span's vector.
        dropout: On the input.
        none_margin: See `Head`.
    """

    def __init__(
        self,
        vocab: Vocabulary,
        task: str,
        input_dim: int,
        hidden_dim: int = 256,
        dropout: float = 0.1,
        none_margin: float = 0.0,
    ) -> None:
        super().__init__(vocab, task, none_margin)
        tags, self.labels = self.labels, [tag[2:] for tag in self.labels if tag.startswith("B-")]
        self.num_classes, self.example_dim = len(self.labels) + 1, hidden_dim
        self._max_width, self._is_nested = self.schema.get_max_width(task), task in self.schema.nested_tasks
        tag_classes = [self.labels.index(tag[2:]) + 1 if tag.startswith("B-") else 0 for tag in tags]
        self._tag_classes = nn.Buffer(torch.tensor(tag_classes), persistent=False)
        self._begin_tags = nn.Buffer(self._tag_classes.nonzero().squeeze(1), persistent=False)
        self.dropout = FastDropout(dropout)
        self.project = nn.Linear(input_dim, 3 * hidden_dim)
        self.widths = nn.Parameter(torch.zeros(self._max_width, hidden_dim))
        self.classifier = nn.Linear(hidden_dim, self.num_classes)
        nn.init.constant_(self.classifier.bias[0], _INITIAL_NONE_LOGIT)

    def _unfold_words(self, words: Tensor) -> Tensor:
        """From `(words, dim)` to `(words, max_width, dim)`: each word and those after it."""
        return F.pad(words, (0, 0, 0, self._max_width - 1)).unfold(0, self._max_width, 1).transpose(1, 2)

    def forward(self, embeddings: Tensor, layout: WordLayout, batch: SpanBatch | None) -> HeadOutput:
        projected = self.project(self.dropout(layout.packing.pack(embeddings))).to(self.widths.dtype)
        as_first, as_last, as_member = projected.chunk(3, dim=1)
        widths = torch.arange(1, self._max_width + 1, device=projected.device)
        means = self._unfold_words(as_member).cumsum(1) / widths[:, None]
        vectors = (means + self._unfold_words(as_last) + as_first[:, None] + self.widths).relu().flatten(0, 1)
        logits = classify_in_full_precision(self.classifier, vectors)
        is_valid = (widths <= layout.remaining_words[:, None]).view(-1, 1)
        invalid_logits = _INVALID_NONE_LOGIT * (torch.arange(self.num_classes, device=logits.device) == 0)
        return HeadOutput(vectors * is_valid, torch.where(is_valid, logits, invalid_logits))

    def get_gold(self, layout: WordLayout, batch: SpanBatch) -> Tensor:
        words, widths, tags = batch.spans.unbind(1)
        # A span that is too wide, or has an unseen label, marks class 0, which is set afterwards.
        classes = self._tag_classes[tags] * (widths <= self._max_width)
        gold = batch.is_annotated.new_zeros(len(layout.remaining_words), self._max_width, self.num_classes)
        gold.view(-1).index_fill_(
            0,
            (words * self._max_width + widths.clamp(max=self._max_width) - 1) * self.num_classes + classes,
            True,
        )
        is_annotated = layout.packing.pack(batch.is_annotated[:, None].expand_as(layout.packing.mask))
        gold[:, :, 0] = is_annotated[:, None] & ~gold[:, :, 1:].any(2)
        return gold.flatten(0, 1)

    def count_examples(self, layout: WordLayout, batch: SpanBatch) -> np.ndarray:
        return layout.packing.lengths * self._max_width

    def get_surface_forms(self, words: Iterable[list[str]]) -> list[Hashable]:
        forms: list[Hashable] = []
        for segment in words:
            folded = tuple(word.casefold() for word in segment)
            for first in range(len(folded)):
                shared_count = min(_MAX_SHARED_WIDTH, len(folded) - first)
                forms += (folded[first : first + width] for width in range(1, shared_count + 1))
                forms += range(len(forms), len(forms) + self._max_width - shared_count)
        return forms

    def get_loss(self, output: HeadOutput, layout: WordLayout, batch: SpanBatch) -> Tensor:
        """The cross-entropy of all spans, per sentence."""
        gold, unannotated = self.get_gold(layout, batch), None
        if batch.unannotated_tags is not None:
            classes = F.pad(batch.unannotated_tags.index_select(1, self._begin_tags), (1, 0))
            words = layout.packing.pack(classes[:, None].expand(-1, layout.packing.mask.size(1), -1))
            unannotated = words[:, None].expand(-1, self._max_width, -1).flatten(0, 1)
        return compute_cross_entropy(output.logits, gold, unannotated) / max(batch.sentence_count, 1)

    def create_soft_labels(self, spans: list[Mention], word_count: int) -> np.ndarray:
        labels = np.zeros((word_count, self._max_width, self.num_classes), np.float32)
        for first, last, _, label, _, score in spans:
            if last - first < self._max_width and (label or "") in self.labels:
                labels[first, last - first, self.labels.index(label or "") + 1] += score or 0
        return labels.reshape(-1, self.num_classes)

    def decode_spans(self, output: HeadOutput, layout: WordLayout) -> Iterable[SpanPrediction]:
        """Take the spans in order of probability, and skip any that conflicts with one that is taken."""
        offsets = np.concatenate([[0], layout.packing.lengths.cumsum()])
        candidates = sorted(self.decode_rows(output.logits), key=lambda item: -item[2])
        taken_by_word: dict[int, list[tuple[int, int]]] = defaultdict(list)
        spans = []
        for row, label, score in candidates:
            first, extent = divmod(row, self._max_width)
            words = range(first, first + extent + 1)
            others = {span for word in words for span in taken_by_word[word]}
            if self.recall_margin or not any(
                self._is_conflict((first, words[-1]), other) for other in others
            ):
                for word in words:
                    taken_by_word[word].append((first, words[-1]))
                segment = int(offsets.searchsorted(first, side="right")) - 1
                start = first - int(offsets[segment])
                spans.append(SpanPrediction(segment, start, start + extent, label, score))
        return sorted(spans)

    def _is_conflict(self, span: tuple[int, int], other: tuple[int, int]) -> bool:
        """For two spans that overlap. Nested spans must not cross."""
        is_crossing = (span[0] - other[0]) * (span[1] - other[1]) > 0
        return is_crossing if self._is_nested else span != other
