"""The interface of an alignment, and the components that several share."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from allennlp.common import Registrable
from allennlp.data import TextFieldTensors
from torch import Tensor, nn


@dataclass
class Sizes:
    """A constructor with a parameter named `sizes` (or `vocab`) receives the model's."""

    word_dim: int
    example_dim: int
    num_classes: int


@dataclass
class Side:
    """One language's batch, as the model has processed it."""

    tokens: TextFieldTensors
    words: Tensor  # `(batch, words, word_dim)`: the pretrained encoder's output
    mask: Tensor  # `(batch, words)`
    examples: Tensor  # `(examples, example_dim)`
    logits: Tensor  # `(examples, classes)`
    gold: Tensor | None  # `(examples, classes)`, boolean; None for the target language
    soft_labels: Tensor | None = None  # `(examples, classes)`, once a `Teacher` has labelled the target
    progress: float = 0.0  # the fraction of the training steps that is done
    sentence_count: int | None = None  # if a row of `mask` may have several sentences


class Term(NamedTuple):
    """`weight * loss` is added to the task's loss. `loss` is logged unweighted."""

    loss: Tensor
    weight: float | Tensor


class Alignment(nn.Module, Registrable):
    # Whether it can affect the task only through the weights below `Side.words`.
    needs_trainable_encoder: ClassVar[bool] = False

    def begin_epoch(self, epoch: int, num_epochs: int) -> bool:
        """Runs before each epoch, from 0. True requests a pass over the source data, without gradient."""
        return False

    def observe(self, source: Side) -> None:
        """Receives each batch of that pass."""

    def end_pass(self) -> None:
        """Runs after that pass."""

    def forward(self, source: Side, target: Side) -> dict[str, Term]:
        raise NotImplementedError


class Alignments(nn.ModuleList):
    """The alignments of one task."""

    def __iter__(self) -> Iterator[Alignment]:
        return super().__iter__()  # type: ignore[return-value]

    def forward(self, source: Side, target: Side) -> dict[str, Term]:
        """Return every term. A repeated name gets its alignment's index as a suffix."""
        terms: dict[str, Term] = {}
        for index, alignment in enumerate(self):
            for name, term in alignment(source, target).items():
                terms[f"{name}_{index}" if name in terms else name] = term
        return terms


def reverse_gradient(values: Tensor, scale: float = 1.0) -> Tensor:
    """The identity, with its gradient multiplied by `-scale` (Ganin and Lempitsky, 2015)."""
    return values.detach() - scale * (values - values.detach())


def compute_ramp(progress: float, steepness: float) -> float:
    """Return 2 / (1 + exp(-steepness · progress)) - 1, which rises from 0 towards 1."""
    return math.tanh(steepness * progress / 2)


def create_two_layers(input_dim: int, hidden_dim: int, output_dim: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(input_dim, hidden_dim), nn.ReLU(), nn.Linear(hidden_dim, output_dim))
