"""One joint model learns nested spans, links across sentences, two labels, coreference and attributes."""

import json
import random

import pytest

import crossree_allennlp
from crossree_allennlp.documents import make_document, read_documents
from crossree_allennlp.documents.layers import get_clusters
from crossree_allennlp.evaluation import Scorer
from crossree_allennlp.evaluation.items import get_scored_items
from tests.running import run_allennlp, save, train
from tests.tiny_encoder import build_tiny_encoder

TOWNS = ["Arvin", "Belmor", "Dovik", "Tessel"]


def build_document(rng, index):
    town, other = rng.sample(TOWNS, 2)
    polarity = rng.choice(["Positive", "Negative"])
    verb = "raided" if polarity == "Positive" else "spared"
    text = f"The Bank of {town} opened . Rebels {verb} {other} . It closed ."

    def find_span(words, **keys):
        return {"start": text.index(words), "end": text.index(words) + len(words), **keys}

    entities = [
        find_span(f"Bank of {town}", id="bank", type="ORG", coreference="bank"),
        find_span(town, id="town", type="GPE", coreference="town"),
        find_span("Rebels", id="rebels", type="PER", coreference="rebels"),
        find_span(other, id="other", type="GPE", coreference="other"),
        find_span("It", id="it", type="ORG", coreference="bank"),
    ]
    relations = [
        {"head": "bank", "tail": "town", "type": "Located"},
        {"head": "bank", "tail": "town", "type": "Named"},
        {"head": "rebels", "tail": "bank", "type": "Threatens"},
    ]
    arguments = [{"entity": "rebels", "role": "Attacker"}]
    event = find_span(verb, type="Attack", polarity=polarity, arguments=arguments)
    fields = {
        "id": index,
        "lang": "en",
        "text": text,
        "entities": entities,
        "relations": relations,
        "events": [event],
    }
    return make_document(fields, "test")


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    directory, rng = tmp_path_factory.mktemp("whole_documents"), random.Random(0)
    for name, count in {"en.train": 40, "en.dev": 8, "es.unlabeled": 8, "es.test": 8}.items():
        save(documents := [build_document(rng, index) for index in range(count)], directory / f"{name}.jsonl")
    encoder = build_tiny_encoder(directory / "encoder", [document.text for document in documents] * 2)
    overrides = {"trainer.optimizer.lr": 0.01, "data_loader.batch_size": 12}
    train("joint", directory / "run", overrides, ENCODER=encoder, DATA=directory, TARGET="es", EPOCHS=12)
    return directory / "run"


def test_the_whole_graph_comes_from_raw_text(run):
    model, gold = crossree_allennlp.load(run / "model.tar.gz"), build_document(random.Random(1), 0)
    predicted = model(gold.text)
    for score in ("entity", "trigger", "relation", "argument", "attribute"):
        assert get_scored_items(predicted, score) == get_scored_items(gold, score)
    clusters = [[predicted.text_of(entity) for entity in cluster] for cluster in get_clusters(predicted)]
    assert [cluster for cluster in clusters if len(cluster) > 1] == [[gold.text_of(gold.entities[0]), "It"]]


def test_evaluate_equals_scoring_the_predictions(run, tmp_path):
    archive, test = run / "model.tar.gz", run.parent / "es.test.jsonl"
    run_allennlp("evaluate", archive, test, "--output-file", tmp_path / "metrics.json")
    run_allennlp("predict", archive, test, "--output-file", tmp_path / "predicted.jsonl")
    scorer = Scorer(["entities", "triggers", "relations", "arguments"])
    for pair in zip(read_documents(test), read_documents(tmp_path / "predicted.jsonl"), strict=True):
        scorer.add(*pair)
    assert json.loads((tmp_path / "metrics.json").read_text()) == scorer.metrics()
    assert min(scorer.metrics()[name] for name in ("coreference_f1", "attribute_f1")) > 0.9


def test_a_document_of_many_segments_has_each_entity_once(run):
    text = " ".join(build_document(random.Random(index), index).text for index in range(80))
    predicted = crossree_allennlp.load(run / "model.tar.gz")(text)
    spans = [entity.span for entity in predicted.entities]
    assert len(set(spans)) == len(spans)
    assert {10 * start // len(text) for start, _ in spans} == set(range(10))
    make_document(predicted.model_dump(), "prediction")  # every id resolves
