"""With a random encoder nothing transfers from English, so a model knows Arabic only from target labels."""

import json
import shutil

import pytest

import crossree_allennlp
from crossree_allennlp.archives import load_predictor
from crossree_allennlp.commands.data_validation import reject_overlap
from crossree_allennlp.data.namespaces import MENTION_TYPES, get_labels
from crossree_allennlp.documents import Document, read_documents
from crossree_allennlp.evaluation import Scorer
from crossree_allennlp.tasks.label_maps import collect_labels, map_labels
from crossree_allennlp.utils.errors import InputError
from tests.running import FIXTURES, save, train
from tests.tiny_encoder import build_tiny_encoder

FAST = {
    "trainer.optimizer.lr": 0.03,
    "trainer.optimizer.parameter_groups": [[["embedder"], {"lr": 0.003}]],
    "data_loader.batch_size": 8,
}
SHORT = {"data_loader.target_labels_sentences": 1}
LONG = {"data_loader.target_labels_sentences": 800}
FROZEN = {"trainer.optimizer.lr": 0, "trainer.optimizer.parameter_groups": []}


def compute_f1(run, documents, task="triggers"):
    scorer = Scorer([task])
    predicted = crossree_allennlp.load(run / "model.tar.gz", cuda_device=-1).stream(documents)
    for gold, prediction in zip(documents, predicted, strict=True):
        scorer.add(gold, prediction)
    return scorer.metrics()["f1"]


def load_model(run):
    return load_predictor(run / "model.tar.gz", -1)._model


def rename_all_labels(documents):
    labels = collect_labels(documents)
    label_map = {task: {label: f"new {label}" for label in names} for task, names in labels.items()}
    return [map_labels(document, label_map) for document in documents]


@pytest.fixture
def arabic(sample):
    return sample("ar", "train")[:8]


@pytest.fixture
def corrections(arabic, tmp_path):
    return save(arabic, tmp_path / "corrected.jsonl")


def test_target_labels_are_learned_beside_the_source(
    data, tiny_encoder, arabic, corrections, trained, tmp_path
):
    variables = {"DATA": data, "ENCODER": tiny_encoder, "METHOD": "source_only", "EPOCHS": 8}
    overrides = FAST | {"data_loader.target_labels_weight": 1}
    train("triggers", tmp_path / "run", overrides, TARGET_LABELS=corrections, **variables)
    assert compute_f1(tmp_path / "run", arabic) > compute_f1(trained("triggers"), arabic) + 0.3


@pytest.mark.parametrize("has_source", [True, False])
def test_an_archive_learns_from_corrections(has_source, trained, data, sample, arabic, corrections, tmp_path):
    initial, run = trained("triggers"), tmp_path / "run"
    variables = {"INIT": initial / "model.tar.gz", "TARGET_LABELS": corrections}
    metrics = train("triggers", run, FAST | LONG, **variables, **({"DATA": data} if has_source else {}))
    assert compute_f1(run, arabic) > compute_f1(initial, arabic) + 0.3
    assert metrics["best_epoch"] == metrics["epoch"]
    assert ("best_validation_f1" in metrics, "test_f1" in metrics) == (has_source, has_source)
    assert "invented sample" not in (run / "out.log").read_text()
    english = sample("en", "train")
    assert compute_f1(run, english) > 0.5 * compute_f1(initial, english) > 0


@pytest.mark.parametrize("config", ["relations", "arguments", "joint"])
def test_new_labels_follow_the_archives_whose_weights_are_kept(config, trained, arabic, tmp_path):
    initial, run = trained(config), tmp_path / "run"
    examples = save(rename_all_labels(arabic[:2]), tmp_path / "examples.jsonl")
    train(config, run, SHORT | FROZEN, INIT=initial / "model.tar.gz", TARGET_LABELS=examples, EPOCHS=1)
    old, new = load_model(initial), load_model(run)
    for namespace in (MENTION_TYPES, "arguments_labels" if config == "arguments" else "relations_labels"):
        old_tokens, new_tokens = (list(x.vocab.get_token_to_index_vocabulary(namespace)) for x in (old, new))
        added = new_tokens[len(old_tokens) :]
        assert new_tokens[: len(old_tokens)] == old_tokens
        assert {token.split()[0] for token in added} == {"new"}
    weights = new.state_dict()
    for key, tensor in old.state_dict().items():
        if not key.startswith("alignments."):
            assert weights[key][tuple(map(slice, tensor.shape))].equal(tensor), key


