import json

import pytest
import torch
from allennlp.common import Params
from allennlp.common.checks import ConfigurationError
from allennlp.data import DataLoader, DatasetReader, Vocabulary
from allennlp.models import BasicClassifier, Model
from allennlp.predictors import Predictor, TextClassifierPredictor

from crossree_allennlp.utils.errors import InputError
from tests.running import run_allennlp, train
from tests.test_examples import EXAMPLES

CONFIG = EXAMPLES / "aligned_classifier"


@pytest.fixture(autouse=True)
def _change_to_examples(monkeypatch):
    monkeypatch.chdir(EXAMPLES)


def build_model_and_loader(overrides=None):
    config = Params.from_file(f"{CONFIG}.jsonnet", json.dumps(overrides or {}))
    reader = DatasetReader.from_params(config["dataset_reader"])
    loader = DataLoader.from_params(config["data_loader"], reader=reader, data_path=config["train_data_path"])
    vocab = Vocabulary.from_instances(loader.iter_instances())
    loader.index_with(vocab)
    model = Model.from_params(config["model"], vocab=vocab)
    model.begin_training(2, loader)
    return model, loader


def load_weights(run):
    return torch.load(run / "best.th")


def test_the_example_trains_and_predicts_with_the_stock_predictor(tmp_path):
    metrics = train(CONFIG, tmp_path / "run")
    assert metrics["best_validation_accuracy"] == 1
    assert metrics["training_class_loss"] < 0 < metrics["training_language_adversarial_loss"]

    archive = tmp_path / "run/model.tar.gz"
    predictor = Predictor.from_path(archive)
    assert (type(predictor), type(predictor._model)) == (TextClassifierPredictor, BasicClassifier)
    (tmp_path / "in.jsonl").write_text('{"sentence": "snow and rain"}\n{"sentence": "our team won"}\n')
    for options in [[], ["--predictor", "text_classifier"]]:
        run_allennlp("predict", archive, tmp_path / "in.jsonl", "--output-file", tmp_path / "out", *options)
        labels = [json.loads(line)["label"] for line in (tmp_path / "out").read_text().splitlines()]
        assert labels == ["weather", "sport"]


def test_alignments_need_their_callback_under_the_stock_trainer(tmp_path):
    with pytest.raises((ConfigurationError, SystemExit), match="the callback alignment_epochs"):
        train(CONFIG, tmp_path / "run", {"trainer.callbacks": []})


def test_target_labels_change_nothing(tmp_path):
    rows = map(json.loads, (EXAMPLES / "topics/es.unlabeled.jsonl").read_bytes().splitlines())
    labelled = tmp_path / "es.jsonl"
    labelled.write_text("".join(json.dumps(row | {"label": "secret"}) + "\n" for row in rows))
    train(CONFIG, tmp_path / "bare", {"trainer.num_epochs": 2})
    train(
        CONFIG,
        tmp_path / "labelled",
        {"trainer.num_epochs": 2, "data_loader.target_data_path": str(labelled)},
    )
    torch.testing.assert_close(
        load_weights(tmp_path / "labelled"), load_weights(tmp_path / "bare"), atol=0, rtol=0
    )


def test_the_alignments_reach_the_wrapped_weights_and_not_its_metrics():
    for alignment in ("class", "language_adversarial"):
        model, loader = build_model_and_loader({"model.alignments": [{"type": alignment}]})
        model.begin_epoch(1, 2, loader)
        batch = next(iter(loader))
        model(**batch)["loss"].backward()
        assert model.model._accuracy.total_count == 4
        # Only the target text has these words.
        table = model.model._text_field_embedder.token_embedder_tokens.weight
        spanish = batch["target"]["tokens"]["tokens"]["tokens"]
        assert table.grad[spanish[spanish > 0]].any(1).all()


@torch.no_grad()
def test_class_vectors_are_the_means_of_the_classifiers_inputs():
    model, loader = build_model_and_loader({"data_loader.batch_size": 12})
    model.begin_epoch(1, 2, loader)
    (batch,) = loader.iter_source_batches()
    ids = batch["tokens"]["tokens"]["tokens"]
    table = model.model._text_field_embedder.token_embedder_tokens.weight
    texts = torch.stack([table[row[row > 0]].mean(0) for row in ids])
    expected = torch.stack([texts[batch["label"] == label].mean(0) for label in range(2)])
    torch.testing.assert_close(model.alignments[0].source_vectors, expected)


def test_a_taggers_examples_are_its_words_without_padding(tmp_path):
    path = tmp_path / "tags.txt"
    path.write_text("a###X b###Y c###Y\nd###Y\n")
    tagger = {
        "type": "simple_tagger",
        "text_field_embedder": {"token_embedders": {"tokens": {"type": "embedding", "embedding_dim": 4}}},
        "encoder": {"type": "pass_through", "input_dim": 4},
    }
    model, loader = build_model_and_loader(
        {
            "dataset_reader": {"type": "sequence_tagging"},
            "train_data_path": str(path),
            "data_loader.target_data_path": str(path),
            "model.model": tagger,
            "model.words": "text_field_embedder",
            "model.classifier": "tag_projection_layer._module",
            "model.label_field": "tags",
        }
    )
    model.begin_epoch(1, 2, loader)
    counts = model.alignments[0].source_counts
    assert [counts[model.vocab.get_token_index(tag, "labels")] for tag in "XY"] == [1, 3]
    assert model(**next(iter(loader)))["loss"].isfinite()


@pytest.mark.parametrize(
    ("overrides", "cause"),
    [
        ({"model.words": "embedder"}, "words must be one of _text_field_embedder, "),
        ({"model.words": "_seq2vec_encoder", "model.alignments": []}, "must give a vector for each word"),
        ({"model.classifier": "_seq2vec_encoder"}, "classifier must be one of _classification_layer, got"),
        ({"model.label_field": "tags"}, "label_field must be one of tokens, label, got 'tags'"),
        ({"model.model.text_field_embedder.token_embedders.tokens.trainable": False}, "which is frozen"),
        ({"data_loader.target_fields": ["text"]}, "target_fields must be among tokens"),
        ({"data_loader.target_data_path": "missing.jsonl"}, "missing.jsonl: no such file"),
    ],
)
def test_an_invalid_config_is_rejected(overrides, cause):
    def run_step():
        model, loader = build_model_and_loader(overrides)
        model(**next(iter(loader)))

    with pytest.raises((ConfigurationError, InputError), match=cause):
        run_step()
