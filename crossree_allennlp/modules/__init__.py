"""Embedders, structure encoders and task heads: tensors in, tensors out."""

from crossree_allennlp.modules.embedders.encoded import EncodedEmbedder
from crossree_allennlp.modules.embedders.pooled_transformer import PooledTransformer
from crossree_allennlp.modules.encoders.bi_lstm import BiLstm
from crossree_allennlp.modules.encoders.gate import Gate
from crossree_allennlp.modules.encoders.transformer import Transformer
from crossree_allennlp.modules.encoders.tree_encoder import TreeEncoder
from crossree_allennlp.modules.encoders.tree_lstm import TreeLstm
from crossree_allennlp.modules.heads.attribute_classifier import AttributeClassifier
from crossree_allennlp.modules.heads.crf_tagger import CrfTagger
from crossree_allennlp.modules.heads.head import Head, HeadOutput, PairHead, SpanHead
from crossree_allennlp.modules.heads.pair_classifier import PairClassifier
from crossree_allennlp.modules.heads.span_classifier import SpanClassifier

__all__ = [
    "AttributeClassifier",
    "BiLstm",
    "CrfTagger",
    "EncodedEmbedder",
    "Gate",
    "Head",
    "HeadOutput",
    "PairClassifier",
    "PairHead",
    "PooledTransformer",
    "SpanClassifier",
    "SpanHead",
    "Transformer",
    "TreeEncoder",
    "TreeLstm",
]
