import json
import shutil
from collections import Counter

import pytest
from allennlp.predictors import Predictor

from crossree_allennlp.corpora.releases import SAMPLES
from crossree_allennlp.documents import Document, read_documents
from crossree_allennlp.documents.layers import TASKS
from crossree_allennlp.evaluation import Scorer
from crossree_allennlp.tasks import TaskSet
from tests.commands.test_predict import predict, split_scores
from tests.running import FIXTURES, SMALL_MODEL, run_allennlp, save, train
from tests.training.processes import CPU, assert_same_result


@pytest.fixture(scope="module")
def predictor(trained):
    return Predictor.from_path(trained("joint") / "model.tar.gz")


def remove_annotations(document):
    return document.replace(entities=None, pairs=None, relations=None, events=None)


def test_evaluate_equals_scoring_the_predictions_for_bare_documents(trained, sample, tmp_path):
    documents = [
        *sample("en", "dev"),
        *sample("en", "train")[:5],
        *read_documents(FIXTURES / "awkward.jsonl"),
    ]
    run, scorer = trained("joint"), Scorer(list(TASKS))
    predicted = predict(run, save(map(remove_annotations, documents), tmp_path / "bare.jsonl"))
    for expected, actual in zip(documents, predicted, strict=True):
        scorer.add(expected, actual)
    gold = save(documents, tmp_path / "gold.jsonl")
    run_allennlp("evaluate", run / "model.tar.gz", gold, "--output-file", tmp_path / "metrics.json")
    metrics = json.loads((tmp_path / "metrics.json").read_text())
    assert metrics == scorer.metrics()
    task_scores = [metrics[f"{name}_f1"] for name in ("entity", "trigger", "relation", "argument")]
    assert min(task_scores) > 0
    assert metrics["f1"] == pytest.approx(sum(task_scores) / 4)
    unbatched, unbatched_scores = split_scores(predict(run, gold, "--batch-size", 1))
    assert unbatched == split_scores(predicted)[0]
    assert unbatched_scores == pytest.approx(split_scores(predicted)[1], abs=1e-4)


def collect_signatures(documents):
    actual = set()
    for document in documents:
        entities = document.entities_by_id()
        actual |= {
            (entities[item.head].type, entities[item.tail].type, item.type) for item in document.relations
        }
        for event in document.events:
            actual |= {(event.type, entities[item.entity].type, item.role) for item in event.arguments}
    return actual


@pytest.mark.parametrize("any_types", [False, True])
def test_labels_keep_to_the_types_that_had_them_in_training(any_types, trained, sample):
    large_margins = {f"model.{task}.none_margin": 50 for task in ("relations", "arguments")}
    predictor = Predictor.from_path(
        trained("joint") / "model.tar.gz", overrides=large_margins | {"model.any_types": any_types}
    )
    actual = collect_signatures(predictor.predict_documents(sample("en", "train")))
    assert len(actual) > 5
    assert (actual <= collect_signatures(sample("en", "train"))) != any_types


@pytest.mark.parametrize(
    ("keep", "retained"),
    [
        (["entities"], {"entities"}),
        (["triggers"], {"triggers"}),
        (["relations"], {"entities", "relations"}),
        (["arguments"], {"entities", "triggers", "arguments"}),
    ],
)
def test_kept_layers_stay_and_the_rest_is_predicted_over_them(keep, retained, predictor, sample):
    inputs = sample("en", "train")[:8]
    *results, unlabelled_result = predictor.predict_documents(
        [*inputs, remove_annotations(inputs[0])], keep=keep
    )
    layers = {
        "entities": lambda document: document.entities,
        "relations": lambda document: document.relations,
        "triggers": lambda document: [
            item.model_copy(update={"arguments": None}) for item in document.events
        ],
        "arguments": lambda document: [item for event in document.events for item in event.arguments],
    }
    for name, get_items in layers.items():
        actual = [item for result in results for item in get_items(result)]
        if name in retained:
            assert actual == [item for document in inputs for item in get_items(document)]
        else:
            assert {item.score is None for item in actual} == {False}
    for result in results:
        Document(**result.model_dump())  # every reference resolves
    assert all(entity.score for entity in unlabelled_result.entities)
    assert unlabelled_result.entities


def test_kept_pairs_are_the_only_candidates(predictor, sample):
    documents = sample("en", "train")
    results = predictor.predict_documents(documents, keep=["entities"])
    actual = next(result for result in results if len(result.relations) > 1)
    pair = actual.relations[0].head, actual.relations[0].tail
    (result,) = predictor.predict_documents([actual.replace(pairs=[pair])], keep=["entities"])
    assert [(relation.head, relation.tail) for relation in result.relations] == [pair]


