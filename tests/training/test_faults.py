import json
import math
import os
import shutil
import signal
import time
from functools import partial

import pytest
import torch

from crossree_allennlp.alignment import LanguageAdversarial, Term
from crossree_allennlp.modules import CrfTagger
from tests.running import train
from tests.training.processes import CPU, signal_at, start


@pytest.fixture
def variables(tiny_encoder):
    return {"ENCODER": tiny_encoder, "EPOCHS": 2, "FRACTION": 0.1, "METHOD": "ladv"}


@pytest.mark.parametrize("value", [math.nan, math.inf, -math.inf])
def test_a_loss_that_is_not_finite_is_named(value, tmp_path, variables, monkeypatch):
    terms = {"finite": Term(torch.tensor(1.0), 1), "broken": Term(torch.tensor(value), 1)}
    monkeypatch.setattr(LanguageAdversarial, "forward", lambda *_: terms)
    with pytest.raises(SystemExit, match=f"^error: training diverged: the broken loss is {value}; lower"):
        train("triggers", tmp_path / "run", CPU, **variables)


@pytest.mark.parametrize(("config", "term"), [("fmbert", "masked_language"), ("parser", "tag")])
def test_models_without_alignments_name_the_loss_too(config, term, tmp_path, tiny_encoder, monkeypatch):
    infinite_loss = torch.tensor(math.inf, requires_grad=True)
    monkeypatch.setattr(torch.nn.functional, "cross_entropy", lambda *_, **__: infinite_loss)
    with pytest.raises(SystemExit, match=f"diverged: the {term} loss is inf; lower the learning rate"):
        train(config, tmp_path / "run", CPU, ENCODER=tiny_encoder)


def test_weights_that_are_not_finite_do_not_replace_the_last_checkpoint(tmp_path, variables, monkeypatch):
    def forward(self, source, target):
        if not (tmp_path / "best.th").exists():
            return {}
        # Zero, with a gradient that is not a number.
        return {"root": Term((source.words * 0).sum().sqrt(), 1)}

    monkeypatch.setattr(LanguageAdversarial, "forward", forward)
    with pytest.raises(SystemExit, match=r"training diverged: embedder\S+ is not finite"):
        train("triggers", tmp_path, CPU | {"trainer.checkpointer.save_every_num_batches": 1}, **variables)
    (checkpoint,) = tmp_path.glob("model_state_*.th")
    assert checkpoint.name == "model_state_e1_b0.th"
    assert not any(weight.isnan().any() for weight in torch.load(checkpoint).values())


@pytest.mark.parametrize(
    ("step", "hint"),
    [
        ("get_loss", r"lower data_loader.batch_size \(now 8\) and data_loader.target_batch_size \(now 8\)"),
        ("decode_spans", "set or lower validation_data_loader.batch_size"),
    ],
)
def test_gpu_out_of_memory_names_the_setting_to_lower(step, hint, tmp_path, variables, monkeypatch):
    def raise_out_of_memory(*_):
        raise torch.OutOfMemoryError("CUDA out of memory")

    monkeypatch.setattr(CrfTagger, step, raise_out_of_memory)
    with pytest.raises(SystemExit, match=f"^error: the GPU ran out of memory; {hint}"):
        train("triggers", tmp_path / "run", CPU, **variables)


def test_progress_goes_to_the_log_and_only_on_request_to_a_file(tmp_path, variables, capsys):
    train("triggers", tmp_path / "quiet", CPU, **variables)
    assert "it/s" not in capsys.readouterr().err
    assert "it/s" in (tmp_path / "quiet" / "out.log").read_text()
    train("triggers", tmp_path / "asked", CPU, "--file-friendly-logging", **variables)
    assert "it/s" in capsys.readouterr().err


def read_tree(directory):
    return {path: path.is_file() and path.read_bytes() for path in directory.rglob("*")}


@pytest.fixture
def old_run(tmp_path):
    run = tmp_path / "run"
    (run / "vocabulary").mkdir(parents=True)
    (run / "config.json").write_text(json.dumps({"trainer": {}}))
    (run / "meta.json").write_text("{}")
    (run / "vocabulary" / "labels.txt").write_text("O\n")
    (run / "best.th").write_text("old")
    return run


