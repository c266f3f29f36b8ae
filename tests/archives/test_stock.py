"""Archives without `crossree.json`. At worst, each would create a file in the test's own directory."""

import io
import json
import shutil
import sys

import pytest
import torch
from allennlp.common import Params
from allennlp.common.checks import ConfigurationError
from allennlp.data import Vocabulary
from allennlp.models import Model, load_archive

from crossree_allennlp.archives.config import sanitize_for_loading
from crossree_allennlp.utils.errors import InputError
from tests.archives.conftest import UnpackedArchive
from tests.running import run_allennlp, train
from tests.test_examples import EXAMPLES


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    """Of the `aligned` wrapper."""
    run = tmp_path_factory.mktemp("stock") / "run"
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(EXAMPLES)
        train(EXAMPLES / "aligned_classifier", run, {"trainer.num_epochs": 1})
    return run / "model.tar.gz"


@pytest.fixture
def stock(archive, tmp_path):
    return UnpackedArchive(tmp_path / "stock", archive)


def test_a_dotted_type_is_not_imported(stock, marker, monkeypatch):
    (stock.directory / "planted.py").write_text(f"open({str(marker)!r}, 'w').close()")
    monkeypatch.syspath_prepend(stock.directory)
    stock.edit("config.json", lambda config: config["dataset_reader"].update(tokenizer="planted.Part"))
    with pytest.raises(ConfigurationError, match="import it with --include-package"):
        load_archive(stock.pack())


@pytest.mark.parametrize("section", ["validation_data_loader", "evaluation"])
def test_what_evaluate_builds_is_checked_too(stock, marker, section):
    stock.edit(
        "config.json", lambda config: config.update({section: {"type": "os.mkdir", "path": str(marker)}})
    )
    with pytest.raises(SystemExit, match=r"os\.mkdir, which is no"):
        run_allennlp("evaluate", stock.pack(), EXAMPLES / "topics/en.dev.jsonl")


@pytest.mark.parametrize("is_zip", [True, False])
def test_weights_load_only_as_tensors(stock, marker, monkeypatch, is_zip):
    class FileCreator:
        def __reduce__(self):
            return type(marker).touch, (marker,)

    monkeypatch.setenv("TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD", "1")
    file = stock.directory / "weights.th"
    weights = torch.load(file, "cpu", weights_only=True)
    torch.testing.assert_close(load_archive(stock.directory).model.state_dict(), weights)
    torch.save({"weight": FileCreator()}, file, _use_new_zipfile_serialization=is_zip)
    with pytest.raises(InputError, match=r"weights\.th: "):
        load_archive(stock.directory)


@pytest.mark.parametrize("parameters", [{}, {"trust_remote_code": True}])
def test_a_named_models_code_is_neither_trusted_nor_asked_about(
    stock, marker, tiny_encoder, tmp_path, monkeypatch, parameters
):
    model = shutil.copytree(tiny_encoder, tmp_path / "model")
    (model / "planted.py").write_text(f"open({str(marker)!r}, 'w').close()")
    (model / "config.json").write_text(
        json.dumps({"model_type": "planted", "auto_map": {"AutoConfig": "planted.Part"}})
    )
    monkeypatch.setattr("transformers.dynamic_module_utils.HF_MODULES_CACHE", str(tmp_path / "modules"))
    monkeypatch.setattr(sys, "stdin", io.StringIO("y\n"))
    embedder = {"type": "pretrained_transformer", "model_name": str(model), "transformer_kwargs": parameters}
    stock.edit(
        "config.json",
        lambda config: config["model"]["model"]["text_field_embedder"].update(
            token_embedders={"tokens": embedder}
        ),
    )
    with pytest.raises(ValueError, match="custom code"):
        load_archive(stock.directory)
    assert sys.stdin.read() == "y\n"


def test_options_that_run_code_are_dropped_and_others_stay(caplog):
    unsafe = {
        "weights_only": False,
        "attn_implementation": "someone/kernel",
        "evalb_directory_path": "directory",
        "srl_eval_path": "script.pl",
    }
    safe = {"attn_implementation": "eager", "srl_eval_path": None, "model_dir": "own", "type": "mine"}
    safe["options_file"] = "nothing://options.json"
    loaded = sanitize_for_loading({"model": {"a": unsafe, "b": safe}}, may_download=True)
    assert loaded == {"model": {"a": {}, "b": safe}}
    assert all(f"{name} can run code" in caplog.text for name in unsafe)


def test_a_tokenizers_language_is_not_any_package(stock):
    tokenizer = {"type": "spacy", "language": "pytest"}
    stock.edit("config.json", lambda config: config["dataset_reader"].update(tokenizer=tokenizer))
    with pytest.raises(InputError, match="not a spaCy pipeline"):
        load_archive(stock.directory)


def test_a_stock_archive_may_be_fine_tuned(archive):
    config = Params({"type": "from_archive", "archive_file": str(archive)})
    vocabulary = Vocabulary(tokens_to_add={"tokens": ["unseen"]})
    model = Model.from_params(config, vocab=vocabulary)
    assert "unseen" in model.vocab.get_token_to_index_vocabulary("tokens")
