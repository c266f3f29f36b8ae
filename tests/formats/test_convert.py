import csv
import re

import pytest

from crossree_allennlp.corpora.releases import RELEASES, SAMPLES
from crossree_allennlp.documents import read_documents
from tests.corpora.ere_aida_files import Ere
from tests.formats.helpers import (
    crossree,
    get_error_message,
    get_quoted_layers,
    make_entity,
    make_event,
    make_spaced_document,
    read_format,
    save,
    write_format,
)

DOCUMENT = make_spaced_document("Bo met Al") | {"entities": [make_entity("a", 0, 2), make_entity("b", 7, 9)]}


@pytest.mark.parametrize("format", ["oneie", "textee", "dygiepp", "gate", "tacred"])
@pytest.mark.parametrize("layers", [{}, {"relations": []}, {"events": [make_event(3, 6)]}])
def test_absent_and_empty_layers_remain_distinct(tmp_path, format, layers):
    (actual,), _ = read_format(format, write_format(format, [DOCUMENT | layers], tmp_path)[0])
    assert get_quoted_layers(actual).keys() == {"entities", *layers}


def test_unsupported_fields_are_counted(tmp_path):
    trigger = {"start": 3, "end": 6, "type": "Meet", "score": 0.5}
    document = DOCUMENT | {"url": "x", "pairs": [["a", "b"]], "events": [trigger]}
    assert write_format("dygiepp", [document], tmp_path)[1] == {
        "`url` keys of documents dropped": 1,
        "candidate pairs dropped": 1,
        "`score` keys of events dropped": 1,
        "events with unannotated arguments written as empty": 1,
    }


def test_an_output_is_replaced_only_on_success(tmp_path):
    source, output = (
        save(tmp_path / "in", [DOCUMENT, {"id": "x", "text": "Hi"}]),
        save(tmp_path / "out", "old"),
    )
    message = get_error_message("convert", "documents", source, "--to", "oneie", "-o", output)
    assert "line 2, document x: has no `sentences`" in message
    assert output.read_text() == "old"
    assert "both an input and the output" in get_error_message("convert", "documents", source, "-o", source)
    crossree("convert", "documents", source, "-o", output)
    assert len(list(read_documents(output))) == 2


def test_an_option_of_another_format_is_rejected(tmp_path):
    for option in ["--splits", "lists"], ["--task", "relations"], ["--keep-sentences"], ["--fit-to-gold"]:
        assert f"error: {option[0]}" in get_error_message(
            "convert", "bio", "in", "-o", tmp_path / "out", *option
        )
        assert "does not apply to reading bio" in get_error_message(
            "convert", "bio", "in", "-o", tmp_path / "out", *option
        )


def test_size_limits_are_enforced(tmp_path):
    for format, content, cause in (
        ("text", "a" * 10_000_001, "characters"),
        ("bio", "a O\n" * 10_001, "tokens"),
    ):
        assert f"000 {cause}" in get_error_message(
            "convert", format, save(tmp_path / "in", content), "-o", tmp_path / "out"
        )


def test_directory_without_matching_files_is_rejected(tmp_path):
    assert "no .conllu files" in get_error_message("convert", "conllu", tmp_path, "-o", tmp_path / "out")


@pytest.mark.parametrize("format", RELEASES)
def test_release_converts_directly_to_another_format(tmp_path, format):
    crossree("convert", format, SAMPLES / format, "--split", "dev", "-o", tmp_path / "direct")
    crossree(
        "convert", format, SAMPLES / format, "--split", "dev", "--to", "textee", "-o", tmp_path / "textee"
    )
    direct, (actual, _) = (
        list(read_documents(tmp_path / "direct")),
        read_format("textee", tmp_path / "textee"),
    )
    assert list(map(get_quoted_layers, actual)) == list(map(get_quoted_layers, direct))


