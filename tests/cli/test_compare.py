import json
import random

import numpy as np
import pytest

from crossree_allennlp.evaluation import bootstrap
from crossree_allennlp.evaluation.files import Predictions, read_gold, score_pairs
from tests.cli.helpers import document, write

RELATIONS = ["a b R", "b c R", "a c S", "c a S"]


@pytest.fixture
def systems(tmp_path):
    """The gold, and two systems that each guess at random."""
    rng = random.Random(0)

    def make_random_documents(score):
        return (document(n, *rng.sample(RELATIONS, rng.randint(0, 3)), score=score) for n in range(25))

    return [
        write(tmp_path / name, *make_random_documents(score))
        for name, score in [("gold", None), ("a", 1), ("b", 1)]
    ]


@pytest.mark.parametrize("tasks", [["relations"], ["entities", "relations"]])
def test_it_equals_a_plain_loop_over_the_scorer(crossree, systems, monkeypatch, tasks):
    monkeypatch.setattr(bootstrap, "MAX_DRAWS_PER_CHUNK", 25 * 7)
    options = [f"--task={task}" for task in tasks]
    result = json.loads(crossree("compare", *systems, "--json", "--resamples=200", "--seed=3", *options).out)

    a, b = (Predictions.read(path, read_gold(systems[0])).pairs for path in systems[1:])

    def compute_f1(pairs, indices):
        return score_pairs([pairs[index] for index in indices], tasks).metrics()["f1"]

    generator = np.random.default_rng(3)
    resamples = [generator.integers(25, size=25) for _ in range(200)]
    differences = [compute_f1(b, indices) - compute_f1(a, indices) for indices in resamples]
    observed = compute_f1(b, range(25)) - compute_f1(a, range(25))
    extreme_count = sum(abs(difference - observed) >= abs(observed) for difference in differences)
    assert 0 < extreme_count < 200
    assert result["f1_a"] == pytest.approx(compute_f1(a, range(25)))
    assert result["difference"] == pytest.approx(observed)
    assert result["interval"] == pytest.approx(np.percentile(differences, [2.5, 97.5]))
    assert result["p_value"] == pytest.approx((1 + extreme_count) / 201)


def test_a_system_does_not_differ_from_itself(crossree, systems):
    gold, a, _ = systems
    assert crossree("compare", gold, a, a).out.splitlines()[-2:] == [
        "B - A  +0.000  95% interval +0.000 to +0.000",
        "p       1 (two-sided)",
    ]


def test_a_perfect_system_beats_guessing_in_either_order(crossree, systems):
    gold, a, _ = systems
    forward, backward = (
        json.loads(crossree("compare", gold, *paths, "--json").out) for paths in [(a, gold), (gold, a)]
    )
    assert forward["tasks"] == ["relations"]
    assert forward["p_value"] == backward["p_value"] == 1 / 10_001
    assert forward["interval"][0] == pytest.approx(-backward["interval"][1])
    assert forward["interval"][0] > 0


def test_few_documents_bring_a_warning(crossree, tmp_path):
    gold = write(tmp_path / "gold", document(1, "a b R"), document(2, relations=None))
    assert "so few documents (1)" in crossree("compare", gold, gold, gold, "--task=relations").err


def test_systems_for_different_tasks_are_rejected(refusal, systems, tmp_path):
    tagged = [{"id": "e", "start": 0, "end": 1, "score": 1}]
    entities = write(tmp_path / "entities", document(0, entities=tagged, relations=None))
    assert "predicts relations, but" in refusal("compare", *systems[:2], entities)
