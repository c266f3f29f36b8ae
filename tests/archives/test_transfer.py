"""A new run's vocabulary never meets the weights of a crossree archive."""

import pytest
from allennlp.common import Params
from allennlp.common.checks import ConfigurationError
from allennlp.data import Vocabulary
from allennlp.models import Model

from tests.archives.helpers import RELEASED
from tests.running import train


def test_training_from_archive_is_rejected(tmp_path, tiny_encoder, data):
    overrides = {"model": {"type": "from_archive", "archive_file": str(RELEASED)}}
    with pytest.raises((SystemExit, ConfigurationError), match="from_archive cannot take a crossree archive"):
        train("triggers", tmp_path / "run", overrides, ENCODER=tiny_encoder, DATA=data, METHOD="source_only")
    assert not (tmp_path / "run/model.tar.gz").exists()


def test_a_pretrained_module_is_rejected():
    embedder = {"_pretrained": {"archive_file": str(RELEASED), "module_path": "embedder"}}
    with pytest.raises(ConfigurationError, match=r"embedder\._pretrained cannot take a crossree archive"):
        Model.from_params(Params({"type": "crf_tagger_cccar", "embedder": embedder}), vocab=Vocabulary())


def test_from_archive_without_a_new_vocabulary_loads():
    assert Model.from_archive(str(RELEASED)).default_predictor == "documents"
