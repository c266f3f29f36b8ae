"""Runs a Hugging Face encoder in two parts: its frozen lower layers, and the layers that train."""

from collections.abc import Callable, Iterable
from contextvars import ContextVar
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

import torch
import torch.nn.functional as F
import transformers
from torch import Tensor, nn

from crossree_allennlp.data.layout import Packing
from crossree_allennlp.modules.attention import compute_attention, create_padding_bias
from crossree_allennlp.modules.dropout import apply_dropout

# These share BERT's layer layout.
PACKED_MODEL_TYPES = ("bert", "roberta", "xlm-roberta", "camembert")


def find_layers(transformer: Any) -> nn.ModuleList | None:
    """Return the list of the encoder's layers. There is none if, as in ALBERT, they share their weights."""
    count = transformer.config.num_hidden_layers
    lists = [
        module
        for name, module in transformer.named_modules()
        if isinstance(module, nn.ModuleList)
        and len(module) == count
        and not any(map(str.isdigit, name.split(".")))
    ]
    return lists[0] if len(lists) == 1 else None


class _FrozenPartDone(Exception):  # noqa: N818 (it is control flow, like StopIteration)
    """Ends a forward pass. Its argument is the output of the frozen part."""


class _Resume(NamedTuple):
    frozen_output: Tensor | None  # None: compute it, and stop


_RESUME: ContextVar[_Resume | None] = ContextVar("resume", default=None)


class LibraryBackend:
    """Runs any encoder through its own `forward`. Hidden states are packed, `(subwords, hidden_size)`.

    Args:
        transformer: The encoder.
        frozen_layers: Its lower layers that do not train.
    """

    def __init__(self, transformer: Any, frozen_layers: list[nn.Module]) -> None:
        self._transformer = transformer
        self._returns_tuple = False
        for layer in frozen_layers:
            layer.forward = partial(self._run_frozen_layer, layer.forward, layer is frozen_layers[-1])

    def _run_frozen_layer(self, forward: Callable[..., Any], is_last: bool, *args: Any, **kwargs: Any) -> Any:
        resume = _RESUME.get()
        if resume and resume.frozen_output is not None:
            return (resume.frozen_output, None) if self._returns_tuple else resume.frozen_output
        output = forward(*args, **kwargs)
        if resume and is_last:
            self._returns_tuple = isinstance(output, tuple)
            raise _FrozenPartDone(output[0] if self._returns_tuple else output)
        return output

    def _run_forward(self, packing: Packing, resume: _Resume | None, **inputs: Tensor) -> Tensor:
        try:
            with _RESUME.set(resume):
                return packing.pack(self._transformer(**inputs, attention_mask=packing.mask.long())[0])
        except _FrozenPartDone as done:
            return packing.pack(done.args[0])

    def run_all_layers(self, input_ids: Tensor, packing: Packing, noise: float = 0.0) -> Tensor:
        """`noise` is for an encoder without frozen layers: the dropout on its subword embeddings."""
        if not noise:
            return self._run_forward(packing, None, input_ids=input_ids)
        embeddings = apply_dropout(self._transformer.get_input_embeddings()(input_ids), noise)
        return self._run_forward(packing, None, inputs_embeds=embeddings)

    def run_frozen_layers(self, input_ids: Tensor, packing: Packing) -> Tensor:
        return self._run_forward(packing, _Resume(None), input_ids=input_ids)

    def run_trainable_layers(self, frozen_output: Tensor, input_ids: Tensor, packing: Packing) -> Tensor:
        return self._run_forward(packing, _Resume(packing.pad(frozen_output)), input_ids=input_ids)


class PackedBackend:
    """Runs the layers of `PACKED_MODEL_TYPES` on sequences laid end to end, so that padding costs nothing.

    It has the interface of `LibraryBackend`, but never reads the attention mask on the host.
    """

    def __init__(self, transformer: Any, frozen_layers: list[nn.Module]) -> None:
        self._transformer = transformer
        self._frozen_layers = frozen_layers

    def run_all_layers(self, input_ids: Tensor, packing: Packing, noise: float = 0.0) -> Tensor:
        frozen_output = apply_dropout(self.run_frozen_layers(input_ids, packing), noise)
        return self.run_trainable_layers(frozen_output, input_ids, packing)

    def run_frozen_layers(self, input_ids: Tensor, packing: Packing) -> Tensor:
        hidden_states = packing.pack(self._transformer.embeddings(input_ids=input_ids))
        return _run_packed_layers(self._frozen_layers, hidden_states, packing)

    def run_trainable_layers(self, frozen_output: Tensor, input_ids: Tensor, packing: Packing) -> Tensor:
        layers = list(self._transformer.encoder.layer)[len(self._frozen_layers) :]
        return _run_packed_layers(layers, frozen_output, packing)


def _run_packed_layers(layers: Iterable[Any], hidden_states: Tensor, packing: Packing) -> Tensor:
    is_cpu_inference = hidden_states.is_cpu and not torch.is_grad_enabled()
    bias = None if is_cpu_inference else create_padding_bias(packing.mask)
    for layer in layers:
        attention = layer.attention.self
        projected = [
            project(hidden_states).unflatten(1, (attention.num_attention_heads, -1))
            for project in (attention.query, attention.key, attention.value)
        ]
        if bias is None:
            context = _attend_separately(projected, packing)
        else:
            query, key, value = (packing.pad(tensor).transpose(1, 2) for tensor in projected)
            context = packing.pack(compute_attention(query, key, value, bias).transpose(1, 2))
        hidden_states = layer.attention.output(context.flatten(1), hidden_states)
        hidden_states = layer.output(
            _apply_intermediate_layer(layer.intermediate, hidden_states), hidden_states
        )
    return hidden_states


def _apply_intermediate_layer(intermediate: Any, hidden_states: Tensor) -> Tensor:
    """In place if possible: with two such large tensors, malloc gets fresh pages in every layer."""
    is_gelu = isinstance(intermediate.intermediate_act_fn, transformers.activations.GELUActivation)
    if is_gelu and not torch.is_grad_enabled():
        return torch.ops.aten.gelu_(intermediate.dense(hidden_states))
    return intermediate(hidden_states)


def _attend_separately(projected: list[Tensor], packing: Packing) -> Tensor:
    """Without padding, so the batch cannot change the last digits, which int8 would magnify."""
    shapes = [(len(list(run)), length) for length, run in groupby(packing.lengths.tolist())]
    splits = (tensor.split([count * length for count, length in shapes]) for tensor in projected)
    contexts = (
        F.scaled_dot_product_attention(*(tensor.unflatten(0, shape).transpose(1, 2) for tensor in tensors))
        for shape, *tensors in zip(shapes, *splits, strict=True)
    )
    return torch.cat([context.transpose(1, 2).flatten(0, 1) for context in contexts])
