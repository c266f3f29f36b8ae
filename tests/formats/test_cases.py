"""Annotation that other tools are known to lose."""

import os
import subprocess
import sys

import pytest

from tests.formats.helpers import (
    crossree,
    get_error_message,
    get_fit_options,
    get_quoted_layers,
    get_words,
    make_entity,
    make_event,
    make_spaced_document,
    read_format,
    save,
    write_format,
)

FORMATS = ["oneie", "textee", "dygiepp", "gate", "tacred", "brat"]
CHINESE = {
    "text": "工人抗\n议了。他们走了。",
    "sentences": [{"tokens": [[0, 2], [2, 5], [5, 7]]}, {"tokens": [[7, 12]]}],
}
# The document, the span of an argument and those of triggers, and their expected text.
CASES = {
    "accents": (make_spaced_document("Café Noé shut."), (0, 8), [(9, 13)], "Café Noé", ["shut"]),
    "false sentence break": (
        make_spaced_document("Orr Co. Ltd. hired Ana.", 12),
        (0, 12),
        [(13, 18)],
        "Orr Co. Ltd.",
        ["hired"],
    ),
    "a wrapped word": (CHINESE, (0, 2), [(2, 5)], "工人", ["抗\n议"]),
    "clitics": (make_spaced_document("واعتقلوه أمس"), (7, 8), [(1, 7)], "ه", ["اعتقلو"]),
    "outer space": (make_spaced_document("Ana  left"), (0, 4), [(5, 9)], "Ana", ["left"]),
    "part of a token": (make_spaced_document("an ex-mayor spoke"), (6, 11), [(12, 17)], "mayor", ["spoke"]),
    "two words": (make_spaced_document("Ana stood down."), (0, 3), [(4, 14)], "Ana", ["stood down"]),
    "final period": (make_spaced_document("I met Bo Lind SR."), (6, 17), [(2, 5)], "Bo Lind SR.", ["met"]),
    "two events": (
        make_spaced_document("Bo quit and sued."),
        (0, 2),
        [(3, 7), (12, 16)],
        "Bo",
        ["quit", "sued"],
    ),
}


def make_annotated_document(case):
    document, argument, triggers, *_ = CASES[case]
    return document | {
        "entities": [make_entity("a", *argument)],
        "events": [make_event(*span, Agent="a") for span in triggers],
    }


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("case", CASES)
def test_event_round_trips(tmp_path, case, format):
    *_, argument, triggers = CASES[case]
    path, drop_counts = write_format(
        format, [make_annotated_document(case)], tmp_path, *get_fit_options(format)
    )
    if (case, format) == ("two words", "dygiepp"):
        triggers = ["stood"]
        assert drop_counts["triggers of several tokens truncated to the first"] == 1
    (document,), _ = read_format(format, path)
    assert get_quoted_layers(document)["events"] == [
        (trigger, "Act", [(argument, "Agent")]) for trigger in triggers
    ]


@pytest.mark.parametrize("format", ["oneie", "textee", "dygiepp", "brat"])
def test_repeated_sentence_keeps_its_offsets(tmp_path, format):
    document = make_spaced_document("Ana left.\n\nAna left.", 9) | {"entities": [make_entity("a", 11, 14)]}
    (actual,), _ = read_format(format, write_format(format, [document], tmp_path)[0])
    assert [entity.span for entity in actual.entities] == [(11, 14)]


def test_both_alignment_policies_count_their_changes(tmp_path):
    documents = [
        make_annotated_document("false sentence break"),
        make_annotated_document("part of a token") | {"id": "e"},
    ]
    assert write_format("oneie", documents, tmp_path, "--fit-to-gold")[1] == {
        "sentence breaks removed, as a span or a link crosses them": 1,
        "tokens split at a span boundary": 1,
    }
    path, drop_counts = write_format("oneie", documents, tmp_path, "--keep-sentences")
    assert drop_counts == {
        "arguments that are not inside their trigger's sentence dropped": 1,
        "entities extended to token boundaries": 1,
    }
    assert [get_words(document)[-1] for document in read_format("oneie", path)[0]] == [
        ["hired", "Ana."],
        ["an", "ex-mayor", "spoke"],
    ]


@pytest.mark.parametrize("format", ["oneie", "textee", "dygiepp", "gate", "tacred"])
@pytest.mark.parametrize("case", ["false sentence break", "part of a token"])
def test_gold_changes_tokens_by_default_only_in_a_train_split(tmp_path, format, case):
    # This id hashes to the train split.
    document, output = make_annotated_document(case) | {"id": "b"}, tmp_path / "out"
    train, test = (save(tmp_path / f"en.{split}.jsonl", [document]) for split in ("train", "test"))
    for paths in [test], [train, test], [save(tmp_path / "unknown.jsonl", [document])]:
        message = get_error_message("convert", "documents", *paths, "--to", format, "-o", output)
        assert "--fit-to-gold" in message
        assert "--keep-sentences" in message
        assert not output.exists()
    for arguments in [train], [tmp_path / "unknown.jsonl", "--split", "train"]:
        crossree("convert", "documents", *arguments, "--to", format, "-o", output)
        assert get_quoted_layers(read_format(format, output)[0][0])["events"][0][2] == [
            (CASES[case][3], "Agent")
        ]


def test_a_quote_narrows_a_span_to_part_of_its_token(tmp_path):
    mention = {"id": "a", "text": "mayor", "start": 1, "end": 2}
    line = {"doc_id": "d", "tokens": ["an", "ex-mayor", "spoke"], "entity_mentions": [mention]}
    assert read_format("oneie", save(tmp_path / "a", [line]))[0][0].entities[0].span == (6, 11)


def test_brat_trims_a_span(tmp_path):
    save(tmp_path / "a.txt", "Ana  left")
    assert read_format("brat", save(tmp_path / "a.ann", "T1\tPER 0 4\tAna "))[0][0].entities[0].span == (0, 3)


def test_commands_run_in_the_c_locale_without_torch(tmp_path):
    save(tmp_path / "a.txt", "Café Noé shut.")
    save(tmp_path / "a.ann", "T1\tORG 0 8\tCafé Noé")
    save(tmp_path / "segmented.jsonl", [make_annotated_document("accents")])
    script = (
        "import sys; from crossree_allennlp.cli import main;"
        "main(['convert', 'brat', 'a.txt', '-o', 'a.jsonl']); main(['stats', 'segmented.jsonl']);"
        "assert not {'torch', 'allennlp'} & sys.modules.keys()"
    )
    locale = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=os.environ | locale, check=True)
    assert get_quoted_layers(read_format("documents", tmp_path / "a.jsonl")[0][0])["entities"] == [
        ("Café Noé", "ORG")
    ]
