"""Format 1 opens through `archives.migration`. See tests/fixtures/format1/README.md."""

import gzip
import json

import pytest
from allennlp.models import load_archive

from crossree_allennlp.archives import load_predictor, migration
from crossree_allennlp.documents import Document
from tests.archives.conftest import UnpackedArchive
from tests.archives.helpers import assert_same_predictions, read_files, write_current_format
from tests.running import FIXTURES

DIRECTORY = FIXTURES / "format1"
CONFIG_NAMES = [
    *("relations", "arguments", "triggers", "entities", "joint", "triggers_xlmr", "parser"),
    *("gate_cccar_en_ar", "gate_cccar_arguments_en_ar", "crf_cccar_en_ar"),
    *("tree_lstm_en_es", "transformer_en_ru"),
]


def assert_predicts_as_recorded(archive, config_name):
    record = json.loads(gzip.decompress((DIRECTORY / f"{config_name}.json.gz").read_bytes()))
    inputs, expected = (list(map(Document.model_validate, record[key])) for key in ("inputs", "predictions"))
    actual = list(load_predictor(archive, -1).predict_documents(inputs))
    if config_name == "parser":  # trees have no scores
        assert [document.sentences for document in actual] == [document.sentences for document in expected]
    else:
        assert_same_predictions(actual, expected)


@pytest.mark.parametrize("config_name", CONFIG_NAMES)
def test_a_format_1_archive_predicts_as_it_did(config_name):
    assert_predicts_as_recorded(DIRECTORY / f"{config_name}.tar.gz", config_name)


@pytest.mark.parametrize("config_name", ["relations", "joint", "tree_lstm_en_es"])
def test_a_migrated_model_predicts_the_same_from_format_2(config_name, tmp_path):
    archive = write_current_format(DIRECTORY / f"{config_name}.tar.gz", tmp_path / "run")
    assert_predicts_as_recorded(archive, config_name)


@pytest.mark.parametrize("weights_name", ["weights.th", "best.th"], ids=["unpacked", "run_directory"])
def test_a_format_1_directory_is_not_modified(weights_name, tmp_path):
    directory = UnpackedArchive(tmp_path / "model", DIRECTORY / "relations.tar.gz").directory
    (directory / "weights.th").rename(directory / weights_name)
    (directory / "vocabulary/.lock").unlink(missing_ok=True)
    expected = read_files(directory)
    assert_predicts_as_recorded(directory, "relations")
    assert read_files(directory) == expected


def test_each_step_applies_to_format_1_only(tmp_path, monkeypatch):
    current_archive = write_current_format(DIRECTORY / "relations.tar.gz", tmp_path / "run")
    old_archive = UnpackedArchive(tmp_path / "old", DIRECTORY / "relations.tar.gz")
    (old_archive.directory / "vocabulary/old_labels.txt").write_text("A\nB\n")
    migrate_config, migrate_state_dict = migration.migrate_config, migration.migrate_state_dict
    get_renames = migration.get_namespace_renames

    def zero_weights(*arguments):
        return {key: tensor.new_zeros(tensor.shape) for key, tensor in migrate_state_dict(*arguments).items()}

    monkeypatch.setattr(migration, "migrate_config", lambda old: migrate_config(old) | {"migrated": True})
    monkeypatch.setattr(migration, "migrate_state_dict", zero_weights)
    monkeypatch.setattr(
        migration, "get_namespace_renames", lambda old: get_renames(old) | {"old_labels": "new_labels"}
    )
    old, current = load_archive(old_archive.directory), load_archive(current_archive)
    assert old.config["migrated"]
    assert not any(parameter.any() for parameter in old.model.parameters())
    assert old.model.vocab.get_token_to_index_vocabulary("new_labels") == {"A": 0, "B": 1}
    assert "old_labels" not in old.model.vocab.get_namespaces()
    assert "migrated" not in current.config
    assert any(parameter.any() for parameter in current.model.parameters())
