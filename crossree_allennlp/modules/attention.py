"""Scaled dot-product attention, with the fastest kernel on each device."""

import math

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.nn.attention import SDPBackend, sdpa_kernel

# Not cuDNN's: it builds a plan for each new shape, and nearly every batch has one.
_KERNELS = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]


def create_padding_bias(mask: Tensor) -> Tensor:
    """From `(batch, length)` to a `(batch, 1, 1, length)` bias that hides the padding."""
    return torch.zeros_like(mask, dtype=torch.float).masked_fill_(~mask, -math.inf)[:, None, None]


def compute_attention(query: Tensor, key: Tensor, value: Tensor, bias: Tensor) -> Tensor:
    """softmax(query · key / sqrt(dim) + bias) · value, over `(batch, heads, length, dim)`.

    The weights get no dropout, which would rule out the fused kernel on a CPU.
    """
    # That kernel's backward pass in bfloat16 takes about three times as long as plain products.
    if query.is_cpu and query.requires_grad and query.dtype == torch.bfloat16:
        return _compute_weights(query, key, bias) @ value
    with sdpa_kernel(_KERNELS):
        return F.scaled_dot_product_attention(query, key, value, bias.to(query.dtype))


def _compute_weights(query: Tensor, key: Tensor, bias: Tensor) -> Tensor:
    scores = (query * query.size(3) ** -0.5) @ key.transpose(2, 3)
    return scores.add_(bias).softmax(3)


class SelfAttention(nn.Module):
    """Multi-head attention over each word's [query; key; value]. It is a module so that plots can hook it."""

    def __init__(self, num_heads: int) -> None:
        super().__init__()
        self.num_heads = num_heads

    def forward(self, projected: Tensor, bias: Tensor) -> Tensor:
        """From `(batch, words, 3 * hidden_dim)` to `(batch, words, hidden_dim)`."""
        query, key, value = self._split_heads(projected)
        return compute_attention(query, key, value, bias).transpose(1, 2).flatten(2)

    def compute_weights(self, projected: Tensor, bias: Tensor) -> Tensor:
        """Return `(batch, heads, attending word, attended word)`."""
        query, key, _ = self._split_heads(projected)
        return _compute_weights(query, key, bias)

    def _split_heads(self, projected: Tensor) -> Tensor:
        return projected.unflatten(2, (3, self.num_heads, -1)).permute(2, 0, 3, 1, 4)
