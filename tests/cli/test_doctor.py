import json
import shutil
import sys
from importlib import metadata
from unittest.mock import Mock

import huggingface_hub
import pytest
import torch
from safetensors.torch import load_file, save_file

from crossree_allennlp.cli.doctor import (
    NOTE,
    OK,
    PROBLEM,
    check_device,
    check_encoder,
    check_stanza,
    check_trees,
)


@pytest.fixture(autouse=True)
def _isolate_environment(monkeypatch, tmp_path):
    monkeypatch.setenv("STANZA_RESOURCES_DIR", str(tmp_path / "stanza"))
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr("socket.socket.connect", connect := Mock(side_effect=OSError))
    monkeypatch.setattr("socket.getaddrinfo", connect)
    yield
    connect.assert_not_called()


@pytest.fixture
def run_failing_doctor(crossree, capsys):
    """Runs a doctor who must fail, and returns the output."""

    def run():
        with pytest.raises(SystemExit, match="problems to fix"):
            crossree("doctor")
        return capsys.readouterr().out

    return run


def test_valid_install_with_nothing_downloaded(crossree, monkeypatch):
    monkeypatch.setenv("CROSSREE_TARGET", "zh, es")
    out, _ = crossree("doctor")
    states = [line.split()[:2] for line in out.splitlines() if not line.startswith(" ")]
    assert states[:2] == [[OK, "versions"], [OK, "bridge"]]
    assert states[3:] == [[NOTE, "encoder"]] * 2 + [[NOTE, "parser"]] * 3
    assert "for triggers.jsonnet, sentence-transformers/LaBSE is not on this machine" in out
    assert "hf download google-bert/bert-base-multilingual-cased" in out
    assert 'stanza.download("es")' in out


def test_wrong_and_missing_libraries_get_their_commands(run_failing_doctor, monkeypatch):
    installed = metadata.version

    def version(name):
        return (
            "4.20.0" if name == "transformers" else installed(name.replace("allennlp-models", "absent-one"))
        )

    monkeypatch.setattr(metadata, "version", version)
    monkeypatch.setitem(sys.modules, "allennlp_models", None)
    monkeypatch.setitem(sys.modules, "allennlp_models.tagging", None)
    out = run_failing_doctor()
    assert "transformers is 4.20.0" in out
    assert "-m pip install 'transformers" in out
    assert "allennlp-models is not installed" in out
    assert "-m pip install --no-deps allennlp==2.10.1 allennlp-models==2.10.1 cached-path==1.8.10" in out
    assert "allennlp_models.tagging does not import" in out


def test_missing_hook(run_failing_doctor, monkeypatch):
    monkeypatch.setattr(
        sys, "meta_path", [finder for finder in sys.meta_path if "Crossree" not in repr(finder)]
    )
    assert "did not run crossree_allennlp.pth" in run_failing_doctor()


@pytest.mark.parametrize("variable", ["DATA", "TREES", "ENCODER"])
def test_variable_that_names_nothing(run_failing_doctor, monkeypatch, tmp_path, variable):
    monkeypatch.setenv(f"CROSSREE_{variable}", str(tmp_path / "absent"))
    out = run_failing_doctor()
    assert f"{tmp_path / 'absent'}: no such" in out
    assert f"CROSSREE_{variable}" in out


def test_trees_may_come_from_several_paths(tmp_path):
    assert check_trees(f"{tmp_path}:{tmp_path.parent}").state == OK
    assert check_trees(f"{tmp_path}:absent")[:2] == (PROBLEM, "absent: no such file or directory")


def test_driver_that_torch_cannot_use(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(torch.version, "cuda", None)
    monkeypatch.setattr(shutil, "which", lambda name: name)
    assert "CUDA build" in check_device().hint


@pytest.mark.parametrize(
    ("files", "part"), [("*.safetensors", "model.safetensors"), ("[tv]o[kc]*", "tokenizer")]
)
def test_encoder_needs_all_of_its_parts(tiny_encoder, tmp_path, files, part):
    directory = shutil.copytree(tiny_encoder, tmp_path / "run" / "encoder")
    assert check_encoder(str(directory)).state == check_encoder(str(directory.parent)).state == OK
    for path in directory.glob(files):
        path.unlink()
    state, message, _ = check_encoder(str(directory))
    assert (state, message.startswith(str(directory)), part in message) == (PROBLEM, True, True)


def test_encoder_with_weights_under_another_prefix(tiny_encoder, tmp_path):
    directory = shutil.copytree(tiny_encoder, tmp_path / "encoder")
    weights = load_file(directory / "model.safetensors")
    save_file({f"backbone.{key}": value for key, value in weights.items()}, directory / "model.safetensors")
    state, message, _ = check_encoder(str(directory))
    assert (state, "another key prefix" in message) == (PROBLEM, True)


def test_encoder_in_the_hubs_cache(tiny_encoder, tmp_path, monkeypatch):
    cached = tmp_path / "hub" / "models--invented--tiny"
    shutil.copytree(tiny_encoder, cached / "snapshots" / "0abc")
    (cached / "refs").mkdir()
    (cached / "refs" / "main").write_text("0abc")
    assert [check_encoder(name).state for name in ("invented/tiny", "invented/other")] == [OK, NOTE]
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    assert [check_encoder(name).state for name in ("invented/tiny", "invented/other")] == [OK, PROBLEM]


def test_stanzas_models(tmp_path):
    models = {"tokenize": "a", "pos": "b", "lemma": "identity", "depparse": "c", "ner": "unused"}
    dependencies = {"pretrain": "d", "forward_charlm": "e", "backward_charlm": "f"}
    entry = {
        processor: {package: {"md5": ""}} for processor, package in models.items() if processor != "lemma"
    }
    entry["pos"]["b"]["dependencies"] = [
        {"model": key, "package": value} for key, value in dependencies.items()
    ]
    resources = {"zh": {"alias": "zh-hans"}, "zh-hans": entry | {"packages": {"default": models}}}
    (directory := tmp_path / "stanza").mkdir()
    (directory / "resources.json").write_text(json.dumps(resources))
    for processor in ("tokenize", "pos", "depparse", *dependencies):
        assert check_stanza("zh").state == NOTE
        assert processor in check_stanza("zh").text
        (directory / "zh-hans" / processor).mkdir(parents=True)
        (directory / "zh-hans" / processor / f"{(models | dependencies)[processor]}.pt").touch()
    assert check_stanza("zh").state == check_stanza("zh-CN").state == check_stanza("ZH").state == OK
    assert check_stanza("xq").text == "Stanza lists no parser for xq"
    (directory / "resources.json").write_text("{")
    assert check_stanza("zh").state == PROBLEM
