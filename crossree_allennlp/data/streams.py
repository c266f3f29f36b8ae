"""The random state of a training run, and the division of its steps among workers."""

import random
from typing import NamedTuple

import torch.distributed as dist
from allennlp.common.util import is_distributed


def create_rng(seed: int, *purpose: object) -> random.Random:
    """Return a generator that depends only on its arguments."""
    return random.Random(str((seed, *purpose)))


class Shard(NamedTuple):
    """One worker's part of each training step."""

    rank: int = 0
    world_size: int = 1

    @classmethod
    def from_process_group(cls) -> Shard:
        return cls(dist.get_rank(), dist.get_world_size()) if is_distributed() else cls()

    def select_items[T](self, items: list[T]) -> list[T]:
        """The result is never empty: with more workers than items, some items are used twice."""
        return items[self.rank % len(items) :: self.world_size]
