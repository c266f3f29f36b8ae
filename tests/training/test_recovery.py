"""Real kills. Set TEST_KILLS=21 for more of those at random times."""

import os
import random
import re
import resource
import shutil
import signal
import time
from functools import cache, partial

import pytest
import torch
from allennlp.predictors import Predictor

from crossree_allennlp.documents import read_documents
from crossree_allennlp.modules import PooledTransformer
from crossree_allennlp.training import AtomicCheckpointer
from tests.running import SMALL_MODEL, train
from tests.training.processes import CPU, archived_weights, assert_same_result, read_scores, signal_at, start


def create_early_stopping_overrides(trainer):
    """The dev loss falls, so the first epoch stays the best, and patience ends the run after the third."""
    overrides = {"validation_metric": "+loss", "patience": 2, "checkpointer.save_every_num_batches": 2}
    return {f"{trainer}.{name}": value for name, value in overrides.items()}


CACHED_LAYER = {"model.embedder.depth": 1, "model.embedder.frozen": 0.5}
OVERRIDES = {
    "triggers": CPU
    | create_early_stopping_overrides("trainer")
    | CACHED_LAYER
    | {"model.alignments": [{"type": "class"}], "model.head.none_margin": 50},
    "joint": CPU | SMALL_MODEL["joint"] | CACHED_LAYER | {"trainer.checkpointer.save_every_num_batches": 2},
    "tree_lstm_en_es": CPU
    | create_early_stopping_overrides("trainer")
    | {"model.triggers.none_margin": 50}  # early stopping needs an F1 above 0
    | {"model.arguments.hidden_dims": [16]}  # with dropout
    | {"argument_trainer.num_epochs": 2, "argument_trainer.checkpointer.save_every_num_batches": 2},
}


@pytest.fixture(scope="module")
def variables(tiny_encoder):
    return {"ENCODER": tiny_encoder, "EPOCHS": 5, "FRACTION": 0.2, "METHOD": "self_training"}


def get_config_variables(config, variables):
    return variables | {"METHOD": "source_only"} if config == "tree_lstm_en_es" else variables


@pytest.fixture(scope="module")
def launch(variables):
    def start_run(config, run_directory, *options, before=None):
        config_variables = get_config_variables(config, variables)
        return start(config, run_directory, OVERRIDES[config], *options, before=before, **config_variables)

    return start_run


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory, variables):
    """Trained in this process, whose hashes of strings differ from those of the others."""

    @cache
    def run(config):
        run_directory = tmp_path_factory.mktemp("unbroken") / "run"
        train(config, run_directory, OVERRIDES[config], **get_config_variables(config, variables))
        return run_directory

    return run


def test_the_same_seed_gives_the_same_model_and_another_seed_another(tmp_path, launch, unbroken, variables):
    launch("triggers", tmp_path / "same").succeed()
    assert_same_result(tmp_path / "same", unbroken("triggers"))
    train("triggers", tmp_path / "other", OVERRIDES["triggers"], **variables | {"SEED": 1, "EPOCHS": 1})
    assert read_scores(tmp_path / "other")["test_loss"] != read_scores(tmp_path / "same")["test_loss"]


KILLS = {
    "triggers": [
        ("open", ".config.*"),
        ("open", "encoder/config.json"),
        ("open", "vocabulary/*labels.txt"),
        ("os.rename", "training_state_e0_b2.th"),
        ("os.link", "best.th"),
        ("os.remove", "training_state_e1_b0.th"),
        ("open", ".training_state_e3_b0.*"),
        ("open", "metrics.json"),
        ("os.rename", "model.tar.gz"),
    ],
    "tree_lstm_en_es": [
        ("os.rename", "run/vectors"),
        ("os.rename", "run/stage_metrics.json"),
        ("os.link", "arguments/best.th"),
        ("os.rename", "arguments/training_state_e2_b0.th"),
        ("open", "metrics.json"),
    ],
}


@pytest.mark.parametrize("config", KILLS)
def test_a_run_that_is_killed_at_each_kind_of_write_recovers(config, tmp_path, launch, unbroken):
    expected, run = read_scores(unbroken(config)), tmp_path / "run"
    first_stage = "trigger_stage_" * (config == "tree_lstm_en_es")
    assert (expected[f"{first_stage}best_epoch"], expected[f"{first_stage}epoch"]) == (0, 2)
    for kill in KILLS[config]:
        attempt = launch(config, run, "--recover", before=partial(signal_at, *kill))
        assert attempt.wait() == -signal.SIGKILL, (kill, attempt.output())
    launch(config, run, "--recover").succeed()
    assert_same_result(run, unbroken(config))
    assert list_files(run) == list_files(unbroken(config))


