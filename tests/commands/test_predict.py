import json
import shutil
import tarfile
from collections import Counter
from statistics import median

import pytest
from allennlp.models.archival import load_archive
from allennlp.predictors import Predictor

from crossree_allennlp.documents import Document, read_documents
from crossree_allennlp.documents.filtering import filter_by_score
from crossree_allennlp.documents.layers import TASKS
from crossree_allennlp.evaluation import Scorer
from crossree_allennlp.evaluation.items import get_scores
from crossree_allennlp.tasks import TaskSet
from tests.running import FIXTURES, run_allennlp, save, train


@pytest.fixture
def gold(tmp_path, sample):
    """Ordinary documents, and ones with unseen labels, overlaps, no candidates and no text."""
    return save([*sample("en", "dev"), *read_documents(FIXTURES / "awkward.jsonl")], tmp_path / "gold.jsonl")


def predict(run, documents, *options):
    output = documents.with_name("predicted.jsonl")
    run_allennlp("predict", run / "model.tar.gz", documents, "--output-file", output, *options)
    return list(read_documents(output))


def split_scores(documents):
    """Return the documents without their scores, and the scores."""
    scores = []

    def pop_score(fields):
        if "score" in fields:
            scores.append(fields.pop("score"))
        return fields

    return [json.loads(document.model_dump_json(), object_hook=pop_score) for document in documents], scores


@pytest.mark.parametrize("task", TASKS)
def test_evaluate_equals_scoring_the_predictions(task, trained, gold, tmp_path, capsys):
    run, documents = trained(task), list(read_documents(gold))
    unlabelled = save(
        (TaskSet(task).remove_annotations(document, Counter()) for document in documents),
        tmp_path / "bare.jsonl",
    )
    scorer = Scorer([task])
    for expected, predicted in zip(documents, predict(run, unlabelled), strict=True):
        scorer.add(expected, predicted)
    capsys.readouterr()
    run_allennlp("evaluate", run / "model.tar.gz", gold, "--output-file", tmp_path / "metrics.json")
    assert json.loads((tmp_path / "metrics.json").read_text()) == scorer.metrics()
    assert 0 < scorer.metrics()["f1"] < 1
    log = capsys.readouterr().err
    assert "that no model can reach" in log
    assert "unseen in training" in log


@pytest.mark.parametrize("task", TASKS)
def test_a_batch_scores_as_its_sentences_do_alone(task, trained, gold):
    batched, batched_scores = split_scores(predict(trained(task), gold))
    unbatched, unbatched_scores = split_scores(predict(trained(task), gold, "--batch-size", 1))
    assert batched == unbatched
    assert batched_scores == pytest.approx(unbatched_scores, abs=1e-4)
    assert 0 < min(batched_scores) <= max(batched_scores) <= 1


def test_min_score_filters_the_predictions(trained, gold):
    run = trained("triggers")
    unfiltered = predict(run, gold)
    min_score = median(score for document in unfiltered for score in get_scores(document, "triggers"))
    filtered = predict(run, gold, "--min-score", min_score)
    assert filtered == [filter_by_score(document, min_score) for document in unfiltered] != unfiltered


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--min-score", 50], r"min_score must be in \[0, 1\], got 50"),
        (["--min-score", 0.5, "--predictor", "sentence_tagger"], "--min-score is for this package's models"),
    ],
)
def test_an_unusable_min_score_is_rejected(options, message, trained, gold):
    with pytest.raises(SystemExit, match=message):
        predict(trained("triggers"), gold, *options)


@pytest.mark.parametrize("task", TASKS)
def test_the_loaded_archive_scores_as_the_model_did_in_training(task, trained, data, tmp_path):
    run, output = trained(task), tmp_path / "metrics.json"
    run_allennlp("evaluate", run / "model.tar.gz", data / "en.dev.jsonl", "--output-file", output)
    in_training = json.loads((run / "metrics.json").read_text())
    for name, value in json.loads(output.read_text()).items():
        assert value == in_training[f"best_validation_{name}"]


