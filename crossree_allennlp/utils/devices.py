"""The device of the tools that run beside a model: annotators, and the encoder that makes word vectors."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import torch

from crossree_allennlp.utils.errors import InputError

# As AllenNLP's `cuda_device`: a GPU's index, or -1 for the CPU. None leaves the choice open.
_DEVICE: ContextVar[int | None] = ContextVar("cuda_device", default=None)


@contextmanager
def use_annotator_device(cuda_device: int | None) -> Iterator[None]:
    """Tools that are built in the block run on `cuda_device`, also after the block."""
    with _DEVICE.set(cuda_device):
        yield


def get_annotator_device() -> int:
    if (device := _DEVICE.get()) is None:
        return get_default_device()
    if device >= _count_gpus():
        raise InputError(
            f"there is no GPU {device}, as torch finds {_count_gpus()}; the device -1 is the CPU"
        )
    return device


def get_default_device() -> int:
    """Return a GPU if there is one (in a distributed run, this process's), or else -1."""
    if not (gpu_count := _count_gpus()):
        return -1
    if "LOCAL_RANK" in os.environ:
        return int(os.environ["LOCAL_RANK"]) % gpu_count
    return torch.cuda.current_device() if torch.cuda.is_initialized() else 0


def _count_gpus() -> int:
    return torch.cuda.device_count() if torch.cuda.is_available() else 0
