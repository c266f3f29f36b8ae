from collections import Counter

import pytest

from crossree_allennlp.documents import Document, Entity, read_documents
from crossree_allennlp.documents.layers import TASKS
from crossree_allennlp.tasks import PAIR_TASKS, Mention, PairPrediction, TaskSet
from crossree_allennlp.utils.errors import InputError
from tests.running import FIXTURES

DOCUMENTS = {document.id: document for document in read_documents(FIXTURES / "awkward.jsonl")}


def build_examples(task, document, **options):
    unreachable = Counter()
    return TaskSet(task, **options).build_examples(document, unreachable), +unreachable


def list_labelled_candidates(gold):
    return [(head, tail, gold.labels.get((head, tail), [])) for head, tail in gold.candidates.tolist()]


def list_labels(examples):
    return [label for example in examples for gold in example.gold.values() for label in gold.get_labels()]


def test_every_ordered_pair_is_a_candidate_with_all_its_labels():
    (example,), _ = build_examples("relations", DOCUMENTS["overlaps"])
    gold = example.gold["relations"]
    assert list_labelled_candidates(gold) == [(0, 1, ["PER-SOC:Business", "PHYS:Near"]), (1, 0, [])]
    assert [mention[:2] for mention in gold.mentions] == [
        (0, 0),
        (4, 4),
    ]  # the second starts inside its token


def test_a_symmetric_label_holds_in_both_directions():
    (example,), unreachable = build_examples("relations", DOCUMENTS["overlaps"], symmetric=["PHYS:Near"])
    assert list_labelled_candidates(example.gold["relations"])[1] == (1, 0, ["PHYS:Near"])
    assert not unreachable


@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        ("SS", [("m", "S", 0.9)]),
        ("DD", [("p", "D", 0.6), ("m", "D", 0.9)]),
        ("ST", [("p", "S", 0.6), ("m", "T", 0.9)]),
    ],
)
def test_a_symmetric_relation_is_written_once(labels, expected):
    (example,), _ = build_examples("relations", DOCUMENTS["overlaps"], symmetric=["S", "T"])
    first, second = example.mentions["entities"]
    predictions = [
        PairPrediction(first, second, labels[0], 0.6),
        PairPrediction(second, first, labels[1], 0.9),
    ]
    relations = example.task_set.set_annotations(
        example.document, [(example, {"relations": predictions})]
    ).relations
    assert [(relation.head, relation.type, relation.score) for relation in relations] == expected


def test_listed_pairs_are_the_only_candidates():
    (example,), unreachable = build_examples(
        "relations", DOCUMENTS["plain"].replace(pairs=[("e1", "e0")] * 2)
    )
    assert (list_labelled_candidates(example.gold["relations"]), unreachable.total()) == ([(1, 0, [])], 1)


@pytest.mark.parametrize("task", ["relations", "arguments"])
def test_a_link_across_sentences_is_counted(task):
    examples, unreachable = build_examples(task, DOCUMENTS["across-sentences"])
    assert (list_labels(examples), unreachable.total()) == ([], 1)


def test_a_mention_across_a_sentence_boundary_is_paired_in_both_sentences():
    document = DOCUMENTS["across-sentences"]
    document = document.replace(entities=[*document.entities, Entity(id="both", start=4, end=13)])
    examples, _ = build_examples("relations", document)
    keys = [[mention.key for mention in example.gold["relations"].mentions] for example in examples]
    assert keys == [["a", "both"], ["o", "both"]]


def test_a_trigger_without_the_arguments_key_is_predicted_but_not_trained_on():
    (example,), _ = build_examples("arguments", DOCUMENTS["overlaps"])
    assert list_labelled_candidates(example.gold["arguments"]) == [(0, 2, []), (0, 3, ["Target"])]
    assert example.build_candidates("arguments", {}).candidates.tolist() == [[0, 2], [0, 3], [1, 2], [1, 3]]


def test_bio_keeps_the_longer_of_two_overlapping_triggers():
    (example,), unreachable = build_examples("triggers", DOCUMENTS["overlaps"])
    assert example.gold["triggers"].tags == ["O", "B-Conflict:Attack", "I-Conflict:Attack", "O", "O", "O"]
    assert unreachable == {"overlapping another span": 1}


def test_a_span_inside_a_token_is_counted():
    assert build_examples("entities", DOCUMENTS["overlaps"])[1] == {"off the token edges": 1}


@pytest.mark.parametrize("tasks", [*TASKS, list(TASKS)], ids=[*TASKS, "joint"])
def test_gold_affects_neither_segments_nor_candidates(tasks, sample):
    def list_inputs(examples):
        return [
            (example.segment, [example.build_candidates(task, {}).candidates.tolist() for task in PAIR_TASKS])
            for example in examples
        ]

    for document in [*DOCUMENTS.values(), *sample("ar", "dev")]:
        unlabelled, _ = build_examples(tasks, TaskSet(tasks).remove_annotations(document, Counter()))
        assert list_inputs(unlabelled) == list_inputs(build_examples(tasks, document)[0])
        assert not list_labels(unlabelled)


def test_replacing_entities_removes_what_referred_to_them():
    task_set, document, removed_counts = TaskSet("entities"), DOCUMENTS["plain"], Counter()
    task_set.remove_annotations(document, removed_counts)
    assert +removed_counts == {"relations": 1, "arguments": 2}
    actual = task_set.set_annotations(
        document,
        [
            (
                task_set.build_examples(document, Counter())[0],
                {"entities": [Mention(1, 2, (7, 20), None, score=0.5)]},
            )
        ],
    ).model_dump()
    assert actual["entities"] == [{"id": "e0", "start": 7, "end": 20, "score": 0.5}]
    assert actual["events"] == [{"start": 7, "end": 14, "type": "Conflict:Attack", "realis": "actual"}]
    assert "relations" not in actual


@pytest.mark.parametrize(("task", "layer"), [("relations", "entities"), ("arguments", "events")])
def test_a_missing_input_layer_is_reported(task, layer):
    with pytest.raises(InputError, match=f"document d: has no `{layer}`"):
        TaskSet(task).validate_inputs(Document(id="d", text="Ana left."))
