"""AllenNLP's own `ModelTestCase`, on upstream models for tagging, classification and parsing."""

import json
import logging
import sys

import pytest

SENTENCES = [
    [
        ("Rebels", "NOUN", 2, "nsubj", "B-PER"),
        ("shelled", "VERB", 0, "root", "O"),
        ("Arvin", "PROPN", 2, "obj", "B-GPE"),
    ],
    [
        ("Old", "ADJ", 2, "amod", "B-GPE"),
        ("Belora", "PROPN", 3, "nsubj", "I-GPE"),
        ("fell", "VERB", 0, "root", "O"),
        ("today", "NOUN", 3, "obl", "O"),
    ],
]
TAGS = "\n".join(" ".join(f"{word}###{tag}" for word, *_, tag in words) for words in SENTENCES)
TEXTS = "\n".join(
    json.dumps({"text": " ".join(word for word, *_ in words), "label": words[0][1]}) for words in SENTENCES
)
TREES = "\n".join(
    "".join(
        f"{index}\t{word}\t_\t{upos}\t{upos}\t_\t{head}\t{relation}\t_\t_\n"
        for index, (word, upos, head, relation, _) in enumerate(words, 1)
    )
    for words in SENTENCES
)
HIDDEN_SIZE = 32


def configure_rnn(input_size, rnn_type="lstm"):
    return {"type": rnn_type, "input_size": input_size, "hidden_size": 8, "num_layers": 2}


def get_model_fixture(name, encoder):
    """The data, the reader and the model."""
    words = {"token_embedders": {"tokens": {"type": "embedding", "embedding_dim": HIDDEN_SIZE}}}
    tags = {"type": "sequence_tagging"}
    texts = {"type": "text_classification_json", "tokenizer": {"type": "whitespace"}}
    whole = {"type": "pretrained_transformer", "model_name": encoder}
    subwords = {"tokens": whole | {"type": "pretrained_transformer_mismatched", "max_length": 16}}
    characters = {
        "type": "character_encoding",
        "embedding": {"embedding_dim": 4, "vocab_namespace": "token_characters"},
        "encoder": {"type": "cnn", "embedding_dim": 4, "num_filters": HIDDEN_SIZE, "ngram_filter_sizes": [2]},
    }
    parser = {
        "type": "biaffine_parser",
        "text_field_embedder": words,
        "pos_tag_embedding": {"embedding_dim": 4, "vocab_namespace": "pos"},
        "encoder": configure_rnn(HIDDEN_SIZE + 4, "stacked_bidirectional_lstm") | {"use_highway": True},
        "arc_representation_dim": 8,
        "tag_representation_dim": 8,
    }
    return {
        "simple_tagger": (
            TAGS,
            tags | {"token_indexers": {"tokens": {"type": "characters", "min_padding_length": 2}}},
            {
                "type": "simple_tagger",
                "text_field_embedder": {"token_embedders": {"tokens": characters}},
                "encoder": configure_rnn(HIDDEN_SIZE),
            },
        ),
        "crf_tagger": (
            TAGS,
            tags | {"token_indexers": subwords},
            {
                "type": "crf_tagger",
                "label_encoding": "BIO",
                "text_field_embedder": {"token_embedders": subwords},
                "encoder": configure_rnn(HIDDEN_SIZE, "gru"),
            },
        ),
        "basic_classifier": (
            TEXTS,
            texts,
            {
                "type": "basic_classifier",
                "text_field_embedder": words,
                "seq2seq_encoder": {
                    "type": "pytorch_transformer",
                    "input_dim": HIDDEN_SIZE,
                    "num_layers": 1,
                    "feedforward_hidden_dim": 8,
                },
                "seq2vec_encoder": configure_rnn(HIDDEN_SIZE),
            },
        ),
        "bert_classifier": (
            TEXTS,
            texts | {"tokenizer": whole | {"max_length": 16}, "token_indexers": {"tokens": whole}},
            {
                "type": "basic_classifier",
                "text_field_embedder": {"token_embedders": {"tokens": whole}},
                "seq2vec_encoder": {"type": "bert_pooler", "pretrained_model": encoder},
            },
        ),
        "biaffine_parser": (TREES, {"type": "universal_dependencies"}, parser),
        "greedy_parser": (
            TREES,
            {"type": "universal_dependencies"},
            parser | {"use_mst_decoding_for_validation": False},
        ),
    }[name]


@pytest.fixture
def case(tmp_path, monkeypatch):
    from allennlp.common.plugins import import_plugins
    from allennlp.common.testing import ModelTestCase

    import_plugins()
    # Training redirects both permanently.
    monkeypatch.setattr(logging.getLogger(), "handlers", [])
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    case = ModelTestCase()
    case.TEST_DIR = tmp_path
    return case


@pytest.mark.parametrize(
    "name",
    [
        "simple_tagger",
        "crf_tagger",
        "basic_classifier",
        "bert_classifier",
        "biaffine_parser",
        "greedy_parser",
    ],
)
def test_an_upstream_model_trains_saves_loads_and_batches(case, tmp_path, encoder, name):
    text, reader, model = get_model_fixture(name, encoder)
    (data := tmp_path / "data").write_text(text)
    config = {
        "dataset_reader": reader,
        "train_data_path": str(data),
        "validation_data_path": str(data),
        "model": model,
        "data_loader": {"batch_size": 2},
        "trainer": {"num_epochs": 2, "optimizer": "adam", "grad_norm": 5.0, "cuda_device": -1},
    }
    (path := tmp_path / "config.json").write_text(json.dumps(config))
    case.set_up_model(path, data, seed=1)
    case.ensure_batch_predictions_are_consistent()
    # The embedder's own pooler is never used.
    pooler = "pooler.dense.weight", "pooler.dense.bias"
    unused = {
        name for name, _ in case.model.named_parameters() if "embedder" in name and name.endswith(pooler)
    }
    case.ensure_model_can_train_save_and_load(path, gradients_to_ignore=unused)
