"""The baseline encoder, which reads the words in their order."""

import numpy as np
import torch
from allennlp.modules.seq2seq_encoders import LstmSeq2SeqEncoder
from torch import Tensor
from torch.nn.utils.rnn import PackedSequence

from crossree_allennlp.data.layout import WordLayout
from crossree_allennlp.modules.dropout import FastDropout
from crossree_allennlp.modules.encoders.tree_encoder import Syntax, TreeEncoder, apply_rms_norm


@TreeEncoder.register("bi_lstm")
class BiLstm(TreeEncoder):
    """A bidirectional LSTM. It needs no trees.

    Args:
        hidden_dim: Of each direction.
        dropout: On the input.
    """

    def __init__(self, input_dim: int, hidden_dim: int = 150, dropout: float = 0.5) -> None:
        super().__init__()
        self.lstm = LstmSeq2SeqEncoder(input_dim, hidden_dim, bidirectional=True)
        self.dropout = FastDropout(dropout)

    def get_output_dim(self) -> int:
        return self.lstm.get_output_dim()

    def forward(self, embeddings: Tensor, layout: WordLayout, syntax: Syntax = None) -> Tensor:
        indices, lengths = layout.time_major_indices, layout.packing.lengths
        batch_sizes = torch.from_numpy((np.arange(lengths.max())[:, None] < lengths).sum(1))
        inputs = self.dropout(apply_rms_norm(embeddings.flatten(0, 1).index_select(0, indices)))
        lstm = self.lstm._module  # AllenNLP's wrapper would read the lengths from the device
        with torch.autocast(inputs.device.type, enabled=False):  # rounding would add up from word to word
            outputs = lstm(PackedSequence(inputs.to(lstm.weight_ih_l0.dtype), batch_sizes))[0].data
        return layout.packing._replace(flat_indices=indices).pad(outputs)
