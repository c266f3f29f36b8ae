"""Coreference and event attributes in each format that represents them."""

import csv
import json

import pytest

from crossree_allennlp.cli.text_output import format_document
from crossree_allennlp.documents import Document
from crossree_allennlp.documents.layers import get_attributes, get_clusters, is_annotated
from tests.formats.helpers import (
    get_error_message,
    get_quoted_layers,
    make_entity,
    make_event,
    make_spaced_document,
    read_format,
    save,
    write_format,
)

TEXT = "Ana met Bo . She never hit him in Orr ."
SPANS = {"Ana": (0, 3), "Bo": (8, 10), "She": (13, 16), "him": (27, 30), "Orr": (34, 37)}
CLUSTERS = [["Ana", "She"], ["Bo", "him"], ["Orr"]]
ATTRIBUTES = {"polarity": "Negative", "Modality": "Not asserted", "realis": "other"}
DOCUMENT = make_spaced_document(TEXT, 12) | {
    "entities": [
        make_entity(word, *SPANS[word]) | {"coreference": cluster[0]}
        for cluster in CLUSTERS
        for word in cluster
    ],
    "events": [make_event(23, 26, "Attack", Attacker="She") | ATTRIBUTES, make_event(4, 7, "Meet")],
}
MENTION_LINES = "".join(
    f"T{index}\tPER {start} {end}\t{word}\n" for index, (word, (start, end)) in enumerate(SPANS.items(), 1)
)


def get_cluster_words(document):
    return sorted([document.text_of(entity) for entity in cluster] for cluster in get_clusters(document))


def read_brat(directory, lines):
    save(directory / "a.txt", TEXT)
    (document,), drop_counts = read_format("brat", save(directory / "a.ann", MENTION_LINES + lines))
    return document, drop_counts


@pytest.mark.parametrize("format", ["dygiepp", "brat", "oneie"])
def test_clusters_round_trip(tmp_path, format):
    path, drop_counts = write_format(format, [DOCUMENT], tmp_path)
    assert not any("coreference" in cause for cause in drop_counts)
    assert get_cluster_words(read_format(format, path)[0][0]) == CLUSTERS


def test_clusters_are_written_in_each_tools_layout(tmp_path):
    record = json.loads(write_format("dygiepp", [DOCUMENT], tmp_path)[0].read_bytes())
    assert record["clusters"] == [[[0, 0], [4, 4]], [[2, 2], [7, 7]]]
    annotation = (write_format("brat", [DOCUMENT], tmp_path)[0] / "d.ann").read_text()
    assert annotation.endswith("*\tCoreference T1 T2\n*\tCoreference T3 T4\n")
    assert "coreference" not in annotation


@pytest.mark.parametrize("keys", [{}, {"coreference": "c"}])
def test_dygiepp_distinguishes_singletons_from_unannotated_coreference(tmp_path, keys):
    document = make_spaced_document(TEXT) | {"entities": [make_entity("a", 0, 3) | keys]}
    (actual,), _ = read_format("dygiepp", write_format("dygiepp", [document], tmp_path)[0])
    assert is_annotated(actual, "coreference") == bool(keys)


def test_dygiepp_predicted_clusters(tmp_path):
    record = {
        "doc_key": "d",
        "sentences": [TEXT.split()],
        "ner": [[[0, 0, "PER"], [2, 2, "PER"], [4, 4, "PER"]]],
        "clusters": [[[0, 0], [4, 4]]],
        "predicted_clusters": [[[2, 2], [7, 7]]],
    }
    path = save(tmp_path / "a", [record])
    assert get_cluster_words(read_format("dygiepp", path)[0][0]) == [["Ana", "She"], ["Bo"]]
    (predicted,), drop_counts = read_format("dygiepp", path, "--predicted")
    assert get_cluster_words(predicted) == [["Ana"], ["Bo", "him"], ["She"]]
    assert list(drop_counts.values()) == [1]
    save(path, [record | {"clusters": [[[0, 0], [4, 99]]]}])
    assert "line 1: a span from token 4" in get_error_message(
        "convert", "dygiepp", path, "-o", tmp_path / "b"
    )


def test_brat_equivalences_are_transitive(tmp_path):
    document, _ = read_brat(tmp_path, "*\tEquiv T1 T2\n*\tCoref T3 T4\n*\tEquiv T4 T2\n")
    assert get_cluster_words(document) == [["Ana", "Bo", "She", "him"], ["Orr"]]


def test_other_brat_equivalence_types_are_relations(tmp_path):
    document, _ = read_brat(tmp_path, "*\tOR T1 T2 T5\n")
    assert not is_annotated(document, "coreference")
    assert get_quoted_layers(document)["relations"] == [
        ("Ana", "OR", "Bo"),
        ("Ana", "OR", "Orr"),
        ("Bo", "OR", "Orr"),
    ]


def test_brat_event_equivalence_does_not_annotate_entities(tmp_path):
    lines = "T6\tAct 4 7\tmet\nT7\tAct 23 26\thit\nE1\tAct:T6\nE2\tAct:T7\n*\tCoreference E1 E2\n"
    document, _ = read_brat(tmp_path, lines)
    assert [event.coreference for event in document.events] == ["c0", "c0"]
    assert not is_annotated(document, "coreference")


@pytest.mark.parametrize("format", ["brat", "oneie"])
def test_event_attributes_round_trip(tmp_path, format):
    (actual,), _ = read_format(format, write_format(format, [DOCUMENT], tmp_path)[0])
    assert {event.type: get_attributes(event) for event in actual.events} == {
        "Attack": ATTRIBUTES,
        "Meet": {},
    }


def test_events_csv_has_brat_attributes(tmp_path):
    document, _ = read_brat(tmp_path, "T6\tAct 23 26\thit\nE1\tAct:T6\nA1\tNegation E1\nA2\tTense E1 Past\n")
    path, drop_counts = write_format("events-csv", [document.model_dump(), DOCUMENT], tmp_path)
    assert [row["attributes"] for row in csv.DictReader(path.read_text("utf-8-sig").splitlines())] == [
        "Negation, Tense=Past",
        "polarity=Negative, Modality=Not asserted, realis=other",
        "",
    ]
    assert not drop_counts


def test_listing_has_attributes_and_clusters():
    assert format_document(Document(**DOCUMENT)).splitlines()[-7:] == [
        "  Events",
        '    given  Attack      "hit"  [polarity=Negative, Modality=Not asserted, realis=other]',
        '    given  · Attacker  "She"',
        '    given  Meet        "met"',
        "  Coreference",
        '    "Ana" = "She"',
        '    "Bo" = "him"',
    ]
