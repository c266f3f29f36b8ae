"""CPU processes over gloo, on the loopback address."""

import json
import math
import shutil
import socket
from collections import Counter
from functools import partial
from unittest.mock import patch

import pytest
import torch
from allennlp.data import Vocabulary

from crossree_allennlp.corpora.releases import SAMPLES
from crossree_allennlp.data.batching import SUBWORDS_PER_BATCH
from crossree_allennlp.data.streams import Shard
from crossree_allennlp.modules import PairHead
from tests.models.test_tree_lstm_event import read_ere, remove_arguments
from tests.running import SMALL_MODEL, run_allennlp, save, train
from tests.training.processes import CPU, archived_weights, assert_same_result, read_scores, signal_at, start
from tests.training.test_loaders import ARABIC, loader, sentences


def create_distributed_overrides(**distributed):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return {"distributed": {"primary_port": probe.getsockname()[1], **distributed}}


def fork_workers(*kill):
    """Spares each worker the start of a new Python."""
    torch.multiprocessing.spawn = partial(torch.multiprocessing.start_processes, start_method="fork")
    if kill:
        signal_at(*kill)


@pytest.mark.parametrize("workers", [2, 3, 200])
def test_workers_get_equal_numbers_of_batches_and_between_them_every_sentence(workers):
    whole = loader(target_data_path=ARABIC, source_fraction=0.25)
    vocab, shards = Vocabulary.from_instances(whole.iter_instances()), []
    for rank in {0, 1, workers - 1} if workers > 3 else range(workers):
        with patch.object(Shard, "from_process_group", return_value=Shard(rank, workers)):
            shards.append(loader(target_data_path=ARABIC, source_fraction=0.25))
        shards[-1].index_with(vocab)
    source, epochs = Counter(sentences(whole)), [list(shard) for shard in shards]
    assert {*map(len, epochs), *map(len, shards)} == {math.ceil(source.total() / (16 * workers))}
    if workers <= 3:
        assert sum((Counter(sentences(epoch)) for epoch in epochs), Counter()) == source
        assert sum((Counter(sentences(shard.iter_source_batches())) for shard in shards), Counter()) == source
        with patch.object(Shard, "from_process_group", Shard):
            cycle = next(iter(loader(target_data_path=ARABIC, target_batch_size=16 * workers)))["target"]
        sharded = sentences(epoch[0]["target"] for epoch in epochs)
        assert Counter(sharded) == Counter(sentences([cycle]))


def get_class_vectors(weights):
    return {name: value for name, value in weights.items() if ".source_" in name}


def test_two_processes_give_the_class_vectors_and_scores_of_one_with_the_same_weights(
    tmp_path, tiny_encoder, data
):
    """With real spawned workers. Nothing learns, so the weights stay the same."""
    variables = {"ENCODER": tiny_encoder, "DATA": data, "EPOCHS": 1}
    variables["METHOD"] = "cccar_fixed_coefficient"
    zero_learning_rate = SMALL_MODEL["joint"] | {
        "trainer.optimizer.lr": 0,
        "trainer.optimizer.parameter_groups": [],
        "data_loader.batch_size": 8,
        "data_loader.target_batch_size": 1,
        "validation_data_loader.batch_size": 5,
    }
    train("joint", tmp_path / "one", zero_learning_rate | CPU, **variables)
    two = start(
        "joint",
        tmp_path / "two",
        zero_learning_rate | create_distributed_overrides(cuda_devices=[-1, -1]),
        **variables,
    )
    two.succeed()
    expected = archived_weights(tmp_path / "one")
    # With two special subwords each, the 144 sentences give both workers a part of the pass.
    assert expected["alignments.entities.0.source_counts"].sum() + 2 * 144 > SUBWORDS_PER_BATCH
    assert sum(bool(value.any()) for value in get_class_vectors(expected).values()) == 8
    torch.testing.assert_close(archived_weights(tmp_path / "two"), expected)
    assert read_scores(tmp_path / "two") == pytest.approx(read_scores(tmp_path / "one"))
    assert two.output().count("Epoch 1/1") == 1
    assert "model.type" not in two.output()


@pytest.fixture(scope="module")
def run_config(tiny_encoder, data):
    fast = {"trainer.optimizer.lr": 0.03, "data_loader.batch_size": 4, "data_loader.target_batch_size": 2}
    return fast, {
        "ENCODER": tiny_encoder,
        "DATA": data,
        "EPOCHS": 3,
        "FRACTION": 0.5,
        "METHOD": "cccar_no_word_category",
    }


