"""What each task reads from a document, and how predictions are written back. No torch, no AllenNLP."""

from crossree_allennlp.tasks.examples import Example, Predictions
from crossree_allennlp.tasks.mentions import Mention
from crossree_allennlp.tasks.pairs import PairExample, PairPrediction
from crossree_allennlp.tasks.registry import ALL_TASKS, PAIR_TASKS, SPAN_TASKS
from crossree_allennlp.tasks.schema import Schema, fit_schema
from crossree_allennlp.tasks.segments import Segment
from crossree_allennlp.tasks.spans import SpanExample
from crossree_allennlp.tasks.task_set import TaskSet

__all__ = [
    "ALL_TASKS",
    "PAIR_TASKS",
    "SPAN_TASKS",
    "Example",
    "Mention",
    "PairExample",
    "PairPrediction",
    "Predictions",
    "Schema",
    "Segment",
    "SpanExample",
    "TaskSet",
    "fit_schema",
]
