"""Each config in examples/ goes through the real commands."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from allennlp.models import load_archive
from allennlp_models.tagging import CrfTagger

from crossree_allennlp import load
from crossree_allennlp.documents import read_documents
from crossree_allennlp.evaluation import Scorer
from crossree_allennlp.modules import Gate, TreeLstm
from tests.running import run_allennlp, train

EXAMPLES = Path(__file__).parent.parent / "examples"


@pytest.mark.parametrize(("name", "layer"), [("ace", None), ("gate", Gate), ("tree_lstm", TreeLstm)])
def test_the_stock_tagger(name, layer, data, tmp_path):
    metrics = train(EXAMPLES / f"crf_tagger_{name}", tmp_path / "run")
    assert metrics["best_validation_f1-measure-overall"] > 0.3

    archive, dev = tmp_path / "run/model.tar.gz", data / "en.dev.jsonl"
    run_allennlp("evaluate", archive, dev, "--output-file", tmp_path / "dev.json")
    scores = json.loads((tmp_path / "dev.json").read_text())
    assert scores["f1-measure-overall"] == pytest.approx(metrics["best_validation_f1-measure-overall"])
    model = load_archive(archive).model
    assert type(model) is CrfTagger
    assert {type(module) for module in model.modules()} & {Gate, TreeLstm} == {layer} - {None}


def test_a_users_own_alignment(tiny_encoder, data, tmp_path, monkeypatch):
    monkeypatch.chdir(EXAMPLES)
    variables = {"ENCODER": tiny_encoder, "DATA": data, "EPOCHS": 1, "METHOD": "my_method.jsonnet"}
    metrics = train("relations", tmp_path, {}, "--include-package", "my_alignments", **variables)
    assert metrics["training_mean_distance_loss"] > 0
    # The class term has no weight in the first epoch.
    expected = metrics["training_task_loss"] + 0.5 * metrics["training_mean_distance_loss"]
    assert metrics["training_loss"] == pytest.approx(expected)
    assert "training_class_loss" in metrics


def test_a_users_own_head(tiny_encoder, data, tmp_path, monkeypatch):
    monkeypatch.chdir(EXAMPLES)
    package, variables = (
        ("--include-package", "my_heads"),
        {"ENCODER": tiny_encoder, "DATA": data, "EPOCHS": 2},
    )
    metrics = train(
        EXAMPLES / "my_head", tmp_path / "run", {"model.head.none_margin": 10}, *package, **variables
    )
    assert metrics["best_validation_f1"] > 0
    assert metrics["training_self_training_loss"] > 0

    archive, dev = tmp_path / "run/model.tar.gz", data / "en.dev.jsonl"
    run_allennlp("evaluate", archive, dev, "--output-file", tmp_path / "dev.json", *package)
    assert json.loads((tmp_path / "dev.json").read_text())["f1"] == pytest.approx(
        metrics["best_validation_f1"]
    )
    # Only a new process shows that the option is what registers the head.
    command = [
        sys.executable,
        "-m",
        "allennlp",
        "predict",
        archive,
        dev,
        "--output-file",
        tmp_path / "predicted.jsonl",
    ]
    subprocess.run([*command, *package], check=True)
    scorer = Scorer(["relations"])
    for gold, predicted in zip(
        read_documents(dev), read_documents(tmp_path / "predicted.jsonl"), strict=True
    ):
        scorer.add(gold, predicted)
    assert scorer.metrics()["f1"] == pytest.approx(metrics["best_validation_f1"])
    assert type(load_archive(archive).model.heads["relations"]).__name__ == "Biaffine"


def test_the_ensemble_example_trains_two_encoders(tiny_encoder, data, tmp_path):
    indexers = (f"{prefix}dataset_reader.token_indexers.member_1" for prefix in ("", "validation_"))
    overrides = {f"{key}.model_name": str(tiny_encoder) for key in ("model.ensemble.0", *indexers)}
    train(EXAMPLES / "ensemble", tmp_path / "run", overrides, ENCODER=tiny_encoder, DATA=data, EPOCHS=1)
    assert len(load(tmp_path / "run", -1)._predictor._model.embedder.members) == 2
