"""Fills the cache of an encoder's frozen layers before training."""

from itertools import chain
from typing import Any

import torch
from allennlp.data import DataLoader

from crossree_allennlp.data import ScoringLoader, TrainingLoader
from crossree_allennlp.data.subwords import get_indexer_name
from crossree_allennlp.modules import PooledTransformer


def find_caching_embedders(model: torch.nn.Module) -> list[PooledTransformer]:
    return [
        module
        for module in model.modules()
        if isinstance(module, PooledTransformer) and module.has_frozen_layers
    ]


def fill_frozen_cache(model: Any, num_epochs: int, loader: DataLoader, dev_loader: DataLoader | None) -> None:
    """Run the frozen layers on all text that training will read, in batches of similar length.

    The last digits of a cached vector depend on its batch, so a recovered run repeats the same batches.
    """
    if not (isinstance(loader, TrainingLoader) and hasattr(model, "precision")):
        return
    instances = [
        loader.instances,
        loader.get_target_instances(range(loader.first_target_epoch, num_epochs)),
        dev_loader.instances if isinstance(dev_loader, ScoringLoader) else [],
    ]
    for embedder in find_caching_embedders(model):
        for batch in loader.collate_groups(
            chain.from_iterable(map(loader.group_instances, instances)), ["tokens"]
        ):
            if embedder.remaining_cache_bytes <= 0:
                break
            subwords = batch["tokens"][get_indexer_name(embedder.member)]["subwords"]
            with model.precision.create_autocast(subwords.input_ids.device):
                embedder.fill_cache(subwords)
