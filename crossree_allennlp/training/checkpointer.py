"""Checkpoints that survive a kill, or a full disk, at any moment."""

import os
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from zipfile import is_zipfile

import torch
from allennlp.common.file_utils import hardlink_or_copy
from allennlp.training import Checkpointer, GradientDescentTrainer
from allennlp.training.trainer import TrainerCheckpoint

from crossree_allennlp.documents import write_atomically
from crossree_allennlp.utils.errors import InputError


@Checkpointer.register("atomic")
class AtomicCheckpointer(Checkpointer):
    """Takes the parameters of AllenNLP's checkpointer, and writes the same files.

    A checkpoint counts once both of its files are complete, and only then is an older one removed. It also
    holds the CPU's random state.
    """

    @property
    def _is_primary(self) -> bool:
        return True  # on each node, the one worker that is given a state to save

    def _get_paths(self, epochs: int, batches: int) -> tuple[Path, Path]:
        return Path(self._model_state_path(epochs, batches)), Path(self._training_state_path(epochs, batches))

    def _find_all_checkpoints(self) -> set[tuple[int, int]]:
        # torch's files are zip files, which end with their index.
        return {
            step for step in super()._find_all_checkpoints() if all(map(is_zipfile, self._get_paths(*step)))
        }

    def _remove_checkpoint(self, epochs_completed: int, batches_in_epoch_completed: int) -> None:
        # AllenNLP's pattern for batch 1 also matches batch 12.
        for path in self._get_paths(epochs_completed, batches_in_epoch_completed):
            path.unlink()

    def save_checkpoint(self, trainer: GradientDescentTrainer) -> None:
        if (checkpoint := trainer.get_checkpoint_state()) is None:
            return
        _require_finite(trainer.model)
        weights, state = checkpoint
        state["random_state"] = torch.get_rng_state()
        paths = self._get_paths(state["epochs_completed"], state["batches_in_epoch_completed"])
        for content, path in zip((weights, state), paths, strict=True):
            _save_durably(content, path)
        self._remove_older_than(checkpoint)

    def _remove_older_than(self, saved: TrainerCheckpoint) -> None:
        # AllenNLP finds its files written already, and only applies the `keep_` parameters.
        super().save_checkpoint(SimpleNamespace(get_checkpoint_state=lambda: saved))
        kept = {path for step in self._find_all_checkpoints() for path in self._get_paths(*step)}
        for orphan in set(Path(self._serialization_dir).glob("*_state_e*_b*.th")) - kept:
            orphan.unlink()

    def load_checkpoint(self) -> TrainerCheckpoint | None:
        if (checkpoint := super().load_checkpoint()) is None:
            return None
        state = checkpoint.trainer_state
        epochs, batches = state["epochs_completed"], state["batches_in_epoch_completed"]
        # The trainer writes best.th, and notes its name, only after the checkpoint of the best epoch.
        best = Path(self._serialization_dir, "best.th")
        if not batches and state["metric_tracker"]["is_best_so_far"] and state.get("is_candidate"):
            link_atomically(Path(self._model_state_path(epochs, batches)), best)
        if best.exists():
            best.touch()  # an interrupted command archives only the weights that it has taken up
            state["best_model_filename"] = str(best)
        # The kill may have come before the older ones were removed, and no further save may follow.
        if self._rank % int(os.environ.get("ALLENNLP_PROCS_PER_NODE", 1)) == 0:
            self._remove_older_than(checkpoint)
        state["epochs_completed"] = state.get("epochs_to_skip", epochs)
        if "random_state" in state:  # AllenNLP's own checkpointer saves none
            torch.set_rng_state(state["random_state"])
        return checkpoint


def link_atomically(source: Path, destination: Path) -> None:
    with write_atomically(destination) as temporary_path:
        temporary_path.unlink()
        hardlink_or_copy(source, temporary_path)


def _require_finite(model: torch.nn.Module) -> None:
    """A finite loss can have a gradient that is not, and the next loss would show it too late."""
    for name, weight in model.named_parameters():
        if weight.requires_grad and not weight.isfinite().all():
            raise InputError(f"training diverged: {name} is not finite; lower the learning rate")


def _save_durably(content: Any, path: Path) -> None:
    # Given a path, torch would hide the cause of a failed write.
    with write_atomically(path) as temporary_path, temporary_path.open("wb") as file:
        torch.save(content, file)
        file.flush()
        os.fsync(file.fileno())
