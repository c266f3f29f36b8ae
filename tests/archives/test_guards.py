"""Each archive here would, at worst, create a file in the test's own directory."""

import json
import sys
import tarfile
from pathlib import Path

import pytest
import torch
from allennlp.common.checks import ConfigurationError
from allennlp.models import load_archive
from allennlp.predictors import Predictor

from crossree_allennlp.archives import load_predictor
from crossree_allennlp.utils.errors import InputError
from tests.archives.helpers import RELEASED, TEXTS, assert_predicts_as_released


@pytest.fixture(
    params=[load_predictor, lambda path: Predictor.from_archive(load_archive(path))],
    ids=["crossree", "stock"],
)
def load(request):
    return request.param


def test_a_released_archive_predicts_as_it_did(load):
    assert_predicts_as_released(load(RELEASED))


@pytest.mark.parametrize("has_manifest", [True, False])
def test_the_config_is_not_jsonnet(unpacked, tmp_path, has_manifest):
    (tmp_path / "task.txt").write_text("triggers")
    config = unpacked.directory / "config.json"
    config.write_text(config.read_text().replace('"triggers"', f'importstr "{tmp_path}/task.txt"'))
    if not has_manifest:
        (unpacked.directory / "crossree.json").unlink()
    with pytest.raises(InputError, match="not plain JSON"):
        load_archive(unpacked.pack())


@pytest.mark.parametrize("annotator", ["planted.Part", {"type": "planted.Part"}])
def test_a_dotted_type_is_not_imported(load, unpacked, marker, monkeypatch, annotator):
    (unpacked.directory / "planted.py").write_text(f"open({str(marker)!r}, 'w').close()")
    monkeypatch.syspath_prepend(unpacked.directory)
    unpacked.update_reader(annotator=annotator)
    with pytest.raises(ConfigurationError, match="import it with --include-package"):
        load(unpacked.pack())
    assert "planted" not in sys.modules


@pytest.mark.parametrize("has_manifest", [True, False])
def test_a_dotted_type_must_be_a_component(unpacked, marker, has_manifest):
    unpacked.update_reader(annotator={"type": "os.mkdir", "path": str(marker)})
    if not has_manifest:
        (unpacked.directory / "crossree.json").unlink()
    with pytest.raises(ConfigurationError, match=r"os\.mkdir, which is no Annotator"):
        load_archive(unpacked.pack())


def test_a_component_that_the_user_has_imported_may_be_dotted(unpacked):
    unpacked.update_reader(annotator="crossree_allennlp.annotators.RuleAnnotator")
    assert_predicts_as_released(load_predictor(unpacked.pack()))


def test_weights_are_not_unpickled(load, unpacked, marker, monkeypatch):
    class FileCreator:
        def __reduce__(self):
            return Path.touch, (marker,)

    torch.save({"weight": FileCreator()}, unpacked.directory / "weights.th")
    monkeypatch.setenv("TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD", "1")
    with pytest.raises(InputError, match="holds more than tensors"):
        load(unpacked.pack())


def test_the_encoders_files_reference_no_code_or_path(load, unpacked, marker):
    (unpacked.directory / "encoder/planted.py").write_text(f"open({str(marker)!r}, 'w').close()")
    code = dict.fromkeys(("AutoConfig", "AutoModel"), "planted.Part") | {
        "AutoTokenizer": ["planted.Part"] * 2
    }
    references = {
        "auto_map": code,
        "trust_remote_code": True,
        "cache_dir": str(marker),
        "tokenizer_class": "Part",
    }
    references |= dict.fromkeys(["attn_implementation", "_attn_implementation_internal"], "planted")
    for name in ("config.json", "tokenizer_config.json"):
        unpacked.edit(f"encoder/{name}", lambda fields: fields.update(references))
    assert_predicts_as_released(load(unpacked.pack()))

    unpacked.edit("encoder/config.json", lambda fields: fields.update(model_type="planted"))
    with pytest.raises(InputError, match=r"encoder/config\.json: cannot be read"):
        load(unpacked.pack())


