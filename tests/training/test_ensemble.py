"""An ensemble of a tiny BERT and a tiny XLM-R, whose tokenizers differ."""

import json
import shutil
import signal
import tarfile
from functools import partial

import pytest
import torch
from allennlp.common.checks import ConfigurationError

from crossree_allennlp import load
from crossree_allennlp.archives.config import get_encoder_names
from crossree_allennlp.commands.train import read_config
from crossree_allennlp.data import DocumentReader, WordPieceIndexer, collate_instances
from crossree_allennlp.data.layout import move_batch
from crossree_allennlp.evaluation import Scorer
from crossree_allennlp.modules import PooledTransformer
from crossree_allennlp.modules.embedders.ensemble import EmbedderEnsemble
from tests.cli.conftest import crossree  # noqa: F401
from tests.running import CONFIGS, DEVICES, train
from tests.tiny_encoder import build_architecture
from tests.training.processes import CPU, archived_weights, assert_same_result, signal_at, start
from tests.training.test_device_waits import record_reads
from tests.training.test_distributed import create_distributed_overrides, fork_workers

FAST = CPU | {"trainer.optimizer.lr": 0.03, "data_loader.batch_size": 8}


@pytest.fixture(scope="module")
def second_encoder(tmp_path_factory, sample):
    texts = [document.text for document in sample("en", "train")]
    return build_architecture("xlm-roberta", tmp_path_factory.mktemp("second"), texts)


def write_config(directory, encoder, fields=""):
    """Return the config's path without its suffix, as `train` takes it."""
    (directory / "ensemble.jsonnet").write_text(
        f"(import '{CONFIGS}/entities.jsonnet') {{ ensemble:: [{json.dumps(str(encoder))}], {fields} }}"
    )
    return directory / "ensemble"


@pytest.fixture(scope="module")
def run_directory(tmp_path_factory, tiny_encoder, second_encoder, data):
    """The second encoder's files are deleted after training."""
    directory = tmp_path_factory.mktemp("ensemble")
    encoder = shutil.copytree(second_encoder, directory / "private")
    config = write_config(directory, encoder, "frozen:: 1/2, encoder_lr:: 1e-3")
    train(config, directory / "run", FAST, ENCODER=tiny_encoder, DATA=data, EPOCHS=14)
    shutil.rmtree(encoder)
    return directory / "run"


def compute_f1(archive, documents):
    scorer = Scorer(["entities"])
    for gold, predicted in zip(documents, load(archive, -1).stream(documents), strict=True):
        scorer.add(gold, predicted)
    return scorer.metrics()["f1"]


def collate_sample(predictor, documents):
    instances = list(predictor.get_reader().create_unlabelled_instances(documents, "sample"))
    for instance in instances:
        instance.index_fields(predictor._model.vocab)
    return collate_instances(instances, ("tokens", "layout"))


def test_the_archive_and_its_export_reproduce_the_dev_score(run_directory, sample, crossree, tmp_path):  # noqa: F811
    expected = json.loads((run_directory / "metrics.json").read_text())["best_validation_f1"]
    assert expected > 0.2
    crossree("export", run_directory, "-o", tmp_path)
    for archive in (run_directory / "model.tar.gz", tmp_path):
        assert compute_f1(archive, sample("en", "dev")) == pytest.approx(expected)


def test_the_archive_holds_no_path_of_a_member(run_directory):
    with tarfile.open(run_directory / "model.tar.gz") as archive:
        contents = {name: archive.extractfile(name).read() for name in archive.getnames()}
    assert "encoder/1/tokenizer_config.json" in contents
    assert [name for name in contents if str(run_directory.parent).encode() in contents[name]] == []


def test_prediction_averages_the_logits_of_the_members_that_training_runs(run_directory, sample):
    predictor = load(run_directory, -1)._predictor
    model, batch = predictor._model, collate_sample(predictor, sample("en", "dev")[:2])

    def compute_logits():
        return model.heads["entities"](model.encode_batch(**batch).embeddings, batch["layout"], None).logits

    predicted = compute_logits()
    model.embedder.training = True  # selects one member, and leaves its dropout off
    torch.manual_seed(0)
    member_logits = torch.stack([compute_logits() for _ in range(12)]).detach().unique(dim=0)
    assert len(member_logits) == 2
    torch.testing.assert_close(predicted, member_logits.mean(0), atol=1e-4, rtol=0)


def test_a_step_trains_one_member_and_its_part_of_the_head(run_directory, sample):
    predictor = load(run_directory, -1)._predictor
    model, batch = predictor._model.train(), collate_sample(predictor, sample("en", "dev")[:1])
    head, first_size = model.heads["entities"], model.embedder.members[0].get_output_dim()
    trained = set()
    torch.manual_seed(0)
    for _ in range(12):
        model.zero_grad()
        head(model.encode_batch(**batch).embeddings, batch["layout"], None).logits.square().sum().backward()
        members = [any(p.grad is not None for p in member.parameters()) for member in model.embedder.members]
        assert [part.any() for part in head.classifier.weight.grad.tensor_split([first_size], 1)] == members
        trained.add(tuple(members))
    assert trained == {(True, False), (False, True)}


