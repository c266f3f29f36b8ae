"""A training step of each shipped config reads nothing from the device, so it never waits for a GPU."""

import json
import traceback
from contextlib import contextmanager

import pytest
import torch
from torch.overrides import TorchFunctionMode
from torch.utils._python_dispatch import TorchDispatchMode

from crossree_allennlp.training import SizedTrainer
from tests.running import CONFIGS, train

aten = torch.ops.aten
# The result or its shape depends on the values of a tensor.
DATA_DEPENDENT = (torch.Tag.data_dependent_output, torch.Tag.dynamic_output_shape)
HOST_READS = {"tolist", "numpy", "cpu", "item", "__bool__", "__int__", "__float__", "__index__", "__array__"}
TINY_GATE = {"model.encoder.hidden_dim": 16, "model.encoder.feedforward_dim": 16}
TINY_TRANSFORMER = TINY_GATE | {"model.encoder.num_heads": 2}


class ReadRecorder:
    def __init__(self):
        super().__init__()
        self.reads = []

    def record_read(self, name):
        frames = [frame for frame in traceback.extract_stack() if frame.filename != __file__]
        if not any("/torch/optim/" in frame.filename for frame in frames):  # step counters live on the host
            self.reads.append(f"{name} at {frames[-1].filename}:{frames[-1].lineno}")


class OperatorRecorder(ReadRecorder, TorchDispatchMode):
    def __torch_dispatch__(self, operator, types, args=(), kwargs=None):
        if operator in (aten.index.Tensor, aten.index_put_.default, aten.index_put.default):
            is_read = any(index is not None and index.dtype == torch.bool for index in args[1])
        else:
            is_read = any(tag in operator.tags for tag in DATA_DEPENDENT)
        if is_read:
            self.record_read(operator)
        return operator(*args, **kwargs or {})


class MethodRecorder(ReadRecorder, TorchFunctionMode):
    def __torch_function__(self, function, types, args=(), kwargs=None):
        if getattr(function, "__name__", "") in HOST_READS:
            self.record_read(function.__name__)
        return function(*args, **kwargs or {})


@contextmanager
def record_reads(reads, device):
    if device.type == "cuda":
        torch.cuda.set_sync_debug_mode("error")
        try:
            yield
        finally:
            torch.cuda.set_sync_debug_mode("default")
        return
    with OperatorRecorder() as operators, MethodRecorder() as methods:
        yield
    reads += operators.reads + methods.reads


@pytest.mark.parametrize(
    "read", [torch.Tensor.item, torch.Tensor.tolist, bool, torch.nonzero, lambda values: values[values > 0]]
)
def test_the_recorder_detects_each_kind_of_read(read):
    reads = []
    with record_reads(reads, torch.device("cpu")):
        read(torch.ones(1))
    assert reads


@pytest.mark.parametrize(
    ("config", "variables"),
    [
        *((path.stem, {}) for path in sorted(CONFIGS.glob("*.jsonnet"))),
        ("joint", {"METHOD": "cccar"}),
        *((config, {"METHOD": "self_training"}) for config in ("entities", "triggers", "joint")),
        ("relations", {"METHOD": "ladv"}),
    ],
    ids=lambda value: value if isinstance(value, str) else json.dumps(value),
)
def test_a_training_step_reads_nothing_from_the_device(
    config, variables, tiny_encoder, tmp_path, monkeypatch
):
    reads, batch_keys = [], []
    run_step = SizedTrainer.run_step

    def run_recorded_step(trainer, batches):
        batch_keys.append(batches[0].keys())
        with record_reads(reads, trainer.cuda_device):
            return run_step(trainer, batches)

    monkeypatch.setattr(SizedTrainer, "run_step", run_recorded_step)
    overrides = {"data_loader.batch_size": 64 if config in ("parser", "fmbert") else 16}
    overrides |= (
        TINY_GATE if config.startswith("gate") else TINY_TRANSFORMER if "transformer" in config else {}
    )
    train(config, tmp_path / "run", overrides, ENCODER=tiny_encoder, EPOCHS=2, FRACTION=0.1, **variables)
    assert len(batch_keys) >= 2
    has_target = "METHOD" in variables or "cccar" in config or config in ("relations", "arguments")
    assert ("target" in batch_keys[-1]) == has_target
    assert sorted(set(reads)) == []