def test_a_prediction_is_the_input_with_one_layer_replaced(trained, gold):
    for original, predicted in zip(read_documents(gold), predict(trained("relations"), gold), strict=True):
        assert predicted.model_dump(exclude={"relations"}) == original.model_dump(exclude={"relations"})
        assert all(relation.score for relation in predicted.relations)


@pytest.mark.parametrize("task", TASKS)
def test_a_file_of_one_empty_document_passes(task, trained, tmp_path):
    (tmp_path / "empty.jsonl").write_text('{"text": " "}\n')
    assert [document.text for document in predict(trained(task), tmp_path / "empty.jsonl")] == [" "]


def test_a_tagger_takes_bare_text(trained, sample, tmp_path):
    def compute_f1(documents):
        predicted = predict(trained("triggers"), save(documents, tmp_path / "input.jsonl"))
        scorer = Scorer(["triggers"])
        for expected, actual in zip(gold, predicted, strict=True):
            scorer.add(expected, actual)
        return scorer.metrics()["f1"]

    gold = sample("en", "train")
    assert compute_f1(Document(text=document.text) for document in gold) > 0.7 * compute_f1(gold) > 0


def test_python_and_standard_output_give_the_same_documents(trained, gold, capsys):
    archive = trained("triggers") / "model.tar.gz"
    capsys.readouterr()
    run_allennlp("predict", archive, gold, "--cuda-device", -1)
    printed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    inputs = [json.loads(line) for line in gold.read_text().splitlines()]
    assert Predictor.from_archive(load_archive(archive)).predict_batch_json(inputs) == printed


def test_an_archive_from_ace_needs_no_encoder_and_reads_documents(tmp_path, tiny_encoder, gold):
    encoder = shutil.copytree(tiny_encoder, tmp_path / "encoder")
    train("crf_cccar_en_ar", tmp_path / "run", ENCODER=encoder, EPOCHS=1, FRACTION=0.1)
    before = split_scores(predict(tmp_path / "run", gold, "--cuda-device", -1))
    shutil.rmtree(encoder)
    assert split_scores(predict(tmp_path / "run", gold, "--cuda-device", -1)) == before


@pytest.mark.parametrize("command", ["predict", "evaluate"])
def test_a_failed_command_leaves_the_files_as_they_were(command, trained, gold, tmp_path):
    archive, output, content = trained("triggers") / "model.tar.gz", tmp_path / "out", gold.read_text()
    with pytest.raises(SystemExit, match="both an input and the output"):
        run_allennlp(command, archive, gold, "--output-file", gold)
    assert gold.read_text() == content
    gold.write_text(content + "{oops\n")
    output.write_text("earlier")
    with pytest.raises(SystemExit, match=r"gold\.jsonl, line 10: not JSON"):
        run_allennlp(command, archive, gold, "--output-file", output)
    assert output.read_text() == "earlier"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--output-file", "out", "--predictions-output-file", "./out"], "named for two outputs"),
        (["--batch-size", "-1"], "must be 1 or more"),
    ],
)
def test_options_that_cannot_work_are_rejected(options, message, trained, gold, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit, match=message):
        run_allennlp("evaluate", trained("triggers") / "model.tar.gz", gold, *options)


def test_a_bad_archive_is_named(trained, gold, tmp_path):
    archive = trained("triggers") / "model.tar.gz"
    (tmp_path / "cut.tar.gz").write_bytes(archive.read_bytes()[:50000])
    with tarfile.open(archive) as packed:
        packed.extractall(tmp_path / "newer", filter="data")
    (tmp_path / "newer" / "crossree.json").write_text('{"format_version": 1000}')
    for name, cause in [
        ("absent", "no such file"),
        ("cut.tar.gz", "not a whole"),
        ("newer", "was written by a newer"),
    ]:
        with pytest.raises(SystemExit, match=f"{name}: {cause}"):
            run_allennlp("predict", tmp_path / name, gold)
