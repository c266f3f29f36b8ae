from allennlp.common import Params

from tests.running import CONFIGS


def read_files(directory):
    return {path.relative_to(directory): path.read_bytes() for path in directory.rglob("*") if path.is_file()}


def test_copy_is_whole_and_works_where_it_is(crossree, tmp_path):
    out, _ = crossree("init", tmp_path / "my project")
    copy = tmp_path / "my project" / "training_config"
    assert read_files(copy) == read_files(CONFIGS)
    assert f"cd '{copy.parent}'" in out
    assert Params.from_file(copy / "gate_cccar_en_ar.jsonnet")["model"]["type"] == "gate_classifier"


def test_changed_file_is_kept_and_named_and_a_missing_one_comes_back(crossree, tmp_path):
    crossree("init", tmp_path)
    changed, missing = (
        tmp_path / "training_config" / name for name in ("lib/base.libsonnet", "joint.jsonnet")
    )
    changed.write_text("{ mine: true }")
    missing.unlink()
    lines = crossree("init", tmp_path).out.splitlines()
    assert changed.read_text() == "{ mine: true }"
    assert missing.read_bytes() == (CONFIGS / missing.name).read_bytes()
    assert lines[0].endswith(": 1")
    assert [line.strip() for line in lines if line.endswith("sonnet")] == [str(changed)]


def test_file_in_place_of_the_directory_is_rejected(refusal, tmp_path):
    (tmp_path / "notes").write_text("mine")
    assert "cannot be written" in refusal("init", tmp_path / "notes")
    assert (tmp_path / "notes").read_text() == "mine"
