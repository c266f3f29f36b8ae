"""`crossree_allennlp.load` inside a host program."""

import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Barrier, BrokenBarrierError

import pytest
import torch
from allennlp.models import Model
from torch.utils.serialization import config as serialization
from transformers import dynamic_module_utils

import crossree_allennlp
from crossree_allennlp.documents import Document
from crossree_allennlp.utils.errors import InputError
from tests.archives.helpers import RELEASED, TEXTS, assert_same_predictions


def get_process_state():
    return {
        "initializers": dict(vars(torch.nn.init)),
        "default_dtype": torch.get_default_dtype(),
        "mmap": serialization.load.mmap,
        "remote_code_timeout": dynamic_module_utils.TIME_OUT_REMOTE_CODE,
        "log_levels": [logging.getLogger(name).level for name in ("", "allennlp.models.archival")],
    }


def test_concurrent_loads_leave_the_process_state_unchanged(monkeypatch, caplog):
    caplog.set_level(logging.DEBUG, "allennlp.models.archival")
    barrier, extend_embedder_vocab = Barrier(2), Model.extend_embedder_vocab

    def wait_for_other_thread(model):
        """Make both threads build their models at the same time, unless a lock prevents that."""
        with suppress(BrokenBarrierError):
            barrier.wait(timeout=1)
        extend_embedder_vocab(model)

    monkeypatch.setattr(Model, "extend_embedder_vocab", wait_for_other_thread)
    expected_state = get_process_state()
    torch.manual_seed(0)
    expected_weight = torch.nn.Linear(8, 8).weight
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(lambda _: crossree_allennlp.load(RELEASED, -1), range(2))
    assert get_process_state() == expected_state
    torch.manual_seed(0)
    assert torch.equal(torch.nn.Linear(8, 8).weight, expected_weight)
    assert_same_predictions(first.stream(TEXTS), second.stream(TEXTS))


@pytest.mark.parametrize(
    "source",
    ["Rebels \ud83d attacked.", {"text": "Rebels \ud83d"}, Document(text="Rebels \ud83d")],
    ids=["str", "dict", "document"],
)
def test_a_lone_surrogate_is_rejected_with_its_input_and_offset(source):
    with pytest.raises(InputError, match=r"^input 2: .*lone surrogate U\+D83D at offset 7"):
        list(crossree_allennlp.load(RELEASED, -1).stream(["Fine.", source]))
