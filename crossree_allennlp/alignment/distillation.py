"""Knowledge distillation (Hinton et al., 2015) on the unlabelled target text."""

from allennlp.common.checks import ConfigurationError

from crossree_allennlp.alignment.alignment import Alignment, Side, Term
from crossree_allennlp.alignment.teacher import Teacher, compute_soft_label_loss


@Alignment.register("distillation")
class Distillation(Teacher):
    """From the first epoch on, the model also learns the mean scores of the data loader's `teacher_paths`.

    Args:
        weight: Of the loss.
        noise: The dropout on the frozen layers' output in target batches.
        per_sentence: Whether the loss is a mean over sentences, like a tagger's, and not over examples.
        min_span_score: For entities or triggers that do not nest. If set, the labels are the best spans that
            do not overlap and have at least this mean score, as certain (Kim and Rush, 2016). Otherwise,
            spans on whose edges the teachers disagree blend into tags that none of them predicts.
    """

    def __init__(
        self,
        weight: float = 1.0,
        noise: float = 0.0,
        per_sentence: bool = False,
        min_span_score: float | None = None,
    ) -> None:
        super().__init__()
        if not 0 <= noise < 1:
            raise ConfigurationError(f"distillation.noise must be in [0, 1), got {noise}")
        if min_span_score is not None and not 0 < min_span_score <= 1:
            raise ConfigurationError(f"distillation.min_span_score must be in (0, 1], got {min_span_score}")
        self.min_span_score = min_span_score
        self._weight, self.noise, self._per_sentence = weight, noise, per_sentence

    def get_labelling_epoch(self, num_epochs: int) -> int:
        return 0

    def forward(self, source: Side, target: Side) -> dict[str, Term]:
        if target.soft_labels is None:  # no teacher predicts this task
            return {}
        return {"distillation": Term(compute_soft_label_loss(target, self._per_sentence), self._weight)}
