"""Reads the teachers' predictions for the unlabelled target text."""

from collections.abc import Collection, Sequence

from crossree_allennlp.documents import Document, read_documents
from crossree_allennlp.tasks.scored_annotations import ScoredAnnotations, find_scored_tasks
from crossree_allennlp.utils.errors import InputError


def read_teacher_files(
    paths: Sequence[str], documents: Sequence[Document], tasks: Collection[str]
) -> dict[str, ScoredAnnotations]:
    """Return the annotations of each of `documents` by its text, which every file must have."""
    predictions: dict[str, dict[str, list[Document]]] = {document.text: {} for document in documents}
    for path in paths:
        by_text = {document.text: document for document in read_documents(path)}
        if missing := [document for document in documents if document.text not in by_text]:
            raise InputError(
                f"{path}: has no prediction for the text of {missing[0].source_location}; a teacher's file "
                "must hold every unlabelled document"
            )
        if not (scored_tasks := find_scored_tasks(list(by_text.values())).intersection(tasks)):
            raise InputError(f"{path}: has no {' or '.join(tasks)} with a `score`, so it teaches nothing")
        for text, by_task in predictions.items():
            for task in scored_tasks:
                by_task.setdefault(task, []).append(by_text[text])
    return {text: ScoredAnnotations(by_task) for text, by_task in predictions.items()}
