"""Trainer callbacks."""

import json
import logging
import time
from pathlib import Path
from typing import Any

import numpy as np
import torch
from allennlp.training import GradientDescentTrainer, TrainerCallback

from crossree_allennlp.data import CrossLingualLoader, get_example
from crossree_allennlp.data.fields import TaskInputsField
from crossree_allennlp.documents.layers import TASKS
from crossree_allennlp.evaluation.items import get_scored_items
from crossree_allennlp.tasks import Mention
from crossree_allennlp.utils.pretrained import ENCODER_DIRECTORY

logger = logging.getLogger(__name__)


def _get_num_epochs(trainer: GradientDescentTrainer, serialization_dir: str) -> int:
    """AllenNLP's own trainer keeps the number private, so it is then read from the run's config."""
    if hasattr(trainer, "num_epochs"):
        return trainer.num_epochs
    return json.loads(Path(serialization_dir, "config.json").read_bytes())["trainer"].get("num_epochs", 20)


class PseudoLabelState(TrainerCallback):
    """Keeps the training instances' predicted mentions and soft labels in checkpoints."""

    def __init__(self, serialization_dir: str) -> None:
        super().__init__(serialization_dir)
        self._fields: list[TaskInputsField] = []
        self._recovered_state: dict[str, Any] | None = None

    def on_start(self, trainer: GradientDescentTrainer, is_primary: bool = True, **kwargs: Any) -> None:
        if isinstance(trainer.data_loader, CrossLingualLoader):
            self._fields = [instance["task_inputs"] for instance in trainer.data_loader.iter_instances()]
        if not (state := self._recovered_state):
            return
        for index, by_task in state["mentions"].items():
            mentions = {task: list(map(Mention._make, items)) for task, items in by_task.items()}
            self._fields[index].set_predicted_mentions(mentions, trainer.model.vocab)
        for task, (indices, row_counts, labels) in state["soft_labels"].items():
            for index, rows in zip(indices, labels.split(row_counts), strict=True):
                self._fields[index].set_soft_labels(task, rows.numpy())

    def state_dict(self) -> dict[str, Any]:
        mentions: dict[int, Any] = {}
        labels: dict[str, dict[int, np.ndarray]] = {}
        for index, field in enumerate(self._fields):
            for task, items in field.predicted_mentions.items():
                mentions.setdefault(index, {})[task] = list(map(tuple, items))
            for task, features in field.features.items():
                if features.soft_labels is not None:
                    labels.setdefault(task, {})[index] = features.soft_labels
        packed_labels = {}
        for task, by_index in labels.items():
            rows = list(by_index.values())
            packed_labels[task] = list(by_index), list(map(len, rows)), torch.from_numpy(np.concatenate(rows))
        return {"mentions": mentions, "soft_labels": packed_labels}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        self._recovered_state = state_dict


@TrainerCallback.register("alignment_epochs")
class AlignmentEpochs(PseudoLabelState):
    """Starts the alignments' epochs under AllenNLP's own trainer. The `sized` trainer does that itself."""

    def on_start(self, trainer: GradientDescentTrainer, is_primary: bool = True, **kwargs: Any) -> None:
        super().on_start(trainer, is_primary)
        self._num_epochs = _get_num_epochs(trainer, self.serialization_dir)
        trainer.model.begin_training(self._num_epochs, trainer.data_loader)
        if self._recovered_state is None:
            trainer.model.begin_epoch(0, self._num_epochs, trainer.data_loader)

    def on_epoch(self, trainer: GradientDescentTrainer, epoch: int, **_: Any) -> None:
        """This runs before the checkpoint, which then holds the alignments' state for the next epoch."""
        if epoch + 1 < self._num_epochs:
            trainer.model.begin_epoch(epoch + 1, self._num_epochs, trainer.data_loader)


