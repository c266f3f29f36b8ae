import pytest
import torch
from allennlp.common import Params
from allennlp.common.checks import ConfigurationError
from allennlp.data import Instance, TokenIndexer, Vocabulary, allennlp_collate
from allennlp.data.fields import TextField
from allennlp.modules import TextFieldEmbedder
from allennlp.nn.util import get_text_field_mask

from crossree_allennlp.data import WordLayout
from crossree_allennlp.data.words import Word
from crossree_allennlp.modules import EncodedEmbedder

SENTENCES = [
    [
        Word("Rebels", upos="NOUN", deprel="nsubj", head=2),
        Word("shelled", upos="VERB", deprel="root"),
        Word("Arvin", upos="PROPN", deprel="obj", head=2),
    ],
    [Word("Go", upos="VERB", deprel="root")],
]


def index_sentences(indexers):
    indexers = {
        name: TokenIndexer.from_params(Params(config).duplicate()) for name, config in indexers.items()
    }
    instances = [Instance({"tokens": TextField(words, indexers)}) for words in SENTENCES]
    vocab = Vocabulary.from_instances(instances)
    for instance in instances:
        instance.index_fields(vocab)
    return allennlp_collate(instances)["tokens"], vocab


def build_embedder(words, vocab):
    config = {"type": "encoded", "words": words, "encoder": {"type": "gate", "hidden_dim": 8}}
    return TextFieldEmbedder.from_params(Params({"token_embedders": {"tokens": config}}), vocab=vocab).eval()


@pytest.mark.parametrize("kind", ["ids", "characters", "subwords", "mismatched"])
def test_any_indexer_and_embedder_can_be_wrapped(kind, tiny_encoder):
    pretrained = {"model_name": str(tiny_encoder)}
    characters = {
        "embedding": {"embedding_dim": 4, "vocab_namespace": "token_characters"},
        "encoder": {"type": "boe", "embedding_dim": 4},
    }
    indexer, words = {
        "ids": ({"type": "single_id"}, {"type": "embedding", "embedding_dim": 4}),
        "characters": (
            {"type": "characters", "min_padding_length": 1},
            {"type": "character_encoding", **characters},
        ),
        "subwords": ({"type": "word_pieces", **pretrained}, {"type": "pooled_transformer", **pretrained}),
        "mismatched": [{"type": "pretrained_transformer_mismatched", **pretrained}] * 2,
    }[kind]
    joined, vocab = index_sentences({"tokens": {"type": "with_syntax", "words": indexer}})
    separate, _ = index_sentences({"words": indexer, "syntax": {"type": "syntax"}})
    embedder = build_embedder(words, vocab)
    (inner,) = (module for module in embedder.modules() if isinstance(module, EncodedEmbedder))

    mask = get_text_field_mask(joined)
    assert mask.tolist() == [[True, True, True], [True, False, False]]
    layout = WordLayout.from_lengths([3, 1], separate["syntax"]["heads"].numpy())
    expected = inner.encoder(inner.words({"words": separate["words"]}), layout, separate["syntax"])
    torch.testing.assert_close(embedder(joined), expected)
    assert embedder.get_output_dim() == expected.size(2)


@pytest.mark.parametrize("indexer", ["single_id", "syntax"])
def test_another_indexer_is_rejected(indexer):
    tokens, vocab = index_sentences({"tokens": {"type": indexer}})
    with pytest.raises(ConfigurationError, match="needs the with_syntax indexer"):
        build_embedder({"type": "embedding", "embedding_dim": 4}, vocab)(tokens)
