"""A head from outside the plugin."""

import torch
import torch.nn.functional as F
from allennlp.data import Vocabulary
from torch import Tensor, nn

from crossree_allennlp.data import PairBatch, WordLayout
from crossree_allennlp.modules import HeadOutput, PairHead


@PairHead.register("biaffine")
class Biaffine(PairHead):
    """Scores each pair as head · U · tail + W · [head; tail] + b (Dozat and Manning, 2017).

    Args:
        vocab: Supplied by the model, like `task` and `input_dim`.
        hidden_dim: The size of a mention's vector.
        none_margin: In decoding, "none" wins only if its score leads by this much.
    """

    def __init__(
        self, vocab: Vocabulary, task: str, input_dim: int, hidden_dim: int = 64, none_margin: float = 0.0
    ) -> None:
        super().__init__(vocab, task, none_margin)
        self.example_dim = 2 * hidden_dim
        self.project = nn.Sequential(nn.Linear(input_dim, 2 * hidden_dim), nn.GELU())
        self.bilinear = nn.Bilinear(hidden_dim, hidden_dim, self.num_classes, bias=False)
        self.linear = nn.Linear(self.example_dim, self.num_classes)

    def forward(self, embeddings: Tensor, layout: WordLayout, batch: PairBatch) -> HeadOutput:
        mentions = F.embedding_bag(batch.word_indices, embeddings.flatten(0, 1), batch.word_offsets)
        as_head, as_tail = self.project(mentions).chunk(2, dim=1)
        heads, tails = as_head[batch.pairs[:, 0]], as_tail[batch.pairs[:, 1]]
        vectors = torch.cat([heads, tails], dim=1)
        return HeadOutput(vectors, (self.bilinear(heads, tails) + self.linear(vectors)).float())
