"""Each method and structure encoder transfers from English to English in a substitution cipher.

The runs keep the shipped configs' optimizers, learning rates and alignments; only the sizes shrink.
"""

import string
from functools import cache

import pytest
import torch
import transformers

from crossree_allennlp.vectors.aligned import write_aligned_vectors
from tests.running import save, train
from tests.tiny_encoder import build_tiny_encoder

ARMENIAN_LETTERS = "".join(chr(first + index) for first in (0x561, 0x531) for index in range(26))
CIPHER = str.maketrans(string.ascii_letters, ARMENIAN_LETTERS)
HIDDEN_SIZE = 128
# The largest allowed loss of target F1, compared with `source_only`.
TOLERANCE = 0.15

TAGGER, GATE, STRUCTURE = "crf_cccar_en_ar", "gate_cccar_en_ar", "transformer_en_ru"
OVERRIDES = {
    TAGGER: {},
    GATE: {
        "model.encoder.hidden_dim": 64,
        "model.encoder.feedforward_dim": 64,
        "model.head.hidden_dims": [64],
    },
    STRUCTURE: {"dataset_reader.task": ["triggers"], "validation_dataset_reader.task": ["triggers"]},
}
# All 12 layers, and the config's Noam factor. The learning rate rises as the width and the warm-up shrink.
NARROW_TRANSFORMER = {
    "model.encoder.hidden_dim": 48,
    "model.encoder.feedforward_dim": 48,
    "model.encoder.num_heads": 2,
    "trainer.learning_rate_scheduler.model_size": 48,
    "trainer.learning_rate_scheduler.warmup_steps": 50,
}


def build_bilingual_encoder(directory, texts):
    """Save a BERT that embeds an enciphered subword as the English one, plus a shared offset, plus noise."""
    build_tiny_encoder(directory, 2 * [*texts, *(text.translate(CIPHER) for text in texts)])
    vocab = transformers.AutoTokenizer.from_pretrained(directory).get_vocab()
    config = transformers.AutoConfig.from_pretrained(
        directory, hidden_size=HIDDEN_SIZE, intermediate_size=HIDDEN_SIZE, num_hidden_layers=1
    )
    with torch.random.fork_rng(devices=[]), torch.no_grad():
        torch.default_generator.manual_seed(0)
        model = transformers.AutoModel.from_config(config)
        # The layer starts as the identity. With large activations, 100 steps at mBERT's learning rate
        # change its output enough for an alignment to help, or to destroy the target's embeddings.
        (layer,) = model.encoder.layer
        layer.attention.self.value.weight.normal_(std=16)
        layer.attention.output.dense.weight.zero_()
        layer.intermediate.dense.weight.normal_(std=16)
        layer.output.dense.weight.zero_()
        layer.output.LayerNorm.weight.fill_(3)
        embeddings = model.get_input_embeddings().weight.normal_()
        offset = 0.5 * torch.randn(HIDDEN_SIZE)
        for subword, index in sorted(vocab.items()):
            if (enciphered := subword.translate(CIPHER)) != subword and enciphered in vocab:
                embeddings[vocab[enciphered]] = embeddings[index] + offset + 0.3 * torch.randn(HIDDEN_SIZE)
    model.save_pretrained(directory)
    return directory


@pytest.fixture(scope="module")
def cipher_variables(tmp_path_factory, sample):
    """The CROSSREE_* variables of the task. Only related pairs are candidates, to need fewer steps."""
    directory = tmp_path_factory.mktemp("cipher")
    english = [
        document.replace(pairs=[(relation.head, relation.tail) for relation in document.relations])
        for document in sample("en", "train")
    ]
    enciphered = [document.replace(lang="hy", text=document.text.translate(CIPHER)) for document in english]
    files = {"en.train": english, "en.dev": english[:8], "hy.unlabeled": enciphered, "hy.test": enciphered}
    for name, documents in files.items():
        save(documents, directory / f"{name}.jsonl")
    encoder = build_bilingual_encoder(directory / "encoder", [document.text for document in english])
    write_aligned_vectors([*english, *enciphered], directory / "vectors", str(encoder))
    return {"DATA": directory, "TARGET": "hy", "ENCODER": encoder, "VECTORS": directory / "vectors"}


@pytest.fixture(scope="module")
def measure_target_f1(tmp_path_factory, cipher_variables):
    @cache
    def run_training(config, method, structure=""):
        overrides = {"data_loader.batch_size": 8} | OVERRIDES[config]
        overrides |= NARROW_TRANSFORMER if structure == "transformer" else {}
        epoch_count = 12 if structure.endswith("lstm") else 6
        variables = cipher_variables | {"METHOD": method, "STRUCTURE": structure, "EPOCHS": epoch_count}
        return train(config, tmp_path_factory.mktemp(method), overrides, **variables)["test_f1"]

    return run_training


@pytest.mark.parametrize(("config", "min_f1"), [(TAGGER, 0.5), (GATE, 0.8)])
def test_source_only_transfers(config, min_f1, measure_target_f1):
    assert measure_target_f1(config, "source_only") >= min_f1


@pytest.mark.parametrize(
    ("config", "method"), [(TAGGER, "ladv"), (TAGGER, "self_training"), (GATE, "ladv"), (GATE, "cccar")]
)
def test_a_method_keeps_the_target_f1_of_source_only(config, method, measure_target_f1):
    assert measure_target_f1(config, method) >= measure_target_f1(config, "source_only") - TOLERANCE


def test_cccar_raises_the_target_f1_of_the_tagger(measure_target_f1):
    assert measure_target_f1(TAGGER, "cccar") >= measure_target_f1(TAGGER, "source_only") + 0.05


@pytest.mark.parametrize("structure", ["bi_lstm", "tree_lstm", "transformer"])
def test_a_structure_encoder_keeps_the_target_f1_of_the_tagger(structure, measure_target_f1):
    tagger_f1 = measure_target_f1(TAGGER, "source_only")
    assert measure_target_f1(STRUCTURE, "source_only", structure) >= tagger_f1 - TOLERANCE
