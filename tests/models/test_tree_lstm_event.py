import json
import random
import shutil
from functools import cache

import pytest
import torch
from allennlp.data import Vocabulary
from allennlp.predictors import Predictor

from crossree_allennlp.data import EreReader
from crossree_allennlp.data.task_batches import PairFeatures
from crossree_allennlp.documents import Document, read_documents
from crossree_allennlp.evaluation import Scorer
from crossree_allennlp.plots.examples import read_examples
from crossree_allennlp.tasks import Example, Mention, PairExample, Segment
from crossree_allennlp.tasks.pairs import NO_CANDIDATES
from crossree_allennlp.tasks.segments import Tree
from crossree_allennlp.training import EpochSummary
from crossree_allennlp.utils.errors import InputError
from tests.commands.test_predict import predict
from tests.running import CONFIGS, run_allennlp, save, train

CPU = {"trainer.cuda_device": -1}
FAST_LEARNING = {f"{stage}.optimizer.lr": 0.01 for stage in ("trainer", "argument_trainer")} | {
    "data_loader.batch_size": 16
}
SMALL_ENCODER = {"model.encoder.hidden_dim": 24, "model.encoder.feedforward_dim": 24}


@cache
def read_ere(lang, split=None):
    return list(EreReader(task="arguments").read_documents({"lang": lang, "split": split}))


@pytest.fixture(scope="module")
def run(tmp_path_factory, tiny_encoder):
    run_directory = tmp_path_factory.mktemp("tree_lstm") / "run"
    train("tree_lstm_en_es", run_directory, FAST_LEARNING, ENCODER=tiny_encoder, EPOCHS=8)
    return run_directory


@pytest.fixture
def ere_data(tmp_path):
    for name, lang, split in [("en.train", "en", "train"), ("en.dev", "en", "dev"), ("es.test", "es", None)]:
        save(read_ere(lang, split), tmp_path / "data" / f"{name}.jsonl")
    return tmp_path / "data"


def test_one_run_learns_both_stages(run):
    first = json.loads((run / "stage_metrics.json").read_text())
    metrics = json.loads((run / "metrics.json").read_text())
    assert metrics["best_validation_trigger_f1"] == first["best_validation_f1"] > 0.3
    assert metrics["best_validation_argument_f1"] > 0
    assert {"test_trigger_f1", "test_argument_f1", "test_argument_with_gold_triggers_f1"} <= metrics.keys()


def test_the_second_stage_leaves_the_best_encoder_exactly_as_it_was(tmp_path, tiny_encoder):
    every_epoch = FAST_LEARNING | {"trainer.checkpointer.keep_most_recent_by_count": None}
    # The loss only falls at first, so the first epoch is the "best" one.
    worst_last = {"trainer.validation_metric": "+loss"}
    metrics = train("tree_lstm_en_es", tmp_path, every_epoch | worst_last, ENCODER=tiny_encoder, EPOCHS=3)
    assert metrics["trigger_stage_best_epoch"] == 0
    best, last, final = (
        torch.load(tmp_path / name) for name in ("model_state_e1_b0.th", "model_state_e3_b0.th", "best.th")
    )
    changed = {name for name in final if not torch.equal(final[name], best[name])}
    assert changed == {"heads.arguments.classifier.weight", "heads.arguments.classifier.bias"}
    assert not torch.equal(final["encoder.from_word.weight"], last["encoder.from_word.weight"])


def test_evaluate_scores_arguments_with_predicted_and_with_gold_triggers(run, tmp_path):
    gold = read_ere("en")
    run_allennlp(
        "evaluate", run / "model.tar.gz", save(gold, tmp_path / "gold.jsonl"), "--output-file", tmp_path / "m"
    )
    predictor = Predictor.from_path(run / "model.tar.gz")
    both, roles = Scorer(["triggers", "arguments"]), Scorer(["arguments"])
    for scorer, keep in [(both, []), (roles, ["triggers"])]:
        for expected, actual in zip(gold, predictor.predict_documents(gold, keep=keep), strict=True):
            assert actual.entities == expected.entities
            scorer.add(expected, actual)
    with_gold = {
        f"argument_with_gold_triggers_{name}": roles.metrics()[name] for name in ("precision", "recall", "f1")
    }
    assert json.loads((tmp_path / "m").read_text()) == both.metrics() | with_gold
    assert 0 < both.metrics()["argument_f1"] != roles.metrics()["f1"]


