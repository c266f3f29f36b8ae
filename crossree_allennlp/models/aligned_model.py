"""The base class of models with alignments: the summed loss, and the alignments' epochs."""

from typing import Any

import torch
from allennlp.common.checks import ConfigurationError
from allennlp.data import DataLoader, TensorDict, Vocabulary
from allennlp.models import Model
from allennlp.nn import RegularizerApplicator
from torch import Tensor

from crossree_allennlp.alignment import Alignment, Alignments, Side, Teacher
from crossree_allennlp.data import TrainingLoader
from crossree_allennlp.models.metrics import LossTracker


class AlignedModel(Model):
    """A subclass provides its alignments, and a batch's `Side` for them, by task."""

    # Whether the names of the losses start with their task.
    names_losses_by_task = False

    def __init__(self, vocab: Vocabulary, regularizer: RegularizerApplicator | None = None) -> None:
        super().__init__(vocab, regularizer)
        self.losses = LossTracker()
        self.progress = 0.0  # the fraction of the training steps that is done
        self._has_begun_training = False

    def get_alignments(self) -> dict[str, Alignments]:
        """Return the alignments of each task that is being trained."""
        raise NotImplementedError

    def compute_sides(self, **batch: Any) -> dict[str, Side]:
        """Run one pass over a batch, with or without labels."""
        raise NotImplementedError

    def has_trainable_encoder(self) -> bool:
        """Return True if any parameter below `Side.words` requires gradients."""
        raise NotImplementedError

    def _compute_target_sides(self, target: TensorDict) -> dict[str, Side]:
        return self.compute_sides(**target)

    def _list_alignments(self) -> list[Alignment]:
        return [alignment for alignments in self.get_alignments().values() for alignment in alignments]

    def get_teachers(self) -> list[Teacher]:
        return [alignment for alignment in self._list_alignments() if isinstance(alignment, Teacher)]

    def sum_losses(
        self, task_losses: dict[str, Tensor], source: dict[str, Side], target: TensorDict | None
    ) -> Tensor:
        """Return the sum of `task_losses` and the alignments' weighted terms for the unlabelled `target`."""
        total = torch.stack(list(task_losses.values())).sum()
        losses = dict(task_losses) if self.names_losses_by_task else {"task": total}
        groups = {task: alignments for task, alignments in self.get_alignments().items() if alignments}
        if groups and not self._has_begun_training:
            raise ConfigurationError("alignments need the trainer `sized`, or the callback alignment_epochs")
        if groups and target:
            target_sides = self._compute_target_sides(target)
            for task, alignments in groups.items():
                for name, term in alignments(source[task], target_sides[task]).items():
                    total = total + term.weight * term.loss
                    losses[f"{task}_{name}" if self.names_losses_by_task else name] = term.loss
        self.losses.add_step(losses)
        return total

    def get_last_labelling_epoch(self, num_epochs: int) -> int:
        """Return the first epoch in which all teachers' labels are learned; 0 without a teacher."""
        return max((teacher.get_labelling_epoch(num_epochs) for teacher in self.get_teachers()), default=0)

    def begin_training(self, num_epochs: int, loader: DataLoader) -> None:
        """Reject alignments that could not affect the task, and tell `loader` when target batches start."""
        alignments = self._list_alignments()
        if alignments and not (isinstance(loader, TrainingLoader) and loader.target_instances):
            raise ConfigurationError(
                "alignments need the data loader cross_lingual or paired, with a target_data_path"
            )
        for alignment in alignments:
            if alignment.needs_trainable_encoder and not self.has_trainable_encoder():
                raise ConfigurationError(
                    f"{type(alignment).__name__} acts on the output of the encoder, which is frozen, "
                    "so it cannot affect the task. Let some layers train, or remove that alignment"
                )
        if isinstance(loader, TrainingLoader):
            first_epochs = (
                item.get_labelling_epoch(num_epochs) if isinstance(item, Teacher) else 0
                for item in alignments
            )
            loader.first_target_epoch = min(first_epochs, default=num_epochs)
        self._has_begun_training = True

    @torch.no_grad()
    def begin_epoch(self, epoch: int, num_epochs: int, loader: TrainingLoader) -> None:
        """Run the passes over the training data that the alignments need before `epoch`."""
        was_training, self.progress = self.training, epoch / num_epochs
        self.eval()
        observers = [
            (task, alignment)
            for task, alignments in self.get_alignments().items()
            for alignment in alignments
            if alignment.begin_epoch(epoch, num_epochs)
        ]
        for batch in loader.iter_source_batches() if observers else ():
            sides = self.compute_sides(**batch)
            for task, alignment in observers:
                alignment.observe(sides[task])
        for _, alignment in observers:
            alignment.end_pass()
        self._label_instances(epoch, num_epochs, loader)
        self.train(was_training)

    def _label_instances(self, epoch: int, num_epochs: int, loader: TrainingLoader) -> None:
        """Attach to the training instances whatever the steps of `epoch` need."""

    def get_metrics(self, reset: bool = False) -> dict[str, float]:
        return self.losses.pop_metrics() if reset else {}
