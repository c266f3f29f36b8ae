"""The trainer, its stages, its callbacks and its checkpoints."""

from crossree_allennlp.training.callbacks import AlignmentEpochs, CountMentions, EpochSummary, SaveEncoder
from crossree_allennlp.training.checkpointer import AtomicCheckpointer
from crossree_allennlp.training.ddp import SameNamesAccelerator
from crossree_allennlp.training.stages import TwoStages
from crossree_allennlp.training.trainer import SizedTrainer

__all__ = [
    "AlignmentEpochs",
    "AtomicCheckpointer",
    "CountMentions",
    "EpochSummary",
    "SameNamesAccelerator",
    "SaveEncoder",
    "SizedTrainer",
    "TwoStages",
]
