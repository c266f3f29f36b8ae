"""Reads the labelled data of a run: several source corpora and target labels, under one label inventory."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from allennlp.data import Instance, Vocabulary

from crossree_allennlp.data.document_reader import DocumentReader, list_paths
from crossree_allennlp.data.fields import get_example
from crossree_allennlp.data.namespaces import get_labels, get_learned_tasks, get_schema
from crossree_allennlp.data.streams import create_rng
from crossree_allennlp.documents import Document
from crossree_allennlp.tasks import Schema
from crossree_allennlp.tasks.label_maps import (
    SECTIONS,
    LabelMap,
    LabelsByTask,
    collect_labels,
    extend_label_map,
    map_labels,
)
from crossree_allennlp.utils.errors import InputError


@dataclass
class _Corpus:
    name: str
    documents: list[Document]
    unannotated_labels: LabelsByTask = field(default_factory=dict)


class InitialState(NamedTuple):
    """What the training data inherits from the archive that a run continues."""

    vocab: Vocabulary
    rehearsal: list[Document]  # labelled by its model, in place of missing source data


def read_training_data(
    reader: DocumentReader,
    source_path: Any,
    target_labels_path: Any,
    label_map: LabelMap,
    source_fraction: float,
    seed: int,
    initial_state: InitialState | None,
) -> tuple[DocumentReader, list[Instance], list[Instance]]:
    """Return a reader with the fitted schema, and the annotated segments of the source and of the target.

    Each element of a list of paths is a corpus of its own.
    """
    sources, targets = (
        [
            _Corpus(reader.describe_path(path), list(reader.read_labelled_documents(path)))
            for path in list_paths(paths)
        ]
        for paths in (source_path, target_labels_path)
    )
    initial_vocab, rehearsal = initial_state or (Vocabulary(), [])
    initial_schema = get_schema(initial_vocab)
    labels = collect_labels(_join_documents(sources + targets))
    label_map = extend_label_map(initial_schema.label_map, label_map, labels)
    for corpus in sources + targets:
        corpus.documents = [map_labels(document, label_map) for document in corpus.documents]
    _set_unannotated_labels(sources, targets, initial_vocab)
    _sample_documents(sources, source_fraction, seed)

    schema: Schema = reader.fit_schema(_join_documents(sources + targets))
    if learned_tasks := get_learned_tasks(initial_vocab):
        schema = initial_schema.extend_with(schema, learned_tasks)
    reader = reader.copy_for_training(replace(schema, label_map=label_map))
    if rehearsal:
        labels = collect_labels(_join_documents(targets))
        new_labels = {task: labels[task] - get_labels(initial_vocab, task) for task in SECTIONS}
        documents = [map_labels(document, label_map) for document in rehearsal]
        sources.append(_Corpus("the rehearsal text", documents, new_labels))
    source, target = _create_instances(reader, sources), _create_instances(reader, targets)
    if targets and not target:
        raise InputError(
            f"{reader.describe_path(target_labels_path)}: has no annotated sentence with a candidate for "
            f"{reader.task_set.name}"
        )
    return reader, source, target


def _join_documents(corpora: list[_Corpus]) -> list[Document]:
    return [document for corpus in corpora for document in corpus.documents]


def _set_unannotated_labels(
    sources: list[_Corpus], targets: list[_Corpus], initial_vocab: Vocabulary
) -> None:
    """A source corpus annotates the labels that occur in it.

    Target labels are corrected output, in which a deleted prediction is evidence, so they annotate every
    label. The exception is a file that has only new labels for a task: it holds examples of just those.
    """
    source_labels, target_labels = (
        [collect_labels(corpus.documents) for corpus in corpora] for corpora in (sources, targets)
    )
    for task in SECTIONS:
        known = get_labels(initial_vocab, task).union(*(labels[task] for labels in source_labels))
        inventory = known.union(*(labels[task] for labels in target_labels))
        for corpus, labels in zip(sources, source_labels, strict=True):
            corpus.unannotated_labels[task] = inventory - labels[task]
        for corpus, labels in zip(targets, target_labels, strict=True):
            if labels[task] and labels[task].isdisjoint(known):
                corpus.unannotated_labels[task] = inventory - labels[task]


def _sample_documents(corpora: list[_Corpus], fraction: float, seed: int) -> None:
    for corpus in corpora:
        indices = list(range(len(corpus.documents)))
        create_rng(seed, "documents").shuffle(indices)
        count = max(1, round(fraction * len(indices)))
        corpus.documents = [corpus.documents[index] for index in sorted(indices[:count])]


def _create_instances(reader: DocumentReader, corpora: list[_Corpus]) -> list[Instance]:
    instances = []
    for corpus in corpora:
        for instance in reader.create_labelled_instances(corpus.documents, corpus.name):
            if (example := get_example(instance)).gold:
                example.unannotated_labels = corpus.unannotated_labels
                instances.append(instance)
    return instances
