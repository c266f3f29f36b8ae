"""The scores of coreference and of event attributes."""

import random
from itertools import permutations

import pytest

from crossree_allennlp.documents import make_document
from crossree_allennlp.documents.layers import TASKS
from crossree_allennlp.evaluation import Scorer
from crossree_allennlp.evaluation.scorer import F1_NAMES


def build_document(clusters):
    """Each letter of `clusters` is a mention."""
    entities = [
        {"id": letter, "start": ord(letter) - 97, "end": ord(letter) - 96, "coreference": index}
        for index, cluster in enumerate(clusters)
        for letter in cluster
    ]
    return make_document({"text": "abcdefghij", "entities": entities}, "test")


def score_documents(task, gold, predicted):
    scorer = Scorer([task])
    scorer.add(gold, predicted)
    return scorer.metrics()


def test_f1_names_are_those_that_the_scorer_reports():
    event = {"start": 0, "end": 1, "type": "Attack", "arguments": [], "polarity": "Negative"}
    fields = build_document(["ab"]).model_dump() | {"relations": [], "events": [event]}
    document, scorer = make_document(fields, "test"), Scorer(list(TASKS))
    scorer.add(document, document)
    assert {name for name in scorer.metrics() if name.endswith("f1")} == set(F1_NAMES)


def test_the_worked_example_of_pradhan_et_al_2014():
    metrics = score_documents(
        "entities", build_document(["abc", "defg"]), build_document(["ab", "cd", "fghi"])
    )
    expected = {"muc": 0.4, "b_cubed": 5 / 11, "ceaf_e": 0.52}
    assert {name: metrics[f"coreference_{name}_f1"] for name in expected} == pytest.approx(expected)
    assert metrics["coreference_f1"] == pytest.approx(sum(expected.values()) / 3)


@pytest.mark.parametrize("seed", range(20))
def test_ceaf_equals_the_best_of_all_matchings(seed):
    rng = random.Random(seed)

    def draw_clusters():
        ids = {letter: rng.randrange(4) for letter in rng.sample("abcdefghij", rng.randint(1, 10))}
        return [{letter for letter in ids if ids[letter] == index} for index in set(ids.values())]

    gold, predicted = draw_clusters(), draw_clusters()
    fewer, more = sorted((gold, predicted), key=len)
    best = max(
        sum(
            2 * len(first & second) / (len(first) + len(second))
            for first, second in zip(fewer, matched, strict=True)
        )
        for matched in permutations(more, len(fewer))
    )
    metrics = score_documents("entities", build_document(gold), build_document(predicted))
    assert metrics["coreference_ceaf_e_f1"] == pytest.approx(2 * best / (len(gold) + len(predicted)))


def test_coreference_is_not_scored_if_the_prediction_has_none():
    predicted = make_document({"text": "abcdefghij", "entities": [{"id": 0, "start": 0, "end": 1}]}, "test")
    assert "coreference_f1" not in score_documents("entities", build_document(["ab"]), predicted)


def test_an_attribute_is_correct_with_its_event_and_only_annotated_keys_count():
    def build_events(*attributes):
        events = [
            {"start": index, "end": index + 1, "type": "Attack"} | keys
            for index, keys in enumerate(attributes)
        ]
        return make_document({"text": "abc", "events": events}, "test")

    gold = build_events({"polarity": "Negative"}, {"polarity": "Positive"})
    predicted = build_events(*[{"polarity": "Positive", "realis": "actual"}] * 3)
    assert score_documents("triggers", gold, predicted)["attribute_f1"] == pytest.approx(2 * 1 / (2 + 3))