def start_two_nodes(run_directory, run_config, *options, kill=()):
    overrides, variables = run_config
    overrides = overrides | create_distributed_overrides(cuda_devices=[-1], num_nodes=2)
    before = partial(fork_workers, *kill)
    return [
        start("entities", run_directory, overrides, "--node-rank", rank, *options, before=before, **variables)
        for rank in ("0", "1")
    ]


@pytest.fixture(scope="module")
def on_two_nodes(tmp_path_factory, run_config):
    run = tmp_path_factory.mktemp("nodes") / "run"
    for node in start_two_nodes(run, run_config):
        node.succeed()
    return run


def test_two_nodes_end_with_one_model_and_score_dev_and_test_whole(on_two_nodes, data):
    assert_same_result(on_two_nodes.with_name("run.node1"), on_two_nodes)
    metrics = read_scores(on_two_nodes)
    assert metrics["best_validation_f1"] > 0.1
    for name, prefix in (("en.dev", "best_validation_"), ("ar.test", "test_")):
        single_process = evaluate_run(on_two_nodes, data / f"{name}.jsonl")
        assert single_process == pytest.approx({key: metrics[prefix + key] for key in single_process})


def test_the_encoder_keeps_its_own_learning_rate(on_two_nodes):
    (state,) = on_two_nodes.glob("training_state_*.th")
    encoder, heads = torch.load(state, weights_only=False)["optimizer"]["param_groups"]
    assert encoder["initial_lr"] < heads["initial_lr"]
    assert len(encoder["params"]) == 16  # one layer


def test_one_node_with_a_killed_worker_recovers_to_the_model_of_two_nodes(on_two_nodes, run_config, tmp_path):
    (overrides, variables), run = run_config, tmp_path / "run"
    start_run = partial(
        start, "entities", run, overrides | create_distributed_overrides(cuda_devices=[-1, -1]), **variables
    )
    killed = start_run(before=partial(fork_workers, "os.rename", "training_state_e2_b0.th"))
    assert killed.wait() == 1
    assert "SIGKILL; to continue" in killed.output().splitlines()[-1]
    recovered = start(
        "entities",
        run,
        overrides | create_distributed_overrides(cuda_devices=[-1, -1]),
        "--recover",
        before=fork_workers,
        **variables,
    )
    recovered.succeed()
    assert_same_result(run, on_two_nodes)


def test_nodes_with_different_checkpoints_are_rejected(on_two_nodes, run_config, tmp_path):
    shutil.copytree(on_two_nodes, tmp_path / "run")
    for node in start_two_nodes(tmp_path / "run", run_config, "--recover"):
        assert node.wait() == 1
        assert node.output().splitlines()[-1].startswith("error: the nodes have different checkpoints")
    assert list((tmp_path / "run").glob("model_state_*.th"))


def drop_pair_losses_in_one_worker():
    fork_workers()
    get_loss = PairHead.get_loss
    PairHead.get_loss = lambda *args: torch.zeros(()) if torch.distributed.get_rank() else get_loss(*args)


def test_a_head_without_a_loss_in_one_worker_does_not_stop_the_others(tmp_path, tiny_encoder):
    overrides = (
        SMALL_MODEL["joint"]
        | create_distributed_overrides(cuda_devices=[-1, -1])
        | {"data_loader.batch_size": 4}
    )
    variables = {"ENCODER": tiny_encoder, "EPOCHS": 1, "FRACTION": 0.2, "METHOD": "source_only"}
    start("joint", tmp_path / "run", overrides, before=drop_pair_losses_in_one_worker, **variables).succeed()
    assert json.loads((tmp_path / "run" / "metrics.json").read_text())["training_relations_loss"] > 0


def evaluate_run(run, data_path):
    output = run.with_name("evaluated.json")
    run_allennlp("evaluate", run / "model.tar.gz", data_path, "--output-file", output, "--cuda-device", -1)
    return json.loads(output.read_text())


