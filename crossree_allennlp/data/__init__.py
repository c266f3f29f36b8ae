"""Documents to instances, and instances to batches."""

from crossree_allennlp.data.corpus_readers import AceReader, AidaReader, EreReader
from crossree_allennlp.data.document_reader import DocumentReader
from crossree_allennlp.data.fields import collate_instances, get_example
from crossree_allennlp.data.indexers import SyntaxIndexer
from crossree_allennlp.data.layout import WordLayout
from crossree_allennlp.data.loaders import CrossLingualLoader, ScoringLoader, TrainingLoader
from crossree_allennlp.data.subwords import WordPieceIndexer
from crossree_allennlp.data.task_batches import PairBatch, SpanBatch
from crossree_allennlp.data.with_syntax import WithSyntaxIndexer

__all__ = [
    "AceReader",
    "AidaReader",
    "CrossLingualLoader",
    "DocumentReader",
    "EreReader",
    "PairBatch",
    "ScoringLoader",
    "SpanBatch",
    "SyntaxIndexer",
    "TrainingLoader",
    "WithSyntaxIndexer",
    "WordLayout",
    "WordPieceIndexer",
    "collate_instances",
    "get_example",
]
