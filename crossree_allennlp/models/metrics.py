"""What a model accumulates between batches for `get_metrics`."""

import math
from collections import defaultdict
from collections.abc import Iterable

import torch
import torch.distributed as dist
from allennlp.common.util import is_distributed
from torch import Tensor

from crossree_allennlp.documents.layers import TASKS
from crossree_allennlp.evaluation import Scorer
from crossree_allennlp.tasks import Example, Predictions


def gather_from_workers[T](value: T) -> list[T]:
    """Return each worker's `value`, by rank. In a distributed run, all workers must call this."""
    if not is_distributed():
        return [value]
    values = [value] * dist.get_world_size()
    dist.all_gather_object(values, value)
    return values


class DocumentScores:
    """Collects each document's predictions, and scores the document that `predict` would write."""

    def __init__(self) -> None:
        self._documents: dict[int, list[tuple[Example, Predictions]]] = defaultdict(list)

    def add_batch(self, examples: Iterable[Example], predictions: Iterable[Predictions]) -> None:
        for example, segment_predictions in zip(examples, predictions, strict=True):
            self._documents[example.document_index].append((example, segment_predictions))

    def pop_metrics(self) -> dict[str, float]:
        """Return the scores of all documents, and those of each named corpus with its name as a prefix."""
        documents, self._documents = list(self._documents.values()), defaultdict(list)
        if not documents:
            return {}
        task_set = documents[0][0][0].task_set
        predicted_tasks = {task for (_, predictions), *_ in documents for task in predictions}
        tasks = [task for task in TASKS if task in predicted_tasks]
        scorers: dict[str, Scorer] = defaultdict(lambda: Scorer(tasks, task_set.symmetric))
        for segments in documents:
            gold, name = segments[0][0].document, segments[0][0].corpus_name
            predicted = task_set.set_annotations(gold, segments)
            for prefix in ["", f"{name}_"] if name else [""]:
                scorers[prefix].add(gold, predicted)
        return {
            prefix + name: value
            for prefix in sorted(scorers)
            for name, value in scorers[prefix].metrics().items()
        }


class LossTracker:
    """The mean of each named training loss. Values stay on their device until they are read."""

    def __init__(self) -> None:
        # By the names of a step's losses: their sums, which stop at the first step that is not finite.
        self._sums: dict[tuple[str, ...], Tensor] = {}
        self._step_count = 0

    def add_step(self, losses: dict[str, Tensor]) -> None:
        self._step_count += 1
        names, values = tuple(losses), torch.stack([loss.detach().float() for loss in losses.values()])
        if (sums := self._sums.get(names)) is not None:
            values = torch.where(sums.isfinite().all(), sums + values, sums)
        self._sums[names] = values

    def _read_sums(self) -> dict[str, float]:
        sums: dict[str, float] = defaultdict(float)
        for names, values in self._sums.items():
            for name, value in zip(names, values.tolist(), strict=True):
                sums[name] += value
        return sums

    def describe_divergence(self) -> str:
        """Name the losses that first were not finite, if any."""
        sums = self._read_sums()
        return ", ".join(
            f"the {name} loss is {value}" for name, value in sums.items() if not math.isfinite(value)
        )

    def pop_metrics(self) -> dict[str, float]:
        """Return the means over all workers."""
        if not self._step_count:  # as after the test, which only one worker of each node runs
            return {}
        workers = gather_from_workers((self._read_sums(), self._step_count))
        means: dict[str, float] = defaultdict(float)
        for sums, step_count in workers:
            for name, total in sums.items():
                means[f"{name}_loss"] += total / step_count / len(workers)
        self._sums, self._step_count = {}, 0
        return dict(means)
