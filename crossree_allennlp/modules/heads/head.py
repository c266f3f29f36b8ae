"""The registrable base classes of task heads."""

import json
import math
from collections.abc import Hashable, Iterable
from typing import Any, NamedTuple

import numpy as np
import torch
from allennlp.common import Registrable
from allennlp.data import Vocabulary
from torch import Tensor, nn

from crossree_allennlp.data.layout import WordLayout
from crossree_allennlp.data.namespaces import (
    MENTION_TYPES,
    get_label_namespace,
    get_schema,
    get_signature_namespace,
)
from crossree_allennlp.data.task_batches import PairBatch, SpanBatch
from crossree_allennlp.tasks import Mention

# In log-probability.
_MAX_SECOND_LABEL_GAP = 0.7


class HeadOutput(NamedTuple):
    """A batch's examples (words to tag, or candidate pairs), one in each row, without padding."""

    vectors: Tensor  # `(examples, example_dim)`: what the class alignment acts on
    logits: Tensor  # `(examples, num_classes)`, in float32


class SpanPrediction(NamedTuple):
    segment: int
    first: int
    last: int
    label: str
    score: float


class Head(nn.Module):
    """Scores the examples of one task. The model supplies `vocab`, `task` and the encoder's `input_dim`.

    Args:
        none_margin: In decoding, "none" (or "O") wins only if its score leads by this much. Predicting only
            what is more likely than not gives too little recall for the best F1, above all in a new language.
    """

    example_dim: int
    num_classes: int
    # If above 0, decoding also returns the alternatives that this further margin admits: a teacher's output.
    recall_margin = 0.0

    def __init__(self, vocab: Vocabulary, task: str, none_margin: float = 0.0) -> None:
        super().__init__()
        labels = vocab.get_index_to_token_vocabulary(get_label_namespace(task))
        self.labels: list[str] = [labels[index] for index in range(len(labels))]
        self.none_margin = none_margin
        self.schema = get_schema(vocab)
        self._task = task

    def get_class_labels(self) -> list[str | None]:
        """Return the label of each class, or None for "none"."""
        return [None, *self.labels]

    def forward(self, embeddings: Tensor, layout: WordLayout, batch: Any) -> HeadOutput:
        """`embeddings` is `(batch, words, input_dim)`."""
        raise NotImplementedError

    def get_gold(self, layout: WordLayout, batch: Any) -> Tensor | None:
        """Return `(examples, num_classes)`: true at each gold class, and nowhere in an unannotated row."""
        raise NotImplementedError

    def count_examples(self, layout: WordLayout, batch: Any) -> np.ndarray:
        """Return the number of rows of each segment."""
        raise NotImplementedError

    def get_loss(self, output: HeadOutput, layout: WordLayout, batch: Any) -> Tensor:
        raise NotImplementedError

    def get_surface_forms(self, words: Iterable[list[str]]) -> list[Hashable] | None:
        """Given each segment's words, return for each row a key shared by rows that tend to agree."""
        return None

    def decode_rows(self, logits: Tensor, allowed: Tensor | None = None) -> Iterable[tuple[int, str, float]]:
        """Yield the row, label and probability of each example whose best class is not 0, "none".

        `allowed` masks the logits. The second best class is added if the training data has the two labels
        together, and it is nearly as probable: the loss gives each of two gold labels a half.
        """
        scores = logits.clone() if allowed is None else logits.masked_fill(~allowed, -math.inf)
        scores[:, 0] -= self.none_margin + self.recall_margin
        rows = scores.argmax(1).nonzero().squeeze(1)
        best_scores, classes = scores[rows].topk(2)
        has_second = (classes[:, 1] > 0) & (best_scores[:, 0] - best_scores[:, 1] < _MAX_SECOND_LABEL_GAP)
        has_second &= best_scores[:, 1] > scores[rows, 0]
        columns = rows, classes - 1, logits[rows].softmax(1).gather(1, classes), has_second
        for row, (first, second), probabilities, is_double in zip(
            *(column.tolist() for column in columns), strict=True
        ):
            if is_double and self.schema.allows_labels(self._task, self.labels[first], self.labels[second]):
                for index, probability in zip((first, second), probabilities, strict=True):
                    yield row, self.labels[index], min(2 * probability, sum(probabilities))
            else:
                yield row, self.labels[first], probabilities[0]
                if self.recall_margin and second >= 0:
                    yield row, self.labels[second], probabilities[1]


