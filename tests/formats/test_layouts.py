"""Small files in each tool's layout."""

import json

import pytest

from tests.formats.helpers import (
    get_error_message,
    get_quoted_layers,
    get_words,
    make_entity,
    make_event,
    make_spaced_document,
    read_format,
    save,
    write_format,
)

ONEIE = {
    "doc_id": "d",
    "sent_id": "d-0",
    "tokens": ["Bo", "Lind", "left", "Oslo", "."],
    "pieces": ["Bo", "Lin", "##d", "left", "Oslo", "."],
    "token_lens": [1, 2, 1, 1, 1],
    "sentence": "Bo Lind left Oslo.",
    "entity_mentions": [
        {"id": "E1", "text": "Bo Lind", "entity_type": "PER", "mention_type": "NAM", "start": 0, "end": 2},
        {"id": "E2", "text": "Oslo", "entity_type": "GPE", "mention_type": "NAM", "start": 3, "end": 4},
    ],
    "relation_mentions": [
        {
            "id": "R1",
            "relation_type": "PHYS",
            "relation_subtype": "PHYS:Located",
            "arguments": [{"entity_id": "E2", "role": "Arg-2"}, {"entity_id": "E1", "role": "Arg-1"}],
        }
    ],
    "event_mentions": [
        {
            "id": "V1",
            "event_type": "Movement:Transport",
            "trigger": {"text": "left", "start": 2, "end": 3},
            "arguments": [{"entity_id": "E2", "text": "Oslo", "role": "Origin"}],
        }
    ],
}
DYGIE = {
    "doc_key": "d",
    "dataset": "ace",
    "_mine": 1,
    "sentences": [["Hi", "."], ONEIE["tokens"]],
    "ner": [[], [[2, 3, "PER"], [5, 5, "GPE"]]],
    "relations": [[], [[2, 3, 5, 5, "PHYS:Located"]]],
    "events": [[], [[[4, "Movement:Transport"], [5, 5, "Origin"]]]],
}
PAIR = {
    "id": "p1",
    "token": ONEIE["tokens"],
    "stanford_pos": ["PROPN", "PROPN", "VERB", "PROPN", "PUNCT"],
    "stanford_ner": ["PER", "PER", "O", "GPE", "O"],
    "stanford_deprel": ["nsubj", "flat", "root", "obj", "punct"],
    "stanford_head": ["3", "1", "0", "3", "3"],
    "subj_start": 0,
    "subj_end": 1,
    "subj_type": "PER",
    "obj_start": 3,
    "obj_end": 3,
    "obj_type": "GPE",
    "relation": "PHYS:Located",
}
CROSSRE = {
    "doc_key": "d",
    "sentence": ONEIE["tokens"],
    "ner": [[0, 1, "PER"], [3, 3, "GPE"]],
    "relations": [[0, 1, 3, 3, "PHYS:Located", "", True, False]],
}
ENTITIES = {"entities": [("Bo Lind", "PER"), ("Oslo", "GPE")]}
RELATIONS = ENTITIES | {"relations": [("Bo Lind", "PHYS:Located", "Oslo")]}
ALL_LAYERS = RELATIONS | {"events": [("left", "Movement:Transport", [("Oslo", "Origin")])]}
CONLLU = """\
# newdoc id = a
# text = Vino del sur.
1\tVino\t_\tVERB\t_\t_\t0\troot\t_\t_
2-3\tdel\t_\t_\t_\t_\t_\t_\t_\t_
2\tde\t_\tADP\t_\t_\t4\tcase\t_\t_
3\tel\t_\tDET\t_\t_\t4\tdet\t_\t_
4\tsur\t_\tNOUN\t_\t_\t1\tobl\t_\tSpaceAfter=No
5\t.\t_\tPUNCT\t_\t_\t1\tpunct\t_\t_

# newdoc id = a
1\t他们\t_\tPRON\t_\t_\t2\tnsubj\t_\tSpaceAfter=No
2\t走\t_\tVERB\t_\t_\t0\troot\t_\t_

# newdoc
1\tHi\t_\t_\t_\t_\t_\t_\t_\t_
"""
BIO = "-DOCSTART- -X- O\n\nBo NNP B-PER\nLind NNP I-PER\nleft VBD O\n\nOslo NNP I-GPE\n"
MINION = {"tokens": ["Bo", "se", "fue", ".", "Fin"], "labels": ["O", "B_Life:Die", "I_Life:Die", "O", "O"]}
FILES = {
    "oneie": (json.dumps(ONEIE), ALL_LAYERS),
    "dygiepp": (json.dumps(DYGIE), ALL_LAYERS),
    "gate": (json.dumps([PAIR], indent=1), RELATIONS),
    "tacred": (json.dumps([PAIR]), RELATIONS),
    "crossre": (json.dumps(CROSSRE), RELATIONS),
    "bio": (BIO, ENTITIES),
    "minion": (json.dumps(MINION), {"events": [("se fue", "Life:Die", None)]}),
    "conllu": (CONLLU, {}),
}


