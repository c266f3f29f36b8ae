"""The soft labels against loops, and their use in real training."""

import json
from unittest.mock import patch

import pytest
import torch
from allennlp.common.checks import ConfigurationError
from allennlp.data import Vocabulary

from crossree_allennlp.alignment import SelfTraining, Side
from crossree_allennlp.alignment.self_training import align_label_distribution
from crossree_allennlp.archives import load_predictor
from crossree_allennlp.data import AceReader, CrossLingualLoader
from crossree_allennlp.modules import PooledTransformer
from tests.running import SMALL_MODEL, train


def create_side(logits, soft_labels=None):
    return Side({}, torch.empty(0), torch.ones(2, 1), torch.empty(0), logits, None, soft_labels)


@pytest.mark.parametrize("seed", range(20))
def test_a_class_is_raised_to_its_source_prior_but_never_beyond_the_limit(seed):
    torch.manual_seed(seed)
    logits, prior = 2 * torch.randn(300, 5) + 2 * torch.randn(5), torch.randn(5).softmax(0)
    fractions = zip(logits.softmax(1).mean(0).tolist(), prior.tolist(), strict=True)
    expected = torch.tensor([min(max(predicted, source), 3 * predicted) for predicted, source in fractions])
    labels = align_label_distribution(logits, prior, max_factor=3)
    torch.testing.assert_close(labels.mean(0), expected / expected.sum(), rtol=0.01, atol=0)
    offsets = (labels.log() - logits) - (labels.log() - logits)[:, :1]
    torch.testing.assert_close(offsets, offsets[:1].expand_as(offsets), atol=1e-3, rtol=0)


def test_text_without_events_gets_no_event_and_an_impossible_class_stays_finite():
    logits = torch.tensor([9.0, 0, -500]) + torch.randn(1000, 3)
    labels = align_label_distribution(logits, torch.tensor([0.8, 0.1, 0.1]), max_factor=3)
    assert labels.isfinite().all()
    assert labels[:, 0].min() > 0.9


def test_by_default_the_labels_do_not_depend_on_the_class_rates_of_either_language():
    logits, teacher = torch.randn(20, 3), SelfTraining()
    diluted = torch.cat([logits, torch.tensor([9.0, 0, 0]).expand(500, 3)])
    labels = teacher.create_labels(diluted, None, torch.ones(3))
    torch.testing.assert_close(labels[:20], logits.softmax(1))


def test_labels_are_shared_among_the_uses_of_a_word():
    logits, teacher = torch.randn(4, 3), SelfTraining(sharing=0.25, temperature=0.5, most_raise=1)
    expected = 0.75 * logits + 0.25 * logits[[0, 2, 3]].mean(0)
    expected[1] = logits[1]
    torch.testing.assert_close(
        teacher.create_labels(logits, list("xyxx"), torch.ones(3)), (2 * expected).softmax(1)
    )


@pytest.mark.parametrize(("per_sentence", "count"), [(False, 3), (True, 2)])
def test_the_loss_is_the_cross_entropy_with_the_labels(per_sentence, count):
    teacher = SelfTraining(weight=7, per_sentence=per_sentence)
    target = create_side(torch.randn(3, 4), torch.randn(3, 4).softmax(1))
    term = teacher(target, target)["self_training"]
    torch.testing.assert_close(term.loss, -(target.soft_labels * target.logits.log_softmax(1)).sum() / count)
    assert term.weight == 7


def test_there_is_no_loss_without_labels_or_examples():
    teacher, unlabelled, logits = SelfTraining(), create_side(torch.randn(1, 3)), torch.empty(0, 3)
    assert teacher(unlabelled, unlabelled) == {}
    empty = create_side(logits, teacher.create_labels(logits, [], torch.ones(3)))
    assert teacher(empty, empty)["self_training"].loss == 0


@pytest.mark.parametrize(
    "options", [{"after": 1}, {"sharing": 2}, {"temperature": 0}, {"most_raise": 0.5}, {"noise": 1}]
)
def test_invalid_options_are_rejected(options):
    with pytest.raises(ConfigurationError, match=next(iter(options))):
        SelfTraining(**options)


@pytest.mark.parametrize("fraction", [0.1, 1])
def test_the_labelled_sentences_are_those_that_later_epochs_train_on(fraction):
    source, target = ({"lang": lang, "split": "train"} for lang in ("en", "ar"))
    loader = CrossLingualLoader(AceReader(task="triggers"), source, 16, target, source_fraction=fraction)
    loader.index_with(Vocabulary.from_instances(loader.iter_instances()))
    loader.first_target_epoch = 1
    first, second, third = (list(loader) for _ in range(3))
    assert not any("target" in batch for batch in first)
    expected = {
        id(metadata["example"]) for batch in second + third for metadata in batch["target"]["metadata"]
    }
    labelled = loader.get_target_instances(range(1, 3))
    assert sorted(id(instance["metadata"]["example"]) for instance in labelled) == sorted(expected)


@pytest.mark.parametrize("task", ["entities", "relations", "joint"])
def test_the_first_half_is_source_only_and_the_best_epoch_is_in_the_second(
    task, tmp_path, tiny_encoder, data
):
    """The dev loss falls, so under "+loss" the first epoch is the best, and the run would stop early."""
    overrides = SMALL_MODEL[task] | {
        "trainer.cuda_device": -1,
        "trainer.validation_metric": "+loss",
        "trainer.patience": 1,
    }
    variables = {"ENCODER": tiny_encoder, "DATA": data, "EPOCHS": 5, "FRACTION": 0.2}
    baseline = train(task, tmp_path / "baseline", overrides, METHOD="source_only", **variables)
    actual = train(task, tmp_path / "run", overrides, METHOD="self_training", **variables)
    assert (baseline["best_epoch"], actual["best_epoch"]) == (0, 3)
    epochs = [json.loads((tmp_path / f"run/metrics_epoch_{index}.json").read_text()) for index in range(4)]
    assert (
        epochs[1]["validation_loss"]
        == json.loads((tmp_path / "baseline/metrics_epoch_1.json").read_text())["validation_loss"]
    )
    has_loss = [
        any(value > 0 for name, value in metrics.items() if "self_training" in name) for metrics in epochs
    ]
    assert has_loss == [False, False, False, True]
    models = [load_predictor(tmp_path / name / "model.tar.gz", -1)._model for name in ("baseline", "run")]
    assert models[0].state_dict().keys() == models[1].state_dict().keys()


def test_a_missing_target_is_rejected_before_the_first_epoch(tmp_path, tiny_encoder, data):
    with pytest.raises(SystemExit, match="target_data_path"):
        train("relations", tmp_path, {"data_loader.target_data_path": None}, ENCODER=tiny_encoder, DATA=data)
    assert not list(tmp_path.glob("metrics_epoch_*"))


def test_only_the_students_target_batches_get_noise(tmp_path, tiny_encoder, data):
    calls, forward = set(), PooledTransformer.forward

    def record_noise(embedder, noise=0, **inputs):
        calls.add((embedder.training, noise))
        return forward(embedder, noise=noise, **inputs)

    with patch.object(PooledTransformer, "forward", record_noise):
        train("relations", tmp_path, ENCODER=tiny_encoder, DATA=data, EPOCHS=2, FRACTION=0.2)
    assert calls == {(False, 0), (True, 0), (True, 0.4)}
