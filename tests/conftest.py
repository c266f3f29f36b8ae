import os
from functools import cache

import pytest
import torch

from crossree_allennlp.data import AceReader
from tests.running import SMALL_MODEL, save, train
from tests.tiny_encoder import build_tiny_encoder

# Tiny models lose time to threads.
torch.set_num_threads(1)


@pytest.fixture(scope="session", autouse=True)
def _remove_user_variables():
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("CROSSREE_")]:
            patch.delenv(name)
        yield


@pytest.fixture(scope="session")
def sample():
    """`sample(lang, split)` returns the shipped sample's documents, with their trees."""
    reader = AceReader(task="arguments")
    return cache(lambda lang, split: list(reader.read_documents({"lang": lang, "split": split})))


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory, sample):
    texts = [document.text for lang in ("en", "ar", "zh") for document in sample(lang, "train")]
    return build_tiny_encoder(tmp_path_factory.mktemp("encoder"), texts)


@pytest.fixture(scope="session")
def data(tmp_path_factory, sample):
    """The sample as a CROSSREE_DATA directory. The target's file still has its labels."""
    directory = tmp_path_factory.mktemp("data")
    for name, lang, split in [
        ("en.train", "en", "train"),
        ("en.dev", "en", "dev"),
        ("ar.unlabeled", "ar", "train"),
        ("ar.test", "ar", "test"),
    ]:
        save(sample(lang, split), directory / f"{name}.jsonl")
    return directory


@pytest.fixture(scope="session")
def trained(tmp_path_factory, tiny_encoder, data):
    """`trained(task)` returns the directory of a run that has learned enough to predict something."""

    @cache
    def run(task):
        directory = tmp_path_factory.mktemp(task) / "run"
        fast = {
            "trainer.optimizer.lr": 0.03 if task in ("triggers", "joint") else 0.003,
            "data_loader.batch_size": 8,
        }
        fast["trainer.optimizer.parameter_groups"] = [[["embedder"], {"lr": 0.001}]]
        if task == "joint":  # among its own few mentions, it would find pairs only by luck
            fast |= {f"model.{pairs}.none_margin": 4 for pairs in ("relations", "arguments")}
        variables = {"ENCODER": tiny_encoder, "DATA": data, "METHOD": "self_training", "EPOCHS": 10}
        train(task, directory, SMALL_MODEL[task] | fast, **variables)
        return directory

    return run
