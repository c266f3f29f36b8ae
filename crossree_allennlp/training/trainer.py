"""The trainer: AllenNLP's, with a step that never waits for the device."""

import json
import logging
import math
from collections import deque
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import torch
from allennlp.common import Lazy, Params, Tqdm
from allennlp.common.from_params import create_kwargs
from allennlp.common.util import lazy_groups_of, peak_cpu_memory, peak_gpu_memory
from allennlp.data import TensorDict
from allennlp.nn.util import dist_reduce_sum
from allennlp.training import GradientDescentTrainer, Trainer, TrainerCallback
from allennlp.training.trainer import TrainerCheckpoint
from allennlp.training.util import description_from_metrics
from torch import Tensor

from crossree_allennlp.data import TrainingLoader
from crossree_allennlp.data.streams import Shard, create_rng
from crossree_allennlp.documents import open_output
from crossree_allennlp.models import AlignedModel
from crossree_allennlp.models.metrics import gather_from_workers
from crossree_allennlp.training.cache import fill_frozen_cache, find_caching_embedders
from crossree_allennlp.training.callbacks import AlignmentEpochs, PseudoLabelState
from crossree_allennlp.training.checkpointer import link_atomically
from crossree_allennlp.training.epoch_selection import EpochSelector
from crossree_allennlp.utils.errors import InputError

logger = logging.getLogger(__name__)

# On a GPU, the loss is read and checked once in this many steps.
_LOG_INTERVAL = 20
# Written when a stage is over, so that `--recover` does not enter it again.
_STAGE_METRICS = "stage_metrics.json"