def test_examples_of_a_new_type_keep_the_old_types(trained, data, sample, tmp_path):
    """The examples leave out the events of other types, and the source has none of the new type."""
    initial, run, examples = trained("triggers"), tmp_path / "run", []
    for document in sample("en", "train"):
        start = document.text.find(" the ") + 1
        event = {"start": start, "end": start + 3, "type": "Article"}
        examples += [Document(**document.model_dump() | {"events": [event]})] * bool(start)
    path = save(examples[:10], tmp_path / "examples.jsonl")
    train("triggers", run, FAST, INIT=initial / "model.tar.gz", TARGET_LABELS=path, DATA=data)
    assert get_labels(load_model(run).vocab, "triggers") == {
        *get_labels(load_model(initial).vocab, "triggers"),
        "Article",
    }
    before, after = (
        {
            (document.id, event.span, event.type)
            for document in crossree_allennlp.load(path / "model.tar.gz", cuda_device=-1).stream(examples)
            for event in document.events
        }
        for path in (initial, run)
    )
    assert any(label == "Article" for _, _, label in after)
    assert len(before & after) > 0.8 * len(before)


def test_the_weights_of_new_labels_learn_faster(trained, arabic, tmp_path):
    """Adam's first step changes each weight by its learning rate."""
    examples = save(rename_all_labels(arabic[:1]), tmp_path / "examples.jsonl")
    variables = {"INIT": trained("triggers") / "model.tar.gz", "TARGET_LABELS": examples, "EPOCHS": 1}
    one_step = SHORT | {"data_loader.batch_size": 1000, "trainer.learning_rate_scheduler": None}
    weights = []
    for name, overrides in {"frozen": one_step | FROZEN, "trained": one_step}.items():
        train("triggers", tmp_path / name, overrides, **variables)
        weights.append(load_model(tmp_path / name).heads["triggers"].classifier.weight)
    old_count = load_model(trained("triggers")).heads["triggers"].num_classes
    changes = (weights[1] - weights[0]).abs()
    assert changes[:old_count].median().item() == pytest.approx(3e-4, rel=0.05)
    assert changes[old_count:].median().item() == pytest.approx(3e-3, rel=0.05)


def test_an_archive_of_format_1_continues_with_its_weights(corrections, tmp_path):
    archive, run = FIXTURES / "format1" / "triggers.tar.gz", tmp_path / "run"
    train("triggers", run, SHORT | FROZEN, INIT=archive, TARGET_LABELS=corrections, EPOCHS=1)
    old, new = (load_predictor(path, -1)._model.state_dict() for path in (archive, run / "model.tar.gz"))
    key = "heads.triggers.classifier.weight"
    assert new[key][: len(old[key])].equal(old[key])
    config = json.loads((run / "config.json").read_text())
    assert config["dataset_reader"]["token_indexers"]["words"]["tokenization"] == "words"


def test_an_archive_continues_on_source_data_alone_and_recovers(trained, data, tiny_encoder, tmp_path):
    variables = {"INIT": trained("triggers") / "model.tar.gz", "DATA": data, "ENCODER": tiny_encoder}
    variables["METHOD"] = "self_training"
    initial_f1 = json.loads((trained("triggers") / "metrics.json").read_text())["best_validation_f1"]
    for options in ([], ["--recover"]):
        metrics = train("triggers", tmp_path / "run", FROZEN, *options, EPOCHS=2, **variables)
        assert metrics["best_validation_f1"] == initial_f1 > 0
    assert "training_self_training_loss" in metrics


def test_inputs_that_do_not_fit_are_named_and_leave_nothing(trained, data, corrections, tmp_path):
    archive, run = trained("triggers") / "model.tar.gz", tmp_path / "run"
    (tmp_path / "encoder").mkdir()
    other_encoder = build_tiny_encoder(tmp_path / "encoder", ["other words"])
    (tmp_path / "raw.jsonl").write_text('{"text": "No layer is annotated."}\n')
    for config, overrides, variables, message in [
        ("relations", {}, {}, "is a model for triggers, but the config's task is relations"),
        ("joint", {}, {}, "such as triggers.jsonnet"),
        ("triggers", {}, {"ENCODER": other_encoder}, f"CROSSREE_ENCODER is {other_encoder}"),
        ("triggers", {"model.embedder.weigh_pieces": False}, {}, "do not fit the model at embedder.scorer"),
        ("triggers", {}, {"INIT": tmp_path / "missing.tar.gz"}, "missing.tar.gz: no such file"),
        ("triggers", {}, {"INIT": corrections}, "not a whole model archive"),
        ("triggers", {}, {"INIT": FIXTURES / "format1" / "parser.tar.gz"}, "needs an extraction model"),
        ("triggers", {}, {"TARGET_LABELS": tmp_path / "no.jsonl"}, r"no such file \(CROSSREE_TARGET_LABELS"),
        ("triggers", {}, {"TARGET_LABELS": tmp_path / "raw.jsonl"}, "raw.jsonl: no document is annotated"),
        ("triggers", {}, {"METHOD": "self_training"}, "needs unlabelled target text"),
        ("triggers", {}, {"TARGET_LABELS": data / "ar.test.jsonl", "DATA": data}, "overlaps the test data"),
        ("fmbert", {}, {}, "does not take CROSSREE_INIT"),
    ]:
        with pytest.raises(SystemExit, match=message):
            train(config, run, overrides, **{"INIT": archive, "TARGET_LABELS": corrections} | variables)
        assert not run.exists()


