"""The base class of alignments that label the target text."""

from collections.abc import Hashable

import torch.nn.functional as F
from torch import Tensor

from crossree_allennlp.alignment.alignment import Alignment, Side


class Teacher(Alignment):
    """Labels the target text before one epoch, and needs none of it earlier.

    Its labels reach `forward` as `target.soft_labels`. They are saved in checkpoints, but not in the
    archive, since they reveal too much of the user's text.
    """

    # The dropout on the frozen layers' output in target batches, once they are labelled.
    noise: float = 0.0

    def get_labelling_epoch(self, num_epochs: int) -> int:
        """Return the first epoch that learns from the labels, from 0."""
        raise NotImplementedError

    def create_labels(
        self, logits: Tensor, surface_forms: list[Hashable] | None, source_counts: Tensor
    ) -> Tensor:
        """Return a distribution over the classes for each target example.

        Args:
            logits: The model's, `(examples, classes)`.
            surface_forms: For each example, a key that it shares with those that tend to have its class.
            source_counts: The gold examples of each class in the source data.
        """
        raise NotImplementedError


def compute_soft_label_loss(target: Side, per_sentence: bool) -> Tensor:
    """Return the cross-entropy against `target.soft_labels`, as a mean over sentences or examples."""
    assert target.soft_labels is not None
    total = F.cross_entropy(target.logits, target.soft_labels, reduction="sum")
    return total / max((target.sentence_count or len(target.mask)) if per_sentence else len(target.logits), 1)
