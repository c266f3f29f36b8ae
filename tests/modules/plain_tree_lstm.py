"""The Tree-LSTM as the paper runs it, one node at a time: the reference for the tests and the benchmark."""

import torch
import torch.nn.functional as F

from crossree_allennlp.modules.encoders.tree_encoder import apply_rms_norm


class PlainTreeLstm(torch.nn.Module):
    """Has the weights of `encoder`, and its own copy of the equations."""

    def __init__(self, encoder):
        super().__init__()
        self.encoder = encoder

    def forward(self, embeddings, heads):
        """One sentence: `(words, input_dim)` and a list of 1-based heads."""
        encoder, hidden_dim = self.encoder, self.encoder.get_output_dim()
        inputs = encoder.from_word(encoder.dropout(apply_rms_norm(embeddings))).unbind()
        sum_weight, forget_weight = encoder.from_child.weight.split(3 * hidden_dim)
        children = [[] for _ in range(len(heads) + 1)]
        for word, head in enumerate(heads):
            children[head].append(word)
        states = {}

        def visit_word(word):
            gates, forget = inputs[word].split(3 * hidden_dim)
            retained = 0
            if children[word + 1]:
                child_states = [visit_word(child) for child in children[word + 1]]
                hidden, cells = map(torch.stack, zip(*child_states, strict=True))
                gates = gates + F.linear(hidden.sum(0), sum_weight)
                retained = ((forget + F.linear(hidden, forget_weight)).sigmoid() * cells).sum(0)
            input_gate, output_gate, update = gates.chunk(3)
            cell = input_gate.sigmoid() * update.tanh() + retained
            states[word] = output_gate.sigmoid() * cell.tanh()
            return states[word], cell

        for root in children[0]:
            visit_word(root)
        return torch.stack([states[word] for word in range(len(heads))])
