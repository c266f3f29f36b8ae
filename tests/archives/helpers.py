import json
import shutil
import tarfile

import pytest
import torch
from allennlp.models import load_archive

from crossree_allennlp.archives import write_archive
from crossree_allennlp.documents import Document, read_documents
from tests.running import FIXTURES

# Commit d162aaf trained this tagger on the sample, from a tiny random encoder, and made these predictions.
RELEASED = FIXTURES / "format1.tar.gz"
EXPECTED = list(read_documents(FIXTURES / "format1.jsonl"))
TEXTS = [Document(text=document.text, lang="en") for document in EXPECTED]


def split_scores(documents):
    """Return the documents' JSON values without their scores, and the scores."""
    scores = []

    def pop_score(fields):
        if "score" in fields:
            scores.append(fields.pop("score"))
        return fields

    return [json.loads(document.model_dump_json(), object_hook=pop_score) for document in documents], scores


def assert_same_predictions(documents, expected):
    """Assert the same items, with scores within 1e-4."""
    (actual, scores), (expected_items, expected_scores) = split_scores(documents), split_scores(expected)
    assert actual == expected_items
    assert scores == pytest.approx(expected_scores, abs=1e-4)
    assert scores


def assert_predicts_as_released(predictor):
    assert_same_predictions(
        (document.replace(lang=None) for document in predictor.predict_documents(TEXTS)), EXPECTED
    )


def read_files(directory):
    return {file: file.read_bytes() for file in directory.rglob("*") if file.is_file()}


def write_current_format(old_archive, run_directory):
    """Save the migrated model as a finished run in `run_directory`, and return that run's archive."""
    archive = load_archive(old_archive)
    with tarfile.open(old_archive) as members:
        members.extractall(run_directory, filter="data")
    (run_directory / "weights.th").unlink()
    shutil.rmtree(run_directory / "vocabulary")
    archive.config.to_file(run_directory / "config.json")
    archive.model.vocab.save_to_files(run_directory / "vocabulary")
    torch.save(archive.model.state_dict(), run_directory / "best.th")
    write_archive(str(run_directory))
    return run_directory / "model.tar.gz"
