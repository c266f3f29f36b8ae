"""A tagger and dependency parser that is trained on treebanks. Its archive is an annotator."""

from crossree_allennlp.parsing.annotator import ParserAnnotator
from crossree_allennlp.parsing.model import TaggingParser
from crossree_allennlp.parsing.predictor import TreePredictor
from crossree_allennlp.parsing.reader import TreebankReader

__all__ = ["ParserAnnotator", "TaggingParser", "TreePredictor", "TreebankReader"]