def test_the_parser_trains_on_two_workers_and_is_scored_whole(tmp_path, tiny_encoder):
    (data := tmp_path / "data").mkdir()
    files = sorted((SAMPLES / "ace" / "English").rglob("*.conllu"))
    for split, text in {"train": files[0].read_text(), "dev": files[1].read_text()}.items():
        # An odd number of sentences, so the workers' shards differ.
        (data / f"{split}.conllu").write_text("\n\n".join(text.split("\n\n")[:5]) + "\n")
    shutil.copy(files[0], data / "test.conllu")
    overrides = create_distributed_overrides(cuda_devices=[-1, -1]) | {
        "data_loader.batch_size": 2,
        "trainer.optimizer.lr": 0.03,
    }
    run = tmp_path / "run"
    start("parser", run, overrides, before=fork_workers, ENCODER=tiny_encoder, DATA=data, EPOCHS=3).succeed()
    (state,) = run.glob("training_state_*.th")
    assert {
        int(parameter_state["step"])
        for parameter_state in torch.load(state, weights_only=False)["optimizer"]["state"].values()
    } == {6}
    for split, prefix in (("dev", "best_validation_"), ("test", "test_")):
        single_process = evaluate_run(run, data / f"{split}.conllu")
        assert single_process == pytest.approx(
            {key: read_scores(run)[prefix + key] for key in single_process}
        )
        assert single_process["upos_accuracy"] > 0


@pytest.fixture(scope="module")
def two_stages(tmp_path_factory, tiny_encoder):
    """Starts a run that makes its own vectors, and whose roles are only in its second corpus."""
    data, english = tmp_path_factory.mktemp("stages"), read_ere("en", "train")[:3]
    save(map(remove_arguments, english), data / "en.train.jsonl")
    save(english, data / "en.dev.jsonl")
    save(english[:1], data / "es.test.jsonl")
    overrides = {f"{stage}.optimizer.lr": 0.03 for stage in ("trainer", "argument_trainer")} | {
        "argument_train_data_path": str(data / "en.dev.jsonl"),
        "data_loader.batch_size": 2,
        "trainer.callbacks": [{"type": "epoch_summary"}, {"type": "count_mentions"}],
    }

    def start_run(run, distributed, *options, kill=()):
        before, variables = partial(fork_workers, *kill), {"ENCODER": tiny_encoder, "DATA": data, "EPOCHS": 3}
        return start("tree_lstm_en_es", run, overrides | distributed, *options, before=before, **variables)

    nodes = create_distributed_overrides(cuda_devices=[-1], num_nodes=2)
    for node in [start_run(data / "run", nodes, "--node-rank", rank) for rank in ("0", "1")]:
        node.succeed()
    return start_run, data / "run"


def test_both_stages_train_on_two_nodes_and_are_scored_whole(two_stages):
    _, run = two_stages
    assert_same_result(run.with_name("run.node1"), run)
    metrics = json.loads((run / "metrics.json").read_text())
    assert metrics["best_validation_argument_with_gold_triggers_f1"] > 0
    triggers = sum(len(document.events) for document in read_ere("en", "train")[:3])
    assert metrics["trigger_stage_training_trigger_mentions"] == triggers
    for name, prefix in (("en.dev", "best_validation_"), ("es.test", "test_")):
        single_process = evaluate_run(run, run.with_name(f"{name}.jsonl"))
        assert single_process == pytest.approx({key: metrics[prefix + key] for key in single_process})


def test_two_workers_recover_in_the_second_stage_to_the_model_of_two_nodes(two_stages, tmp_path):
    (start_run, expected), run = two_stages, tmp_path / "run"
    kill = "os.rename", "arguments/training_state_e2_b0.th"
    assert start_run(run, create_distributed_overrides(cuda_devices=[-1, -1]), kill=kill).wait() == 1
    assert (run / "arguments/model_state_e1_b0.th").exists()
    start_run(run, create_distributed_overrides(cuda_devices=[-1, -1]), "--recover").succeed()
    assert_same_result(run, expected)


TWO_WORKERS = {"cuda_devices": [-1, -1]}


@pytest.mark.parametrize(
    ("config", "overrides", "message"),
    [
        ("parser", {"distributed": TWO_WORKERS, "data_loader.type": "simple"}, "needs the data loader"),
        (
            "triggers",
            {"distributed": TWO_WORKERS, "validation_data_loader.type": "simple"},
            "of type scoring",
        ),
        ("triggers", {"distributed": {"num_nodes": 2}}, "cuda_devices must list"),
        ("triggers", {"distributed": TWO_WORKERS | {"num_nodes": 2}}, "primary_port"),
        (
            "triggers",
            {"distributed": TWO_WORKERS, "trainer.checkpointer.save_every_num_seconds": 9},
            "num_batches",
        ),
    ],
)
def test_what_cannot_be_distributed_is_rejected(config, overrides, message, tmp_path, tiny_encoder):
    with pytest.raises(SystemExit, match=message):
        train(config, tmp_path / "run", overrides, ENCODER=tiny_encoder)
    assert not (tmp_path / "run").exists()
