"""The device that each tool requests. Two GPUs are mocked, and each tool is stopped before it uses one."""

from unittest.mock import Mock

import pytest
import torch
from allennlp.models import load_archive

from crossree_allennlp.annotators import StanzaAnnotator
from crossree_allennlp.cli import main
from crossree_allennlp.documents import Document
from crossree_allennlp.modules import PooledTransformer
from crossree_allennlp.parsing import ParserAnnotator
from crossree_allennlp.utils.devices import get_default_device, use_annotator_device
from crossree_allennlp.utils.errors import InputError
from tests.archives.helpers import RELEASED
from tests.running import CONFIGS, run_allennlp, save

RAW = Document(text="He left.", lang="en")


class DeviceRequested(BaseException):
    """Carries the device past the tools' handlers."""


def raise_device(device):
    raise DeviceRequested(str(device))


@pytest.fixture(autouse=True)
def _mock_two_gpus(monkeypatch, tmp_path):
    monkeypatch.setenv("CROSSREE_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("LOCAL_RANK", raising=False)
    monkeypatch.setattr("crossree_allennlp.utils.devices._count_gpus", lambda: 2)
    monkeypatch.setattr("stanza.resources.common.download_resources_json", Mock())
    monkeypatch.setattr("crossree_allennlp.annotators.stanza_annotator.StanzaResources", Mock())
    monkeypatch.setattr("stanza.Pipeline", lambda *_, device, **__: raise_device(device))
    monkeypatch.setattr(
        "crossree_allennlp.archives.OpenArchive.load_predictor", lambda _, device: raise_device(device)
    )
    monkeypatch.setattr(PooledTransformer, "to", lambda _, device: raise_device(device))


def parse_document(annotator):
    list(annotator.annotate([RAW], trees=True))


@pytest.mark.parametrize(
    ("requested", "stanza", "parser"), [(None, "cuda:0", 0), (1, "cuda:1", 1), (-1, "cpu", -1)]
)
def test_an_annotator_keeps_the_device_that_it_was_built_for(requested, stanza, parser):
    with use_annotator_device(requested):
        annotators = {stanza: StanzaAnnotator(), parser: ParserAnnotator(str(RELEASED))}
    for device, annotator in annotators.items():
        with pytest.raises(DeviceRequested, match=f"^{device}$"):
            parse_document(annotator)


def test_by_default_each_process_takes_its_own_gpu(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_initialized", lambda: True)
    monkeypatch.setattr(torch.cuda, "current_device", lambda: 1)
    assert get_default_device() == 1
    monkeypatch.setenv("LOCAL_RANK", "2")
    assert get_default_device() == 0


def test_a_missing_gpu_is_named():
    with use_annotator_device(2), pytest.raises(InputError, match="no GPU 2, as torch finds 2"):
        StanzaAnnotator()


def test_an_archives_annotator_takes_the_models_device():
    archive = load_archive(RELEASED, -1, {"validation_dataset_reader.annotator": "stanza"})
    with pytest.raises(DeviceRequested, match="cpu"):
        parse_document(archive.validation_dataset_reader.annotator)


@pytest.mark.parametrize(
    ("command", "config", "overrides", "device"),
    [
        ("train", "gate_cccar_en_ar", '{"trainer.cuda_device": -1}', "cpu"),
        ("train", "gate_cccar_en_ar", '{"trainer.cuda_device": 1}', "cuda:1"),
        ("train", "gate_cccar_en_ar", '{"distributed": {"cuda_devices": [-1, -1]}}', "cpu"),
        ("find-lr", "gate_cccar_en_ar", '{"trainer.cuda_device": -1}', "cpu"),
        ("train", "tree_lstm_en_es", '{"trainer.cuda_device": -1}', "cpu"),  # its vectors
    ],
)
def test_training_gives_its_device_to_the_tools(command, config, overrides, device, tmp_path, tiny_encoder):
    variables = {"ENCODER": tiny_encoder}
    if config != "tree_lstm_en_es":
        variables["DATA"] = save([RAW.replace(entities=[])], tmp_path / "data/en.train.jsonl").parent
    path = CONFIGS / f"{config}.jsonnet"
    with pytest.raises(DeviceRequested, match=f"^{device}$"):
        run_allennlp(command, path, "-s", tmp_path / "run", "-o", overrides, **variables)


@pytest.mark.parametrize("subcommand", ["annotate", "vectors"])
def test_the_subcommands_take_a_device(subcommand, tmp_path, tiny_encoder, monkeypatch):
    monkeypatch.setenv("CROSSREE_ENCODER", str(tiny_encoder))
    documents = save([RAW], tmp_path / "in.jsonl")
    with pytest.raises(DeviceRequested, match="cpu"):
        main([subcommand, str(documents), "-o", str(tmp_path / "out"), "--cuda-device", "-1"])
