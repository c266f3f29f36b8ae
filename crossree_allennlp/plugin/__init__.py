"""Importing this registers every reader, model, alignment and trainer part with AllenNLP."""

from crossree_allennlp import alignment, annotators, data, models, modules, parsing, training  # noqa: F401
from crossree_allennlp.inference import predictor  # noqa: F401
from crossree_allennlp.vectors import embedder, indexer  # noqa: F401
