import shlex
import subprocess
import sys

import pytest

from tests.cli.helpers import CROSSREE, document, write


def test_standard_input_becomes_a_page_without_torch(tmp_path):
    lines = write(tmp_path / "in.jsonl", document("first")).read_text()
    command = [sys.executable, "-X", "importtime", CROSSREE, "show", "-", "-o", tmp_path / "page.html"]
    result = subprocess.run(command, input=lines, capture_output=True, text=True, check=True)
    assert '"id":"first"' in (tmp_path / "page.html").read_text(encoding="utf-8")
    loaded = {line.split("|")[-1].strip() for line in result.stderr.splitlines()}
    assert "crossree_allennlp.viewer" in loaded
    assert "torch" not in loaded


def test_the_example_in_the_help_runs(crossree, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "predicted.jsonl", "ar.test.jsonl":
        write(tmp_path / name, document("d", "a b R"))
    with pytest.raises(SystemExit):
        crossree("show", "--help")
    crossree(*shlex.split(capsys.readouterr().out.partition("example:")[2])[1:])
    assert "predicted.jsonl against ar.test.jsonl" in (tmp_path / "page.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("absent -o page", "absent: No such file"),
        ("empty -o page", "empty: has no documents"),
        ("good --gold other -o page", "its text differs"),
        ("good --task relations -o page", "needs --gold"),
        ("- --gold - -o page", "not both"),
        ("good -o good", "both an input and the output"),
        ("good --gold same -o same", "both an input and the output"),
    ],
)
def test_bad_input_is_rejected_and_nothing_is_lost(refusal, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    for name, text in ("good", "a b c"), ("same", "a b c"), ("other", "x y z"), ("page", "older"):
        write(tmp_path / name, document("d", text=text))
    write(tmp_path / "empty")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert cause in refusal("show", *arguments.split())
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