@pytest.mark.parametrize("format", FILES)
def test_bom_crlf_and_extension_case_are_ignored(tmp_path, format):
    content, layers = FILES[format]
    suffix = format if format in ("bio", "conllu") else "json"
    expected, _ = read_format(format, save(tmp_path / f"a.{suffix}", content))
    assert get_quoted_layers(expected[0]) == layers
    assert expected[0].lang is None
    save(tmp_path / "in" / "deeper" / f"a.{suffix.upper()}", f"\ufeff\n{content}\n \n".replace("\n", "\r\n"))
    actual, _ = read_format(format, tmp_path / "in")
    assert [item.model_dump() for item in actual] == [item.model_dump() for item in expected]


def test_oneie_joins_the_lines_of_a_document(tmp_path):
    window = {"doc_id": "d", "wnd_id": "d_1", "text": "Hi!", "tokens": ["Hi", "!"], "lang": "en"}
    (joined, other, duplicate), drop_counts = read_format(
        "textee", save(tmp_path / "a", [window, ONEIE, ONEIE | {"doc_id": 7}, window])
    )
    assert (joined.text, joined.lang, get_quoted_layers(joined)) == (
        "Hi!\nBo Lind left Oslo.",
        "en",
        ALL_LAYERS,
    )
    assert joined.entities[0].mention_type == "NAM"
    assert (other.id, duplicate.id, get_quoted_layers(duplicate)) == (7, "d-2", {})
    assert drop_counts == {"duplicate document ids renamed with a numeric suffix": 1}


def test_oneie_checks_quotes(tmp_path):
    first, second = ONEIE["entity_mentions"]
    (document,), drop_counts = read_format(
        "oneie", save(tmp_path / "a", [ONEIE | {"entity_mentions": [first, second | {"text": "Rome"}]}])
    )
    assert get_quoted_layers(document) == {
        "entities": [("Bo Lind", "PER")],
        "relations": [],
        "events": [("left", "Movement:Transport", [])],
    }
    assert sum(drop_counts.values()) == 3
    shifted = save(tmp_path / "a", [ONEIE | {"tokens": ["So", *ONEIE["tokens"]]}])
    message = get_error_message("convert", "oneie", shifted, "-o", tmp_path / "b")
    assert f"{shifted}, line 1: quotes 'Bo Lind', but its offsets give 'So Bo'; 3 of 3" in message


def test_dygiepp_predictions(tmp_path):
    predictions = {
        "predicted_relations": [[], [[5, 5, 0, 0, "Near", 2.5, 0.9]]],
        "predicted_events": [[], [[[4, "Go", 1.0, 0.7], [2, 3, "Agent", 1.0, 0.6]]]],
    }
    path = save(tmp_path / "a", [DYGIE | predictions])
    (gold,), drop_counts = read_format("dygiepp", path)
    assert get_quoted_layers(gold) == ALL_LAYERS
    assert gold.model_extra == {"dataset": "ace", "_mine": 1}
    assert drop_counts["predicted relations dropped (--predicted reads them)"] == 1
    (actual,), _ = read_format("dygiepp", path, "--predicted")
    assert get_quoted_layers(actual)["relations"] == [("Oslo", "Near", "Hi")]
    assert (actual.relations[0].score, actual.events[0].score, actual.events[0].arguments[0].score) == (
        0.9,
        0.7,
        0.6,
    )