def test_force_replaces_the_outputs_and_keeps_the_users_files(old_run, tmp_path, variables, data):
    (tmp_path / "linked").mkdir()
    (tmp_path / "linked" / "notes").touch()
    (old_run / "encoder").symlink_to(tmp_path / "linked")
    (old_run / "metrics_epoch_7.json").touch()
    shutil.copytree(data, old_run / "data")
    user_files = ["notes.md", "best-2024.th", "metrics_ar.json", ".predicted.1.partial.jsonl"]
    for name in user_files:
        (old_run / name).write_text(name)
    train("triggers", old_run, CPU, "--force", **variables, DATA=old_run / "data")
    assert (old_run / "best.th").read_bytes() != b"old"
    assert not (old_run / "metrics_epoch_7.json").exists()
    assert not list(old_run.glob(".previous_run*"))
    assert [(old_run / name).read_text() for name in user_files] == user_files
    assert list((tmp_path / "linked").iterdir()) == [tmp_path / "linked" / "notes"]


def test_force_keeps_the_old_run_if_the_new_data_is_invalid(old_run, tmp_path, variables, data):
    shutil.copytree(data, tmp_path / "data")
    (tmp_path / "data" / "ar.test.jsonl").write_text("{oops")
    before = read_tree(old_run)
    with pytest.raises(SystemExit, match=r"ar\.test\.jsonl, line 1"):
        train("triggers", old_run, CPU, "--force", **variables, DATA=tmp_path / "data")
    assert read_tree(old_run) == before


@pytest.mark.parametrize(
    "kill_point", [("os.rename", ".previous_run.moving/best.th"), ("open", "*labels.txt")]
)
def test_the_next_command_restores_the_old_run_after_a_killed_force(kill_point, old_run, variables):
    before = read_tree(old_run)
    attempt = start("triggers", old_run, CPU, "--force", before=partial(signal_at, *kill_point), **variables)
    assert attempt.wait() == -signal.SIGKILL
    with pytest.raises(SystemExit, match="already exists"):
        train("triggers", old_run, CPU, **variables)
    assert read_tree(old_run) == before


@pytest.mark.parametrize("input_type", ["encoder", "linked encoder", "vectors", "home directory"])
def test_force_does_not_replace_an_output_that_is_an_input(
    input_type, old_run, tmp_path, variables, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    shutil.copytree(variables["ENCODER"], old_run / "encoder")
    (tmp_path / "link").symlink_to(old_run / "encoder")
    variables |= {
        "encoder": {"ENCODER": "run"},
        "linked encoder": {"ENCODER": "link"},
        "vectors": {"VECTORS": "en=run/best.th:ar=other.vec"},
        "home directory": {"VECTORS": "en=~/run/best.th"},
    }[input_type]
    before = read_tree(old_run)
    with pytest.raises(SystemExit, match=r"would replace \S+, which this run reads"):
        train("triggers", old_run, CPU, "--force", **variables)
    assert read_tree(old_run) == before


@pytest.mark.parametrize("option", ["--force", "--recover"])
def test_a_second_command_on_the_same_directory_is_rejected(option, tmp_path, variables):
    run = tmp_path / "run"
    pause = partial(signal_at, "open", "metrics_epoch_1.json", signal.SIGSTOP)
    first = start("triggers", run, CPU, before=pause, **variables)
    while first.process.is_alive() and not (run / "best.th").exists():
        time.sleep(0.05)
    try:
        with pytest.raises(SystemExit, match="is in use by another training process"):
            train("triggers", run, CPU, option, **variables)
    finally:
        while first.process.is_alive():
            os.kill(first.process.pid, signal.SIGCONT)
            first.process.join(0.1)
    first.succeed()


@pytest.mark.parametrize("option", ["--force", "--recover", "--dry-run"])
@pytest.mark.parametrize(
    "files",
    [
        {"thesis.tex": "mine"},
        {"meta.json": "{}"},
        {"config.json": '{"trainer": {}}'},
        {"config.json": '{"model_type": "bert"}', "meta.json": "{}"},
        {"config.json": '{"trainer": {}}', "meta.json": "{}", "weights.th": "an unpacked archive"},
    ],
)
def test_a_directory_that_is_not_a_run_is_not_modified(files, option, tmp_path, variables):
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    before = read_tree(tmp_path)
    with pytest.raises(SystemExit, match=r"is not the directory of a training run|already exists"):
        train("triggers", tmp_path, CPU, option, **variables)
    assert read_tree(tmp_path) == before


def test_a_run_of_an_earlier_format_is_not_recovered(old_run, variables):
    (old_run / "crossree.json").write_text('{"format_version": 1}')
    (old_run / "model_state_e1_b0.th").write_text("old")
    before = read_tree(old_run)
    with pytest.raises(SystemExit, match="an earlier version started this run"):
        train("triggers", old_run, CPU, "--recover", **variables)
    assert read_tree(old_run) == before


def test_a_file_is_not_taken_for_a_directory(old_run, variables):
    with pytest.raises(SystemExit, match="is a file"):
        train("triggers", old_run / "best.th", CPU, "--force", **variables)
    assert (old_run / "best.th").read_text() == "old"
