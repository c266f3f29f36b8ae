import pytest

from crossree_allennlp.documents import Document
from crossree_allennlp.evaluation import Counts, Scorer


def make_document(types="ABC", **layers):
    entities = [{"id": name, "start": n, "end": n + 1, "type": types[n]} for n, name in enumerate("abc")]
    return Document(text="0123456789", entities=entities, **layers)


def make_relations(*triples, **options):
    return make_document(
        relations=[{"head": h, "tail": t, "type": label} for h, t, label in triples], **options
    )


def make_event(start, label, arguments=None):
    roles = arguments and [{"entity": entity, "role": role} for entity, role in arguments]
    return {"start": start, "end": start + 1, "type": label, "arguments": roles}


def score_task(task, gold, predicted, **options):
    scorer = Scorer([task], **options)
    scorer.add(gold, predicted)
    return scorer


def test_relations_are_directed_sets_with_several_labels():
    scorer = score_task("relations", make_relations("abX", "abY", "bcX", "bcX"), make_relations("abX", "cbX"))
    assert scorer.counts("relation") == Counts(correct=1, predicted=2, gold=3)
    assert scorer.by_label["relation"]["Y"] == Counts(0, 0, 1)
    assert [scorer.metrics()[name] for name in ("precision", "recall", "f1")] == pytest.approx(
        [1 / 2, 1 / 3, 0.4]
    )


def test_only_symmetric_types_lose_their_direction():
    scorer = score_task(
        "relations", make_relations("abX", "bcY"), make_relations("baX", "abX", "cbY"), symmetric={"X"}
    )
    assert scorer.counts("relation") == Counts(1, 2, 2)


def test_strict_relations_need_the_entity_types():
    metrics = score_task("relations", make_relations("abX"), make_relations("abX", types="AZC")).metrics()
    assert (metrics["f1"], metrics["relation_strict_f1"]) == (1, 0)


def test_identification_ignores_the_trigger_type():
    metrics = score_task(
        "triggers", make_document(events=[make_event(5, "X")]), make_document(events=[make_event(5, "Y")])
    ).metrics()
    assert (metrics["f1"], metrics["trigger_identification_f1"]) == (0, 1)


def test_arguments_are_scored_with_and_without_the_trigger_span():
    gold = make_document(events=[make_event(5, "X", ["aR"]), make_event(6, "Y", ["bR"])])
    scorer = score_task(
        "arguments", gold, make_document(events=[make_event(7, "X", ["aR"]), make_event(6, "Z", ["bR"])])
    )
    assert scorer.counts("argument") == Counts(0, 2, 2)
    assert scorer.counts("argument_without_trigger") == Counts(1, 2, 2)


def test_what_the_gold_does_not_annotate_is_not_scored():
    assert score_task("relations", make_document(), make_relations("abX")).counts("relation") == Counts(
        0, 0, 0
    )
    assert score_task("relations", make_relations(), make_relations("abX")).counts("relation") == Counts(
        0, 1, 0
    )
    gold = make_document(events=[make_event(5, "X"), make_event(6, "X", [])])
    predicted = make_document(events=[make_event(5, "X", ["aR"]), make_event(6, "X", ["aR"])])
    assert score_task("arguments", gold, predicted).counts("argument") == Counts(0, 1, 0)


def test_several_tasks_report_their_mean():
    scorer = Scorer(["entities", "relations"])
    scorer.add(make_relations("abX"), make_relations("abY"))
    assert [scorer.metrics()[name] for name in ("entity_f1", "relation_f1", "f1")] == [1, 0, 0.5]


@pytest.mark.parametrize(("task", "gold_arguments"), [("triggers", None), ("arguments", [])])
def test_predictions_are_copied_only_to_skip_unannotated_arguments(monkeypatch, task, gold_arguments):
    event = {"start": 0, "end": 3, "type": "Act"}
    gold = Document(text="ran", events=[event | {"arguments": gold_arguments}])
    predicted = Document(text="ran", events=[event | {"arguments": []}])
    monkeypatch.setattr(Document, "model_copy", lambda *_, **__: pytest.fail("a document was copied"))
    Scorer([task]).add(gold, predicted)
