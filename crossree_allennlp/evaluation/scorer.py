"""Micro precision, recall and F1 over pairs of gold and predicted documents."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import astuple, dataclass
from statistics import fmean

from crossree_allennlp.documents import Document
from crossree_allennlp.documents.layers import PROPERTY_TASKS, TASKS, is_annotated, shows_annotation
from crossree_allennlp.evaluation.coreference import METRICS, CoreferenceScorer
from crossree_allennlp.evaluation.items import get_scored_items

# Every F1 that `Scorer.metrics` may report.
F1_NAMES = (
    *(f"{score}_f1" for scores in TASKS.values() for score in scores),
    *("f1", "attribute_f1", "coreference_f1", *METRICS),
)
_DIRECTION = re.compile(r"\((e1,e2|e2,e1)\)$")


@dataclass
class Counts:
    """The numbers of correct, predicted and gold items."""

    correct: int = 0
    predicted: int = 0
    gold: int = 0

    @property
    def precision(self) -> float:
        return self.correct / self.predicted if self.correct else 0.0

    @property
    def recall(self) -> float:
        return self.correct / self.gold if self.correct else 0.0

    @property
    def f1(self) -> float:
        return 2 * self.correct / (self.predicted + self.gold) if self.correct else 0.0

    @classmethod
    def sum_counts(cls, label_counts: Iterable[Counts]) -> Counts:
        columns = zip(*map(astuple, label_counts), strict=True)
        return cls(*map(sum, columns))


class Scorer:
    """Accumulates the counts of each score and label.

    Coreference is scored with entities, and attributes with triggers, if both gold and prediction have them.

    Args:
        tasks: The tasks to score, as keys of `TASKS`.
        symmetric: The relation types whose direction is ignored.
    """

    def __init__(self, tasks: Sequence[str], symmetric: Collection[str] = ()) -> None:
        self._tasks = tasks
        self._symmetric = symmetric
        self._annotated_tasks: set[str] = set()
        self.by_label: dict[str, dict[str, Counts]] = {
            score: defaultdict(Counts) for task in tasks for score in TASKS[task]
        }
        self._coreference = CoreferenceScorer()
        self._attributes = Counts()
        self._gold_properties: set[str] = set()
        self._predicted_properties: set[str] = set()

    def _add_properties(self, gold: Document, predicted: Document) -> None:
        names = [name for name, task in PROPERTY_TASKS.items() if task in self._tasks]
        self._predicted_properties.update(name for name in names if is_annotated(predicted, name))
        annotated = [name for name in names if is_annotated(gold, name)]
        self._gold_properties.update(annotated)
        if "coreference" in annotated:
            self._coreference.add_document(gold, predicted)
        if "attributes" in annotated:
            expected, actual = (get_scored_items(document, "attribute") for document in (gold, predicted))
            keys = {item.label.partition("=")[0] for item in expected}
            actual = {item for item in actual if item.label.partition("=")[0] in keys}
            counts = Counts(len(expected & actual), len(actual), len(expected))
            self._attributes = Counts.sum_counts([self._attributes, counts])

    def get_property_metrics(self) -> dict[str, float]:
        names = self._gold_properties & self._predicted_properties
        metrics = self._coreference.get_metrics() if "coreference" in names else {}
        return metrics | ({"attribute_f1": self._attributes.f1} if "attributes" in names else {})

    def add(self, gold: Document, predicted: Document) -> None:
        """Count one document, for those tasks that its gold annotates."""
        self._add_properties(gold, predicted)
        for task in self._tasks:
            if not is_annotated(gold, task):
                continue
            if shows_annotation(gold, task):
                self._annotated_tasks.add(task)
            for score in TASKS[task]:
                expected = get_scored_items(gold, score, self._symmetric)
                actual = get_scored_items(predicted, score, self._symmetric, gold)
                for item in expected | actual:
                    counts = self.by_label[score][item.label]
                    counts.gold += item in expected
                    counts.predicted += item in actual
                    counts.correct += item in expected and item in actual

    def counts(self, score: str) -> Counts:
        return Counts.sum_counts(self.by_label[score].values())

    def compute_macro_f1(self, task: str, pool_directions: bool = False) -> float:
        """Return the mean F1 of the labels that the gold has.

        With `pool_directions`, the counts of `LABEL(e1,e2)` and `LABEL(e2,e1)` are added first. A prediction
        in the wrong direction is still an error.
        """
        groups: dict[str, list[Counts]] = defaultdict(list)
        for label, counts in self.by_label[TASKS[task][0]].items():
            groups[_DIRECTION.sub("", label) if pool_directions else label].append(counts)
        totals = [Counts.sum_counts(group) for group in groups.values()]
        return fmean([counts.f1 for counts in totals if counts.gold] or [0.0])

    def metrics(self) -> dict[str, float]:
        """Return `precision`, `recall` and `f1`, each the mean over the tasks, and every score's own F1.

        A task that the gold never annotates is left out, unless all are.
        """
        tasks = [task for task in self._tasks if task in self._annotated_tasks] or self._tasks
        main_counts = [self.counts(TASKS[task][0]) for task in tasks]
        metrics = {
            "precision": fmean(counts.precision for counts in main_counts),
            "recall": fmean(counts.recall for counts in main_counts),
            "f1": fmean(counts.f1 for counts in main_counts),
            **{f"{score}_f1": self.counts(score).f1 for task in tasks for score in TASKS[task]},
        }
        if len(tasks) > 1:
            for task, counts in zip(tasks, main_counts, strict=True):
                score = TASKS[task][0]
                metrics |= {f"{score}_precision": counts.precision, f"{score}_recall": counts.recall}
        return metrics | self.get_property_metrics()
