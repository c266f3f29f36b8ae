"""Inputs for the modules."""

import random

import numpy as np
import torch
from allennlp.common import Params
from allennlp.data import Batch, Instance, Token, Vocabulary
from allennlp.data.fields import TextField

from crossree_allennlp.data import PairBatch, SpanBatch, WordLayout, WordPieceIndexer
from crossree_allennlp.data.fields import WordsField
from crossree_allennlp.data.layout import pad_rows
from crossree_allennlp.data.task_batches import PairFeatures, SpanFeatures
from crossree_allennlp.modules import TreeEncoder

SENTENCES = [["Rebels", "shelled", "Qzx", "."], ["the"], ["قتل", "the", "zzyzx", "in", "town", "a", "b", "c"]]
TAGS = ["B-X", "O", "I-X", "B-Y"]
VOCAB = Vocabulary(
    tokens_to_add={"entities_labels": TAGS, "relations_labels": ["X", "Y"], "mention_type_labels": ["A", "B"]}
)
INPUT_DIM = 6
_TRANSFORMER = {"type": "transformer", "hidden_dim": 8, "feedforward_dim": 5, "num_heads": 2, "num_layers": 3}
ENCODERS = {
    "bi_lstm": {"type": "bi_lstm", "hidden_dim": 4},
    "tree_lstm": {"type": "tree_lstm", "hidden_dim": 4},
    "transformer": _TRANSFORMER,
    "norm_first": _TRANSFORMER | {"norm_first": True},
    "gate": {"type": "gate", "hidden_dim": 16, "feedforward_dim": 5},
}


def index_sentences(encoder_directory, sentences, field_class: type[TextField] = WordsField, **options):
    """Return the arguments of `PooledTransformer.forward`."""
    indexers = {"words": WordPieceIndexer(str(encoder_directory), **options)}
    batch = Batch(
        [Instance({"tokens": field_class(list(map(Token, words)), indexers)}) for words in sentences]
    )
    batch.index_instances(Vocabulary())
    return batch.as_tensor_dict()["tokens"]["words"]


def randomize_parameters(module, std=0.4):
    """Some parameters start at zero, which would hide the code that they multiply."""
    for parameter in module.parameters():
        torch.nn.init.normal_(parameter, std=std)
    return module.eval()


def build_encoder(name):
    return randomize_parameters(TreeEncoder.from_params(Params(dict(ENCODERS[name])), input_dim=INPUT_DIM))


def create_trees(seed, lengths):
    """Return the 1-based heads of a random tree of each length."""
    rng, trees = random.Random(seed), []
    for length in lengths:
        order, heads = rng.sample(range(length), length), [0] * length
        for index, word in enumerate(order[1:], 1):
            heads[word] = rng.choice(order[max(0, index - 3) : index]) + 1
        trees.append(heads)
    return trees


def create_encoder_inputs(trees):
    """Return the embeddings, the layout and the syntax. The padding holds noise."""
    lengths = list(map(len, trees))
    heads = pad_rows(trees, max(lengths))
    syntax = {name: torch.randint(1, 18, heads.shape) for name in ("upos", "deprels")}
    syntax["heads"] = torch.from_numpy(heads)
    return torch.randn(*heads.shape, INPUT_DIM), WordLayout.from_lengths(lengths, heads), syntax


def create_span_batch(tag_ids, max_word_count):
    return SpanBatch.collate(
        [SpanFeatures(max_word_count, int(tags is not None), tags or [], []) for tags in tag_ids],
        max_word_count,
    )


def create_pair_batch():
    """For segments of 6 and 3 words. The first pair has two labels, and the third is not annotated."""
    segments = [  # a mention is its first word, last word, head word and type id
        (
            [[0, 2, 1, 1], [2, 2, 2, 2], [4, 5, 5, 0]],
            [[0, 1], [2, 0], [1, 2]],
            [[0, 1, 1], [1, 0, 0], [0, 0, 0]],
        ),
        ([[1, 2, 2, 2], [0, 0, 0, 1]], [[1, 0]], [[0, 0, 1]]),
    ]
    features = [
        PairFeatures(np.pad(mentions, ((0, 0), (0, 2))), np.array(pairs), np.array(gold, bool))
        for mentions, pairs, gold in segments
    ]
    return WordLayout.from_lengths([6, 3]), PairBatch.collate(features, 6)
