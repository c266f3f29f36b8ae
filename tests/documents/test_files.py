import json
import os
import subprocess
import sys

import pytest

from crossree_allennlp.documents import read_documents, write_atomically
from crossree_allennlp.utils.errors import InputError
from tests.running import FIXTURES, save

AWKWARD = FIXTURES / "awkward.jsonl"
ANA = {"id": "a", "start": 0, "end": 3}


def build_tree(heads):
    return {"sentences": [{"tokens": [[0, 3], [4, 8], [8, 9]], "heads": heads}]}


def test_unknown_keys_and_absent_layers_survive_a_round_trip(tmp_path):
    written = save(read_documents(AWKWARD), tmp_path / "copy.jsonl")
    assert list(map(json.loads, written.read_text().splitlines())) == list(
        map(json.loads, AWKWARD.read_text().splitlines())
    )


def test_a_file_as_windows_saves_it_reads_the_same(tmp_path):
    path = tmp_path / "saved.jsonl"
    path.write_bytes(b"\xef\xbb\xbf" + AWKWARD.read_bytes().replace(b"\n", b"\r\n \r\n"))
    assert [d.model_dump() for d in read_documents(path)] == [d.model_dump() for d in read_documents(AWKWARD)]


def test_files_with_byte_order_marks_can_be_joined(tmp_path):
    path = tmp_path / "joined.jsonl"
    path.write_bytes('{"text": "a"}\n'.encode("utf-8-sig") * 2)
    assert [document.text for document in read_documents(path)] == ["a", "a"]


def test_a_line_separator_inside_a_text_is_text(tmp_path):
    path = tmp_path / "docs.jsonl"
    path.write_text('{"text": "a\u2028b\x85c \\ud83d\\ude00"}', encoding="utf-8")
    assert [document.text for document in read_documents(path)] == ["a\u2028b\x85c 😀"]


@pytest.mark.parametrize(
    ("invalid_input", "cause"),
    [
        ("{oops", "not JSON"),
        ("[1]", "expected one JSON object"),
        ("[", "expected one JSON object"),
        pytest.param('{"text": "a", "x": ' + "[" * 400 + "]" * 400 + "}", "recursion limit", id="nested"),
        ('{"id": "x"}', "text: Field required"),
        ('{"text": "\\ud83d"}', "half of a surrogate pair"),
        ({"entities": [ANA | {"end": 99}]}, "entity a [0, 99] is outside the text"),
        ({"entities": [ANA | {"start": -1}]}, "outside the text"),
        ({"entities": [ANA | {"end": 0}]}, "is empty"),
        ({"entities": [ANA, ANA]}, "two entities have the id 'a'"),
        ({"entities": [ANA], "relations": [{"head": "a", "tail": "b", "type": "T"}]}, "relation names 'b'"),
        ({"entities": [ANA], "pairs": [["a", "b"]]}, "pair names 'b'"),
        (
            {"events": [{"start": 0, "end": 3, "type": "T", "arguments": [{"entity": "b", "role": "R"}]}]},
            "'b'",
        ),
        (build_tree([2, 1, 0]), "not a tree: they hold a cycle"),
        (build_tree([0, 0, 1]), "not a tree: 2 words have head 0"),
        (build_tree([0, 1, 4]), "not a tree: head 4"),
        (build_tree([0, 1]), "3 tokens but 2 heads"),
        ({"sentences": [{"tokens": [[4, 8], [0, 3]]}]}, "starts before the previous token"),
    ],
)
def test_an_error_names_its_file_line_and_cause(tmp_path, invalid_input, cause):
    line = (
        invalid_input if isinstance(invalid_input, str) else json.dumps({"text": "Ana left."} | invalid_input)
    )
    path = tmp_path / "docs.jsonl"
    path.write_text('{"text": "fine"}\n\n' + line)
    with pytest.raises(InputError) as raised:
        list(read_documents(path))
    assert str(raised.value).startswith(f"{path}, line 3")
    assert cause in str(raised.value)


def test_a_missing_or_undecodable_file_is_named(tmp_path):
    path = tmp_path / "docs.jsonl"
    with pytest.raises(InputError, match=r"docs\.jsonl: No such file"):
        list(read_documents(path))
    path.write_text('{"text": "é"}', encoding="utf-16")
    with pytest.raises(InputError, match=r"docs\.jsonl: not UTF-8"):
        list(read_documents(path))


def test_an_output_is_replaced_only_on_success(tmp_path):
    def write_output(text, fail):
        with write_atomically(path) as temporary_path:
            temporary_path.write_text(text)
            if fail:
                raise KeyError

    path = tmp_path / "out"
    write_output("first", fail=False)
    with pytest.raises(KeyError):
        write_output("second", fail=True)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("first", [path])
    write_output("third", fail=False)
    assert path.read_text() == "third"


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with write_atomically(tmp_path / "pipe") as temporary_path:
        assert temporary_path.is_fifo()
    assert (tmp_path / "pipe").is_fifo()


@pytest.mark.parametrize("output", ["-", "/dev/stdout", "/dev/fd/1", "link"])
def test_redirected_standard_output_is_appended_to(tmp_path, output):
    (tmp_path / "link").symlink_to("/dev/stdout")
    path = tmp_path / "all.jsonl"
    path.write_text('{"text":"earlier"}\n')
    script = (
        "from crossree_allennlp.documents import Document, save_documents;"
        f"save_documents([Document(text='later')], {output!r})"
    )
    with path.open("a") as file:
        subprocess.run([sys.executable, "-c", script], stdout=file, cwd=tmp_path, check=True)
    assert [document.text for document in read_documents(path)] == ["earlier", "later"]
    assert sorted(file.name for file in tmp_path.iterdir()) == ["all.jsonl", "link"]
