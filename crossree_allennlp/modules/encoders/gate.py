"""GATE (Ahmad, Peng and Chang, 2021): a Transformer layer whose heads follow the dependency tree."""

import math

import torch
from allennlp.common.checks import ConfigurationError
from allennlp.data import Vocabulary
from torch import Tensor, nn

from crossree_allennlp.data.layout import WordLayout
from crossree_allennlp.data.namespaces import MENTION_TYPES
from crossree_allennlp.documents.universal import INVENTORIES
from crossree_allennlp.modules.encoders.transformer import TransformerLayer
from crossree_allennlp.modules.encoders.tree_encoder import MissingTreesError, Syntax, TreeEncoder


@TreeEncoder.register("gate")
class Gate(TreeEncoder, TransformerLayer):
    """One layer over [word; UPOS; relation; mention type], with no position encoding.

    Args:
        distance_limits: Each is a head that sees only words at most that many edges away, and divides its
            weights by the distance D (1 for the word itself): a bias of -ln D. By default [2, 2, 4, 4].
        global_heads: Further heads, which see every word.
        hidden_dim: Must be a multiple of the number of heads.
        feedforward_dim: The inner size of the feed-forward block.
        tag_dim: Of the UPOS and the relation embeddings.
        mention_type_dim: Of the embedding of the given entity's or trigger's type at each word, if above 0.
        dropout: On the input and on each residual branch.
    """

    def __init__(
        self,
        input_dim: int,
        distance_limits: list[int] | None = None,
        global_heads: int = 4,
        hidden_dim: int = 512,
        feedforward_dim: int = 2048,
        tag_dim: int = 30,
        mention_type_dim: int = 0,
        dropout: float = 0.5,
        vocab: Vocabulary | None = None,
    ) -> None:
        limits = [2, 2, 4, 4] if distance_limits is None else distance_limits
        if min(limits, default=1) < 1:
            raise ConfigurationError(f"GATE's distance_limits must be at least 1, got {limits}")
        super().__init__(hidden_dim, feedforward_dim, len(limits) + global_heads, dropout)
        self.limits = nn.Buffer(torch.tensor([*limits, *[math.inf] * global_heads]), persistent=False)
        self.upos = nn.Embedding(len(INVENTORIES["upos"]) + 1, tag_dim, padding_idx=0)
        self.deprels = nn.Embedding(len(INVENTORIES["deprels"]) + 1, tag_dim, padding_idx=0)
        self.mention_types = None
        if mention_type_dim:
            if vocab is None:
                raise ConfigurationError("GATE's mention_type_dim needs one of this package's models")
            type_count = vocab.get_vocab_size(MENTION_TYPES) + 1
            self.mention_types = nn.Embedding(type_count, mention_type_dim, padding_idx=0)
        self.project = nn.Linear(input_dim + 2 * tag_dim + mention_type_dim, hidden_dim)

    def get_output_dim(self) -> int:
        return self.project.out_features

    def compute_attention_bias(self, heads: Tensor, mask: Tensor) -> Tensor:
        """Return `(batch, attention heads, words, words)`."""
        distances = compute_tree_distances(heads).clamp(min=1)[:, None]
        limits = self.limits[:, None, None]
        # Padding attends to itself, or its weights would be NaN.
        is_visible = mask[:, None, None] | torch.eye(mask.size(1), dtype=torch.bool, device=mask.device)
        bias = -distances.log() * limits.isfinite()
        return bias.masked_fill_(~is_visible | (distances > limits), -math.inf)

    def forward(self, embeddings: Tensor, layout: WordLayout, syntax: Syntax = None) -> Tensor:
        if syntax is None:
            raise MissingTreesError("the gate encoder")
        inputs = [embeddings, self.upos(syntax["upos"]), self.deprels(syntax["deprels"])]
        if self.mention_types:
            inputs.append(self.mention_types(layout.mention_types))
        packing = layout.packing
        hidden_states = self.project(self.dropout(packing.pack(torch.cat(inputs, dim=2))))
        bias = self.compute_attention_bias(syntax["heads"], packing.mask)
        return packing.pad(self.transform_words(hidden_states, packing, bias))


def compute_tree_distances(heads: Tensor) -> Tensor:
    """Return the number of edges between each two words, `(batch, words, words)`, from 1-based `heads`.

    With A[i, k] = 1 where k is i or an ancestor of i, the distance is |A[i]| + |A[j]| - 2 A[i]·A[j].
    Padding (head 0) is read as isolated roots.
    """
    batch_size, length = heads.shape
    parents = torch.where(heads > 0, heads - 1, torch.arange(length, device=heads.device))
    ancestors = torch.eye(length, dtype=torch.bool, device=heads.device).expand(batch_size, -1, -1)
    for _ in range((length - 1).bit_length()):  # pointer jumping
        ancestors = ancestors | ancestors.gather(1, parents[:, :, None].expand(-1, -1, length))
        parents = parents.gather(1, parents)
    with torch.autocast(heads.device.type, enabled=False):  # bfloat16 counts only to 256
        paths = ancestors.float()
        depths = paths.sum(2)
        return depths[:, :, None] + depths[:, None, :] - 2 * paths @ paths.transpose(1, 2)