def test_any_text_gives_one_document_in_order(predictor, sample):
    sentence = sample("en", "train")[0].text
    texts = ["", " \n\t", "?! … ،", "\u200b\ufeff", "troops in Arvin " * 1000, f"😀 北京 مدينة\r\n{sentence}"]
    results = list(predictor.predict_documents(Document(text=text) for text in texts))
    assert [result.text for result in results] == texts
    for result in results:
        assert None not in (result.entities, result.relations, result.events)
        Document(**result.model_dump())
    (plain,) = predictor.predict_documents(
        [Document(text=texts[-1].replace("😀", "?").replace("\r\n", "\n"))]
    )
    names = [{result.text_of(entity) for entity in result.entities} for result in (plain, results[-1])]
    assert len(names[0] & names[1]) > len(names[0]) / 2


def test_raw_chinese_is_read_as_words(predictor):
    (actual,) = predictor.predict_documents([Document(text="总统访问北京")])
    assert actual.sentences[0].tokens == [(0, 2), (2, 4), (4, 6)]


def test_it_learns_the_layers_that_some_document_has(tmp_path, tiny_encoder, data, sample):
    shutil.copytree(data, tmp_path / "data")
    mixed = [
        remove_annotations(document).replace(entities=document.entities)
        if index % 2
        else remove_annotations(document).replace(
            events=[event.model_copy(update={"arguments": None}) for event in document.events]
        )
        for index, document in enumerate(sample("en", "train"))
    ]
    save(mixed, tmp_path / "data" / "en.train.jsonl")
    variables = {"ENCODER": tiny_encoder, "DATA": tmp_path / "data", "METHOD": "self_training", "EPOCHS": 2}
    metrics = train("joint", tmp_path / "run", **variables)
    terms = {name for name in metrics if name.startswith("training_") and name.endswith("_loss")}
    assert terms == {"training_loss", "training_coreference_loss", "training_attributes_loss"} | {
        f"training_{task}{term}_loss" for task in ("entities", "triggers") for term in ("", "_self_training")
    }
    assert metrics["test_f1"] == pytest.approx((metrics["test_entity_f1"] + metrics["test_trigger_f1"]) / 2)
    (result,) = predict(tmp_path / "run", save(sample("en", "dev")[:1], tmp_path / "dev.jsonl"))
    assert result.relations is None


def test_a_layer_that_was_not_learned_is_carried_through(sample):
    document = sample("en", "dev")[0]
    task_set = TaskSet(["triggers"])
    unlabelled = task_set.remove_annotations(document, Counter())
    assert task_set.set_annotations(
        unlabelled, [(task_set.build_examples(unlabelled, Counter())[0], {"triggers": []})]
    ) == document.replace(events=[])


def set_wrong_labels(document):
    spans = [{"start": start, "end": start + 3, "type": "Wrong"} for start in range(60, 200, 9)]
    layers = {
        "entities": [span | {"id": index} for index, span in enumerate(spans)],
        "relations": [{"head": 0, "tail": 1, "type": "Wrong"}],
        "events": [span | {"arguments": [{"entity": 2, "role": "Wrong"}]} for span in spans],
    }
    return Document(**document.model_dump() | layers)


@pytest.mark.parametrize(("method", "term"), [("self_training",) * 2, ("cccar_no_word_category", "class")])
def test_target_labels_change_nothing(method, term, tmp_path, tiny_encoder, data):
    target = list(read_documents(data / "ar.unlabeled.jsonl"))
    shutil.copytree(data, tmp_path / "data")
    for name, documents in {
        "bare": map(remove_annotations, target),
        "wrong": map(set_wrong_labels, target),
    }.items():
        save(documents, tmp_path / "data" / "ar.unlabeled.jsonl")
        variables = {"ENCODER": tiny_encoder, "DATA": tmp_path / "data", "EPOCHS": 2, "FRACTION": 0.2}
        metrics = train("joint", tmp_path / name, SMALL_MODEL["joint"] | CPU, METHOD=method, **variables)
    assert all(metrics[f"training_{task}_{term}_loss"] for task in ("entities", "triggers", "relations"))
    assert_same_result(tmp_path / "wrong", tmp_path / "bare")


@pytest.mark.parametrize(
    ("corpus", "source", "target"), [("ACE", "en", "zh"), ("ERE", "en", "es"), ("AIDA", "ru", "uk")]
)
def test_it_trains_from_each_corpus(corpus, source, target, tmp_path, tiny_encoder):
    variables = {corpus: SAMPLES / corpus.lower(), "SOURCE": source, "TARGET": target}
    metrics = train("joint", tmp_path, SMALL_MODEL["joint"], ENCODER=tiny_encoder, EPOCHS=1, **variables)
    assert all(metrics[f"training_{task}_loss"] > 0 for task in TASKS)
