import json

import pytest

from crossree_allennlp.corpora.releases import SAMPLES
from tests.corpora.ere_aida_files import Ere
from tests.formats.helpers import (
    crossree,
    get_error_message,
    make_entity,
    make_event,
    make_spaced_document,
    save,
)


@pytest.fixture
def directory(tmp_path):
    train = make_spaced_document("Bo left") | {
        "entities": [make_entity("a", 0, 2)],
        "events": [make_event(3, 7, Agent="a")],
    }
    test = make_spaced_document("Orr Ltd. re-hired Ana", 8) | {
        "entities": [make_entity("a", 0, 8, "ORG"), make_entity("b", 0, 3), make_entity("c", 18, 21)],
        "events": [make_event(12, 17, Agent="a")],
    }
    save(tmp_path / "en.train.jsonl", [train, train])
    save(tmp_path / "ar.test.jsonl", [test])
    save(tmp_path / "ar.unlabeled.jsonl", [{"text": "x"}])
    return tmp_path


def test_data_directory_is_counted_by_split(directory):
    test, unlabeled, train = json.loads(crossree("stats", directory, "--json"))["parts"]
    assert [train[key] for key in ("lang", "split", "documents", "tokens", "events")] == [
        "en",
        "train",
        2,
        4,
        2,
    ]
    assert (train["unreachable"], "relations" in train) == ({}, False)
    assert test["labels"] == {
        "entities": {"PER": 2, "ORG": 1},
        "triggers": {"Act": 1},
        "arguments": {"Agent": 1},
    }
    assert test["unreachable"] == {
        "entities": {"with a label unseen in training": 1},
        "triggers": {"off the token edges": 1},
        "arguments": {"across too many sentences or outside `pairs`": 1},
    }
    assert unlabeled["documents_without_sentences"] == 1


def test_tables_show_the_counts(directory):
    lines = [" ".join(line.split()) for line in crossree("stats", directory).splitlines()]
    assert "1 2 4 3 - 1 1 ar test" in lines
    assert "1 0 ORG" in lines
    assert "3 2 66.7% ar test: entities" in lines
    assert {"entities: flat", "arguments: within a sentence"} < set(lines)
    assert "1 ar test: triggers off the token edges" in lines


def test_release_is_compared_with_published_totals():
    output = crossree("stats", "ace", SAMPLES / "ace", "--lang", "ar")
    lines = [line.split() for line in output.splitlines()]
    assert [line[0] for line in lines[1:4]] == ["24", "3", "3"]
    assert ["403", "35278", "4731", "2270", "4975", "ar,", "published", "for", "LDC2006T06"] in lines
    assert [line[0] for line in lines if line[-2:] == ["read", "here"]] == ["30"]


def test_missing_format_error_has_a_hint():
    assert "crossree stats ace PATH" in get_error_message("stats", SAMPLES / "ace")


def test_light_and_rich_ere_have_separate_totals(tmp_path):
    for name, kind in ("A", "rich"), ("B", "light"), ("C", "light"):
        Ere("Ana left").entity("m", (0, 3)).write(tmp_path, f"{name}.txt", f"{name}.{kind}_ere.xml")
    output = crossree("stats", "ere", f"en={tmp_path}", "--json")
    totals = json.loads(output[output.index("{") :])["totals"]
    assert [(total["read"]["documents"], total["published"]["documents"]) for total in totals] == [
        (1, 288),
        (2, 902),
    ]


def test_brat_directory_is_one_partition(tmp_path):
    for name in "train/a", "train/b", "test/c":
        save(tmp_path / f"{name}.txt", "Ana")
    parts = json.loads(crossree("stats", "brat", tmp_path, "--json"))["parts"]
    assert [(partition["split"], partition["documents"]) for partition in parts] == [
        ("test", 1),
        ("train", 2),
    ]


def make_linked_document(*relations):
    """`Orr` is nested in `Orr Ltd`, and `Bo` is in the second sentence."""
    spans = {"firm": (0, 7, "ORG"), "town": (0, 3, "LOC"), "ana": (14, 17, "PER"), "bo": (20, 22, "PER")}
    return make_spaced_document("Orr Ltd hired Ana . Bo left .", 19) | {
        "entities": [make_entity(entity_id, *span) for entity_id, span in spans.items()],
        "relations": [{"head": head, "tail": tail, "type": label} for head, label, tail in relations],
    }


def get_report(*arguments):
    return json.loads(crossree("stats", *arguments, "--json"))


def test_schema_is_fitted_to_the_train_split(tmp_path):
    document = make_linked_document(("ana", "In", "town"), ("bo", "In", "town"))
    test = save(tmp_path / "en.test.jsonl", [document] * 3)
    train = save(tmp_path / "en.train.jsonl", [document] * 3)
    for paths in [test, train], [test]:
        report = get_report(*paths)
        assert report["schema"]["max_distances"] == {"relations": 1}
        assert report["schema"]["nested_tasks"] == ["entities"]
        assert report["parts"][0]["reachable"] == {"entities": 12, "relations": 6}
    assert get_report(test, train, "--link-coverage", 0)["parts"][0]["unreachable"] == {
        "relations": {"across too many sentences or outside `pairs`": 3}
    }
    # One nested span in the training data is too few for a nested schema.
    save(train, [document])
    assert get_report(test, train)["parts"][0]["unreachable"] == {
        "entities": {"overlapping another span": 3},
        "relations": {"with an unreachable mention": 6},
    }


def test_label_pairs_and_mention_types_must_occur_in_training(tmp_path):
    allowed = [("ana", "At", "firm"), ("ana", "Owns", "firm")]
    save(tmp_path / "en.train.jsonl", [make_linked_document(*allowed, ("ana", "In", "town"))] * 3)
    others = [("ana", "In", "town"), ("ana", "Owns", "town"), ("firm", "At", "ana")]
    save(tmp_path / "en.test.jsonl", [make_linked_document(*allowed, *others)])
    test, _ = get_report(tmp_path)["parts"]
    assert test["reachable"]["relations"] == 3
    assert test["unreachable"]["relations"] == {
        "with a second label that the schema does not allow": 1,
        "between types that never have the label in training": 1,
    }


def test_crossing_spans_are_unreachable_in_a_nested_schema(tmp_path):
    document = make_linked_document()
    document["entities"].append(make_entity("crossing", 4, 13))
    (partition,) = get_report(save(tmp_path / "a.jsonl", [document] * 3))["parts"]
    assert partition["unreachable"] == {"entities": {"crossing another span": 3}}


def test_documents_without_sentences_are_segmented_by_rules(tmp_path):
    path = save(tmp_path / "a.jsonl", [make_linked_document(("bo", "At", "firm")) | {"sentences": None}])
    (partition,) = get_report(path, "--link-coverage", 0)["parts"]
    assert partition["unreachable"]["relations"] == {"across too many sentences or outside `pairs`": 1}


@pytest.mark.parametrize("value", ["97", "-0.1", "nan", "all"])
def test_invalid_link_coverage_is_rejected(directory, value):
    with pytest.raises(SystemExit, match="2"):
        crossree("stats", directory, f"--link-coverage={value}")
