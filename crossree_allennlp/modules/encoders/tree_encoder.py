"""The base class of structure encoders."""

import torch.nn.functional as F
from allennlp.common import Registrable
from allennlp.common.checks import ConfigurationError
from torch import Tensor, nn

from crossree_allennlp.data.layout import WordLayout

# The `syntax` indexer's `upos`, `deprels` and `heads`, each `(batch, words)`; None if the reader has none.
type Syntax = dict[str, Tensor] | None


class TreeEncoder(nn.Module, Registrable):
    """Encodes `(batch, words, input_dim)` embeddings. The model supplies `input_dim` and `vocab`."""

    def get_output_dim(self) -> int:
        raise NotImplementedError

    def forward(self, embeddings: Tensor, layout: WordLayout, syntax: Syntax = None) -> Tensor:
        raise NotImplementedError


class MissingTreesError(ConfigurationError):
    def __init__(self, component: str) -> None:
        super().__init__(
            f"{component} needs dependency trees, and the reader gives none. "
            'Add syntax: {type: "syntax"} to the token_indexers of each dataset reader'
        )


def apply_rms_norm(embeddings: Tensor) -> Tensor:
    """Scale each vector to a mean square of 1, which the initial weights expect. Zeros stay zeros.

    Aligned word vectors have length 1, and so are about 17 times smaller than that.
    """
    return F.rms_norm(embeddings, embeddings.shape[-1:])
