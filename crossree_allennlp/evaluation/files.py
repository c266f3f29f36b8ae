"""Pairs a file of predictions with its gold documents, and determines which tasks were predicted."""

import re
from bisect import bisect_left
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from crossree_allennlp.documents import Document, Entity, Event, read_documents
from crossree_allennlp.documents.layers import TASKS, is_annotated, shows_annotation
from crossree_allennlp.evaluation.items import get_scored_items, get_scores
from crossree_allennlp.evaluation.scorer import Scorer
from crossree_allennlp.utils.errors import InputError


class Pair(NamedTuple):
    gold: Document
    predicted: Document


@dataclass(frozen=True)
class Predictions:
    """A file of predictions, paired with the gold documents.

    Args:
        path: The file's path.
        pairs: One pair per gold document.
        missing: The gold documents without a prediction. Each is paired with its unannotated text.
    """

    path: str
    pairs: list[Pair]
    missing: list[Document]

    @classmethod
    def read(cls, path: str, gold: Sequence[Document], is_sample: bool = False) -> Self:
        """With `is_sample`, the file may also have documents whose ids are not in `gold`."""
        predicted = list(read_documents(path))
        if is_sample and _has_distinct_ids(gold):
            gold_ids = {str(document.id) for document in gold}
            predicted = [document for document in predicted if str(document.id) in gold_ids] or predicted
        has_ids = _has_distinct_ids(gold) and _has_distinct_ids(predicted)
        matches, gold_by_key = _index_documents(predicted, has_ids), _index_documents(gold, has_ids)
        if unmatched := [document for key, document in matches.items() if key not in gold_by_key]:
            order_cause = f"comes after the last of {len(gold)} gold documents"
            cause = "no gold document has this id" if has_ids else order_cause
            raise InputError(f"{unmatched[0].source_location}: {cause}")
        pairs = []
        for key, expected in gold_by_key.items():
            prediction = matches.get(key) or Document(text=expected.text)
            if prediction.text != expected.text:
                prediction = _normalize_line_breaks(prediction)
            if prediction.text != expected.text:
                hint = "" if has_ids else " (paired by order, as ids are absent or repeated)"
                raise InputError(
                    f"{prediction.source_location}: its text differs from that of "
                    f"{expected.source_location}{hint}"
                )
            pairs.append(Pair(expected, prediction))
        return cls(path, pairs, [document for key, document in gold_by_key.items() if key not in matches])

    def select_tasks(self, requested_tasks: Collection[str] = ()) -> list[str]:
        """Validate and return `requested_tasks`; by default, the tasks that were predicted, not input."""
        for task in requested_tasks:
            if not any(is_annotated(gold, task) for gold, _ in self.pairs):
                raise InputError(f"no gold document is annotated with {task}")
            if not any(is_annotated(predicted, task) for _, predicted in self.pairs):
                raise InputError(f"{self.path}: no document has {task}")
        if requested_tasks:
            return [task for task in TASKS if task in requested_tasks]

        common_tasks = [task for task in TASKS if self._is_annotated_in_both(task)]
        if not common_tasks:
            raise InputError(f"{self.path}: shares no annotated task with the gold")
        if scored := [task for task in TASKS if self._has_new_scores(task)]:
            if scorable_tasks := [task for task in scored if task in common_tasks]:
                return scorable_tasks
            raise InputError(f"{self.path}: predicts {', '.join(scored)}, which the gold does not annotate")
        return [task for task in common_tasks if self._differs_from_gold(task)] or common_tasks

    def _is_annotated_in_both(self, task: str) -> bool:
        return all(any(shows_annotation(pair[side], task) for pair in self.pairs) for side in (0, 1))

    def _has_new_scores(self, task: str) -> bool:
        """Scores that the gold has too were carried through from the input."""
        return any(
            get_scores(predicted, task) not in ([], get_scores(gold, task)) for gold, predicted in self.pairs
        )

    def _differs_from_gold(self, task: str) -> bool:
        missing_ids = {id(document) for document in self.missing}
        return any(
            get_scored_items(gold, TASKS[task][0]) != get_scored_items(predicted, TASKS[task][0])
            for gold, predicted in self.pairs
            if id(gold) not in missing_ids
        )


def read_gold(path: str) -> list[Document]:
    if documents := list(read_documents(path)):
        return documents
    raise InputError(f"{path}: has no documents")


def score_pairs(pairs: Sequence[Pair], tasks: Sequence[str], symmetric: Collection[str] = ()) -> Scorer:
    scorer = Scorer(tasks, symmetric)
    for gold, predicted in pairs:
        scorer.add(gold, predicted)
    return scorer


def _normalize_line_breaks(document: Document) -> Document:
    """Return `document` with LF for CR and CRLF, as its correction is read from brat. Tokens are dropped."""
    removed_offsets = [match.start() for match in re.finditer("\r\n", document.text)]

    def shift_span[T: (Entity, Event)](item: T) -> T:
        start, end = (offset - bisect_left(removed_offsets, offset) for offset in item.span)
        return item.model_copy(update={"start": start, "end": end})

    return document.replace(
        text=re.sub("\r\n?", "\n", document.text),
        sentences=None,
        entities=document.entities and [shift_span(entity) for entity in document.entities],
        events=document.events and [shift_span(event) for event in document.events],
    )


def _has_distinct_ids(documents: Sequence[Document]) -> bool:
    return len({str(document.id) for document in documents if document.id is not None}) == len(documents)


def _index_documents(documents: Sequence[Document], by_id: bool) -> dict[str, Document]:
    """Key by id or by position. Ids are compared as strings, as a file name turns an integer id into one."""
    return {str(document.id if by_id else index): document for index, document in enumerate(documents)}