def test_self_training_recovers_its_labels(tmp_path, launch, unbroken):
    """Killed before the labels exist, as they are saved, and in the middle of an epoch that uses them."""
    run = tmp_path / "run"
    for checkpoint in ("e2_b0", "e3_b0", "e3_b2", "e4_b0"):
        kill = partial(signal_at, "os.rename", f"training_state_{checkpoint}.th")
        assert launch("joint", run, "--recover", before=kill).wait() == -signal.SIGKILL
    launch("joint", run, "--recover").succeed()
    assert_same_result(run, unbroken("joint"))
    assert "triggers_self_training" in (run / "out.log").read_text()


def test_a_run_whose_cache_is_too_small_recovers(tmp_path, variables, monkeypatch):
    """A window that is not cached is encoded with its training batch, which changes its last digits."""
    overrides = OVERRIDES["joint"] | {"model.embedder.cache_megabytes": 0.25}
    variables = variables | {"EPOCHS": 2, "FRACTION": 0.5}
    remaining_bytes, clear_cache = [], PooledTransformer.clear_cache

    def record_and_clear_cache(embedder):
        if getattr(embedder, "_cache", None):
            remaining_bytes.append(embedder.remaining_cache_bytes)
        clear_cache(embedder)

    monkeypatch.setattr(PooledTransformer, "clear_cache", record_and_clear_cache)
    train("joint", tmp_path / "unbroken", overrides, **variables)
    assert max(remaining_bytes) < 0  # some windows were cached, and others did not fit
    kill = partial(signal_at, "os.rename", "training_state_e1_b4.th")
    assert start("joint", tmp_path / "run", overrides, before=kill, **variables).wait() == -signal.SIGKILL
    train("joint", tmp_path / "run", overrides, "--recover", **variables)
    assert_same_result(tmp_path / "run", tmp_path / "unbroken")


@pytest.mark.parametrize("leftover", ["model_state_e4_b4.th", "training_state_e4_b4.th"])
def test_recovery_removes_what_the_last_checkpoint_replaced(leftover, tmp_path, launch, unbroken):
    run = tmp_path / "run"
    assert launch("joint", run, before=partial(signal_at, "os.remove", leftover)).wait() == -signal.SIGKILL
    assert (run / leftover).exists()
    launch("joint", run, "--recover").succeed()
    assert_same_result(run, unbroken("joint"))
    assert list_files(run) == list_files(unbroken("joint"))


def list_files(run):
    return {path.relative_to(run) for path in run.rglob("*")}


@pytest.mark.parametrize("config", OVERRIDES)
def test_a_run_that_is_killed_at_a_random_time_recovers(config, tmp_path, launch, unbroken):
    """Each kill is in a run of its own. It waits for a random epoch first, as a machine's speed varies."""
    rng, remaining_kills = random.Random(config), int(os.environ.get("TEST_KILLS", 3)) // len(OVERRIDES)
    start_time, end_time = (
        (unbroken(config) / name).stat().st_mtime for name in ("vocabulary", "model.tar.gz")
    )
    markers = [
        "vocabulary",
        *sorted(path for path in list_files(unbroken(config)) if path.match("metrics_epoch_*")),
    ]
    while remaining_kills:
        run, marker, delay = (
            tmp_path / "run",
            rng.choice(markers),
            rng.uniform(0, (end_time - start_time) / len(markers)),
        )
        attempt = launch(config, run)
        while attempt.process.is_alive() and not (run / marker).exists():
            time.sleep(0.01)
        attempt.process.join(delay)
        attempt.process.kill()
        if attempt.wait() == -signal.SIGKILL:
            saved = sorted(str(path) for path in list_files(run) if path.match("*model[._]*"))
            print(f"{config}: killed {delay:.2f} s after {marker}, leaving {saved}")
            launch(config, run, "--recover").succeed()
            remaining_kills -= 1
        assert_same_result(run, unbroken(config))
        shutil.rmtree(run)