def test_each_task_has_example_vectors_to_draw(run, tmp_path):
    predictor, documents = Predictor.from_path(run / "model.tar.gz"), read_ere("en", "dev")
    path, events = (
        save(documents, tmp_path / "dev.jsonl"),
        [event for document in documents for event in document.events],
    )
    triggers, roles = (list(read_examples(predictor, str(path), task)) for task in (None, "arguments"))
    assert {item.label for item in triggers} == {event.type for event in events}
    assert {item.label for item in roles} == {item.role for event in events for item in event.arguments}
    assert (len(triggers[0].vector), len(roles[0].vector)) == (150, 300)


def test_a_document_without_entities_gets_triggers_and_no_arguments(run, tmp_path):
    document = read_ere("en")[0].replace(entities=None, relations=None, events=None)
    (actual,) = predict(run, save([document], tmp_path / "docs.jsonl"))
    assert {event.arguments for event in actual.events} == {None}


def test_a_new_language_needs_only_its_vector_file(run, tmp_path, monkeypatch):
    english = read_ere("en")[0]
    predictor = Predictor.from_path(run / "model.tar.gz")
    with pytest.raises(InputError, match="no word vectors for language 'tr'"):
        list(predictor.predict_documents([english.replace(lang="tr")]))
    # The same vectors, under words that the model never saw.
    rows = (run / "vectors" / "en.vec").read_text().splitlines()
    shifted = str.maketrans("aeiou", "äëïöü")
    renamed = [row.split(" ")[0].translate(shifted) + row[row.index(" ") :] for row in rows]
    (tmp_path / "tr.vec").write_text("\n".join(renamed))
    monkeypatch.setenv("CROSSREE_VECTORS", str(tmp_path))
    foreign = english.replace(lang="tr", text=english.text.translate(shifted))
    expected, actual = predictor.predict_documents([english, foreign], batch_size=1)
    assert actual.events == expected.events != []


def test_an_archives_own_vectors_leave_nothing_in_the_cache(run, tmp_path, monkeypatch):
    monkeypatch.setenv("CROSSREE_CACHE", str(tmp_path / "cache"))
    (actual,) = predict(run, save(read_ere("en")[:1], tmp_path / "docs.jsonl"))
    assert actual.events
    assert not (tmp_path / "cache").exists()


def test_named_vectors_are_used_and_their_coverage_is_logged(run, tmp_path, ere_data):
    train(
        "tree_lstm_en_es", tmp_path / "run", DATA=ere_data, VECTORS=run / "vectors", EPOCHS=1, ENCODER="none"
    )
    assert not (tmp_path / "run" / "vectors").exists()
    assert (
        "es.test.jsonl: 100.0% of 564 es tokens have a vector" in (tmp_path / "run" / "out.log").read_text()
    )


def remove_arguments(document):
    events = [event.model_copy(update={"arguments": None}) for event in document.events]
    return document.replace(entities=None, relations=None, events=events)


def test_each_stage_may_have_its_own_corpus(run, tmp_path, ere_data):
    with_arguments = shutil.copy(ere_data / "en.train.jsonl", tmp_path / "2016.jsonl")
    save(map(remove_arguments, read_documents(with_arguments)), ere_data / "en.train.jsonl")
    variables = {"DATA": ere_data, "VECTORS": run / "vectors", "EPOCHS": 1}
    trigger_metrics = train("tree_lstm_en_es", tmp_path / "alone", **variables)
    assert "test_trigger_f1" in trigger_metrics
    assert "test_argument_f1" not in trigger_metrics
    both = train(
        "tree_lstm_en_es", tmp_path / "both", {"argument_train_data_path": str(with_arguments)}, **variables
    )
    assert both["training_arguments_loss"] > 0
    assert "test_argument_f1" in both
    assert "keeps its last epoch" not in (tmp_path / "both" / "out.log").read_text()


def test_a_second_stage_without_arguments_is_rejected_though_the_first_has_them(run, tmp_path, ere_data):
    second = save(map(remove_arguments, read_ere("en", "train")), tmp_path / "second.jsonl")
    variables = {"DATA": ere_data, "VECTORS": run / "vectors", "EPOCHS": 1}
    with pytest.raises(SystemExit, match=r"second\.jsonl: has no arguments to learn from"):
        train("tree_lstm_en_es", tmp_path / "run", {"argument_train_data_path": str(second)}, **variables)