@TrainerCallback.register("patient_at_zero")
@TrainerCallback.register("refill_cache")
@TrainerCallback.register("workers_agree")
class BuiltInCallback(TrainerCallback):
    """Names a step that the `sized` trainer always takes."""


@TrainerCallback.register("epoch_summary")
class EpochSummary(TrainerCallback):
    """Logs a line for each epoch.

    Args:
        notes: They go to the log and the metrics: which split was used, for example.
        device_hints: By device type, `cpu` or `cuda`: a line to log when training starts there.
    """

    def __init__(
        self,
        serialization_dir: str,
        notes: dict[str, str] | None = None,
        device_hints: dict[str, str] | None = None,
    ) -> None:
        super().__init__(serialization_dir)
        self._notes, self._device_hints = notes or {}, device_hints or {}
        self._start_time = time.monotonic()

    def on_start(self, trainer: GradientDescentTrainer, is_primary: bool = True, **kwargs: Any) -> None:
        self._start_time = time.monotonic()
        for name, note in {**self._notes, "device": trainer.cuda_device}.items():
            logger.info("%s: %s", name.capitalize(), note)
        if hint := self._device_hints.get(trainer.cuda_device.type):
            logger.info("%s", hint)

    def on_epoch(
        self, trainer: GradientDescentTrainer, metrics: dict[str, Any], epoch: int, **_: Any
    ) -> None:
        # A run that was recovered after the epoch's last batch has no loss for it.
        fields = [f"loss {metrics['training_loss']:.3f}"] if "training_loss" in metrics else []
        terms = [
            f"{name.removeprefix('training_').removesuffix('_loss')} {value:.3f}"
            for name, value in metrics.items()
            if name.startswith("training_") and name.endswith("_loss") and name != "training_loss"
        ]
        if len(terms) > 1:
            fields[0] += f" ({', '.join(terms)})"
        for score in ("f1", "las"):
            if f"validation_{score}" in metrics:
                fields.append(f"dev {score.upper()} {metrics[f'validation_{score}']:.3f}")
        started, self._start_time = self._start_time, time.monotonic()
        fields.append(f"{self._start_time - started:.0f} s")
        num_epochs = _get_num_epochs(trainer, self.serialization_dir)
        logger.info("Epoch %d/%d: %s", epoch + 1, num_epochs, ", ".join(fields))

    def on_end(
        self, trainer: GradientDescentTrainer, metrics: dict[str, Any] | None = None, **_: Any
    ) -> None:
        if metrics is None:
            return
        if "epoch" not in metrics:  # recovered after its last epoch
            epochs = [path.read_bytes() for path in Path(self.serialization_dir).glob("metrics_epoch_*.json")]
            metrics.update(max(map(json.loads, epochs), key=lambda item: item["epoch"], default={}))
        metrics.update(self._notes)


@TrainerCallback.register("save_encoder")
class SaveEncoder(TrainerCallback):
    """Leaves a `masked_language_adapter`'s weights in Hugging Face's format, so the run is an encoder."""

    def on_end(
        self, trainer: GradientDescentTrainer, metrics: dict[str, Any] | None, is_primary: bool, **_: Any
    ) -> None:
        if is_primary and metrics is not None:  # None: the run failed
            trainer.model.save_encoder(Path(self.serialization_dir, ENCODER_DIRECTORY))


@TrainerCallback.register("count_mentions")
class CountMentions(TrainerCallback):
    """Adds `training_trigger_mentions` and its like to the metrics: the gold of the training documents."""

    def on_end(
        self, trainer: GradientDescentTrainer, metrics: dict[str, Any] | None = None, **_: Any
    ) -> None:
        if metrics is None:  # the run failed
            return
        examples = map(get_example, trainer.data_loader.instances)
        documents = {example.document_index: example.document for example in examples}.values()
        for score, *_others in TASKS.values():
            if count := sum(len(get_scored_items(document, score)) for document in documents):
                metrics[f"training_{score}_mentions"] = count
