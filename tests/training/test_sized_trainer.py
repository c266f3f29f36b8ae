import json

import pytest
import torch

from tests.running import SMALL_MODEL, run_allennlp, train
from tests.training.processes import CPU, archived_weights


@pytest.fixture
def count_epochs(tmp_path, tiny_encoder, data):
    def run(config, overrides, **variables):
        variables |= {"ENCODER": tiny_encoder, "DATA": data, "METHOD": "source_only"}
        return train(config, tmp_path, SMALL_MODEL[config] | overrides, **variables)["epoch"] + 1

    return run


@pytest.mark.parametrize(
    ("config", "parameters", "epochs"),
    [
        ("joint", {"steps": 1}, 2),
        ("joint", {"steps": 9}, 3),
        ("joint", {"steps": 1, "num_epochs": 1}, 1),
        ("entities", {"steps": 1}, 5),
        ("entities", {"steps": 21}, 7),
    ],
)
def test_the_epochs_follow_the_size_of_the_corpus_unless_they_are_set(
    config, parameters, epochs, count_epochs
):
    overrides = {f"trainer.{name}": value for name, value in parameters.items()}
    assert count_epochs(config, overrides, FRACTION=0.25) == epochs  # 48 sentences are three steps


@pytest.mark.parametrize("config", ["triggers", "relations", "joint"])
def test_a_small_corpus_gets_the_most_epochs(config, count_epochs):
    overrides = {"trainer.checkpointer": None, "validation_data_path": None, "test_data_path": None}
    assert count_epochs(config, overrides, FRACTION=0.05) == 30


@pytest.fixture
def train_entities(tmp_path, tiny_encoder, data):
    """By default an epoch has three batches of 16 sentences."""

    def run(overrides, name="run", **variables):
        defaults = {
            "ENCODER": tiny_encoder,
            "DATA": data,
            "METHOD": "source_only",
            "FRACTION": 0.25,
            "EPOCHS": 2,
        }
        return train("entities", tmp_path / name, CPU | overrides, **defaults | variables)

    return run


def load_training_state(run):
    (path,) = run.glob("training_state_*.th")
    return torch.load(path, weights_only=False)


def test_the_tensorboard_callback_logs_each_step(train_entities, tmp_path):
    callback = {"type": "tensorboard", "summary_interval": 1, "distribution_interval": 3}
    callback |= {
        "batch_size_interval": 1,
        "should_log_learning_rate": True,
        "should_log_parameter_statistics": True,
    }
    train_entities({"trainer.callbacks": [callback]})
    training, validation = (
        b"".join(path.read_bytes() for path in (tmp_path / "run/log" / name).iterdir())
        for name in ("train", "validation")
    )
    assert training.count(b"batch_loss_mov_avg") == training.count(b"gradient_norm") == 6
    assert b"learning_rate/embedder" in training
    assert b"parameter_histogram/heads" in training
    assert validation.count(b"recall") == 2


def test_the_moving_average_is_validated_and_archived(train_entities, tmp_path, data):
    overrides = {"trainer.moving_average": {"type": "exponential"}, "trainer.optimizer.lr": 0.03}
    metrics = train_entities(overrides | {"trainer.validation_metric": "-loss"})
    assert metrics["best_epoch"] == 1
    run, name = tmp_path / "run", "heads.entities.classifier.weight"
    average = load_training_state(run)["moving_average"]["shadows"][name]
    assert torch.equal(archived_weights(run)[name], average)
    assert not torch.equal(torch.load(run / "model_state_e2_b0.th")[name], average)
    run_allennlp(
        "evaluate", run / "model.tar.gz", data / "en.dev.jsonl", "--output-file", tmp_path / "dev.json"
    )
    assert json.loads((tmp_path / "dev.json").read_text())["f1"] == metrics["best_validation_f1"] > 0


def test_two_accumulated_batches_equal_one_of_twice_the_size(train_entities, tmp_path):
    deterministic = {"model.embedder.frozen": 1, "model.head.dropout": 0}
    deterministic["trainer.optimizer"] = {"type": "sgd", "lr": 0.1}
    accumulated = {"data_loader.batch_size": 8, "trainer.num_gradient_accumulation_steps": 2}
    expected = train_entities(deterministic, "single")
    actual = train_entities(deterministic | accumulated, "accumulated")
    assert actual["training_loss"] == pytest.approx(expected["training_loss"], rel=1e-4)
    torch.testing.assert_close(
        archived_weights(tmp_path / "accumulated"), archived_weights(tmp_path / "single")
    )


def test_steps_counts_optimizer_steps(train_entities):
    overrides = {"trainer.num_epochs": None, "trainer.steps": 2, "trainer.epoch_range": [1, 30]}
    assert train_entities(overrides | {"trainer.num_gradient_accumulation_steps": 3})["epoch"] + 1 == 2


def test_reduce_on_plateau_follows_the_dev_metric(train_entities, tmp_path):
    scheduler = {"type": "reduce_on_plateau", "mode": "max", "factor": 0.5, "patience": 0}
    # The dev loss falls, so only the first epoch is a new maximum.
    overrides = {"trainer.learning_rate_scheduler": scheduler, "trainer.validation_metric": "+loss"}
    train_entities(overrides | {"trainer.optimizer.lr": 0.004}, EPOCHS=3)
    assert load_training_state(tmp_path / "run")["optimizer"]["param_groups"][-1]["lr"] == pytest.approx(
        0.001
    )


@pytest.mark.parametrize(
    "loader", [{"batch_size": 16, "shuffle": True}, {"batch_sampler": {"type": "bucket", "batch_size": 16}}]
)
def test_allennlps_data_loader_trains_and_gives_the_same_dev_scores(loader, train_entities, tmp_path, data):
    overrides = {"data_loader": loader, "validation_data_loader": {"batch_size": 5}}
    metrics = train_entities(
        overrides | {"model.head.none_margin": 50, "trainer.optimizer.lr": 0.03}, EPOCHS=1
    )
    archive, output = tmp_path / "run/model.tar.gz", tmp_path / "dev.json"
    run_allennlp("evaluate", archive, data / "en.dev.jsonl", "--output-file", output)
    assert json.loads(output.read_text())["f1"] == metrics["best_validation_f1"] > 0


def test_the_callbacks_that_older_configs_name_change_nothing(train_entities, tmp_path):
    names = ("epoch_summary", "alignment_epochs", "refill_cache", "workers_agree", "patient_at_zero")
    train_entities({}, "current", METHOD="self_training")
    train_entities({"trainer.callbacks": [{"type": name} for name in names]}, "older", METHOD="self_training")
    torch.testing.assert_close(
        archived_weights(tmp_path / "older"), archived_weights(tmp_path / "current"), rtol=0, atol=0
    )


def test_a_run_whose_dev_f1_stays_at_0_fails_early(train_entities, tmp_path):
    # A `SystemExit` with a message is exit status 1.
    with pytest.raises(
        SystemExit, match=r"^error: the dev F1 is still 0 after 4 epochs \(12 steps\).*zero_f1_steps"
    ):
        train_entities({"model.head.none_margin": -1000, "trainer.zero_f1_steps": 10}, EPOCHS=30)
    assert not (tmp_path / "run/model.tar.gz").exists()


def test_a_run_that_learns_continues_past_zero_f1_steps(train_entities):
    assert train_entities({"trainer.optimizer.lr": 0.03, "trainer.zero_f1_steps": 1}, EPOCHS=4)["epoch"] == 3
