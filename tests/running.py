"""Runs AllenNLP's real command line inside the test process, which spares its start-up time."""

import json
import logging
import os
import sys
from collections import defaultdict
from pathlib import Path
from unittest.mock import patch

import allennlp.commands
import pytest
import torch

from crossree_allennlp.documents import save_documents

CONFIGS = Path(__file__).parent.parent / "training_config"
FIXTURES = Path(__file__).parent / "fixtures"
DEVICES = [
    "cpu",
    pytest.param("cuda", marks=pytest.mark.skipif(not torch.cuda.is_available(), reason="no GPU")),
]

# With GATE, which the general configs leave out.
_SMALL_PAIRS = {
    "validation_dataset_reader.token_indexers.syntax": {"type": "syntax"},
    "dataset_reader.token_indexers.syntax": {"type": "syntax"},
    "model.encoder": {"type": "gate", "hidden_dim": 32, "feedforward_dim": 32, "dropout": 0.1},
    "model.head.hidden_dims": [32],
}
SMALL_MODEL = defaultdict(dict, relations=_SMALL_PAIRS, arguments=_SMALL_PAIRS)
SMALL_MODEL["joint"] = {f"model.{task}.hidden_dims": [32] for task in ("relations", "arguments")}


def run_allennlp(*arguments, **variables):
    """`variables` are named without their CROSSREE_ prefix."""
    environment = {f"CROSSREE_{name}": str(value) for name, value in variables.items()}
    root = logging.getLogger()
    with (
        patch.dict(os.environ, environment),
        patch.object(sys, "argv", ["allennlp", *map(str, arguments)]),
        patch.object(sys, "excepthook"),
        patch.object(root, "handlers", [logging.StreamHandler()]),
        patch.object(root, "level", logging.INFO),
    ):
        allennlp.commands.main(prog="allennlp")


def train(config, run_directory, overrides=None, *options, **variables):
    """Returns the run's metrics."""
    path = CONFIGS / f"{config}.jsonnet"
    run_allennlp("train", path, "-s", run_directory, "-o", json.dumps(overrides or {}), *options, **variables)
    return json.loads((run_directory / "metrics.json").read_text())


def save(documents, path):
    save_documents(documents, path)
    return path
