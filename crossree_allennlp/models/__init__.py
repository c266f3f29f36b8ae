"""The extractor and its presets, the wrapper that aligns other models, and the masked language model."""

from crossree_allennlp.models.aligned import AlignedWrapper
from crossree_allennlp.models.aligned_model import AlignedModel
from crossree_allennlp.models.extractor import Extractor
from crossree_allennlp.models.masked_language import MaskedLanguageAdapter
from crossree_allennlp.models.presets import CrfTaggerCccar, GateClassifier, TreeLstmEvent

__all__ = [
    "AlignedModel",
    "AlignedWrapper",
    "CrfTaggerCccar",
    "Extractor",
    "GateClassifier",
    "MaskedLanguageAdapter",
    "TreeLstmEvent",
]