def test_a_run_with_allennlps_own_loader_recovers_its_dropout(tmp_path, tiny_encoder):
    overrides = CPU | {"model.embedder.depth": 1, "data_loader": {"batch_size": 64, "shuffle": True}}
    start_run = partial(start, "parser", overrides=overrides, ENCODER=tiny_encoder, EPOCHS=2)
    start_run(tmp_path / "unbroken").succeed()
    kill = partial(signal_at, "open", "metrics_epoch_1.json")
    assert start_run(tmp_path / "run", before=kill).wait() == -signal.SIGKILL
    start("parser", tmp_path / "run", overrides, "--recover", ENCODER=tiny_encoder, EPOCHS=2).succeed()
    assert_same_result(tmp_path / "run", tmp_path / "unbroken")


def test_a_run_begun_with_allennlps_checkpointer_recovers_from_a_torn_checkpoint(
    tmp_path, unbroken, variables
):
    run, upstream_overrides = (
        tmp_path / "run",
        OVERRIDES["triggers"] | {"trainer.checkpointer.type": "default"},
    )
    kill = partial(signal_at, "open", "metrics_epoch_1.json")
    assert start("triggers", run, upstream_overrides, before=kill, **variables).wait() == -signal.SIGKILL
    complete_file = (run / "best.th").read_bytes()
    (run / "model_state_e2_b0.th").write_bytes(complete_file)
    (run / "training_state_e2_b0.th").write_bytes(complete_file[:1000])
    train("triggers", run, OVERRIDES["triggers"], "--recover", **variables)
    assert_same_result(run, unbroken("triggers"))


def test_recovery_names_the_setting_that_changed(unbroken, variables):
    with pytest.raises(SystemExit, match=r"trainer\.num_epochs was 5 and is now 6"):
        train(
            "triggers", unbroken("triggers"), OVERRIDES["triggers"], "--recover", **variables | {"EPOCHS": 6}
        )


def test_removing_the_checkpoint_of_batch_1_leaves_that_of_batch_12(tmp_path):
    for name in ("model_state_e0_b1", "training_state_e0_b1", "model_state_e0_b12", "training_state_e0_b12"):
        torch.save({}, tmp_path / f"{name}.th")
    checkpointer = AtomicCheckpointer(tmp_path)
    checkpointer._remove_checkpoint(0, 1)
    assert checkpointer._find_all_checkpoints() == {(0, 12)}


@pytest.mark.parametrize(
    ("config", "signal_number", "path_pattern", "best"),
    [
        ("triggers", signal.SIGTERM, "metrics_epoch_1.json", "best.th"),
        ("tree_lstm_en_es", signal.SIGINT, "arguments/metrics_epoch_0.json", None),
        ("tree_lstm_en_es", signal.SIGINT, "arguments/metrics_epoch_1.json", "arguments/best.th"),
    ],
)
def test_an_interrupted_run_leaves_its_best_epoch_or_says_why_not(
    config, signal_number, path_pattern, best, tmp_path, launch, data
):
    run = tmp_path / "run"
    attempt = launch(config, run, before=partial(signal_at, "open", path_pattern, signal_number))
    assert attempt.wait() == 128 + signal_number
    assert "Traceback" not in attempt.output()
    assert f"-s {run} --recover" in attempt.output()
    assert ("holds the best epoch so far" if best else "no archive was written") in attempt.output()
    assert (run / "model.tar.gz").exists() == bool(best)
    if best:
        torch.testing.assert_close(archived_weights(run), torch.load(run / best), rtol=0, atol=0)
        document = next(read_documents(data / "en.dev.jsonl"))
        (predicted,) = Predictor.from_path(run / "model.tar.gz").predict_documents([document])
        assert predicted.text == document.text


def limit_files(size):
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def test_a_full_disk_is_one_message_and_keeps_the_last_checkpoint(tmp_path, launch, unbroken):
    run = tmp_path / "run"
    launch("triggers", run, before=partial(signal_at, "open", "metrics_epoch_1.json")).wait()
    saved = {path: path.read_bytes() for path in run.glob("*.th")}
    assert len(saved) == 3
    # No space for a checkpoint; then none for the log or the tokenizer either.
    for size in (min(map(len, saved.values())) - 1000, (run / "config.json").stat().st_size):
        attempt = launch("triggers", run, "--recover", before=partial(limit_files, size))
        assert attempt.wait() == 1
        assert "Traceback" not in attempt.output()
        message = attempt.output().splitlines()[-1]
        assert re.fullmatch(
            f"error: {re.escape(str(run))}.*File too large.*free disk space.*--recover", message
        )
        assert {path: path.read_bytes() for path in run.glob("*.th")} == saved
    launch("triggers", run, "--recover").succeed()
    assert_same_result(run, unbroken("triggers"))