def test_force_does_not_replace_the_archive_that_the_run_continues(trained, corrections, tmp_path):
    run = shutil.copytree(trained("triggers"), tmp_path / "run")
    with pytest.raises(SystemExit, match="which this run reads"):
        train("triggers", run, {}, "--force", INIT=run / "model.tar.gz", TARGET_LABELS=corrections)


FIRST, SECOND = "Troops shelled the city at dawn.", "The minister resigned two days later."
THIRD, FOURTH = (
    "Talks will resume in Geneva next week, officials said.",
    "Nobody was hurt in the fire at the port.",
)


@pytest.mark.parametrize(
    ("corrected", "test", "is_overlap"),
    [
        (f"{FIRST} {SECOND}", f"{FIRST} {SECOND}", True),
        (f"{FIRST}\r\n{SECOND}".replace(".", " ."), f"{FIRST} {SECOND}", True),
        (SECOND, f"{FIRST} {SECOND} {THIRD}", True),
        (f"{FIRST} {SECOND} {THIRD}", SECOND, True),
        (f"{FIRST} {THIRD}", f"{FIRST} {FOURTH}", False),
        ("Thank you.", "Thank you.", False),
    ],
)
def test_overlap_is_found_by_text(corrected, test, is_overlap):
    sides = [Document(id="a", text=corrected)], [Document(id="b", text=test)]
    if is_overlap:
        with pytest.raises(InputError, match=r"document a: overlaps the test data \(document b\)"):
            reject_overlap(*sides)
    else:
        reject_overlap(*sides)


def test_several_sources_and_targets_are_each_scored(data, tiny_encoder, sample, tmp_path):
    directory, run = shutil.copytree(data, tmp_path / "data"), tmp_path / "run"
    for split in ("train", "dev", "test"):  # the documents need no `lang`
        save([item.replace(lang=None) for item in sample("zh", split)], directory / f"zh.{split}.jsonl")
    variables = {"DATA": directory, "ENCODER": tiny_encoder, "METHOD": "source_only", "EPOCHS": 6}
    metrics = train("triggers", run, FAST, SOURCE="en, zh", TARGET="ar,zh", **variables)
    for key, name in [("test_ar", "ar.test"), ("test_zh", "zh.test"), ("best_validation_en", "en.dev")]:
        documents = list(read_documents(directory / f"{name}.jsonl"))
        assert metrics[f"{key}_f1"] == pytest.approx(compute_f1(run, documents))
    assert metrics["test_zh_f1"] > metrics["test_f1"] > metrics["test_ar_f1"]


def test_two_workers_continue_an_archive(trained, corrections, tmp_path):
    overrides = SHORT | {"distributed": {"cuda_devices": [-1, -1]}}
    train(
        "triggers",
        tmp_path / "run",
        overrides,
        INIT=trained("triggers") / "model.tar.gz",
        TARGET_LABELS=corrections,
    )
    assert load_model(tmp_path / "run").tasks == ["triggers"]


def test_both_stages_of_structure_transfer_read_target_labels(tiny_encoder, arabic, tmp_path):
    examples, run = save(rename_all_labels(arabic[:1]), tmp_path / "examples.jsonl"), tmp_path / "run"
    variables = {"ENCODER": tiny_encoder, "EPOCHS": 1, "FRACTION": 0.1, "STRUCTURE": "bi_lstm"}
    train("tree_lstm_en_es", run, TARGET_LABELS=examples, **variables)
    vocab, expected = load_model(run).vocab, collect_labels(read_documents(examples))
    for task in ("triggers", "arguments"):
        assert get_labels(vocab, task) > expected[task] > set()
