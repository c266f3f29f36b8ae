"""Labels the training instances between epochs, so that no training step has to decode."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import numpy as np
import torch
from allennlp.data import Instance
from allennlp.nn.util import dist_reduce_sum

from crossree_allennlp.alignment import Distillation, Teacher
from crossree_allennlp.data import TrainingLoader, get_example
from crossree_allennlp.models.teacher_labels import set_teacher_labels
from crossree_allennlp.tasks import ALL_TASKS, PAIR_TASKS, SPAN_TASKS

if TYPE_CHECKING:
    from crossree_allennlp.models.extractor import Extractor


def pairs_predicted_mentions(model: Extractor, tasks: Iterable[str]) -> bool:
    """Return True if one of `tasks` reads a layer that `model` predicts."""
    return any(layer in model.tasks for task in tasks for layer in ALL_TASKS[task].input_layers)


def label_target(model: Extractor, epoch: int, num_epochs: int, loader: TrainingLoader) -> None:
    """Set the mentions among which the target's pairs are aligned, and the soft labels that are now due.

    Mentions are predicted anew before each epoch but the first, until a teacher has labelled their pairs.
    """
    groups = {task: alignments for task, alignments in model.get_alignments().items() if alignments}
    if not groups or epoch < loader.first_target_epoch:
        return
    teachers = {task: item for task in groups for item in groups[task] if isinstance(item, Teacher)}
    epochs = {task: teacher.get_labelling_epoch(num_epochs) for task, teacher in teachers.items()}
    due = {task: teacher for task, teacher in teachers.items() if epochs[task] == epoch}
    instances = loader.get_target_instances(range(epoch, num_epochs if due else epoch + 1))
    pair_tasks = [task for task in groups if task in PAIR_TASKS]
    needs_mentions = pairs_predicted_mentions(model, pair_tasks)
    if needs_mentions and epoch > 0 and all(epochs.get(task, epoch) >= epoch for task in pair_tasks):
        predict_mentions(model, instances, loader)
    if distilled := {task: teacher for task, teacher in due.items() if isinstance(teacher, Distillation)}:
        set_teacher_labels(model.heads, distilled, instances, loader.teacher_annotations, model.vocab)
    if due := {task: teacher for task, teacher in due.items() if task not in distilled}:
        _create_soft_labels(model, due, instances, loader)


def predict_mentions(model: Extractor, instances: list[Instance], loader: TrainingLoader) -> None:
    groups = loader.group_instances(instances)
    for group, batch in zip(groups, loader.collate_groups(groups), strict=True):
        encoded = model.encode_batch(batch["tokens"], batch["layout"])
        predictions = model.decode_batch(encoded, list(map(get_example, group)), SPAN_TASKS)
        for instance, mentions in zip(group, predictions, strict=True):
            instance["task_inputs"].set_predicted_mentions(mentions, model.vocab)


def _create_soft_labels(
    model: Extractor, teachers: dict[str, Teacher], instances: list[Instance], loader: TrainingLoader
) -> None:
    device = next(model.parameters()).device
    source_counts = {task: torch.zeros(model.heads[task].num_classes, device=device) for task in teachers}
    for batch in loader.iter_source_batches():
        for task, counts in source_counts.items():
            counts += model.heads[task].get_gold(batch["layout"], batch["task_inputs"][task]).sum(0)

    groups = loader.group_instances(instances)
    logits: dict[str, list[torch.Tensor]] = {task: [] for task in teachers}
    row_counts: dict[str, list[np.ndarray]] = {task: [] for task in teachers}
    for batch in loader.collate_groups(groups):
        outputs = model.run_heads(model.encode_batch(batch["tokens"], batch["layout"]), batch["task_inputs"])
        for task in teachers:
            logits[task].append(outputs[task].logits)
            row_counts[task].append(
                model.heads[task].count_examples(batch["layout"], batch["task_inputs"][task])
            )

    ordered = [instance for group in groups for instance in group]
    for task, teacher in teachers.items():
        forms = model.heads[task].get_surface_forms(instance["metadata"]["words"] for instance in ordered)
        labels = teacher.create_labels(torch.cat(logits[task]), forms, dist_reduce_sum(source_counts[task]))
        boundaries = np.concatenate(row_counts[task]).cumsum()[:-1]
        for instance, rows in zip(ordered, np.split(labels.cpu().numpy(), boundaries), strict=True):
            instance["task_inputs"].set_soft_labels(task, rows)
