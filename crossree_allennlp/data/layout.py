"""The indices that encoders need for a batch. They are computed on the host, so no step waits for a GPU."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor


class Packing(NamedTuple):
    """Converts between packed `(total, ...)` and padded `(sequences, max_length, ...)` tensors."""

    mask: Tensor
    flat_indices: Tensor  # of each packed row in the flattened padded tensor
    lengths: np.ndarray

    @classmethod
    def from_lengths(cls, lengths: Sequence[int] | np.ndarray, max_length: int | None = None) -> Packing:
        lengths = np.asarray(lengths, np.int64)
        mask = np.arange(max_length or lengths.max()) < lengths[:, None]
        return cls(torch.from_numpy(mask), torch.from_numpy(np.flatnonzero(mask)), lengths)

    def pad(self, packed: Tensor) -> Tensor:
        flat = packed.new_zeros((self.mask.numel(), *packed.shape[1:]))
        return flat.index_copy_(0, self.flat_indices, packed).unflatten(0, self.mask.shape)

    def pack(self, padded: Tensor) -> Tensor:
        return padded.flatten(0, 1).index_select(0, self.flat_indices)


class TreeLevels(NamedTuple):
    """The words of a batch, grouped by their depth in the tree, deepest first.

    Within a level, the words that have children come first.
    """

    flat_indices: Tensor  # of each word in the flattened padded batch
    head_rows: Tensor  # of each word's head within the next level
    sizes: np.ndarray
    parent_counts: np.ndarray

    @classmethod
    def from_heads(cls, heads: np.ndarray, flat_indices: np.ndarray) -> TreeLevels:
        """`heads` is `(batch, words)`, 1-based and padded with 0; `flat_indices` selects the words."""
        own_indices = np.arange(heads.size).reshape(heads.shape)
        parents = np.where(heads > 0, own_indices[:, :1] + heads - 1, own_indices).ravel()
        depths, ancestors = (heads > 0).ravel().astype(np.int64), parents
        for _ in range((heads.shape[1] - 1).bit_length()):  # pointer jumping
            depths, ancestors = depths + depths[ancestors], ancestors[ancestors]
        is_parent = np.bincount(parents[depths > 0], minlength=heads.size) > 0
        ranks = (2 * depths + is_parent)[flat_indices]
        ordered = flat_indices[np.argsort(-ranks, kind="stable")]
        counts = np.bincount(ranks, minlength=2 * depths.max() + 2)[::-1].reshape(-1, 2)
        sizes = counts.sum(1)
        rows = np.zeros(heads.size, np.int64)
        rows[ordered] = np.arange(len(ordered)) - np.repeat(sizes.cumsum() - sizes, sizes)
        return cls(torch.from_numpy(ordered), torch.from_numpy(rows[parents[ordered]]), sizes, counts[:, 0])


class WordLayout(NamedTuple):
    """Where the words of a padded batch lie."""

    packing: Packing
    time_major_indices: Tensor  # the flat indices in the order of torch's `PackedSequence`
    remaining_words: Tensor  # for each packed word: itself and the later words of its sentence
    sentence_count: int
    levels: TreeLevels | None = None
    mention_types: Tensor | None = None  # `(batch, words)`: the type id of the given mention at each word

    @classmethod
    def from_lengths(
        cls,
        lengths: Sequence[int] | np.ndarray,
        heads: np.ndarray | None = None,
        max_length: int | None = None,
        sentence_lengths: Sequence[int] | None = None,
    ) -> WordLayout:
        """By default each of the sequences of `lengths` is one sentence."""
        packing = Packing.from_lengths(lengths, max_length)
        mask, order = packing.mask.numpy(), np.argsort(-packing.lengths, kind="stable")
        positions, rows = np.nonzero(mask[order].T)
        sentences = packing.lengths if sentence_lengths is None else np.array(sentence_lengths)
        return cls(
            packing,
            torch.from_numpy(order[rows] * mask.shape[1] + positions),
            torch.from_numpy(sentences.cumsum().repeat(sentences) - np.arange(len(rows))),
            len(sentences),
            None if heads is None else TreeLevels.from_heads(heads, packing.flat_indices.numpy()),
        )

    @classmethod
    def from_tensors(cls, mask: Tensor, heads: Tensor | None = None) -> WordLayout:
        """For a batch that was collated without a layout. This reads from the device."""
        host_heads = None if heads is None else heads.cpu().numpy()
        return move_batch(cls.from_lengths(mask.sum(1).tolist(), host_heads, mask.size(1)), mask.device)


def pad_rows(rows: Sequence[Sequence[int] | np.ndarray], max_length: int) -> np.ndarray:
    padded = np.zeros((len(rows), max_length), np.int64)
    for padded_row, row in zip(padded, rows, strict=True):
        padded_row[: len(row)] = row
    return padded


def move_batch(batch: Any, device: torch.device) -> Any:
    """Copy the tensors in nested dictionaries and named tuples to `device`, without waiting for it."""
    if device.type == "cpu":
        return batch
    if isinstance(batch, Tensor):
        source = batch.pin_memory() if device.type == "cuda" and batch.is_cpu else batch
        return source.to(device, non_blocking=True)
    if isinstance(batch, dict):
        return {key: move_batch(value, device) for key, value in batch.items()}
    if isinstance(batch, tuple) and hasattr(batch, "_fields"):
        return type(batch)(*(move_batch(value, device) for value in batch))
    return batch