def test_gate_groups_pairs_by_sentence(tmp_path):
    other = PAIR | {"id": "p2", "token": ["-LRB-", "B", "C", "D", "E"], "relation": "no_relation"}
    reversed_pair = PAIR | {"subj_start": 3, "subj_end": 3, "subj_type": "GPE", "obj_start": 0, "obj_end": 1}
    path = save(
        tmp_path / "a",
        json.dumps([PAIR, other, reversed_pair | {"obj_type": "PER", "relation": "no_relation"}]),
    )
    (first, second), _ = read_format("gate", path)
    assert (get_quoted_layers(first), first.pairs, first.sentences[0].heads) == (
        RELATIONS,
        None,
        [3, 1, 0, 3, 3],
    )
    assert (second.relations, second.pairs) == ([], [("e0", "e1")])
    (_, second), _ = read_format("tacred", path)
    assert (second.text, second.sentences[0].has_tree) == ("( B C D E", False)


def test_gate_arguments(tmp_path):
    pair = PAIR | {"subj_start": 2, "subj_end": 2, "subj_type": "Movement:Transport", "relation": "Origin"}
    (document,), _ = read_format("gate", save(tmp_path / "a", json.dumps([pair])), "--task", "arguments")
    assert get_quoted_layers(document) == {"entities": [("Oslo", "GPE")], "events": ALL_LAYERS["events"]}


def test_bio_schemes_comments_and_columns(tmp_path):
    content = (
        "# id 1\n1\t#\tS-TAG\t-\n2\tNew York\tB-LOC\t-\n3\tCity\tE-LOC\t-\n4\tOslo\tI-LOC\t-\n\n1\tHi\tO\t-\n"
    )
    (first, second), _ = read_format(
        "bio", save(tmp_path / "a", content), "--columns", 2, 3, "--task", "triggers"
    )
    assert [item[:2] for item in get_quoted_layers(first)["events"]] == [
        ("#", "TAG"),
        ("New York City", "LOC"),
        ("Oslo", "LOC"),
    ]
    assert get_quoted_layers(second) == {"events": []}


def test_minion_sentences_and_keys(tmp_path):
    (document,), _ = read_format("minion", save(tmp_path / "a", [MINION | {"title": "T"}]), "--lang", "es")
    assert get_words(document) == [["Bo", "se", "fue", "."], ["Fin"]]
    assert (document.text, document.title, document.lang) == ("Bo se fue . Fin", "T", "es")


def test_conllu_documents_and_trees_are_read(tmp_path):
    (first, second), drop_counts = read_format("conllu", save(tmp_path / "a", CONLLU))
    assert (first.id, first.text) == ("a", "Vino del sur.\n他们走")
    assert get_words(first) == [["Vino", "del", "sur", "."], ["他们", "走"]]
    assert first.sentences[0].heads == [0, 3, 1, 1]
    assert (second.id, second.sentences[0].has_tree, sum(drop_counts.values())) == (None, False, 2)


def test_text_is_read_per_file_or_per_line(tmp_path):
    path = save(tmp_path / "news.TXT", "\ufeffOne.\r\n\r\nTwo.\r\n")
    assert [item.model_dump() for item in read_format("text", path)[0]] == [
        {"id": "news", "text": "One.\n\nTwo.\n"}
    ]
    assert [item.text for item in read_format("text", path, "--per-line")[0]] == ["One.", "Two."]


