from functools import cache

import pytest
import torch

from tests.modules.helpers import SENTENCES
from tests.tiny_encoder import build_architecture


@pytest.fixture(autouse=True)
def _seed_torch():
    torch.manual_seed(0)


@pytest.fixture(scope="session")
def get_encoder(tmp_path_factory):
    """`get_encoder(name)` returns the directory of a random encoder of that architecture."""
    texts = [" ".join(words) for words in SENTENCES]
    return cache(lambda name: build_architecture(name, tmp_path_factory.mktemp(name), texts))
