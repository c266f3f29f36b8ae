import json

import pytest

from tests.cli.helpers import document, write
from tests.running import run_allennlp

GOLD = [document("d1", "a b Works", "b c Knows"), document("d2", "a c Works")]
PREDICTED = [document("d1", "a b Works", "c b Knows", "a c Works", score=0.9), document("d2")]


@pytest.fixture
def files(tmp_path):
    return lambda gold, predicted: (write(tmp_path / "gold", *gold), write(tmp_path / "out", *predicted))


@pytest.fixture
def score(crossree, files):
    return lambda gold, predicted, *options: json.loads(
        crossree("score", *files(gold, predicted), "--json", *options).out
    )


@pytest.mark.parametrize("task", ["relations", "entities", "arguments"])
def test_it_gives_what_evaluate_gives(crossree, trained, data, tmp_path, task):
    model, gold = trained(task) / "model.tar.gz", data / "en.dev.jsonl"
    evaluated, predicted, scored = (tmp_path / name for name in ("evaluated", "predicted", "scored"))
    run_allennlp("evaluate", model, gold, "--output-file", evaluated, "--predictions-output-file", predicted)
    crossree("score", gold, predicted, "--output-file", scored)
    metrics = json.loads(scored.read_text())
    assert list(metrics.pop("per_label")) == [task]
    assert metrics == json.loads(evaluated.read_text())
    assert metrics["f1"] > 0


def test_the_table(crossree, files):
    assert crossree("score", *files(GOLD, PREDICTED)).out.splitlines() == [
        "precision  recall     F1  correct  predicted     gold  relations",
        "    0.333   0.333  0.333        1          3        3  all",
        "    0.500   0.500  0.500        1          2        2    Works",
        "    0.000   0.000  0.000        0          1        1    Knows",
        "    0.333   0.333  0.333        1          3        3  all, relation strict",
    ]


def test_symmetric_types(score):
    metrics = score(GOLD, PREDICTED, "--symmetric", "Knows")
    assert metrics["f1"] == pytest.approx(2 / 3)
    knows = {"precision": 1, "recall": 1, "f1": 1, "correct": 1, "predicted": 1, "gold": 1}
    assert metrics["per_label"]["relations"]["Knows"] == knows


def test_a_misspelt_symmetric_type_is_reported(crossree, files):
    assert "type knows" in crossree("score", *files(GOLD, PREDICTED), "--symmetric", "knows").err


def test_given_entities_are_scored_only_when_requested(score):
    assert "entity_f1" not in score(GOLD, PREDICTED)
    both = score(GOLD, PREDICTED, "--task", "entities", "--task", "relations")
    assert both["f1"] == pytest.approx((1 + 1 / 3) / 2)


def test_scores_carried_through_from_the_input_are_not_predictions(score):
    entities = [entity | {"score": 0.5} for entity in GOLD[0]["entities"]]
    gold, predicted = ([fields | {"entities": entities} for fields in side] for side in (GOLD, PREDICTED))
    assert list(score(gold, predicted)["per_label"]) == ["relations"]


def test_without_scores_the_layers_that_differ_are_scored(score):
    empty_metrics = score(GOLD, [document("d1")])
    assert (list(empty_metrics["per_label"]), empty_metrics["f1"]) == (["relations"], 0)
    assert list(score(GOLD, GOLD)["per_label"]) == ["entities", "relations"]


def test_a_trigger_model_that_finds_nothing_is_not_scored_on_arguments(score):
    event = {"start": 2, "end": 3, "type": "Meet", "arguments": [{"entity": "a", "role": "Who"}]}
    metrics = score([document("d", events=[event])], [document("d", events=[])])
    assert list(metrics["per_label"]) == ["triggers"]


def test_documents_pair_by_id_or_else_by_order(score):
    expected = score(GOLD, PREDICTED)
    assert score(GOLD, PREDICTED[::-1]) == expected
    for name in (None, "same"):
        assert score(*([fields | {"id": name} for fields in side] for side in (GOLD, PREDICTED))) == expected


def test_a_missing_document_is_misses_and_is_reported(crossree, files):
    out, err = crossree("score", *files(GOLD, [document("d2", "a c Works", score=1)]), "--json")
    assert (json.loads(out)["precision"], json.loads(out)["recall"]) == (1, 1 / 3)
    assert "lacks 1 of the 2 gold documents" in err
    assert "line 1, document d1" in err


@pytest.mark.parametrize(
    ("gold", "predicted", "options", "cause"),
    [
        (GOLD, [document("d3")], [], "line 1, document d3: no gold document has this id"),
        (GOLD, [document("d2", text="a b d")], [], "document d2: its text differs from that of"),
        (GOLD, [document(None)] * 3, [], "line 3: comes after the last of 2 gold documents"),
        (GOLD, [], [], "shares no annotated task"),
        ([], PREDICTED, [], "has no documents"),
        (GOLD, PREDICTED, ["--task", "triggers"], "no gold document is annotated with triggers"),
        ([document("d1", relations=None)], PREDICTED[:1], [], "predicts relations, which the gold does not"),
    ],
)
def test_errors_leave_the_output_unchanged(refusal, files, tmp_path, gold, predicted, options, cause):
    output = tmp_path / "scores.json"
    output.write_text("earlier")
    assert cause in refusal("score", *files(gold, predicted), "-o", output, *options)
    assert output.read_text() == "earlier"


def test_an_input_is_never_the_output(refusal, files):
    gold, predicted = files(GOLD, PREDICTED)
    assert "both an input and the output" in refusal("score", gold, predicted, "-o", gold)


@pytest.mark.parametrize(
    ("option", "expected"), [("--macro", (2 / 3 + 0 + 1) / 3), ("--pool-directions", (1 / 2 + 1) / 2)]
)
def test_macro_f1_is_the_mean_over_the_gold_labels(score, option, expected):
    gold = [document("d1", "a b Of(e1,e2)", "b c Of(e2,e1)", "a c Knows")]
    predicted = [document("d1", "a b Of(e1,e2)", "b c Of(e1,e2)", "a c Knows", "c a Unseen", score=0.9)]
    assert score(gold, predicted, option)["macro_f1"] == pytest.approx(expected)
    assert "macro_f1" not in score(gold, predicted)
