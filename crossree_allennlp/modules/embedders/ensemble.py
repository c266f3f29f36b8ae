"""Several pretrained encoders below one head."""

from collections.abc import Sequence

import torch
import torch.nn.functional as F
from allennlp.common.checks import ConfigurationError
from allennlp.data import TextFieldTensors
from allennlp.modules import TokenEmbedder
from torch import Tensor, nn

from crossree_allennlp.data.subwords import get_indexer_name
from crossree_allennlp.modules.embedders.pooled_transformer import PooledTransformer


class EmbedderEnsemble(nn.Module):
    """Concatenates its members' word embeddings, divided by their number.

    A training pass runs one random member, and leaves the other members' dimensions zero. So each member
    learns the task alone, and in prediction a linear head returns the mean of the members' logits.

    Args:
        members: The embedders, in the order of their `member` parameters, from 0.
    """

    def __init__(self, members: Sequence[TokenEmbedder]) -> None:
        super().__init__()
        for index, member in enumerate(members):
            if not (isinstance(member, PooledTransformer) and member.member == index):
                name = f"ensemble.{index - 1}" if index else "embedder"
                raise ConfigurationError(f"model.{name} must be a pooled_transformer with member {index}")
        self.members = nn.ModuleList(members)
        self._sizes = [member.get_output_dim() for member in members]

    def get_output_dim(self) -> int:
        return sum(self._sizes)

    def forward(self, tokens: TextFieldTensors, noise: float = 0.0) -> Tensor:
        """Return `(batch, words, output_dim)`. `noise` is passed to each member."""

        def embed_words(index: int) -> Tensor:
            if (name := get_indexer_name(index)) not in tokens:
                raise ConfigurationError(f"the ensemble needs the reader to have the indexer {name!r}")
            return self.members[index](**tokens[name], noise=noise)

        if not self.training:
            return torch.cat(list(map(embed_words, range(len(self.members)))), dim=2) / len(self.members)
        index = int(torch.randint(len(self.members), (), device="cpu"))
        return F.pad(embed_words(index), (sum(self._sizes[:index]), sum(self._sizes[index + 1 :])))
