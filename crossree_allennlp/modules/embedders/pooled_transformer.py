"""Word embeddings from a pretrained encoder."""

from typing import Self

import torch
from allennlp.common.checks import ConfigurationError
from allennlp.modules import TokenEmbedder
from torch import Tensor, nn

from crossree_allennlp.data.layout import Packing, move_batch
from crossree_allennlp.data.subwords import SubwordBatch
from crossree_allennlp.modules.dropout import apply_dropout
from crossree_allennlp.modules.embedders import backends
from crossree_allennlp.modules.embedders.int8_embedding import Int8Embedding
from crossree_allennlp.utils.pretrained import PretrainedEncoder

# The scorer starts at zero, but trains at the encoder's small learning rate.
_SCORER_GAIN = 10


@TokenEmbedder.register("pooled_transformer")
class PooledTransformer(TokenEmbedder):
    """Embeds each word as the mean of its `word_pieces` subwords, with any Hugging Face encoder.

    Args:
        model_name: A Hugging Face name or a directory.
        depth: The fraction of the encoder's layers that is kept.
        frozen: The fraction of the kept layers, from the bottom, that does not train. The subword
            embeddings never train. Layers that share their weights are frozen only if this is 1.
        weigh_pieces: Whether a learned score weights the mean, so that suffixes do not dilute a stem
            (attention pooling: Agarwal et al., 2023).
        int8_embeddings: Whether the subword embeddings are held in 8 bits. In a multilingual encoder they
            are most of the weights.
        cache_megabytes: In training, the frozen layers run once for each window while their output fits here.
        member: The encoder's index in the model's `ensemble`, from 1. The model's `embedder` has 0.
        serialization_dir: Supplied by AllenNLP.
    """

    def __init__(
        self,
        model_name: str,
        depth: float = 1.0,
        frozen: float = 0.0,
        weigh_pieces: bool = False,
        int8_embeddings: bool = False,
        cache_megabytes: float = 2000,
        serialization_dir: str | None = None,
        member: int = 0,
    ) -> None:
        super().__init__()
        self.member = member
        if not (0 < depth <= 1 and 0 <= frozen <= 1):
            raise ConfigurationError(
                f"depth must be in (0, 1] and frozen in [0, 1], got {depth} and {frozen}"
            )
        encoder = PretrainedEncoder(model_name, serialization_dir, member)
        config = encoder.load_config()
        config.num_hidden_layers = layer_count = max(1, round(depth * config.num_hidden_layers))
        if getattr(config, "layer_types", None):
            config.layer_types = config.layer_types[:layer_count]
        self.transformer = encoder.load_model(config)
        self.scorer = nn.Parameter(torch.zeros(config.hidden_size)) if weigh_pieces else None

        layers = list(backends.find_layers(self.transformer) or ())
        frozen_count = int(frozen * len(layers) + 1e-6)
        self._trainable_modules = layers[frozen_count:] if layers or frozen == 1 else [self.transformer]
        self.transformer.requires_grad_(False)
        for module in self._trainable_modules:
            module.requires_grad_(True)
        embedding = self.transformer.get_input_embeddings().requires_grad_(False)
        if int8_embeddings:
            self.transformer.set_input_embeddings(Int8Embedding(embedding, not encoder.is_archived))
            # Any tensor that is still memory-mapped would keep the file's float32 table resident too.
            for parameter in () if encoder.is_archived else self.transformer.parameters():
                parameter.data = parameter.data.clone()
        is_packed = config.model_type in backends.PACKED_MODEL_TYPES
        backend_class = backends.PackedBackend if is_packed else backends.LibraryBackend
        self._backend = backend_class(self.transformer, layers[:frozen_count])
        self.has_frozen_layers = frozen_count > 0
        self._cache_bytes = cache_megabytes * 2**20
        self.clear_cache()
        self.train()

    def train(self, mode: bool = True) -> Self:
        super().train(mode)
        self.transformer.eval()  # without dropout, the frozen part's output can be cached
        for module in self._trainable_modules:
            module.train(mode)
        return self

    def get_output_dim(self) -> int:
        return self.transformer.config.hidden_size

    def forward(
        self, mask: Tensor, subwords: SubwordBatch | None = None, noise: float = 0.0, **padded: Tensor
    ) -> Tensor:
        """Return `(batch, words, hidden_size)`, with dropout of `noise` on the frozen part's output.

        AllenNLP's own `TextField` passes the indexer's `padded` tensors in place of `subwords`.
        """
        if subwords is None:
            subwords = move_batch(SubwordBatch.from_padded(padded, mask.size(1)), mask.device)
        if self.has_frozen_layers and (self.training or self._cache):
            frozen_output = torch.cat(self._get_frozen_outputs(subwords, store=self.training))
            hidden_states = self._backend.run_trainable_layers(
                apply_dropout(frozen_output, noise), subwords.input_ids, subwords.packing
            )
        else:
            hidden_states = self._backend.run_all_layers(subwords.input_ids, subwords.packing, noise)
        linked = hidden_states.index_select(0, subwords.subword_indices)
        scores = None if self.scorer is None else _SCORER_GAIN * (linked * self.scorer).sum(1)
        return pool_subwords(linked, scores, subwords.word_indices, mask.numel()).unflatten(0, mask.shape)

    def clear_cache(self) -> None:
        self._cache: dict[bytes, Tensor] = {}
        self.remaining_cache_bytes = self._cache_bytes

    def fill_cache(self, subwords: SubwordBatch) -> None:
        self._get_frozen_outputs(subwords, store=True)

    @torch.no_grad()
    def _get_frozen_outputs(self, subwords: SubwordBatch, store: bool) -> list[Tensor]:
        keys, device = subwords.cache_keys, subwords.input_ids.device
        computed: dict[bytes, Tensor] = {}
        if missing := {key: row for row, key in enumerate(keys) if key not in self._cache}:
            rows = list(missing.values())
            packing = move_batch(Packing.from_lengths(subwords.packing.lengths[rows]), device)
            input_ids = subwords.input_ids.index_select(0, move_batch(torch.tensor(rows), device))
            output = self._backend.run_frozen_layers(input_ids[:, : packing.mask.size(1)], packing)
            computed = dict(zip(missing, output.split(packing.lengths.tolist()), strict=True))
            # The first batch that does not fit closes the cache, so its content never depends on later steps.
            if store and self.remaining_cache_bytes > 0:
                self.remaining_cache_bytes -= output.nbytes
                self._cache |= computed if self.remaining_cache_bytes >= 0 else {}
        return [computed[key] if key in computed else self._cache[key].to(device) for key in keys]


def pool_subwords(
    hidden_states: Tensor, scores: Tensor | None, word_indices: Tensor, word_count: int
) -> Tensor:
    """Return, for each of `word_count` words, the softmax(`scores`)-weighted mean of its rows, or zeros."""
    if scores is None:
        weights = hidden_states.new_ones(len(hidden_states))
    else:
        maxima = scores.new_zeros(word_count)
        maxima.scatter_reduce_(0, word_indices, scores.detach(), "amax", include_self=False)
        weights = (scores - maxima.index_select(0, word_indices)).exp()
    totals = weights.new_zeros(word_count).index_add_(0, word_indices, weights)
    weighted = hidden_states * (weights / totals.index_select(0, word_indices))[:, None]
    return weighted.new_zeros(word_count, weighted.size(1)).index_add_(0, word_indices, weighted)