def test_a_second_stage_whose_dev_set_cannot_choose_an_epoch_keeps_the_last(run, tmp_path, ere_data):
    save(map(remove_arguments, read_ere("en", "dev")), ere_data / "en.dev.jsonl")
    metrics = train("tree_lstm_en_es", tmp_path / "run", DATA=ere_data, VECTORS=run / "vectors", EPOCHS=2)
    assert metrics["best_epoch"] == 1
    assert "keeps its last epoch" in (tmp_path / "run" / "out.log").read_text()


@pytest.mark.parametrize(("structure", "target"), [("transformer", "ru"), ("bi_lstm", "uk")])
def test_the_other_encoders_and_languages_are_settings(structure, target, tmp_path, tiny_encoder):
    sizes = SMALL_ENCODER if structure == "transformer" else {}
    metrics = train(
        "transformer_en_ru",
        tmp_path,
        sizes,
        ENCODER=tiny_encoder,
        STRUCTURE=structure,
        TARGET=target,
        EPOCHS=1,
    )
    assert metrics["structure"].startswith(structure)
    assert ("cut to 2 layers" in (tmp_path / "out.log").read_text()) == (structure == "transformer")
    assert {path.name for path in (tmp_path / "vectors").iterdir()} == {"en.vec", f"{target}.vec"}


@pytest.mark.parametrize("words", ["vectors", "encoder"])
def test_the_alignments_train_the_encoder_over_vectors_or_a_pretrained_model(words, tmp_path, tiny_encoder):
    config = tmp_path / "mine.jsonnet"
    config.write_text(f"(import '{CONFIGS}/tree_lstm_en_es.jsonnet') {{ words:: '{words}' }}")
    encoders = []
    for method in ("source_only", "cccar"):
        metrics = train(
            config.with_suffix(""),
            tmp_path / method,
            ENCODER=tiny_encoder,
            METHOD=method,
            EPOCHS=2,
            FRACTION=0.2,
        )
        encoders.append(torch.load(tmp_path / method / "best.th")["encoder.from_word.weight"])
    assert metrics["trigger_stage_training_triggers_upos_loss"] > 0
    assert metrics["training_arguments_class_loss"] < 0
    assert not torch.equal(*encoders)


def test_a_run_recovers_in_its_second_stage(run, tmp_path, monkeypatch):
    def raise_in_second_stage(self, trainer, metrics, epoch, **_):
        if epoch == 1 and "training_arguments_loss" in metrics:
            raise MemoryError

    variables = {"VECTORS": run / "vectors", "EPOCHS": 3, "FRACTION": 0.2}
    with_dropout = CPU | {"model.arguments.hidden_dims": [16]}
    train("tree_lstm_en_es", tmp_path / "unbroken", with_dropout, **variables)
    with monkeypatch.context() as patch:
        patch.setattr(EpochSummary, "on_epoch", raise_in_second_stage)
        with pytest.raises(MemoryError):
            train("tree_lstm_en_es", tmp_path / "broken", with_dropout, **variables)
    train("tree_lstm_en_es", tmp_path / "broken", with_dropout, "--recover", **variables)
    broken, unbroken = (
        torch.load(tmp_path / name / "arguments/model_state_e3_b0.th") for name in ("broken", "unbroken")
    )
    torch.testing.assert_close(broken, unbroken, rtol=0, atol=0)


def test_early_stopping_ignores_epochs_with_an_f1_of_0(run, tmp_path):
    overrides = {"model.triggers.none_margin": -1000, "trainer.patience": 1}
    metrics = train("tree_lstm_en_es", tmp_path, overrides, VECTORS=run / "vectors", EPOCHS=4, FRACTION=0.1)
    assert metrics["trigger_stage_epoch"] == 3


def test_a_span_stands_for_its_first_word_whose_parent_is_outside():
    rng = random.Random(0)
    for _ in range(50):
        order = rng.sample(range(7), 7)
        heads = [0] * 7
        for rank, word in enumerate(order[1:], 1):
            heads[word] = rng.choice(order[:rank]) + 1
        spans = [sorted(rng.choices(range(7), k=2)) for _ in range(4)]
        expected = [
            next(word for word in range(first, last + 1) if not first <= heads[word] - 1 <= last)
            for first, last in spans
        ]
        segment = Segment([(index, index + 1) for index in range(7)], Tree(["X"] * 7, ["dep"] * 7, heads))
        mentions = [Mention(first, last, (first, last + 1), None) for first, last in spans]
        features = PairFeatures.from_example(
            PairExample(mentions, NO_CANDIDATES),
            Example(None, Document(text="x" * 7), 0, segment, []),
            "arguments",
            Vocabulary(),
        )
        assert features.mentions[:, 2].tolist() == expected
