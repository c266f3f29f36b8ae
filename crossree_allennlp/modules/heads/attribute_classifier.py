"""Classifies each attribute of an event, such as its polarity."""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor, nn

from crossree_allennlp.data.layout import WordLayout
from crossree_allennlp.data.task_batches import PairBatch
from crossree_allennlp.modules.heads.head import HeadOutput, PairHead
from crossree_allennlp.modules.heads.pair_classifier import PairClassifier


@PairHead.register("attributes")
class AttributeClassifier(PairClassifier):
    """Takes the parameters of `feedforward`. The `KEY=VALUE` labels of each key share one softmax."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        keys = [None, *(label.partition("=")[0] for label in self.labels)]
        masks = [[key == other for other in keys] for key in dict.fromkeys(keys[1:])]
        self._key_masks = nn.Buffer(torch.tensor(masks), persistent=False)  # `(keys, classes)`

    def _normalize_by_key(self, logits: Tensor) -> Tensor:
        """Return log-probabilities, `(pairs, keys, classes)`."""
        return logits[:, None].masked_fill(~self._key_masks, torch.finfo(logits.dtype).min).log_softmax(2)

    def get_loss(self, output: HeadOutput, layout: WordLayout, batch: PairBatch) -> Tensor:
        """The mean cross-entropy over the attributes that the events have."""
        assert batch.gold is not None
        gold = batch.gold[:, None] & self._key_masks
        return -self._normalize_by_key(output.logits).masked_fill(~gold, 0).sum() / gold.sum().clamp(min=1)

    def decode_rows(self, logits: Tensor, allowed: Tensor | None = None) -> Iterable[tuple[int, str, float]]:
        scores, classes = self._normalize_by_key(logits).max(2)
        rows = zip(classes.tolist(), scores.exp().tolist(), strict=True)
        for row, (row_classes, row_scores) in enumerate(rows):
            for index, score in zip(row_classes, row_scores, strict=True):
                yield row, self.labels[index - 1], score
