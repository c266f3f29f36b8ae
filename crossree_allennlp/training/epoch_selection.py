"""Selects the best epoch, and decides when training stops."""

from allennlp.training.metric_tracker import MetricTracker

from crossree_allennlp.documents.layers import TASKS
from crossree_allennlp.models.metrics import gather_from_workers


class EpochSelector(MetricTracker):
    """AllenNLP's tracker, with three differences.

    The best epoch is not before `first_epoch`, since the source dev set cannot show what the epochs after a
    teacher's labelling gain in the target language. An epoch does not count against the patience while a
    task's F1 is 0, since a model with random weights first learns to predict nothing. And all workers use
    the first one's metrics, since GPUs may round differently.
    """

    first_epoch = 0

    @classmethod
    def from_tracker(cls, tracker: MetricTracker) -> EpochSelector:
        selector = cls([])
        selector.__dict__ |= vars(tracker)
        return selector

    def add_metrics(self, metrics: dict[str, float]) -> None:
        metrics = gather_from_workers(metrics)[0]
        if self._epoch_number <= self.first_epoch:
            self._best_so_far = None
        super().add_metrics(metrics)
        if any(metrics.get(f"{scores[0]}_f1") == 0 for scores in TASKS.values()):
            self._epochs_with_no_improvement = 0
