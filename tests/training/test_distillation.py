"""With a random encoder nothing transfers from English, so a student knows Arabic only from its teachers."""

import json
import shutil
import tarfile

import numpy as np
import pytest
import torch
from allennlp.data import Vocabulary

from crossree_allennlp.documents import make_document, read_documents
from crossree_allennlp.models.teacher_labels import select_flat_spans
from crossree_allennlp.modules import CrfTagger, SpanClassifier
from crossree_allennlp.tasks import Segment
from crossree_allennlp.tasks.scored_annotations import ScoredAnnotations
from tests.running import save, train

FAST = {"trainer.optimizer.lr": 0.03, "data_loader.batch_size": 8, "data_loader.target_batch_size": 16}


def add_scores(value):
    """Return a document's JSON with a score on each of its items."""
    if isinstance(value, list):
        return list(map(add_scores, value))
    if not isinstance(value, dict):
        return value
    return {key: add_scores(child) for key, child in value.items()} | (
        {"score": 0.9} if {"type", "role"} & value.keys() else {}
    )


@pytest.fixture
def variables(tiny_encoder, data, tmp_path):
    directory = shutil.copytree(data, tmp_path / "data")
    shutil.copy(directory / "ar.unlabeled.jsonl", directory / "ar.test.jsonl")
    return {"ENCODER": tiny_encoder, "DATA": directory, "METHOD": "distillation", "CACHE": tmp_path / "cache"}


@pytest.fixture
def teacher_file(data, tmp_path):
    documents = read_documents(data / "ar.unlabeled.jsonl")
    scored = (make_document(add_scores(document.model_dump()), "teacher") for document in documents)
    return save(scored, tmp_path / "teacher.jsonl")


def build_teacher(*events):
    items = [dict(zip(("start", "end", "type", "score"), event, strict=True)) for event in events]
    return make_document({"text": "ab cd ef", "events": items}, "teacher")


def test_scores_are_averaged_and_mapped_to_the_students_tokens():
    teachers = [
        build_teacher((0, 5, "X", 0.8), (6, 7, "Y", 0.6)),
        build_teacher((0, 5, "X", 0.4), (3, 5, "X", None)),
    ]
    spans = ScoredAnnotations({"triggers": teachers}).align_spans(
        "triggers", Segment([(0, 2), (3, 5), (6, 8)])
    )
    vocab = Vocabulary(tokens_to_add={"triggers_labels": ["O", "B-X", "I-X", "B-Y"]})
    tags = CrfTagger(vocab, "triggers", 2).create_soft_labels(spans, 3)
    np.testing.assert_allclose(tags, [[0, 0.6, 0, 0], [0, 0, 0.6, 0], [0, 0, 0, 0.3]])
    rows = SpanClassifier(vocab, "triggers", 2).create_soft_labels(spans, 3).reshape(3, -1, 3)
    assert {tuple(index): rows[tuple(index)] for index in np.argwhere(rows)} == pytest.approx(
        {(0, 1, 1): 0.6, (2, 0, 2): 0.3}
    )


@pytest.mark.parametrize(("min_score", "expected"), [(0.4, [(0, 1)]), (0.1, [(0, 1), (2, 2)])])
def test_of_overlapping_spans_the_best_becomes_certain(min_score, expected):
    teachers = [build_teacher((3, 8, "X", 0.85)), build_teacher((0, 5, "X", 0.9), (6, 8, "Y", 0.6))]
    spans = ScoredAnnotations({"triggers": teachers}).align_spans(
        "triggers", Segment([(0, 2), (3, 5), (6, 8)])
    )
    selected = select_flat_spans(spans, min_score)
    assert [(span.first, span.last, span.score) for span in selected] == [(*span, 1) for span in expected]


def test_an_entity_student_learns_only_the_spans_that_reach_the_minimum_score(
    variables, teacher_file, tmp_path
):
    scores = []
    for score in ("0.45", "0.35"):
        path = tmp_path / f"{score}.jsonl"
        path.write_text(teacher_file.read_text("utf-8").replace('"score":0.9', f'"score":{score}'), "utf-8")
        metrics = train(
            "entities", tmp_path / score, FAST, **variables, EPOCHS=8, FRACTION=0.5, TEACHERS=path
        )
        scores.append(metrics["test_recall"])
    assert scores[0] > 3 * scores[1]


@pytest.mark.parametrize(("config", "metric"), [("relations", "test_f1"), ("joint", "test_entity_f1")])
def test_a_student_learns_the_target_language_from_a_file(config, metric, variables, teacher_file, tmp_path):
    overrides = FAST | {"trainer.optimizer.lr": 0.003 if config == "relations" else 0.03}
    options = variables | {"EPOCHS": 6, "FRACTION": 0.5}
    student = train(config, tmp_path / "student", overrides, **options, TEACHERS=teacher_file)
    baseline = train(config, tmp_path / "baseline", overrides, **options | {"METHOD": "source_only"})
    assert student[metric] > baseline[metric] + 0.1
    if config == "joint":
        assert min(student[f"training_{task}_distillation_loss"] for task in ("relations", "arguments")) > 0


def test_an_archive_runs_once_stays_out_of_the_student_and_reads_no_target_label(
    variables, trained, tmp_path
):
    options = variables | {"EPOCHS": 1, "FRACTION": 0.2, "TEACHERS": trained("joint") / "model.tar.gz"}
    train("triggers", tmp_path / "first", **options)
    unlabelled = variables["DATA"] / "ar.unlabeled.jsonl"
    wrong = [{"start": 0, "end": 1, "type": "Conflict:Attack", "score": 1.0}]
    save(
        [
            make_document(item.model_dump() | {"events": wrong}, "wrong")
            for item in read_documents(unlabelled)
        ],
        unlabelled,
    )
    train("triggers", tmp_path / "second", **options)
    assert ["Labelling" in (tmp_path / name / "out.log").read_text() for name in ("first", "second")] == [
        True,
        False,
    ]
    torch.testing.assert_close(
        *(torch.load(tmp_path / name / "best.th") for name in ("first", "second")), rtol=0, atol=0
    )
    with tarfile.open(tmp_path / "first" / "model.tar.gz") as archive:
        assert b"teacher" not in archive.extractfile("config.json").read()


def test_without_teachers_they_are_trained_first(variables, tiny_encoder, tmp_path):
    overrides = FAST | {"data_loader.teacher_encoders": [str(tiny_encoder)]}
    metrics = train("entities", tmp_path / "run", overrides, **variables, EPOCHS=2, FRACTION=0.3)
    assert metrics["training_distillation_loss"] > 0
    teacher_config = json.loads((tmp_path / "run/teachers/0/config.json").read_text())
    assert "alignments" not in teacher_config["model"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda lines: lines[1:], "has no prediction for the text of"),
        (lambda lines: [line.replace('"score":0.9', '"score":null') for line in lines], "teaches nothing"),
        (lambda lines: [line.replace('"score":0.9', '"score":90') for line in lines], r"must be in \[0, 1\]"),
    ],
)
def test_a_bad_teacher_file_is_named(change, message, variables, teacher_file, tmp_path):
    teacher_file.write_text("\n".join(change(teacher_file.read_text("utf-8").splitlines())), "utf-8")
    with pytest.raises(SystemExit, match=f"teacher.jsonl.*{message}"):
        train("triggers", tmp_path / "run", **variables, TEACHERS=teacher_file)
