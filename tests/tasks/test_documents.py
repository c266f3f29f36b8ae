"""Schemas, segments and links across sentences: an oracle's predictions must write the gold back."""

import random
from collections import Counter

import pytest

from crossree_allennlp.documents import make_document
from crossree_allennlp.documents.layers import get_clusters
from crossree_allennlp.evaluation.items import get_scored_items
from crossree_allennlp.tasks import PAIR_TASKS, PairPrediction, Schema, TaskSet, fit_schema
from crossree_allennlp.tasks.segments import MAX_CONTEXT_WORDS, group_sentences
from crossree_allennlp.utils.errors import InputError

TASKS = ["entities", "triggers", "relations", "arguments", "coreference", "attributes"]
SENTENCE_LENGTH = 4


def build_document(sentence_count, **layers):
    """Word i is the character at offset 2 i."""
    tokens = [[2 * index, 2 * index + 1] for index in range(SENTENCE_LENGTH * sentence_count)]
    sentences = [
        {"tokens": tokens[start : start + SENTENCE_LENGTH]}
        for start in range(0, len(tokens), SENTENCE_LENGTH)
    ]
    return make_document({"text": "x " * len(tokens), "sentences": sentences, **layers}, "test")


def build_span(first, last=None, **keys):
    return {"start": 2 * first, "end": 2 * (last or first) + 1, "type": "A", **keys}


def draw_document(rng, sentence_count=12):
    words = range(SENTENCE_LENGTH * sentence_count)
    ids = sorted(rng.sample(words, 20))
    return build_document(
        sentence_count,
        entities=[build_span(word, id=word, coreference=rng.randrange(8)) for word in ids],
        relations=[dict(zip(("head", "tail"), rng.sample(ids, 2), strict=True), type="R") for _ in range(30)],
        events=[
            build_span(word, polarity=rng.choice("+-"), arguments=[{"entity": rng.choice(ids), "role": "Q"}])
            for word in rng.sample(words, 10)
        ],
    )