def test_the_encoder_is_never_looked_up_outside(unpacked, tmp_path):
    (unpacked.directory / "encoder").rename(tmp_path / "outside")
    config = unpacked.directory / "config.json"
    config.write_text(config.read_text().replace('"tiny"', json.dumps(str(tmp_path / "outside"))))
    with pytest.raises(InputError, match=r"changed\.tar\.gz: encoder/.*cannot be read"):
        load_predictor(unpacked.pack())


def test_the_config_chooses_no_output_path(load, unpacked, marker, tmp_path, monkeypatch):
    monkeypatch.setenv("CROSSREE_CACHE", str(tmp_path / "cache"))
    unpacked.update_reader(annotator={"type": "spacy", "cache_dir": str(marker)})
    unpacked.edit(
        "config.json", lambda config: config["model"]["embedder"].update(serialization_dir=str(marker))
    )
    assert len(list(load(unpacked.pack()).predict_documents(TEXTS))) == 2
    assert list((tmp_path / "cache").rglob("*.json"))


def test_stanza_downloads_nothing_into_a_directory_that_the_config_names(unpacked, marker):
    unpacked.update_reader(annotator={"model_dir": str(marker), "download": True})
    assert load_archive(unpacked.pack()).config["validation_dataset_reader"]["annotator"]["download"] is False


@pytest.mark.parametrize(
    ("parameters", "cause"),
    [
        ({"annotator": {"type": "spacy", "models": {"en": "pytest"}}}, "not a spaCy pipeline"),
        (
            {"annotator": {"_pretrained": {"archive_file": "nothing://archive"}}},
            "would download archive_file",
        ),
    ],
)
def test_options_that_fetch_or_run_code_are_rejected(unpacked, parameters, cause):
    unpacked.update_reader(**parameters)
    with pytest.raises(InputError, match=cause):
        load_predictor(unpacked.pack())


@pytest.mark.parametrize("kind", ["parent", "absolute", "link"])
def test_no_member_leaves_the_directory(marker, tmp_path, monkeypatch, kind):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    member = tarfile.TarInfo({"parent": "../marker", "absolute": str(marker), "link": "link"}[kind])
    if kind == "link":
        member.type, member.linkname = tarfile.SYMTYPE, str(marker)
    with tarfile.open(tmp_path / "model.tar.gz", "w:gz") as archive:
        archive.addfile(member)
    with pytest.raises(InputError, match="not a safe model archive"):
        load_predictor(tmp_path / "model.tar.gz")
    assert [file.name for file in tmp_path.iterdir()] == ["model.tar.gz"]


def test_a_flipped_bit_in_the_weights_is_noticed(tmp_path):
    content = bytearray(RELEASED.read_bytes())
    content[-30000] ^= 1
    (tmp_path / "model.tar.gz").write_bytes(content)
    with pytest.raises(InputError, match="not a whole model archive: CRC"):
        load_predictor(tmp_path / "model.tar.gz")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("crossree.json", "[", "not plain JSON"),
        ("crossree.json", "{}", "has no format_version"),
        ("crossree.json", '{"format_version": 3}', "written by a newer"),
        ("config.json", "{}", "has no dataset_reader"),
        ("weights.th", "text", "cannot be read as weights"),
    ],
)
def test_a_damaged_file_is_named(load, unpacked, name, content, cause):
    (unpacked.directory / name).write_text(content)
    with pytest.raises(InputError, match=cause):
        load(unpacked.pack())


def test_a_directorys_weights_are_not_mapped(unpacked):
    predictor = load_predictor(unpacked.directory)
    with (unpacked.directory / "weights.th").open("r+b") as weights:
        weights.write(bytes((unpacked.directory / "weights.th").stat().st_size))
    assert_predicts_as_released(predictor)
