"""The tree encoders as a `TokenEmbedder`, for models that pass no tree to their own encoder."""

from allennlp.common import Lazy
from allennlp.common.checks import ConfigurationError
from allennlp.modules import TokenEmbedder
from allennlp.modules.text_field_embedders import BasicTextFieldEmbedder
from torch import Tensor

from crossree_allennlp.data.layout import WordLayout
from crossree_allennlp.data.with_syntax import split_entries
from crossree_allennlp.modules.encoders.tree_encoder import TreeEncoder


@TokenEmbedder.register("encoded")
class EncodedEmbedder(TokenEmbedder):
    """Any embedder, `words`, followed by `encoder`. For the `with_syntax` indexer."""

    def __init__(self, words: TokenEmbedder, encoder: Lazy[TreeEncoder]) -> None:
        super().__init__()
        # It knows how each kind of embedder takes its indexer's tensors.
        self.words = BasicTextFieldEmbedder({"words": words})
        self.encoder = encoder.construct(input_dim=words.get_output_dim())

    def get_output_dim(self) -> int:
        return self.encoder.get_output_dim()

    def forward(self, *unnamed: Tensor, **tensors: Tensor) -> Tensor:
        """`unnamed` receives the single tensor of an indexer other than `with_syntax`."""
        words, syntax = split_entries(tensors)
        if not words:
            raise ConfigurationError(
                "the encoded embedder needs the with_syntax indexer, under the same name"
            )
        layout = WordLayout.from_tensors(syntax.pop("mask"), syntax["heads"])
        return self.encoder(self.words({"words": words}), layout, syntax)
