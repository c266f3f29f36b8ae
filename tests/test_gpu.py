"""Skipped without a GPU. With one, the other tests train on it too."""

import json

import pytest
import torch
from allennlp.models.archival import load_archive
from allennlp.predictors import Predictor

from crossree_allennlp.documents.layers import TASKS
from crossree_allennlp.evaluation import Scorer

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")


@pytest.mark.parametrize("task", TASKS)
@pytest.mark.parametrize(("precision", "agreement"), [("float32", 1.0), ("bfloat16", 0.95)])
def test_the_gpu_predicts_as_the_cpu_does(task, precision, agreement, trained, sample):
    def predict_documents(device, overrides):
        archive = load_archive(trained(task) / "model.tar.gz", device, overrides)
        return Predictor.from_archive(archive).predict_documents(sample("en", "train"))

    scorer = Scorer([task])
    for on_cpu, on_gpu in zip(
        predict_documents(-1, {}), predict_documents(0, {"model.precision": precision}), strict=True
    ):
        scorer.add(on_cpu, on_gpu)
    assert scorer.metrics()["f1"] >= agreement


def test_training_takes_the_gpu_without_a_flag(trained):
    assert "Device: cuda:0" in (trained("relations") / "out.log").read_text()
    assert json.loads((trained("relations") / "metrics.json").read_text())["best_validation_f1"] > 0.2
