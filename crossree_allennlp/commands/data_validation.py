"""Checks that need several of a run's files: the label map's labels, and target labels in the test set."""

import logging
import unicodedata
from collections.abc import Iterable
from itertools import pairwise
from typing import Any

from allennlp.common import Params
from allennlp.data import DatasetReader, Vocabulary

from crossree_allennlp.data.namespaces import get_labels, get_schema
from crossree_allennlp.documents import Document
from crossree_allennlp.segmentation.sentence_boundaries import find_sentence_starts
from crossree_allennlp.tasks.label_maps import SECTIONS, collect_labels, validate_label_map
from crossree_allennlp.utils.errors import InputError

logger = logging.getLogger(__name__)

_DATA_KEYS = (
    "train_data_path",
    "validation_data_path",
    "test_data_path",
    "argument_train_data_path",
    "argument_validation_data_path",
)
# In UTF-8 bytes. Shorter sentences, such as "Thank you.", recur in unrelated documents.
_MIN_SENTENCE_BYTES = 20


def validate_training_data(params: Params, initial_vocab: Vocabulary | None = None) -> None:
    """Raise `InputError` for a label map with an unknown label, or target labels that overlap the test."""
    config = params.params
    loader = config.get("data_loader", {})
    labels_path, map_path = loader.get("target_labels_path"), loader.get("label_map_path")
    if not (labels_path or map_path):
        return
    reader_config = params.duplicate()["dataset_reader"]
    for key in ("annotator", "token_indexers"):  # they may load models
        reader_config.params.pop(key, None)
    reader = DatasetReader.from_params(reader_config)
    if map_path:
        known = collect_labels(reader.read_documents([labels_path, *map(config.get, _DATA_KEYS)]))
        for task in SECTIONS if initial_vocab else ():
            known[task].update(
                get_labels(initial_vocab, task), get_schema(initial_vocab).label_map.get(task, ())
            )
        validate_label_map(map_path, known)
    if labels_path:
        documents: Any = (
            list(reader.read_documents(path)) for path in (labels_path, config.get("test_data_path"))
        )
        reject_overlap(*documents)


def reject_overlap(target_labels: list[Document], test: list[Document]) -> None:
    """Reject a document of either list that consists mostly of sentences of the other.

    Ids are not compared, since files number their documents independently. A few shared sentences, such as
    an agency's byline, are only reported.
    """
    labelled_sentences, test_sentences = (
        list(map(normalize_sentences, side)) for side in (target_labels, test)
    )
    labelled_by_sentence, test_by_sentence = (
        {sentence: document for document, sentences in zip(*side, strict=True) for sentence in sentences}
        for side in ((target_labels, labelled_sentences), (test, test_sentences))
    )
    shared = drop_short_sentences(labelled_by_sentence.keys() & test_by_sentence.keys())
    for sentences in labelled_sentences + test_sentences:
        matches = [sentence for sentence in sentences if sentence in shared]
        if 2 * sum(map(len, matches)) > sum(map(len, sentences)):
            raise InputError(
                f"{labelled_by_sentence[matches[0]].source_location}: overlaps the test data "
                f"({test_by_sentence[matches[0]].source_location}), which would inflate the test scores; "
                "remove it from one of the files (CROSSREE_TARGET_LABELS)"
            )
    if shared:
        logger.warning(
            "Sentences that the target labels share with the test data: %d, for example in %s",
            len(shared),
            labelled_by_sentence[min(shared)].source_location,
        )


def drop_short_sentences(sentences: Iterable[bytes]) -> set[bytes]:
    """Return the normalized sentences that are long enough to show an overlap."""
    return {sentence for sentence in sentences if len(sentence) >= _MIN_SENTENCE_BYTES}


def normalize_sentences(document: Document) -> list[bytes]:
    """Return the sentences without case, spaces and punctuation, which annotation tools may change."""
    text = document.text
    starts = [0, *find_sentence_starts(text, None), len(text)]
    sentences = (unicodedata.normalize("NFKC", text[start:end]) for start, end in pairwise(starts))
    return ["".join(filter(str.isalnum, sentence.casefold())).encode() for sentence in sentences]
