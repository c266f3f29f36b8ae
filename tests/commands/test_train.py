import json
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import torch
import transformers

import crossree_allennlp
from crossree_allennlp.documents import read_documents
from crossree_allennlp.training import EpochSummary
from tests.running import CONFIGS, SMALL_MODEL, run_allennlp, save, train

CPU = {"trainer.cuda_device": -1}


def weights(run):
    (checkpoint,) = run.glob("model_state_*.th")
    return torch.load(checkpoint)


def test_the_quick_start_runs_as_typed_from_a_copy_of_the_configs(tmp_path, tiny_encoder, monkeypatch):
    shutil.copytree(CONFIGS, tmp_path / "training_config")
    monkeypatch.setenv("CROSSREE_ENCODER", str(tiny_encoder))
    monkeypatch.setenv("CROSSREE_EPOCHS", "1")
    command = "train training_config/gate_cccar_en_ar.jsonnet --include-package crossree_allennlp"
    process = subprocess.run(
        [Path(sys.executable).with_name("allennlp"), *command.split()],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert process.returncode == 0, process.stderr
    (archive,) = tmp_path.glob("runs/*/model.tar.gz")
    lines = process.stdout.splitlines()
    assert "invented sample" in lines[0]
    assert "invented sample" in lines[-1]
    assert lines[-2] == f"Archive: {archive.relative_to(tmp_path)}"
    assert sum(line.startswith("Epoch 1/1") for line in lines) == 1
    assert "model.type" not in process.stdout + process.stderr
    assert "model.type = gate_classifier" in archive.with_name("out.log").read_text()
    metrics = json.loads(archive.with_name("metrics.json").read_text())
    assert metrics["split"].startswith("seeded")
    assert {"test_precision", "test_recall", "test_f1"} <= metrics.keys()

    # A fresh process, without --include-package.
    test_data = json.dumps({"lang": "ar", "split": "test"})
    scored = subprocess.run([process.args[0], "evaluate", archive, test_data], capture_output=True, text=True)
    assert scored.returncode == 0, scored.stderr
    assert json.loads(scored.stdout)["f1"] == metrics["test_f1"]


def with_wrong_labels(document, task, rng):
    ids = [entity.id for entity in document.entities]
    fields = document.model_dump()
    if task == "relations":
        fields["relations"] = [
            {"head": rng.choice(ids), "tail": entity_id, "type": "Wrong"} for entity_id in ids
        ]
    elif task == "arguments":
        for event in fields["events"]:
            event["arguments"] = [{"entity": entity_id, "role": "Wrong"} for entity_id in rng.sample(ids, 5)]
    else:
        spans = [{"start": start, "end": start + 3, "type": "Wrong"} for start in range(60, 200, 9)]
        fields |= {"events": spans}
        if task == "entities":
            fields |= {"entities": [span | {"id": n} for n, span in enumerate(spans)], "relations": []}
    return type(document)(**fields)


@pytest.mark.parametrize("task", ["relations", "arguments", "triggers", "entities"])
def test_wrong_target_labels_change_nothing_but_other_target_text_does(task, tmp_path, tiny_encoder, data):
    target, rng = list(read_documents(data / "ar.unlabeled.jsonl")), random.Random(0)
    shutil.copytree(data, tmp_path / "data")
    losses = {}
    for name, documents in {
        "right": target,
        "wrong": [with_wrong_labels(document, task, rng) for document in target],
        "other": target[1:],
    }.items():
        save(documents, tmp_path / "data" / "ar.unlabeled.jsonl")
        variables = {"ENCODER": tiny_encoder, "DATA": tmp_path / "data", "EPOCHS": 2, "FRACTION": 0.2}
        variables["METHOD"] = "self_training"
        losses[name] = train(task, tmp_path / name, SMALL_MODEL[task] | CPU, **variables)["training_loss"]
    assert losses["wrong"] == losses["right"] != losses["other"]
    torch.testing.assert_close(weights(tmp_path / "wrong"), weights(tmp_path / "right"), rtol=0, atol=0)


WORD_TERMS = {"upos", "upos_context", "deprels", "deprels_context"}
ADAPTIVE = 0.244918662  # 2 / (1 + exp(-1/2)) - 1, in the second of two epochs
CLASS_SCALE = 0.1  # of the trigger config


@pytest.mark.parametrize(
    ("method", "class_weight", "others"),
    [
        ("source_only", None, set()),
        ("ladv", None, {"language_adversarial"}),
        ("cccar", ADAPTIVE, WORD_TERMS),
        ("cccar_no_class", None, WORD_TERMS),
        ("cccar_fixed_coefficient", 0.2, WORD_TERMS),
        ("cccar_no_upos", ADAPTIVE, {"deprels", "deprels_context"}),
        ("cccar_no_deprels", ADAPTIVE, {"upos", "upos_context"}),
        ("cccar_no_word_category", ADAPTIVE, set()),
        ("cccar_no_context_filter", ADAPTIVE, {"upos", "deprels"}),
    ],
)
def test_each_method_adds_exactly_its_terms_to_the_loss(method, class_weight, others, tmp_path, tiny_encoder):
    metrics = train("crf_cccar_en_ar", tmp_path, ENCODER=tiny_encoder, METHOD=method, EPOCHS=2, FRACTION=0.1)
    expected = {"task": 1} | {name: 0.1 if name in WORD_TERMS else 1 for name in others}
    expected |= {"class": CLASS_SCALE * class_weight} if class_weight else {}
    terms = {
        name: value for name, value in metrics.items() if name.startswith("training_") and "loss" in name
    }
    total = terms.pop("training_loss")
    assert terms.keys() == {f"training_{name}_loss" for name in expected}
    assert all(terms.values())
    assert total == pytest.approx(
        sum(w * terms[f"training_{name}_loss"] for name, w in expected.items()), abs=1e-5
    )


def test_a_method_can_be_a_users_list_and_targets_can_be_several(tmp_path, tiny_encoder):
    method = tmp_path / "mine.jsonnet"
    method.write_text("[{type: 'language_adversarial', weight: w} for w in [0.5, 2]]")
    variables = {"ENCODER": tiny_encoder, "METHOD": method, "TARGET": "ar,zh", "EPOCHS": 1, "FRACTION": 0.1}
    metrics = train("entities", tmp_path / "run", **variables)
    first, second = (metrics[f"training_language_adversarial{suffix}_loss"] for suffix in ("", "_1"))
    assert metrics["training_loss"] == pytest.approx(metrics["training_task_loss"] + 0.5 * first + 2 * second)
    assert "288 unlabelled sentences" in (tmp_path / "run" / "out.log").read_text()


def test_the_variables_train_on_ere_and_test_on_aida(tmp_path, tiny_encoder):
    sample = Path(crossree_allennlp.__file__).with_name("sample")
    corpora = {"ERE": sample / "ere", "AIDA": sample / "aida"}
    metrics = train("arguments", tmp_path, ENCODER=tiny_encoder, TARGET="ru", EPOCHS=1, **corpora)
    assert metrics["data"] == f"{corpora['AIDA']} and {corpora['ERE']}"
    assert metrics["test_loss"] > 0


def test_an_fmbert_run_is_an_encoder(tmp_path, tiny_encoder):
    run = tmp_path / "fmbert"
    fast = {"trainer.optimizer.parameter_groups": [], "data_loader.batch_size": 16}
    metrics = train("fmbert", run, fast, ENCODER=tiny_encoder, EPOCHS=3)
    assert metrics["training_loss"] < json.loads((run / "metrics_epoch_0.json").read_text())["training_loss"]
    frozen = {"model.embedder.frozen": 1}
    train("triggers", tmp_path / "task", frozen, ENCODER=run, METHOD="source_only", EPOCHS=1, FRACTION=0.1)
    name = "encoder.layer.0.output.dense.weight"
    used = weights(tmp_path / "task")[f"embedder.transformer.{name}"].cpu()
    assert torch.equal(used, weights(run)[f"language_model.bert.{name}"].cpu())
    assert not torch.equal(used, transformers.AutoModel.from_pretrained(tiny_encoder).state_dict()[name])


def test_a_recovered_run_equals_an_uninterrupted_one(tmp_path, tiny_encoder, monkeypatch):
    def crash_in_the_last_epoch(self, trainer, metrics, epoch, **_):
        if epoch == 2:
            raise MemoryError

    variables = {"ENCODER": tiny_encoder, "METHOD": "self_training", "EPOCHS": 3, "FRACTION": 0.2}
    train("triggers", tmp_path / "unbroken", CPU, **variables)
    with monkeypatch.context() as patch:
        patch.setattr(EpochSummary, "on_epoch", crash_in_the_last_epoch)
        with pytest.raises(MemoryError):
            train("triggers", tmp_path / "broken", CPU, **variables)
    train("triggers", tmp_path / "broken", CPU, "--recover", **variables)
    torch.testing.assert_close(weights(tmp_path / "broken"), weights(tmp_path / "unbroken"), rtol=0, atol=0)


def test_the_best_epoch_is_chosen_on_source_dev(trained):
    run = trained("relations")
    dev = [json.loads((run / f"metrics_epoch_{n}.json").read_text())["validation_f1"] for n in range(10)]
    assert max(dev) > 0.2
    assert json.loads((run / "metrics.json").read_text())["best_epoch"] == dev.index(max(dev))


@pytest.mark.parametrize(
    ("overrides", "variables", "message"),
    [
        ({}, {"METHOD": "magic"}, 'unknown method "magic".* cccar, .*ladv, self_training, source_only'),
        ({}, {"METHOD": "absent.jsonnet"}, "absent.jsonnet: no such file"),
        ({}, {"DATA": "absent"}, "absent: no such directory"),
        ({}, {"ACE": "absent"}, "absent"),
        ({}, {"ACE": CONFIGS}, "training_config"),
        ({}, {"DATA": CONFIGS}, "en.train.jsonl: No such file"),
        ({}, {"ERE": CONFIGS, "TARGET": "ru"}, "set CROSSREE_AIDA"),
        ({}, {"EPOCHS": "many"}, "CROSSREE_EPOCHS must be a whole number"),
        ({}, {"EPOCHS": 0}, "CROSSREE_EPOCHS must be a whole number of 1 or more, not '0'"),
        ({}, {"SEED": -1}, "CROSSREE_SEED must be a whole number from 0"),
        ({}, {"FRACTION": "nan"}, "CROSSREE_FRACTION must be a number above 0"),
        ({}, {"ENCODER": CONFIGS}, "training_config: not a .* hub name of an encoder"),
        (
            {"model.embedder.frozen": 1, "model.embedder.weigh_pieces": False},
            {"METHOD": "ladv"},
            "frozen, so it cannot affect the task",
        ),
    ],
)
def test_a_bad_setting_is_one_message_and_leaves_no_directory(
    overrides, variables, message, tmp_path, tiny_encoder
):
    with pytest.raises(SystemExit, match=f"^error: [^\n]*{message}[^\n]*$"):
        train("triggers", tmp_path / "run", overrides, **{"ENCODER": tiny_encoder} | variables)
    assert not (tmp_path / "run").exists()


@pytest.mark.parametrize("name", ["en.train", "en.dev", "ar.unlabeled", "ar.test"])
def test_data_is_checked_before_the_encoder_is_loaded(name, tmp_path, data):
    shutil.copytree(data, tmp_path / "data")
    (tmp_path / "data" / f"{name}.jsonl").write_text("\n{oops")
    with pytest.raises(SystemExit, match=f"{name}.jsonl, line 2: not JSON"):
        train("relations", tmp_path / "run", DATA=tmp_path / "data", ENCODER=tmp_path)


def test_an_earlier_run_is_never_touched(tmp_path, tiny_encoder, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for _ in range(2):
        run_allennlp("train", CONFIGS / "triggers.jsonnet", "--dry-run", ENCODER=tiny_encoder)
    first, _ = tmp_path.glob("runs/*")
    with pytest.raises(SystemExit, match="already exists"):
        train("triggers", first, ENCODER=tiny_encoder)
    assert (first / "config.json").exists()


def test_a_file_named_runs_is_one_message(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "runs").touch()
    with pytest.raises(SystemExit, match=r"^error: runs/triggers-\S+: cannot be written"):
        run_allennlp("train", CONFIGS / "triggers.jsonnet")


def test_the_upstream_tagger_trains_from_the_ace_reader(tmp_path):
    config = {
        "dataset_reader": {"type": "ace", "task": "triggers"},
        "train_data_path": {"lang": "en", "split": "train"},
        "validation_data_path": {"lang": "zh", "split": "train"},  # has an event type that English lacks
        "datasets_for_vocab_creation": ["train"],
        "data_loader": {"batch_size": 16},
        "model": {
            "type": "crf_tagger",
            "text_field_embedder": {"token_embedders": {"tokens": {"embedding_dim": 8}}},
            "encoder": {"type": "pass_through", "input_dim": 8},
        },
        "trainer": {"num_epochs": 2, "optimizer": {"type": "adam", "lr": 0.1}},
    }
    (tmp_path / "stock.json").write_text(json.dumps(config))
    run_allennlp("train", tmp_path / "stock.json", "-s", tmp_path / "run")
    assert json.loads((tmp_path / "run" / "metrics.json").read_text())["training_accuracy"] > 0.9