def test_writers_use_each_tools_layout(tmp_path):
    document = make_spaced_document("Hi . Bo Lind left Oslo .", 4) | {
        "entities": [make_entity("E1", 5, 12), make_entity("E2", 18, 22, "GPE")],
        "relations": [{"head": "E1", "tail": "E2", "type": "PHYS:Located"}],
        "events": [make_event(13, 17, "Movement:Transport", Origin="E2")],
    }
    line = json.loads(write_format("dygiepp", [document], tmp_path)[0].read_bytes())
    assert all(line[key] == DYGIE[key] for key in ("doc_key", "sentences", "ner", "relations", "events"))
    line = json.loads(write_format("textee", [document], tmp_path)[0].read_bytes().splitlines()[1])
    assert (line["wnd_id"], line["text"]) == ("d-1", "Bo Lind left Oslo .")
    assert line["entity_mentions"][0] == {
        "id": "E1",
        "text": "Bo Lind",
        "start": 0,
        "end": 2,
        "entity_type": "PER",
    }
    assert line["event_mentions"][0]["trigger"] == ONEIE["event_mentions"][0]["trigger"]
    assert line["relation_mentions"][0]["relation_type"] == "PHYS"
    path, drop_counts = write_format("gate", [document], tmp_path)
    pair, reversed_pair = json.loads(path.read_bytes())
    assert all(
        pair[key] == PAIR[key] for key in PAIR if key != "id" and key[9:] not in ("pos", "head", "deprel")
    )
    assert (
        reversed_pair["relation"],
        drop_counts["events dropped"],
        drop_counts["sentences without a pair dropped"],
    ) == (
        "no_relation",
        1,
        1,
    )


@pytest.mark.parametrize(
    ("format", "content", "cause"),
    [
        ("oneie", "\n{oops", "line 2: Invalid JSON"),
        ("oneie", '{"doc_id": "a", "tokens": ["\\ud800"]}', "line 1: Invalid JSON"),
        ("oneie", json.dumps([ONEIE], indent=1), "expected one JSON object per line"),
        ("oneie", [DYGIE], "line 1: doc_id: Field required"),
        ("oneie", [ONEIE | {"entity_mentions": []}], "line 1: no entity mention here has the id 'E1'"),
        ("oneie", [ONEIE | {"tokens": ["Bo"]}], "line 1: a span from token 0 to token 1"),
        ("dygiepp", [DYGIE | {"ner": [[[-1, 0, "X"]]]}], "line 1: a span from token -1"),
        ("dygiepp", [DYGIE | {"events": [[[]]]}], "line 1: events.0.0"),
        (
            "gate",
            json.dumps([PAIR, PAIR | {"obj_end": "x"}]),
            "pair 2: obj_end: Input should be a valid integer",
        ),
        ("gate", [PAIR], "expected one JSON array of pairs"),
        (
            "gate",
            json.dumps([PAIR | {"stanford_head": [0] * 5}]),
            "pair 1, document p1: sentences.0: heads are not",
        ),
        ("gate", json.dumps([PAIR, PAIR])[:-9], "not JSON, after 1 pairs"),
        ("conllu", "9" * 5000 + "\ta", "line 1: not CoNLL-U"),
        ("crossre", [CROSSRE | {"relations": [[0, 1]]}], "line 1: relations.0"),
        ("minion", [MINION | {"labels": ["O"]}], "line 1: 5 tokens but 1 labels"),
        ("bio", "Bo B-PER\nLind PER", "line 2: 'PER' is not a tag"),
        ("bio", "Bo B-PER\nLind", "line 2: too few columns"),
        ("conllu", "\nSome text", "line 2: not CoNLL-U"),
        (
            "conllu",
            "1\ta\t_\tX\t_\t_\t1\tdep\t_\t_",
            "line 1: sentence 1 of this block ('a'): heads are not a tree",
        ),
        ("crossre", "\n", "no documents found"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_names_the_location_and_the_cause(tmp_path, format, content, cause):
    path = save(tmp_path / "bad", content)
    message = get_error_message("convert", format, path, "-o", tmp_path / "out")
    assert str(path) in message
    assert cause in message
    assert list(tmp_path.iterdir()) == [path]


def test_docstart_needs_no_blank_line(tmp_path):
    actual, _ = read_format("bio", save(tmp_path / "a", "-DOCSTART- O\nBo B-PER\n-DOCSTART- O\nAna B-PER"))
    assert [document.text for document in actual] == ["Bo", "Ana"]


def test_unknown_keys_of_a_oneie_line_are_counted(tmp_path):
    assert read_format("oneie", save(tmp_path / "a", [ONEIE | {"note": 1}]))[1] == {
        "`note` keys of lines dropped": 1
    }
