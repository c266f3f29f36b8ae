"""The Child-Sum Tree-LSTM (Tai, Socher and Manning, 2015), over dependency trees."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from crossree_allennlp.data.layout import WordLayout
from crossree_allennlp.modules.dropout import FastDropout
from crossree_allennlp.modules.encoders.tree_encoder import (
    MissingTreesError,
    Syntax,
    TreeEncoder,
    apply_rms_norm,
)


@TreeEncoder.register("tree_lstm")
class TreeLstm(TreeEncoder):
    """Bottom-up. For a word x whose children k have the states (h_k, c_k):

        i, o, u = W x + b + U sum(h_k)
        f_k     = W_f x + b_f + U_f h_k
        c       = sigmoid(i) tanh(u) + sum(sigmoid(f_k) c_k)
        h       = sigmoid(o) tanh(c)

    All the words of a batch that lie at one depth are computed together. Their children are all one level
    deeper, so each step reads only the step before it.

    Args:
        hidden_dim: The size of h and c.
        dropout: On the input.
    """

    def __init__(self, input_dim: int, hidden_dim: int = 150, dropout: float = 0.5) -> None:
        super().__init__()
        self.from_word = nn.Linear(input_dim, 4 * hidden_dim)  # i, o, u, f
        self.from_child = nn.Linear(hidden_dim, 4 * hidden_dim, bias=False)
        self.dropout = FastDropout(dropout)

    def get_output_dim(self) -> int:
        return self.from_child.in_features

    def forward(self, embeddings: Tensor, layout: WordLayout, syntax: Syntax = None) -> Tensor:
        if (levels := layout.levels) is None:
            raise MissingTreesError("the tree_lstm encoder")
        hidden_dim, sizes = self.get_output_dim(), levels.sizes.tolist()
        ordered = embeddings.flatten(0, 1).index_select(0, levels.flat_indices)
        inputs = self.from_word(self.dropout(apply_rms_norm(ordered))).to(self.from_word.weight.dtype)
        hidden = cell = inputs.new_zeros(0, hidden_dim)
        sum_weight, forget_weight = self.from_child.weight.split(3 * hidden_dim)
        # For each level, the rows of the heads of the level below it.
        head_rows = levels.head_rows.split([0, *sizes])[:-1]
        states = []
        with torch.autocast(inputs.device.type, enabled=False):  # rounding would add up from level to level
            for level, rows, parent_count in zip(
                inputs.split(sizes), head_rows, levels.parent_counts.tolist(), strict=True
            ):
                gates, forget = level.split(3 * hidden_dim, 1)
                # Most words are leaves, which need no product with their children's sum.
                sums = hidden.new_zeros(parent_count, hidden_dim).index_add_(0, rows, hidden)
                gates = gates + F.pad(F.linear(sums, sum_weight), (0, 0, 0, len(level) - parent_count))
                input_gate, output_gate, update = gates.chunk(3, 1)
                retained = (forget.index_select(0, rows) + F.linear(hidden, forget_weight)).sigmoid() * cell
                cell = (input_gate.sigmoid() * update.tanh()).index_add_(0, rows, retained)
                hidden = output_gate.sigmoid() * cell.tanh()
                states.append(hidden)
        return layout.packing._replace(flat_indices=levels.flat_indices).pad(torch.cat(states))
