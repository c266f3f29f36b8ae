"""An alignment from outside the plugin."""

from crossree_allennlp.alignment import Alignment, Side, Term


@Alignment.register("mean_distance")
class MeanDistance(Alignment):
    """The squared difference between the two languages' mean word vectors."""

    needs_trainable_encoder = True

    def __init__(self, weight: float = 1.0) -> None:
        super().__init__()
        self._weight = weight

    def forward(self, source: Side, target: Side) -> dict[str, Term]:
        source_mean, target_mean = (side.words[side.mask].mean(0) for side in (source, target))
        return {"mean_distance": Term((source_mean - target_mean).square().mean(), self._weight)}
