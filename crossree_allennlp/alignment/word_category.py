"""Word category alignment with context filtering (Nguyen et al., 2021, Eq. 8 and 9)."""

import torch.nn.functional as F
from allennlp.common.checks import ConfigurationError
from allennlp.data import Vocabulary
from allennlp.nn.util import masked_mean
from torch import Tensor, nn

from crossree_allennlp.alignment.alignment import (
    Alignment,
    Side,
    Sizes,
    Term,
    create_two_layers,
    reverse_gradient,
)
from crossree_allennlp.documents.universal import INVENTORIES

# The name of the `single_id` indexer, and of its namespace, that gives the words of Eq. 9.
CONTEXT_WORDS = "context_words"
_FIRST_WORD_ID = 2  # after the vocabulary's padding and unknown word


@Alignment.register("word_category")
class WordCategoryAlignment(Alignment):
    """Matches q = FFN(word) to one table of categories that all languages share.

    Args:
        category: `upos` or `deprels`.
        weight: Of each of the two losses.
        hidden_dim: The size of q and of the hidden layers.
        context_filter: Whether a classifier tries to recover the sentence's words from the mean q, behind a
            gradient reversal.
        per_sentence: Whether the losses are sums over the words of a sentence, like a tagger's, and not
            means over the words.
    """

    needs_trainable_encoder = True

    def __init__(
        self,
        vocab: Vocabulary,
        sizes: Sizes,
        category: str,
        weight: float = 0.1,
        hidden_dim: int = 50,
        context_filter: bool = True,
        per_sentence: bool = False,
    ) -> None:
        super().__init__()
        if category not in INVENTORIES:
            raise ConfigurationError(f"category must be one of {', '.join(INVENTORIES)}, got {category!r}")
        self._category = category
        self._weight = weight
        self._per_sentence = per_sentence
        # The reversal maximises Eq. 9, which an unbounded q could raise for ever.
        self.project = nn.Sequential(create_two_layers(sizes.word_dim, hidden_dim, hidden_dim), nn.Tanh())
        self.table = nn.Linear(hidden_dim, len(INVENTORIES[category]), bias=False)
        self.word_classifier = (
            create_two_layers(hidden_dim, hidden_dim, vocab.get_vocab_size(CONTEXT_WORDS))
            if context_filter
            else None
        )

    def forward(self, source: Side, target: Side) -> dict[str, Term]:
        sides = [(side, self.project(side.words)) for side in (source, target)]
        loss_functions = {self._category: self._sum_category_loss}
        if self.word_classifier is not None:
            loss_functions[f"{self._category}_context"] = self._sum_context_loss
        terms = {}
        for name, sum_loss in loss_functions.items():
            (source_sum, source_count), (target_sum, target_count) = (sum_loss(*side) for side in sides)
            word_count = (source_count + target_count).clamp(min=1)
            words_per_unit = word_count / (len(source.mask) + len(target.mask)) if self._per_sentence else 1
            terms[name] = Term((source_sum + target_sum) / word_count, self._weight * words_per_unit)
        return terms

    def _sum_category_loss(self, side: Side, projected: Tensor) -> tuple[Tensor, Tensor]:
        tags = _get_ids(side, "syntax", self._category).flatten() - 1
        losses = F.cross_entropy(self.table(projected).flatten(0, 1), tags, ignore_index=-1, reduction="sum")
        return losses, (tags >= 0).sum()

    def _sum_context_loss(self, side: Side, projected: Tensor) -> tuple[Tensor, Tensor]:
        assert self.word_classifier is not None
        words = _get_ids(side, CONTEXT_WORDS, "tokens")
        sentences = reverse_gradient(masked_mean(projected, side.mask[:, :, None], dim=1))
        log_probabilities = self.word_classifier(sentences).log_softmax(1).gather(1, words)
        is_known = words >= _FIRST_WORD_ID
        return -(log_probabilities * is_known).sum(), is_known.sum()


def _get_ids(side: Side, indexer: str, key: str) -> Tensor:
    if indexer not in side.tokens:
        raise ConfigurationError(f"word_category needs the training reader to have the indexer {indexer!r}")
    return side.tokens[indexer][key]
