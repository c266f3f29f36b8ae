"""The processes that torchrun starts. Without it, this process is the only rank."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

import torch.distributed as dist

from crossree_allennlp.utils.errors import InputError

# A rank waits for the others to finish, and torchrun ends them all if one dies.
_TIMEOUT = timedelta(days=30)


def get_rank_count() -> int:
    return int(os.environ.get("WORLD_SIZE", 1)) if dist.is_torchelastic_launched() else 1


@contextmanager
def synchronize_ranks() -> Iterator[None]:
    """Wait for the other ranks after the block. An `InputError` in any of them is raised in all."""
    if get_rank_count() == 1:
        yield
        return
    message = None
    try:
        yield
    except InputError as error:
        message = str(error)
    rank_messages: list[str | None] = [None] * get_rank_count()
    dist.all_gather_object(rank_messages, message)
    if messages := dict.fromkeys(filter(None, rank_messages)):
        raise InputError("\n".join(messages))


@contextmanager
def join_process_group() -> Iterator[int]:
    """Yield this process's rank."""
    if get_rank_count() == 1:
        yield 0
        return
    dist.init_process_group("gloo", timeout=_TIMEOUT)
    try:
        yield dist.get_rank()
    finally:
        dist.destroy_process_group()
