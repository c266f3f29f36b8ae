"""Invented inputs with the properties of published corpora, and the keys that other tools' loaders index."""

import json

import pytest

from tests.formats.helpers import (
    get_error_message,
    get_quoted_layers,
    make_spaced_document,
    read_format,
    save,
    write_format,
)
from tests.formats.test_layouts import FILES, PAIR, RELATIONS


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("0\tto\tO\n1\tPort\tB-LOC\n2\tOrr\tI-LOC", [[("Port Orr", "LOC")]]),
        ("1\tOrr\tB-LOC\t-\tann\n2\tfell\tO\t-\t-", [[("Orr", "LOC")]]),
        ("Bank B-ORG\nOrr I-ORG B-GPE\nshut O", [[("Bank Orr", "ORG"), ("Orr", "GPE")]]),
        ("多 B-LOC\n维 M-LOC\n港 E-LOC", [[("多维港", "LOC")]]),
        ("도\tB-LOC\n \tI-LOC\n빅\tI-LOC\n \tO", [[("도 빅", "LOC")]]),
        ("Orr B-LOC\nfell O\n. O\n" * 4000, [[("Orr", "LOC")] * 4000]),
        ("Hi O\n\nHo O\n\n-DOCSTART- O\n\nHa O\n\n-DOCSTART- O", [[], []]),
    ],
    ids=["numbered", "annotator", "stacked", "bmes", "blank token", "no blank lines", "docstart after"],
)
def test_bio_layouts(tmp_path, content, expected):
    documents, _ = read_format("bio", save(tmp_path / "in", content))
    assert [get_quoted_layers(document)["entities"] for document in documents] == expected


@pytest.mark.parametrize("suffix", ["", "\nfell O"])
def test_bio_token_with_a_space_is_rejected(tmp_path, suffix):
    path = save(tmp_path / "in", f"New York B-LOC{suffix}")
    assert "line 1" in get_error_message("convert", "bio", path, "-o", tmp_path / "out")


def test_brat_a1_a2_utf16_offsets_and_stray_lines(tmp_path, caplog):
    save(tmp_path / "a.a1", "T1\tGene 10 14\tZor1\nThe stray line")
    save(tmp_path / "a.a2", "T2\tBlock 3 9\tblocks\nE1\tBlock:T2 Theme:T1")
    (document,), drop_counts = read_format("brat", save(tmp_path / "a.txt", "🙂 blocks Zor1"))
    assert get_quoted_layers(document)["events"] == [("blocks", "Block", [("Zor1", "Theme")])]
    assert drop_counts == {"lines without a brat id skipped": 1}
    assert "a.a1, line 2" in caplog.text


@pytest.mark.parametrize("format", [*FILES, "text", "brat", "documents"])
def test_encoding(tmp_path, format):
    content, layers = FILES.get(format, ('{"text": "Hi"}', {}))
    (path := tmp_path / "in").write_text(content, encoding="utf-16-le")
    assert "--encoding" in get_error_message("convert", format, path, "-o", tmp_path / "out")
    assert get_quoted_layers(read_format(format, path, "--encoding", "utf-16-le")[0][0]) == layers


@pytest.mark.parametrize("format", ["text", "brat"])
def test_ids_are_relative_paths_and_other_files_are_counted(tmp_path, format):
    for name in "ar/e1.txt", "es/e1.txt", "notes.md":
        save(tmp_path / "news" / name, "Hi")
    documents, drop_counts = read_format(format, tmp_path / "news")
    assert ([document.id for document in documents], sum(drop_counts.values())) == (["ar/e1", "es/e1"], 1)


def test_splits_are_stable_as_a_corpus_grows(tmp_path):
    def read_dev_ids(count):
        path = save(tmp_path / "in", [{"id": index, "text": f"Text {index % 200}"} for index in range(count)])
        return {document.id for document in read_format("documents", path, "--split", "dev")[0]}

    assert read_dev_ids(100) == {index for index in read_dev_ids(200) if index < 100}
    assert read_dev_ids(400) == {index + offset for index in read_dev_ids(200) for offset in (0, 200)}


def test_labels_under_an_unknown_key_are_reported(tmp_path):
    _, drop_counts = read_format(
        "documents", save(tmp_path / "in", [{"text": "Bo", "label": [[0, 2, "PER"]]}])
    )
    assert "`label` keys not read as labels" in next(iter(drop_counts))


def test_exports_have_the_keys_that_loaders_index(tmp_path):
    document = make_spaced_document("Hi . Bo left .", 4) | {"lang": "eng", "_url": "x"}
    document["events"] = [{"start": 8, "end": 12, "type": "Go"}]
    path, _ = write_format("dygiepp", [document], tmp_path)
    assert {len(value) for key, value in json.loads(path.read_bytes()).items() if key[0] == "_"} == {2}
    (actual,), _ = read_format("dygiepp", path)
    assert (actual.lang, actual.model_extra["_url"]) == ("eng", "x")
    path, _ = write_format("textee", [document], tmp_path)
    line = json.loads(path.read_bytes().splitlines()[1])
    assert line["entity_mentions"] == line["event_mentions"][0]["arguments"] == []
    assert get_quoted_layers(read_format("textee", path)[0][0]) == {"events": [("left", "Go", None)]}


def test_gate_reversed_span_ends_are_swapped(tmp_path):
    path = save(tmp_path / "in", json.dumps([PAIR | {"subj_start": 1, "subj_end": 0}]))
    assert get_quoted_layers(read_format("gate", path)[0][0]) == RELATIONS