class SpanHead(Head, Registrable):
    """A head for entities or triggers. In prediction, its `batch` is None."""

    default_implementation = "auto"

    @classmethod
    def from_schema(
        cls,
        vocab: Vocabulary,
        task: str,
        input_dim: int,
        dropout: float = 0.1,
        none_margin: float = 0.0,
        transitions: bool = True,
    ) -> SpanHead:
        """The type `auto`: `span` if the training data has nested spans, and otherwise `crf`."""
        options = {"dropout": dropout, "none_margin": none_margin}
        if transitions and task in get_schema(vocab).nested_tasks:
            return cls.by_name("span")(vocab, task, input_dim, **options)
        return cls.by_name("crf")(vocab, task, input_dim, transitions=transitions, **options)

    def forward(self, embeddings: Tensor, layout: WordLayout, batch: SpanBatch | None) -> HeadOutput:
        raise NotImplementedError

    def decode_spans(self, output: HeadOutput, layout: WordLayout) -> Iterable[SpanPrediction]:
        """Return the spans of the batch, in text order. They are pickled for a worker process to iterate."""
        raise NotImplementedError

    def create_soft_labels(self, spans: list[Mention], word_count: int) -> np.ndarray:
        """For `distillation`: return `(examples, num_classes)` with the scores of one segment's `spans`."""
        raise NotImplementedError


SpanHead.register("auto", constructor="from_schema")(SpanHead)


class PairHead(Head, Registrable):
    """A head for relations or arguments, with a row for each of `batch.pairs`.

    Class 0 is "none", and `labels` follow. A subclass sets `example_dim` and implements `forward`.
    """

    default_implementation = "feedforward"

    def __init__(self, vocab: Vocabulary, task: str, none_margin: float = 0.0) -> None:
        super().__init__(vocab, task, none_margin)
        self.num_classes = len(self.labels) + 1
        # `(head type, tail type, class)`, on the host; None if any class may join any types.
        self.allowed_classes: np.ndarray | None = None

    def set_type_constraints(self, vocab: Vocabulary, task: str) -> None:
        """Decode a label only between the mention types that it joins in the training data."""
        type_ids = vocab.get_token_to_index_vocabulary(MENTION_TYPES)
        allowed = np.zeros((len(type_ids) + 1, len(type_ids) + 1, self.num_classes), bool)
        for signature in vocab.get_token_to_index_vocabulary(get_signature_namespace(task)):
            head, tail, label = json.loads(signature)
            allowed[type_ids.get(head, -1) + 1, type_ids.get(tail, -1) + 1, self.labels.index(label) + 1] = (
                True
            )
        # A missing or unseen type rules out nothing.
        allowed[0] = allowed.any(0)
        allowed[:, 0] = allowed.any(1)
        allowed[:, :, 0] = True
        self.allowed_classes = allowed

    def forward(self, embeddings: Tensor, layout: WordLayout, batch: PairBatch) -> HeadOutput:
        raise NotImplementedError

    def get_gold(self, layout: WordLayout, batch: PairBatch) -> Tensor | None:
        return batch.gold

    def count_examples(self, layout: WordLayout, batch: PairBatch) -> np.ndarray:
        return batch.pair_counts

    def get_loss(self, output: HeadOutput, layout: WordLayout, batch: PairBatch) -> Tensor:
        """The mean cross-entropy of the annotated rows."""
        gold, classes = self.get_gold(layout, batch), batch.unannotated_classes
        assert gold is not None
        unannotated = None if classes is None else classes.index_select(0, batch.pairs[:, 2])
        return compute_cross_entropy(output.logits, gold, unannotated) / gold.any(1).sum().clamp(min=1)


def compute_cross_entropy(logits: Tensor, gold: Tensor, unannotated: Tensor | None = None) -> Tensor:
    """Return the sum over the rows, with each row's target spread evenly over its gold classes.

    The probability of a row's `unannotated` classes counts towards class 0, "none".
    """
    scores = logits.log_softmax(1)
    if unannotated is not None:
        is_none = torch.arange(scores.size(1), device=scores.device) == 0
        merged = scores.masked_fill(~(unannotated | is_none), -math.inf).logsumexp(1, keepdim=True)
        scores = torch.where(is_none, merged, scores)
    return -(gold / gold.sum(1, keepdim=True).clamp(min=1) * scores).sum()


def classify_in_full_precision(classifier: nn.Linear, hidden_states: Tensor) -> Tensor:
    with torch.autocast(hidden_states.device.type, enabled=False):
        return classifier(hidden_states.to(classifier.weight.dtype))