@Trainer.register("sized")
class SizedTrainer(GradientDescentTrainer):
    """Takes the parameters of AllenNLP's trainer, and runs its callbacks, schedulers and optimizers.

    It starts the alignments' epochs, and seeds each step from the run's seed and the step's number, so a
    recovered run repeats an uninterrupted one.

    Args:
        steps: Unless `num_epochs` is set, the epochs are the number in `epoch_range` that comes nearest to
            this many steps. A small corpus needs several passes, but long training transfers worse.
        epoch_range: The minimum and the maximum of that number.
        zero_f1_steps: Training fails if the dev F1 is still 0 after three epochs and this many steps. By
            default it is half of all steps, but from 200 to 3,000.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._metric_tracker: EpochSelector = EpochSelector.from_tracker(self._metric_tracker)
        self._callbacks: list[TrainerCallback] = [
            *(callback for callback in self._callbacks if not isinstance(callback, AlignmentEpochs)),
            PseudoLabelState(self._serialization_dir),
        ]
        self._seed = torch.initial_seed()
        self.zero_f1_steps: int | None = None

    @classmethod
    def from_params(
        cls,
        params: Params,
        constructor_to_call: Any = None,
        constructor_to_inspect: Any = None,
        **extras: Any,
    ) -> Trainer:
        steps, zero_f1_steps = params.pop_int("steps", None), params.pop_int("zero_f1_steps", None)
        min_epochs, max_epochs = params.pop("epoch_range", (1, steps))
        if steps and params.get("num_epochs", None) is None:
            batch_count = steps * params.get("num_gradient_accumulation_steps", 1)
            epoch_count = round(batch_count / len(extras["data_loader"]))
            params["num_epochs"] = min(max(epoch_count, min_epochs), max_epochs)
        trainer = cls.from_partial_objects(**create_kwargs(cls.from_partial_objects, cls, params, **extras))
        trainer.zero_f1_steps = zero_f1_steps
        return trainer

    @property
    def num_epochs(self) -> int:
        return self._num_epochs

    @property
    def _steps_per_epoch(self) -> int:
        return math.ceil(len(self.data_loader) / self._num_gradient_accumulation_steps)

    def begin_training(self) -> None:
        """Validate the alignments, and fill the cache of the frozen layers."""
        if isinstance(self.model, AlignedModel):
            self.model.begin_training(self.num_epochs, self.data_loader)
            labelling_epoch = self.model.get_last_labelling_epoch(self.num_epochs)
            self.exclude_epochs_before(labelling_epoch)
            if labelling_epoch >= self.num_epochs:
                logger.warning(
                    "self_training needs more epochs: this run learns from the source language alone"
                )
        fill_frozen_cache(self.model, self.num_epochs, self.data_loader, self._validation_data_loader)

    def exclude_epochs_before(self, epoch: int) -> None:
        """Neither select an earlier epoch as the best, nor stop before `epoch`."""
        self._metric_tracker.first_epoch = max(self._metric_tracker.first_epoch, epoch)

    def begin_epoch(self, epoch: int) -> None:
        if isinstance(self.model, AlignedModel):
            self.model.begin_epoch(epoch, self.num_epochs, self.data_loader)

    def _try_train(self) -> tuple[dict[str, Any], int]:
        start = self._start_after_epochs_completed, self._start_after_batches_in_epoch_completed
        if len(set(gather_from_workers(start))) > 1:  # they would wait for each other for ever
            raise InputError(
                "the nodes have different checkpoints; replace each other node's run directory with a copy "
                "of the first node's, and use --recover again"
            )
        self.begin_training()
        metrics, epoch = super()._try_train()
        for embedder in find_caching_embedders(self.model):
            embedder.clear_cache()
        if metrics.get("best_validation_f1") == 0:
            logger.warning(
                "The dev F1 is 0: this model has learned nothing; train for more epochs or on more data"
            )
        return metrics, epoch

    def _require_learning(self, epoch: int) -> None:
        step_count = epoch * self._steps_per_epoch
        limit = self.zero_f1_steps or min(max(self.num_epochs * self._steps_per_epoch // 2, 200), 3000)
        if epoch >= 3 and step_count >= limit and self._metric_tracker.best_epoch_metrics.get("f1") == 0:
            raise InputError(
                f"the dev F1 is still 0 after {epoch} epochs ({step_count} steps), so training stops. "
                "Check the dev set's labels and the learning rate, or raise trainer.zero_f1_steps"
            )

    def _iter_steps(self, epoch: int, first_step: int) -> Iterator[list[TensorDict]]:
        first_batch = first_step * self._num_gradient_accumulation_steps
        if isinstance(self.data_loader, TrainingLoader):
            batches = self.data_loader.iter_epoch(epoch, first_batch)
        else:
            batches = islice(self.data_loader, first_batch, None)
        return lazy_groups_of(batches, self._num_gradient_accumulation_steps)

    def _train_epoch(self, epoch: int) -> dict[str, float]:
        if epoch < self._start_after_epochs_completed:
            if not isinstance(self.data_loader, TrainingLoader):  # it shuffles with the global random state
                deque(self.data_loader, maxlen=0)
            return {}
        is_resumed = epoch == self._start_after_epochs_completed
        first_step = self._start_after_batches_in_epoch_completed if is_resumed else 0
        self._batches_in_epoch_completed: int = first_step
        self._total_batches_completed = epoch * self._steps_per_epoch + first_step
        if not first_step:
            self._require_learning(epoch)
            self.begin_epoch(epoch)
        self._pytorch_model.train()

        batch_callbacks = [
            item for item in self._callbacks if type(item).on_batch is not TrainerCallback.on_batch
        ]
        interval = 1 if batch_callbacks or self.cuda_device.type == "cpu" else _LOG_INTERVAL
        steps = Tqdm.tqdm(
            self._iter_steps(epoch, first_step),
            total=self._steps_per_epoch,
            initial=first_step,
            disable=not self._primary,
        )
        loss_sum, step_count = torch.zeros((), device=self.cuda_device), 0
        for step_count, batches in enumerate(steps, 1):
            outputs, loss, gradient_norm = self.run_step(batches)
            loss_sum += loss
            if step_count % interval == 0:
                metrics = self.model.get_metrics() | {
                    "batch_loss": loss.item(),
                    "loss": self._read_loss(loss_sum) / step_count,
                }
                steps.set_description(description_from_metrics(metrics), refresh=False)
                for callback in batch_callbacks:
                    callback.on_batch(
                        self,
                        batches,
                        outputs,
                        metrics,
                        epoch,
                        self._batches_in_epoch_completed,
                        is_training=True,
                        is_primary=self._primary,
                        batch_grad_norm=None if gradient_norm is None else gradient_norm.item(),
                    )
            if self._checkpointer is not None:
                self._checkpointer.maybe_save_checkpoint(self, epoch, self._batches_in_epoch_completed)

        memory = {f"worker_{rank}_memory_MB": size / 2**20 for rank, size in peak_cpu_memory().items()}
        memory |= {f"gpu_{index}_memory_MB": size / 2**20 for index, size in peak_gpu_memory().items()}
        if not step_count:  # recovered after the epoch's last step
            return memory
        mean_loss = dist_reduce_sum(self._read_loss(loss_sum)) / dist_reduce_sum(step_count)
        return self.model.get_metrics(reset=True) | {"loss": mean_loss} | memory

    def run_step(self, batches: list[TensorDict]) -> tuple[list[dict[str, Any]], Tensor, Tensor | None]:
        """Take one optimizer step. Return the model's outputs, the loss and the gradient's norm."""
        self._seed_step()
        if isinstance(self.model, AlignedModel):
            self.model.progress = self._total_batches_completed / (self.num_epochs * self._steps_per_epoch)
        self.optimizer.zero_grad()
        outputs = []
        for batch in batches:
            with torch.autocast("cuda", enabled=self._use_amp):
                outputs.append(output := self.batch_outputs(batch, for_training=True))
            is_backward_done = False
            for callback in self._callbacks:
                is_backward_done |= callback.on_backward(self, output, is_backward_done)
            if not is_backward_done:
                loss = output["loss"] / len(batches)
                (self._scaler.scale(loss) if self._scaler else loss).backward()
        gradient_norm = self.rescale_gradients()
        self.clip_gradient()

        self._batches_in_epoch_completed += 1
        self._total_batches_completed += 1
        for scheduler in filter(None, (self._learning_rate_scheduler, self._momentum_scheduler)):
            scheduler.step_batch(self._total_batches_completed)
        if self._scaler:
            self._scaler.step(self.optimizer)
            self._scaler.update()
        else:
            self.optimizer.step()
        if self._moving_average is not None:
            self._moving_average.apply(self._total_batches_completed)
        return outputs, torch.stack([output["loss"].detach() for output in outputs]).mean(), gradient_norm

    def _seed_step(self) -> None:
        rank = Shard.from_process_group().rank  # `self._rank` restarts on each node
        seed = create_rng(self._seed, "dropout", self._total_batches_completed).getrandbits(32) + rank
        torch.default_generator.manual_seed(seed)
        if self.cuda_device.type == "cuda":
            torch.cuda.default_generators[self.cuda_device.index].manual_seed(seed)

    def rescale_gradients(self) -> Any:
        """As AllenNLP's, but the norm stays on the device."""
        if self._grad_norm is False:
            return None
        if self._scaler:
            self._scaler.unscale_(self.optimizer)
        parameters = [parameter for group in self.optimizer.param_groups for parameter in group["params"]]
        max_norm = math.inf if self._grad_norm is True else self._grad_norm
        if any(parameter.grad is not None and parameter.grad.is_sparse for parameter in parameters):
            return torch.tensor(super().rescale_gradients())
        return torch.nn.utils.clip_grad_norm_(parameters, max_norm)

    def _read_loss(self, loss_sum: Tensor) -> float:
        if not math.isfinite(value := loss_sum.item()):
            cause = hasattr(self.model, "losses") and self.model.losses.describe_divergence()
            raise InputError(
                f"training diverged: {cause or f'the weighted sum of the losses is {value}'}; "
                "lower the learning rate, or an alignment's weight"
            )
        return value

    def get_checkpoint_state(self) -> TrainerCheckpoint | None:
        if checkpoint := super().get_checkpoint_state():
            is_candidate = self._should_validate_this_epoch and self._moving_average is None
            checkpoint.trainer_state["is_candidate"] = is_candidate
            if self._metric_tracker.should_stop_early():  # which is checked only after another epoch
                checkpoint.trainer_state["epochs_to_skip"] = self.num_epochs
        return checkpoint

    def train_stage(self, task: str) -> dict[str, Any]:
        """Train the model's `task` alone, unless that is done, and leave the best weights in the model."""
        directory = Path(self._serialization_dir)
        self.model.begin_stage(task)
        # A kill may have left only some nodes with the file.
        if not all(gather_from_workers((directory / _STAGE_METRICS).exists())):
            metrics = self.train()
            if self._primary:
                with open_output(directory / _STAGE_METRICS) as output:
                    json.dump(metrics, output)
            gather_from_workers(None)  # a barrier
        self.model.load_state_dict(torch.load(directory / "best.th", map_location="cpu"))
        return json.loads((directory / _STAGE_METRICS).read_bytes())

    def build_next_stage(
        self, task: str, trainer: Lazy[Trainer], directory: Path, **arguments: Any
    ) -> SizedTrainer:
        """Build `trainer` for `task`, on the same model, device and workers."""
        self.model.begin_stage(task)  # before the optimizer and DDP collect the trainable parameters
        directory.mkdir(exist_ok=True)
        next_trainer = trainer.construct(
            serialization_dir=str(directory),
            model=self.model,
            cuda_device=self.cuda_device.index if self.cuda_device.type == "cuda" else -1,
            distributed=self._distributed,
            local_rank=self._rank,
            world_size=self._world_size,
            **arguments,
        )
        next_trainer._seed = self._seed  # each step of this stage has replaced `torch.initial_seed()`
        return next_trainer

    def copy_best_weights(self, path: Path) -> None:
        if self._primary:
            link_atomically(Path(self._serialization_dir, "best.th"), path)
