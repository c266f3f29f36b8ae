import json

import pytest

from crossree_allennlp.data import AidaReader, EreReader
from crossree_allennlp.utils.errors import InputError
from tests.running import run_allennlp


@pytest.mark.parametrize(("reader", "count"), [(EreReader, 30), (AidaReader, 20)])
def test_samples_spans_lie_on_the_tokens_of_its_trees(reader, count):
    documents = list(reader(task="triggers").read_documents({}))
    assert len(documents) == count
    for document in documents:
        assert all(sentence.has_tree for sentence in document.sentences)
        edges = {edge for sentence in document.sentences for token in sentence.tokens for edge in token}
        assert all(edges.issuperset(item.span) for item in document.entities + document.events)


def test_unknown_format():
    with pytest.raises(InputError, match="one of ace, ere, aida"):
        list(EreReader(task="triggers").read_documents({"format": "eer"}))


@pytest.mark.parametrize(
    ("reader", "source", "target"),
    [("ere", "en", {"format": "aida", "lang": "ru"}), ("aida", "ru", {"lang": "uk"})],
)
def test_each_reader_drives_training(tmp_path, tiny_encoder, reader, source, target):
    encoder = {"model_name": str(tiny_encoder)}
    config = {
        "dataset_reader": {
            "type": reader,
            "task": "triggers",
            "token_indexers": {"words": {"type": "word_pieces", **encoder}},
        },
        "train_data_path": {"lang": source, "split": "train"},
        "validation_data_path": {"lang": source, "split": "dev"},
        "test_data_path": target,
        "evaluate_on_test": True,
        "datasets_for_vocab_creation": ["train"],
        "data_loader": {"type": "cross_lingual", "batch_size": 16, "seed": 1},
        "validation_data_loader": {"type": "scoring"},
        "model": {"type": "crf_tagger_cccar", "embedder": {"type": "pooled_transformer", **encoder}},
        "trainer": {"num_epochs": 1, "optimizer": "adam", "run_confidence_checks": False},
    }
    (tmp_path / "config.json").write_text(json.dumps(config))
    run_allennlp("train", tmp_path / "config.json", "-s", tmp_path / "run")
    assert "test_f1" in json.loads((tmp_path / "run/metrics.json").read_text())
    assert "Conflict:Attack" in "".join(path.read_text() for path in tmp_path.glob("run/vocabulary/*.txt"))
