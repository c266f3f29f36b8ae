"""allennlp-models' biaffine parser, with a UPOS tagger on the same word vectors."""

from collections import Counter
from typing import Any

import torch
from allennlp.data import TextFieldTensors, Vocabulary
from allennlp.models import Model
from allennlp.modules import TokenEmbedder
from allennlp.modules.seq2seq_encoders import PassThroughEncoder
from allennlp.modules.text_field_embedders import BasicTextFieldEmbedder
from allennlp.nn.util import get_text_field_mask
from allennlp_models.structured_prediction.models import BiaffineDependencyParser
from torch import Tensor

from crossree_allennlp.documents.universal import DEPRELS, UPOS
from crossree_allennlp.models.metrics import LossTracker
from crossree_allennlp.modules.precision import Precision
from crossree_allennlp.parsing.decoding import find_best_tree

_TAGS, _RELATIONS = UPOS.split(), DEPRELS.split()
_ROOT = _RELATIONS.index("root")


@Model.register("tagging_parser")
class TaggingParser(BiaffineDependencyParser):
    """Predicts each word's UPOS tag, head and universal relation. `embedder` reads the `words` indexer.

    The scores count every word, punctuation too.

    Args:
        arc_dim: The size of the arc representations.
        relation_dim: The size of the relation representations.
        dropout: On the word embeddings and those representations.
        precision: `auto`, `float32` or `bfloat16`.
    """

    default_predictor = "trees"

    def __init__(
        self,
        vocab: Vocabulary,
        embedder: TokenEmbedder,
        arc_dim: int = 256,
        relation_dim: int = 64,
        dropout: float = 0.2,
        precision: str = "auto",
    ) -> None:
        hidden_size = embedder.get_output_dim()
        vocab.add_tokens_to_namespace(_RELATIONS, "head_tags")
        super().__init__(
            vocab,
            BasicTextFieldEmbedder({"words": embedder}),
            PassThroughEncoder(hidden_size),
            tag_representation_dim=relation_dim,
            arc_representation_dim=arc_dim,
            dropout=dropout,
        )
        # As in Dozat and Manning's parser, all heads and relations start equally likely.
        torch.nn.init.zeros_(self.arc_attention._weight_matrix)
        torch.nn.init.zeros_(self.tag_bilinear.weight)
        self.tagger = torch.nn.Linear(hidden_size, len(_TAGS))
        self.precision = Precision(precision, hidden_size)
        self.losses = LossTracker()
        # AllenNLP's metrics wait for all workers, but only one of each node scores the test.
        self._counts: Counter[str] = Counter()

    def forward(self, tokens: TextFieldTensors, tree: TextFieldTensors | None = None) -> dict[str, Any]:
        """Returns `loss` given the gold `tree`, and outside training `upos`, `heads` and `deprels`."""
        mask = get_text_field_mask(tokens)
        with self.precision.create_autocast(mask.device):
            words = self.text_field_embedder(tokens).float()
        tag_logits = self.tagger(self._dropout(words))
        output: dict[str, Any] = {}
        if tree is None:
            heads, relations, *_ = self._parse(words, mask)
        else:
            gold_heads = tree["syntax"]["heads"]
            # The indexer numbers from 1, and pads with 0.
            gold_tags, gold_relations = (
                (tree["syntax"][key] - 1).clamp(min=0) for key in ("upos", "deprels")
            )
            heads, relations, _, arc_loss, relation_loss = self._parse(
                words, mask, gold_relations, gold_heads
            )
            tag_loss = torch.nn.functional.cross_entropy(
                tag_logits.transpose(1, 2), gold_tags.masked_fill(~mask, -100)
            )
            output["loss"] = arc_loss + relation_loss + tag_loss
            if self.training:
                self.losses.add_step({"arc": arc_loss, "relation": relation_loss, "tag": tag_loss})
                return output
            attached = heads[:, 1:] == gold_heads
            is_correct = {
                "words": mask,
                "las": attached & (relations[:, 1:] == gold_relations),
                "uas": attached,
                "upos_accuracy": tag_logits.argmax(2) == gold_tags,
            }
            self._counts.update({name: int(flags[mask].sum()) for name, flags in is_correct.items()})
        return output | {
            "upos": [[_TAGS[tag] for tag in row] for row in _remove_padding(tag_logits.argmax(2), mask)],
            "heads": _remove_padding(heads[:, 1:], mask),
            "deprels": [
                [_RELATIONS[index] for index in row] for row in _remove_padding(relations[:, 1:], mask)
            ],
        }

    def _greedy_decode(self, *_: Tensor) -> tuple[None, None]:
        """The stock parser decodes on every training step, for scores that nothing reads here."""
        return None, None

    def _mst_decode(
        self, as_head: Tensor, as_child: Tensor, arcs: Tensor, mask: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Unlike the stock decoder, this gives one root, and labels only the arcs that it chose."""
        heads = torch.zeros_like(mask, dtype=torch.long)
        for row, scores, size in zip(heads, arcs.detach().cpu().numpy(), mask.sum(1).tolist(), strict=True):
            row[1:size] = row.new_tensor(find_best_tree(scores[:size, :size]))
        logits = self._get_head_tags(as_head, as_child, heads).detach()
        logits[:, :, _ROOT] = torch.where(heads == 0, torch.inf, -torch.inf)
        return heads, logits.argmax(2)

    def make_output_human_readable(self, output_dict: dict[str, Any]) -> dict[str, Any]:
        return output_dict

    def get_metrics(self, reset: bool = False) -> dict[str, float]:
        if self.training:
            return self.losses.pop_metrics() if reset else {}
        words = max(self._counts["words"], 1)
        scores = {name: self._counts[name] / words for name in ("las", "uas", "upos_accuracy")}
        if reset:
            self._counts.clear()
        return scores


def _remove_padding(values: Tensor, mask: Tensor) -> list[list[int]]:
    return [row[:length] for row, length in zip(values.tolist(), mask.sum(1).tolist(), strict=True)]
