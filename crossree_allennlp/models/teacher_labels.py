"""Turns the teachers' scored annotations into soft labels for the rows of a model's heads."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from allennlp.common.checks import ConfigurationError
from allennlp.data import Instance, Vocabulary

from crossree_allennlp.alignment import Distillation
from crossree_allennlp.data import get_example
from crossree_allennlp.modules import PairHead
from crossree_allennlp.tasks import SPAN_TASKS, Mention, PairExample
from crossree_allennlp.tasks.scored_annotations import ScoredAnnotations

# The pairs that a joint model learns are those among the spans with at least this mean score.
_MIN_MENTION_SCORE = 0.5


def set_teacher_labels(
    heads: Mapping[str, Any],
    distillations: Mapping[str, Distillation],
    instances: list[Instance],
    annotations_by_text: Mapping[str, ScoredAnnotations],
    vocab: Vocabulary,
) -> None:
    """Label `instances` for each distilled task that a teacher predicts. Unknown labels count as "none"."""
    if not annotations_by_text:
        raise ConfigurationError(
            "distillation needs teachers: set CROSSREE_TEACHERS, or data_loader.teacher_paths"
        )
    for instance in instances:
        example, field = get_example(instance), instance["task_inputs"]
        annotations = annotations_by_text[example.document.text]
        spans = {task: annotations.align_spans(task, example.segment) for task in SPAN_TASKS if task in heads}
        mentions = {
            task: [span for span in spans[task] if (span.score or 0) >= _MIN_MENTION_SCORE] for task in spans
        }
        field.set_predicted_mentions(mentions, vocab)
        for task in annotations.scores.keys() & distillations.keys():
            if task in spans:
                min_score = distillations[task].min_span_score
                if min_score and task not in heads[task].schema.nested_tasks:
                    spans[task] = select_flat_spans(spans[task], min_score)
                labels = heads[task].create_soft_labels(spans[task], len(example.segment.tokens))
            else:
                pairs = example.build_candidates(task, mentions).sample_candidates()
                labels = _create_pair_labels(heads[task], pairs, annotations.scores[task])
            field.set_soft_labels(
                task, _complete_distributions(labels, heads[task].get_class_labels().index(None))
            )


def select_flat_spans(spans: list[Mention], min_score: float) -> list[Mention]:
    """Return, each with a score of 1, the spans of at least `min_score` that no better one overlaps."""
    selected: list[Mention] = []
    for span in sorted(spans, key=lambda span: -(span.score or 0)):
        overlaps = any(span.first <= other.last and other.first <= span.last for other in selected)
        if (span.score or 0) >= min_score and not overlaps:
            selected.append(span._replace(score=1.0))
    return selected


def _create_pair_labels(
    head: PairHead, pairs: PairExample, scores: Mapping[Any, Mapping[str, Any]]
) -> np.ndarray:
    classes = {label: index for index, label in enumerate(head.get_class_labels())}
    labels = np.zeros((len(pairs.candidates), head.num_classes), np.float32)
    for row, (first, second) in zip(labels, pairs.candidates.tolist(), strict=True):
        for label, score in scores.get((pairs.mentions[first].span, pairs.mentions[second].span), {}).items():
            if label in classes:
                row[classes[label]] = score
    return labels


def _complete_distributions(labels: np.ndarray, none_index: int) -> np.ndarray:
    """Give "none" the probability that the labels of each row leave."""
    labels[:, none_index] = np.maximum(1 - labels.sum(1), 0)
    return labels / labels.sum(1, keepdims=True)