def predict_gold(example):
    predictions = {
        layer: [mention._replace(key=None, score=1.0) for mention in example.mentions[layer]]
        for layer in ("entities", "triggers")
    }
    for task in PAIR_TASKS:
        mentions, _, labels = example.gold.get(task, ([], None, {}))
        predictions[task] = [
            PairPrediction(mentions[head]._replace(key=None), mentions[tail]._replace(key=None), label, 1.0)
            for (head, tail), pair_labels in labels.items()
            for label in pair_labels
        ]
    return predictions


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("distance", [0, 1, 3, 11])
@pytest.mark.parametrize("segment_words", [0, 9, None])
def test_exactly_the_links_within_the_distance_are_reached_once(seed, distance, segment_words):
    document, unreachable = draw_document(random.Random(seed)), Counter()
    task_set = TaskSet(TASKS, schema=Schema(dict.fromkeys(TASKS[2:5], distance)), segment_words=segment_words)
    examples = task_set.build_examples(document, unreachable)
    actual = task_set.set_annotations(document, [(example, predict_gold(example)) for example in examples])

    def is_near(first, second):
        return abs(first[0] // (2 * SENTENCE_LENGTH) - second[0] // (2 * SENTENCE_LENGTH)) <= distance

    for score in ("entity", "trigger", "attribute"):
        assert get_scored_items(actual, score) == get_scored_items(document, score)
    assert len(actual.entities) == len(document.entities)
    for task in ("relations", "arguments"):
        gold = get_scored_items(document, task[:-1])
        spans = {
            item: [end[0] for end in item.key] if task == "relations" else item.key[::2] for item in gold
        }
        expected = {item for item in gold if is_near(*spans[item])}
        assert get_scored_items(actual, task[:-1]) == expected
        assert unreachable[f"{task} across sentences or outside `pairs`"] == len(gold - expected)
        assert sum(
            len(example.gold[task].get_labels()) for example in examples if task in example.gold
        ) == len(expected)
    expected_clusters = []
    for cluster in get_clusters(document):
        for index, entity in enumerate(cluster):
            if not (index and is_near(cluster[index - 1].span, entity.span)):
                expected_clusters.append([])
            expected_clusters[-1].append(entity.span)
    assert sorted([entity.span for entity in cluster] for cluster in get_clusters(actual)) == sorted(
        expected_clusters
    )


def test_the_words_and_so_the_pairs_of_all_segments_grow_linearly():
    groups = list(group_sentences([20] * 5000, segment_words=384, context_count=1000))
    assert [index for indices, context_count in groups for index in indices[context_count:]] == list(
        range(5000)
    )
    assert max(20 * len(indices) for indices, _ in groups) <= 384 + MAX_CONTEXT_WORDS


@pytest.mark.parametrize(("coverage", "expected"), [(0, 0), (0.5, 0), (0.75, 1), (0.97, 3)])
def test_the_distance_covers_the_requested_fraction_of_links(coverage, expected):
    entities = [build_span(word, id=word) for word in (0, 1, 2, 4, 12)]
    relations = [{"head": 0, "tail": tail, "type": "R"} for tail in (1, 2, 4, 12)]
    schema = fit_schema([build_document(4, entities=entities, relations=relations)], TASKS, coverage)
    assert schema.max_distances == {"relations": expected}


@pytest.mark.parametrize(("overlap_count", "is_nested"), [(0, False), (2, False), (3, True)])
def test_spans_are_nested_only_if_overlaps_are_no_accident(overlap_count, is_nested):
    entities = [build_span(4 * index, 4 * index + 1, id=index) for index in range(10)]
    entities += [build_span(4 * index, id=f"inner{index}") for index in range(overlap_count)]
    document, unreachable = build_document(10, entities=entities), Counter()
    schema = fit_schema([document], TASKS, 0)
    assert schema.nested_tasks == ["entities"] * is_nested
    assert Schema.from_json(schema.json_text) == schema
    TaskSet("entities", schema=schema).build_examples(document, unreachable)
    assert unreachable["overlapping another span"] == (0 if is_nested else overlap_count)


def test_a_wrong_predicted_mention_gives_only_negative_pairs():
    entities = [build_span(0, id=0), build_span(1, id=1)]
    document = build_document(1, entities=entities, relations=[{"head": 0, "tail": 1, "type": "R"}])
    (example,) = TaskSet(TASKS).build_examples(document, Counter())
    correct = example.mentions["entities"][0]._replace(key=None)
    wrong = correct._replace(last=2, span=(0, 5))
    pairs = example.build_labelled_candidates("relations", {"entities": [correct, wrong]})
    assert (len(pairs.mentions), len(pairs.candidates), pairs.labels) == (3, 6, {(0, 1): ["R"]})


def test_kept_entities_keep_their_coreference_and_get_one_if_they_have_none():
    task_set = TaskSet(TASKS, keep=["entities"])
    for keys, is_predicted in (({"coreference": "c"}, False), ({}, True)):
        (example,) = task_set.build_examples(
            build_document(1, entities=[build_span(0, id=0, **keys)]), Counter()
        )
        assert ("coreference" in example.predicted_tasks) == is_predicted


def test_a_model_that_saw_only_related_pairs_is_never_asked_about_others():
    entities, relations = [build_span(0, id=0), build_span(1, id=1)], [{"head": 0, "tail": 1, "type": "R"}]
    listed = build_document(1, entities=entities, relations=relations, pairs=[[0, 1]])
    assert not fit_schema([listed.replace(pairs=[(0, 1), (1, 0)])], TASKS, 0).needs_listed_pairs
    schema = fit_schema([listed], TASKS, 0)
    TaskSet("relations", schema=schema).validate_inputs(listed)
    with pytest.raises(InputError, match="has no `pairs`"):
        TaskSet("relations", schema=schema).validate_inputs(listed.replace(pairs=None))
    for keep, is_predicted in ((["entities"], True), ([], False)):
        (example,) = TaskSet(TASKS, keep=keep, schema=schema).build_examples(listed, Counter())
        assert ("relations" in example.predicted_tasks) == is_predicted
