"""Real training runs on each encoder architecture, and on encoders that would give wrong results."""

import json
import shutil

import pytest
import torch
import transformers
from safetensors.torch import load_file, save_file

from crossree_allennlp.archives import load_predictor
from crossree_allennlp.data import ScoringLoader
from tests.modules.helpers import SENTENCES, index_sentences
from tests.running import save, train
from tests.tiny_encoder import ARCHITECTURES

OVERRIDES = {"trainer.cuda_device": -1, "model.head.none_margin": 5}  # the margin ensures some predictions


@pytest.fixture(scope="module")
def small_data(tmp_path_factory, sample):
    directory = tmp_path_factory.mktemp("small_data")
    for name, lang in [("en.train", "en"), ("en.dev", "en"), ("ar.unlabeled", "ar")]:
        save(sample(lang, "train")[:1], directory / f"{name}.jsonl")
    return directory


@pytest.mark.parametrize("name", ARCHITECTURES)
def test_an_archive_needs_no_encoder_directory(name, get_encoder, small_data, sample, tmp_path):
    encoder_directory = shutil.copytree(get_encoder(name), tmp_path / "encoder")
    run_directory = tmp_path / "run"
    metrics = train(
        "triggers", run_directory, OVERRIDES, ENCODER=encoder_directory, DATA=small_data, EPOCHS=2
    )
    archive, documents = shutil.move(run_directory / "model.tar.gz", tmp_path), sample("en", "train")[:1]
    expected = list(load_predictor(archive, -1).predict_documents(documents))
    assert expected[0].events

    shutil.rmtree(encoder_directory)
    shutil.rmtree(run_directory)
    predictor = load_predictor(archive, -1)
    assert list(predictor.predict_documents(documents)) == expected
    # The loss also compares the archive with the model that was trained, which was built from the directory.
    loader = ScoringLoader(predictor._dataset_reader, small_data / "en.dev.jsonl")
    loader.index_with(predictor._model.vocab)
    losses = [predictor._model(**batch)["loss"].item() for batch in loader]
    assert sum(losses) / len(losses) == pytest.approx(metrics["best_validation_loss"], rel=1e-4)


@pytest.mark.parametrize("name", ["distilbert", "modernbert", "deberta-v2"])
def test_fmbert_adapts_another_architecture(name, get_encoder, small_data, tmp_path):
    variables = {"DATA": small_data, "EPOCHS": 2}
    train("fmbert", tmp_path / "fmbert", {"trainer.cuda_device": -1}, ENCODER=get_encoder(name), **variables)
    original, adapted = (
        transformers.AutoModel.from_pretrained(directory)
        for directory in (get_encoder(name), tmp_path / "fmbert/encoder")
    )
    assert torch.equal(original.get_input_embeddings().weight, adapted.get_input_embeddings().weight)
    inputs = index_sentences(get_encoder(name), SENTENCES[:1])["subwords"].input_ids
    assert 0 < (original(inputs)[0] - adapted(inputs)[0]).abs().max() < 0.5

    train("triggers", tmp_path / "run", OVERRIDES, ENCODER=tmp_path / "fmbert", **variables)
    shutil.rmtree(tmp_path / "fmbert")
    assert (
        load_predictor(tmp_path / "run/model.tar.gz", -1)._model.embedder.transformer.config.model_type
        == name
    )


def add_key_prefix(directory):
    path = directory / "model.safetensors"
    weights = {f"wrapper.{key}": tensor.clone() for key, tensor in load_file(path).items()}
    save_file(weights, path, {"format": "pt"})


def delete_tokenizer(directory):
    for path in [*directory.glob("tokenizer*"), *directory.glob("vocab*")]:
        path.unlink()


def update_config(**values):
    def rewrite_config(directory):
        path = directory / "config.json"
        path.write_text(json.dumps(json.loads(path.read_text()) | values))

    return rewrite_config


@pytest.mark.parametrize(
    ("name", "modify_encoder", "message"),
    [
        ("bert", add_key_prefix, "another key prefix"),
        ("modernbert", add_key_prefix, "another key prefix"),
        *((name, delete_tokenizer, "tokenizer") for name in ARCHITECTURES),
        ("bert", update_config(is_decoder=True), "is_decoder"),
        ("bert", update_config(position_embedding_type="relative_key"), "position_embedding_type"),
        ("electra", update_config(position_embedding_type="relative_key_query"), "position_embedding_type"),
    ],
)
def test_training_rejects_an_unusable_encoder(
    name, modify_encoder, message, get_encoder, small_data, tmp_path
):
    directory = shutil.copytree(get_encoder(name), tmp_path / "unusable")
    modify_encoder(directory)
    with pytest.raises(SystemExit, match=f"unusable: .*{message}"):
        train("triggers", tmp_path / "run", ENCODER=directory, DATA=small_data, EPOCHS=1)
    assert not list(tmp_path.rglob("model.tar.gz"))