@pytest.mark.parametrize("device", DEVICES)
def test_a_training_pass_reads_only_its_member_index_which_is_on_the_host(device, run_directory, sample):
    predictor = load(run_directory, -1)._predictor
    batch = move_batch(collate_sample(predictor, sample("en", "dev")[:1]), torch.device(device))
    model, reads = predictor._model.to(device).train(), []
    with record_reads(reads, torch.device(device)):
        model.encode_batch(**batch).embeddings.sum().backward()
    # Without a GPU every read is recorded, once as an operator and once as a method.
    expected = ["aten._local_scalar_dense.default", "__int__"] if device == "cpu" else []
    assert [read.partition(" at ")[0] for read in reads] == expected


def test_an_ensemble_is_continued_with_all_its_members(run_directory, data, sample, tmp_path):
    archive = run_directory / "model.tar.gz"
    overrides = CPU | {"trainer.optimizer.lr": 0, "trainer.optimizer.parameter_groups": []}
    train("entities", tmp_path / "run", overrides, INIT=archive, DATA=data, EPOCHS=1, PRESET="accurate")
    documents = sample("en", "dev")
    assert compute_f1(tmp_path / "run/model.tar.gz", documents) == compute_f1(archive, documents)


def test_a_killed_run_recovers_the_member_of_each_step(tiny_encoder, second_encoder, data, tmp_path):
    config = write_config(tmp_path, second_encoder)
    variables = {"ENCODER": tiny_encoder, "DATA": data, "EPOCHS": 3, "FRACTION": 0.3}
    train(config, tmp_path / "unbroken", FAST, **variables)
    kill = partial(signal_at, "open", "metrics_epoch_1.json")
    assert start(config, tmp_path / "run", FAST, before=kill, **variables).wait() == -signal.SIGKILL
    start(config, tmp_path / "run", FAST, "--recover", **variables).succeed()
    assert_same_result(tmp_path / "run", tmp_path / "unbroken")


def test_two_workers_may_train_different_members_in_a_step(tiny_encoder, second_encoder, data, tmp_path):
    config = write_config(tmp_path, second_encoder)
    overrides = create_distributed_overrides(cuda_devices=[-1, -1]) | {"model.embedder.weigh_pieces": True}
    overrides["model.ensemble.0.weigh_pieces"] = True
    variables = {"ENCODER": tiny_encoder, "DATA": data, "EPOCHS": 1}
    start(config, tmp_path / "run", overrides, before=fork_workers, **variables).succeed()
    weights = archived_weights(tmp_path / "run")
    assert all(weights[f"embedder.members.{index}.scorer"].any() for index in (0, 1))  # they start at zero


def test_the_teachers_of_an_ensemble_have_one_encoder(tiny_encoder, second_encoder, data, tmp_path):
    config = write_config(tmp_path, second_encoder, f"teacher_encoders:: [{json.dumps(str(tiny_encoder))}]")
    variables = {"METHOD": "distillation", "CACHE": tmp_path / "cache", "EPOCHS": 4}
    train(config, tmp_path / "run", FAST, ENCODER=tiny_encoder, DATA=data, **variables)
    teacher = json.loads((tmp_path / "run/teachers/0/config.json").read_text())
    assert "ensemble" not in teacher["model"]
    assert list(teacher["dataset_reader"]["token_indexers"]) == ["words"]


@pytest.mark.parametrize(("name", "member"), [("member_1", 0), ("member_1", 2), ("words", 1)])
def test_an_indexer_whose_name_and_member_differ_is_rejected(name, member, tiny_encoder):
    with pytest.raises(ConfigurationError, match=f"the indexer '{name}' has member {member}"):
        DocumentReader("entities", {name: WordPieceIndexer(str(tiny_encoder), member=member)})


def test_an_embedder_without_its_member_index_is_rejected(tiny_encoder):
    with pytest.raises(ConfigurationError, match=r"model\.ensemble\.0 must be .* with member 1"):
        EmbedderEnsemble([PooledTransformer(str(tiny_encoder)) for _ in range(2)])


@pytest.mark.parametrize(
    ("config", "expected"),
    [
        ("triggers", ["LaBSE", "xlm-roberta-large"]),
        ("entities", ["xlm-roberta-large", "LaBSE", "bert-base-multilingual-cased"]),
        ("relations", ["xlm-roberta-large"]),
    ],
)
def test_accurate_gives_each_member_the_steps_of_a_single_encoder(config, expected, monkeypatch):
    monkeypatch.setenv("CROSSREE_PRESET", "accurate")
    ensemble = read_config(str(CONFIGS / f"{config}.jsonnet")).params
    assert [name.partition("/")[2] for name in get_encoder_names(ensemble)] == expected
    monkeypatch.setenv("CROSSREE_ENCODER", "my/encoder")
    single = read_config(str(CONFIGS / f"{config}.jsonnet")).params
    assert get_encoder_names(single) == ["my/encoder"]
    assert ensemble["trainer"]["steps"] == len(expected) * single["trainer"]["steps"]
