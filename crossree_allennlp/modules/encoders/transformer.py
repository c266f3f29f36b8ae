"""The Transformer encoder (Vaswani et al., 2017), without position encoding."""

from collections.abc import Callable
from functools import partial
from typing import Any

from allennlp.common.checks import ConfigurationError
from torch import Tensor, nn

from crossree_allennlp.data.layout import Packing, WordLayout
from crossree_allennlp.modules.attention import SelfAttention, create_padding_bias
from crossree_allennlp.modules.dropout import FastDropout
from crossree_allennlp.modules.encoders.tree_encoder import Syntax, TreeEncoder, apply_rms_norm


@TreeEncoder.register("transformer")
class Transformer(TreeEncoder):
    """A projection to `hidden_dim`, then Transformer layers. It needs no trees, and ignores word order.

    Args:
        hidden_dim: Must be a multiple of `num_heads`.
        feedforward_dim: The inner size of each feed-forward block.
        num_heads: Attention heads in each layer.
        num_layers: At least 1.
        dropout: On the projection and on each residual branch.
        norm_first: Normalize each branch's input in place of each residual sum, which is more stable in a
            deep stack.
    """

    def __init__(
        self,
        input_dim: int,
        hidden_dim: int = 768,
        feedforward_dim: int = 768,
        num_heads: int = 12,
        num_layers: int = 12,
        dropout: float = 0.2,
        norm_first: bool = False,
    ) -> None:
        super().__init__()
        if num_layers < 1:
            raise ConfigurationError(f"the transformer's num_layers must be at least 1, got {num_layers}")
        self.project = nn.Linear(input_dim, hidden_dim)
        self.dropout = FastDropout(dropout)
        self.layers: Any = nn.ModuleList(
            TransformerLayer(hidden_dim, feedforward_dim, num_heads, dropout, norm_first)
            for _ in range(num_layers)
        )
        self.final_norm = nn.LayerNorm(hidden_dim) if norm_first else nn.Identity()

    def get_output_dim(self) -> int:
        return self.project.out_features

    def forward(self, embeddings: Tensor, layout: WordLayout, syntax: Syntax = None) -> Tensor:
        packing, bias = layout.packing, create_padding_bias(layout.packing.mask)
        hidden_states = self.dropout(self.project(apply_rms_norm(packing.pack(embeddings))))
        for layer in self.layers:
            hidden_states = layer.transform_words(hidden_states, packing, bias)
        return packing.pad(self.final_norm(hidden_states))


class TransformerLayer(nn.Module):
    """A layer over packed words. `nn.TransformerEncoderLayer` would spend its products on padding too."""

    def __init__(
        self, hidden_dim: int, feedforward_dim: int, num_heads: int, dropout: float, norm_first: bool = False
    ) -> None:
        super().__init__()
        if num_heads < 1 or hidden_dim % num_heads:
            raise ConfigurationError(f"hidden_dim ({hidden_dim}) must be a multiple of the {num_heads} heads")
        self.query_key_value = nn.Linear(hidden_dim, 3 * hidden_dim)
        self.attention = SelfAttention(num_heads)
        self.attention_output = nn.Linear(hidden_dim, hidden_dim)
        self.attention_norm = nn.LayerNorm(hidden_dim)
        down_projection = nn.Linear(feedforward_dim, hidden_dim)
        self.feedforward = nn.Sequential(nn.Linear(hidden_dim, feedforward_dim), nn.ReLU(), down_projection)
        self.feedforward_norm = nn.LayerNorm(hidden_dim)
        self.dropout = FastDropout(dropout)
        self._norm_first = norm_first
        # The layer starts by passing each word through: random layers would make all words alike.
        for branch in (self.attention_output, down_projection):
            nn.init.zeros_(branch.weight)

    def transform_words(self, hidden_states: Tensor, packing: Packing, bias: Tensor) -> Tensor:
        attend = partial(self._apply_attention, packing=packing, bias=bias)
        hidden_states = hidden_states.to(self.attention_norm.weight.dtype)  # the residual sums stay exact
        hidden_states = self._add_branch(hidden_states, attend, self.attention_norm)
        return self._add_branch(hidden_states, self.feedforward, self.feedforward_norm)

    def _apply_attention(self, hidden_states: Tensor, packing: Packing, bias: Tensor) -> Tensor:
        context = self.attention(packing.pad(self.query_key_value(hidden_states)), bias)
        return self.attention_output(packing.pack(context))

    def _add_branch(
        self, hidden_states: Tensor, branch: Callable[[Tensor], Tensor], norm: nn.Module
    ) -> Tensor:
        if self._norm_first:
            return hidden_states + self.dropout(branch(norm(hidden_states)))
        return norm(hidden_states + self.dropout(branch(hidden_states)))