def test_release_options_and_split_lists(tmp_path, caplog):
    for split, ids in ("train", "0001"), ("dev", "0002 9999"), ("test", "0003"):
        save(tmp_path / "en" / f"{split}.txt", "\n".join(f"SAMPLE_ENG_{suffix}" for suffix in ids.split()))
    command = [
        "convert",
        "ace",
        SAMPLES / "ace",
        "--lang",
        "en",
        "--splits",
        tmp_path,
        "--split",
        "dev",
        "-o",
    ]
    crossree(*command, tmp_path / "out.jsonl", "--no-subtypes")
    (document,) = read_documents(tmp_path / "out.jsonl")
    assert document.id == "SAMPLE_ENG_0002"
    assert not any(":" in item.type for item in [*document.events, *document.relations])
    assert "SAMPLE_ENG_9999" in caplog.text
    assert "both an input and the output" in get_error_message(*command, tmp_path / "en" / "dev.txt")


def read_table(format, document, directory):
    content = write_format(format, [document], directory)[0].read_bytes().decode()
    assert content.startswith("\ufeff")
    return list(csv.DictReader(content[1:].splitlines(keepends=True)))


@pytest.mark.parametrize(
    ("text", "is_escaped"),
    [(text, True) for text in ["=1+1", "+x", "-x", "@x", " =x", "\tx", "007", "3/4", "May 5", "1e5", "TRUE"]]
    + [(text, False) for text in ["مصر", 'a,"b"\nc', "a;=b", "1994", "May", "5 men"]],
)
def test_csv_escapes_formulas_and_coerced_values(tmp_path, text, is_escaped):
    document = {
        "id": text,
        "text": text,
        "entities": [make_entity("a", 0, len(text))],
        "relations": [{"head": "a", "tail": "a", "type": "=R", "score": 0.5}],
    }
    (row,) = read_table("relations-csv", document, tmp_path)
    assert row["document"] == row["head"] == row["tail"] == "'" * is_escaped + text
    assert (row["relation"], row["score"], row["head_start"]) == ("'=R", "0.5", "0")


def test_an_event_has_a_row_for_each_argument(tmp_path):
    events = [make_event(3, 6, "Meet", Host="a", Guest="b"), make_event(0, 2)]
    rows = read_table("events-csv", DOCUMENT | {"events": events}, tmp_path)
    assert [[row[key] for key in ("event", "trigger", "role", "argument", "context")] for row in rows] == [
        ["1", "met", "Host", "Bo", "Bo met Al"],
        ["1", "met", "Guest", "Al", "Bo met Al"],
        ["2", "Bo", "", "", "Bo met Al"],
    ]


def test_a_text_and_its_translation_are_split_by_their_name(tmp_path):
    for directory, lang in ("cmn", "zh"), ("eng", "en"):
        for name, split in ("A", "train"), ("B", "test"):
            Ere("Ana left").write(tmp_path / "ere" / directory, f"{name}.txt", f"{name}.rich_ere.xml")
            save(tmp_path / f"splits/{lang}/{split}.txt", name)
        save(tmp_path / f"splits/{lang}/dev.txt", "")
    actual, _ = read_format("ere", tmp_path / "ere", "--split", "test", "--splits", tmp_path / "splits")
    assert [document.id for document in actual] == ["B.en", "B.zh"]


def test_trees_are_found_in_any_letter_case(tmp_path):
    Ere("Ana").write(tmp_path / "ere")
    save(tmp_path / "ere/source/D.CoNLLU", "1\tAna\t_\tPROPN\t_\t_\t0\troot\t_\t_\n")
    assert read_format("ere", tmp_path / "ere")[0][0].sentences[0].upos == ["PROPN"]


def test_symlink_cycle_duplicates_no_document(tmp_path):
    save(tmp_path / "texts/a.txt", "Ana")
    (tmp_path / "texts/again").symlink_to(tmp_path / "texts")
    assert [document.id for document in read_format("text", tmp_path / "texts")[0]] == ["a"]


@pytest.mark.parametrize(
    ("format", "name"),
    [
        ("text", "D.txt"),
        ("brat", "D.txt"),
        ("ere", "D.txt"),
        ("ere", "D.rich_ere.xml"),
        ("aida", "D.ltf.xml"),
    ],
)
def test_a_huge_file_is_rejected_without_being_read(tmp_path, format, name):
    Ere("Ana").write(tmp_path, "D.txt", "D.rich_ere.xml")
    with (tmp_path / name).open("ab") as file:
        file.truncate(2**28)
    assert re.search(
        rf"{name}: .* more than", get_error_message("convert", format, tmp_path, "-o", tmp_path / "out")
    )
