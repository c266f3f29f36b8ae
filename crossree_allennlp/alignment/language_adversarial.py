"""Language adversarial training (Keung, Lu and Bhardwaj, 2019), the LADV baseline."""

import torch.nn.functional as F
from allennlp.nn.util import masked_mean
from torch import Tensor

from crossree_allennlp.alignment.alignment import (
    Alignment,
    Side,
    Sizes,
    Term,
    compute_ramp,
    create_two_layers,
    reverse_gradient,
)


@Alignment.register("language_adversarial")
class LanguageAdversarial(Alignment):
    """A discriminator predicts the language from a sentence's mean word vector, behind a gradient reversal.

    Both languages count equally, whatever their batch sizes.

    Args:
        weight: Of the discriminator's loss.
        hidden_dim: Of the discriminator.
        reversal: The largest scale of the reversed gradient.
        ramp: Whether that scale rises from 0 during training (Ganin and Lempitsky, 2015).
    """

    needs_trainable_encoder = True

    def __init__(
        self,
        sizes: Sizes,
        weight: float = 1.0,
        hidden_dim: int = 50,
        reversal: float = 0.1,
        ramp: bool = True,
    ) -> None:
        super().__init__()
        self._weight, self._reversal, self._ramp = weight, reversal, ramp
        self.discriminator = create_two_layers(sizes.word_dim, hidden_dim, 1)

    def forward(self, source: Side, target: Side) -> dict[str, Term]:
        scale = self._reversal * (compute_ramp(source.progress, steepness=10) if self._ramp else 1)

        def compute_logits(side: Side) -> Tensor:
            return self.discriminator(
                reverse_gradient(masked_mean(side.words, side.mask[:, :, None], dim=1), scale)
            )

        loss = (F.softplus(-compute_logits(source)).mean() + F.softplus(compute_logits(target)).mean()) / 2
        return {"language_adversarial": Term(loss, self._weight)}
