"""The upstream `crf_tagger` through the real `allennlp` command, with the network shut off."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

SENTENCES = {
    "Rebels shelled Arvin today": "B-PER O B-GPE O",
    "In Belora the troops left": "O B-GPE O B-PER O",
}

# Python imports this at start-up. It leaves a record, since a caller may swallow the error.
NETWORK_GUARD = """
import sys

def guard(event, args):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname"):
        with open("network.log", "a") as log:
            print(event, args, file=log)
        raise OSError("no network in this test")

sys.addaudithook(guard)
open("network.log", "w").close()
"""


def run_allennlp(directory: Path, arguments: str) -> None:
    command = [Path(sys.executable).with_name("allennlp"), *arguments.split()]
    path = os.pathsep.join(filter(None, [str(directory), os.environ.get("PYTHONPATH")]))
    environment = os.environ | {"PYTHONPATH": path}
    result = subprocess.run(command, cwd=directory, env=environment, capture_output=True, text=True)
    output = result.stdout + result.stderr
    assert result.returncode == 0, output
    assert (directory / "network.log").read_text() == ""
    assert "could not be loaded" not in output
    assert "FutureWarning" not in output


@pytest.fixture(scope="module")
def directory(tmp_path_factory, encoder) -> Path:
    directory = tmp_path_factory.mktemp("tagger")
    subwords = {
        "tokens": {"type": "pretrained_transformer_mismatched", "model_name": encoder, "max_length": 16}
    }
    config = {
        "dataset_reader": {"type": "sequence_tagging", "token_indexers": subwords},
        "train_data_path": "tags.txt",
        "model": {
            "type": "crf_tagger",
            "label_encoding": "BIO",
            "text_field_embedder": {"token_embedders": subwords},
            "encoder": {"type": "pass_through", "input_dim": 32},
        },
        "data_loader": {"batch_size": 2, "batches_per_epoch": 30},
        "trainer": {
            "num_epochs": 1,
            "optimizer": {"type": "huggingface_adamw", "lr": 0.01},
            "grad_norm": 5.0,
        },
    }
    lines = (
        " ".join(map("###".join, zip(text.split(), tags.split(), strict=True)))
        for text, tags in SENTENCES.items()
    )
    (directory / "tags.txt").write_text("\n".join(lines))
    (directory / "config.json").write_text(json.dumps(config))
    (directory / "sitecustomize.py").write_text(NETWORK_GUARD)
    run_allennlp(directory, "train config.json -s run")
    return directory


def read_predictions(path: Path) -> dict[str, str]:
    rows = map(json.loads, path.read_text().splitlines())
    return {" ".join(row["words"]): " ".join(row["tags"]) for row in rows}


def test_evaluate(directory):
    run_allennlp(directory, "evaluate run/model.tar.gz tags.txt --output-file metrics.json")
    assert json.loads((directory / "metrics.json").read_text())["f1-measure-overall"] == pytest.approx(1)


def test_predict_with_the_reader(directory):
    run_allennlp(directory, "predict run/model.tar.gz tags.txt --use-dataset-reader --output-file read.jsonl")
    assert read_predictions(directory / "read.jsonl") == SENTENCES


def test_predict_json(directory):
    (directory / "in.jsonl").write_text("\n".join(json.dumps({"sentence": text}) for text in SENTENCES))
    options = '--predictor-args {"language":"blank:en"} --output-file json.jsonl'
    run_allennlp(directory, f"predict run/model.tar.gz in.jsonl {options}")
    assert read_predictions(directory / "json.jsonl") == SENTENCES
