"""Class-based alignment (Nguyen et al., 2021, Eq. 3 to 7)."""

import torch
import torch.nn.functional as F
from allennlp.common.checks import ConfigurationError
from allennlp.nn.util import dist_reduce_sum
from torch import Tensor

from crossree_allennlp.alignment.alignment import Alignment, Side, Sizes, Term, compute_ramp


@Alignment.register("class")
class ClassAlignment(Alignment):
    """Minus the cosine between each class's source and target vectors, averaged over the classes.

    The source vector is the mean of the class's examples, recomputed before each epoch. The target vector
    is the mean of the batch's examples, weighted by their probability of the class.

    Args:
        coefficient: A fixed weight, in place of 2 / (1 + exp(-e / E)) - 1 after e of E epochs.
        scale: Multiplies the weight.
        weigh_by_mass: Whether a class counts by its total probability in the batch, up to 1. Otherwise a
            class that the batch lacks is pulled towards its source vector with full weight.
        momentum: If above 0, the target vector is a moving average over the batches, with this decay. It
            approximates the paper's sum over the corpus, in which a batch that lacks a class has no weight.
    """

    def __init__(
        self,
        sizes: Sizes,
        coefficient: float | None = None,
        scale: float = 1.0,
        weigh_by_mass: bool = False,
        momentum: float = 0.0,
    ) -> None:
        super().__init__()
        if not 0 <= momentum < 1:
            raise ConfigurationError(f"class.momentum must be in [0, 1), got {momentum}")
        self._momentum = momentum
        self._fixed_coefficient, self._scale, self._weigh_by_mass = coefficient, scale, weigh_by_mass
        self.coefficient: Tensor
        self.source_vectors: Tensor
        self.source_counts: Tensor
        self.register_buffer("coefficient", torch.zeros(()))
        self.register_buffer("source_vectors", torch.zeros(sizes.num_classes, sizes.example_dim))
        self.register_buffer("source_counts", torch.zeros(sizes.num_classes))
        self.target_sums: Tensor
        self.register_buffer("target_sums", torch.zeros_like(self.source_vectors) if momentum else None)

    def begin_epoch(self, epoch: int, num_epochs: int) -> bool:
        coefficient = self._fixed_coefficient
        if coefficient is None:
            coefficient = compute_ramp(epoch / num_epochs, steepness=1)
        self.coefficient.fill_(self._scale * coefficient)
        self.source_vectors.zero_()
        self.source_counts.zero_()
        return coefficient != 0

    def observe(self, source: Side) -> None:
        assert source.gold is not None
        self.source_vectors += source.gold.T.float() @ source.examples
        self.source_counts += source.gold.sum(0)

    def end_pass(self) -> None:
        self.source_counts.copy_(dist_reduce_sum(self.source_counts))
        sums = dist_reduce_sum(self.source_vectors)
        self.source_vectors.copy_(sums / self.source_counts.clamp(min=1)[:, None])

    def forward(self, source: Side, target: Side) -> dict[str, Term]:
        log_probabilities = target.logits.log_softmax(1)
        if self._momentum:
            sums = log_probabilities.exp().T @ target.examples
            self.target_sums.lerp_(sums.detach(), 1 - self._momentum)
            # The cosine needs no division by the mass. The batch takes the gradient of the whole average.
            target_vectors = self.target_sums + sums - sums.detach()
        else:
            # Normalizing over the examples in log space stays exact for a class that is very unlikely.
            target_vectors = log_probabilities.softmax(0).T @ target.examples
        masses = log_probabilities.detach().exp().sum(0)
        weights = (self.source_counts > 0) * (masses.clamp(max=1) if self._weigh_by_mass else masses > 0)
        cosines = F.cosine_similarity(self.source_vectors, target_vectors, dim=1)
        return {"class": Term(-(cosines * weights).sum() / weights.sum().clamp(min=1), self.coefficient)}
