import json
import pickle
import shutil

import pytest
import torch
from allennlp.common import Params

from crossree_allennlp.annotators import Annotator, ToktokAnnotator
from crossree_allennlp.cli import main
from crossree_allennlp.commands.train import SAMPLE_NOTICE, read_config
from crossree_allennlp.corpora.releases import SAMPLES
from crossree_allennlp.documents import read_documents
from crossree_allennlp.parsing import ParserAnnotator, TreebankReader
from crossree_allennlp.utils.errors import InputError
from tests.annotators.helpers import annotated, assert_covers, document, odd_texts, words
from tests.running import CONFIGS, run_allennlp, save, train

TEXT = "Police re-arrested him. He left."


@pytest.fixture(autouse=True)
def _use_temporary_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("CROSSREE_CACHE", str(tmp_path / "cache"))


@pytest.fixture(scope="module")
def run(tmp_path_factory, tiny_encoder):
    """Its data is beside it, in `data`."""
    data = tmp_path_factory.mktemp("parser") / "data"
    data.mkdir()
    for lang, name in [("en", "English"), ("ar", "Arabic")]:
        texts = [file.read_text() for file in sorted((SAMPLES / "ace" / name).rglob("*.conllu"))]
        # The tiny encoder can only memorize, so half of the test is what it trains on.
        (data / f"{lang}-ud-train.conllu").write_text("\n".join(texts[:1] * 12))
        (data / f"{lang}-ud-test.conllu").write_text("\n".join(texts[:2]))
    fast = {
        "trainer.optimizer.parameter_groups": [],
        "trainer.optimizer.lr": 0.01,
        "data_loader.batch_size": 8,
    }
    small = {"model.embedder.frozen": 0, "model.arc_dim": 32, "model.relation_dim": 16, "model.dropout": 0}
    train("parser", data.with_name("run"), fast | small, ENCODER=tiny_encoder, DATA=data, EPOCHS=4)
    return data.with_name("run")


@pytest.fixture
def archive(run):
    return str(run / "model.tar.gz")


def test_the_scores_are_those_of_the_predicted_trees(run, archive, tmp_path):
    tests = sorted(run.with_name("data").glob("*-test.conllu"))
    gold = list(TreebankReader({}).read_documents(tests))
    save(gold, tmp_path / "gold.jsonl")
    run_allennlp("predict", archive, tmp_path / "gold.jsonl", "--output-file", tmp_path / "out.jsonl")
    run_allennlp("evaluate", archive, tmp_path / "gold.jsonl", "--output-file", tmp_path / "scores.json")

    def list_arcs(documents):
        sentences = (sentence for item in documents for sentence in item.sentences)
        return [arc for s in sentences for arc in zip(s.upos, s.heads, s.deprels, strict=True)]

    pairs = list(zip(list_arcs(gold), list_arcs(read_documents(tmp_path / "out.jsonl")), strict=True))
    expected = {
        "upos_accuracy": sum(a[0] == b[0] for a, b in pairs) / len(pairs),
        "uas": sum(a[1] == b[1] for a, b in pairs) / len(pairs),
        "las": sum((a[1], a[2].partition(":")[0]) == b[1:] for a, b in pairs) / len(pairs),
    }
    assert json.loads((tmp_path / "scores.json").read_text()) == pytest.approx(expected)
    metrics = json.loads((run / "metrics.json").read_text())
    assert {name: metrics[f"test_{name}"] for name in expected} == pytest.approx(expected)
    assert 0.3 < expected["las"] < 1


def test_any_text_gets_trees_with_one_root(archive):
    texts = [*odd_texts(30), " ", "far beyond the encoder's window " * 12]
    for result in ParserAnnotator(archive).annotate(map(document, texts), trees=True):
        assert_covers(result)
        for sentence in result.sentences:
            assert [name == "root" for name in sentence.deprels] == [head == 0 for head in sentence.heads]


def test_another_annotator_may_give_the_tokens(archive):
    result = annotated(ParserAnnotator(archive, ToktokAnnotator()), document(TEXT))
    assert words(result) == [["Police", "re-arrested", "him", "."], ["He", "left", "."]]
    assert all(sentence.has_tree for sentence in result.sentences)


def test_a_second_run_loads_nothing_and_the_random_state_is_left_alone(archive, monkeypatch):
    annotator, before = ParserAnnotator(archive), torch.get_rng_state()
    first = annotated(annotator, document(TEXT))
    assert torch.equal(torch.get_rng_state(), before)
    monkeypatch.setattr("crossree_allennlp.archives.loading.load_archive", None)
    assert annotated(pickle.loads(pickle.dumps(annotator)), document(TEXT)) == first


def test_a_replaced_archive_is_not_served_from_the_cache(archive, tmp_path):
    copy = shutil.copy(archive, tmp_path)
    annotated(ParserAnnotator(copy), document(TEXT))
    (tmp_path / "model.tar.gz").write_text("not an archive")
    with pytest.raises(InputError, match="not a whole model archive"):
        annotated(ParserAnnotator(copy), document(TEXT))


def test_the_archive_is_needed_only_for_trees():
    annotator = Annotator.from_params(Params({"type": "parser", "archive": "absent.tar.gz"}))
    assert len(annotated(annotator, document(TEXT), trees=False).sentences) == 2
    with pytest.raises(InputError, match=r"absent\.tar\.gz: no such file"):
        annotated(annotator, document(TEXT))


def test_the_command_and_a_training_run_take_the_archive(archive, sample, tiny_encoder, tmp_path):
    (tmp_path / "data").mkdir()
    for name in ("en.train", "en.dev", "ar.unlabeled"):
        save(
            [item.replace(sentences=None) for item in sample(name[:2], "dev")],
            tmp_path / f"data/{name}.jsonl",
        )
    variables = {"ENCODER": tiny_encoder, "DATA": tmp_path / "data", "TREES": archive, "EPOCHS": 1}
    train("triggers", tmp_path / "run", METHOD="cccar", **variables)
    assert "Loading the parser" in (tmp_path / "run/out.log").read_text()

    command = ["annotate", str(tmp_path / "data/en.dev.jsonl"), "-o", str(tmp_path / "out.jsonl"), "--parser"]
    main([*command, archive])
    assert {s.has_tree for item in read_documents(tmp_path / "out.jsonl") for s in item.sentences} == {True}
    with pytest.raises(SystemExit, match="not a parser"):
        main([*command, str(tmp_path / "run/model.tar.gz")])


def test_a_parser_has_no_attention_to_draw(archive, tmp_path):
    documents = save([document(TEXT)], tmp_path / "in.jsonl")
    with pytest.raises(SystemExit, match="has no attention to draw"):
        main(["plot", "attention", archive, str(documents), "-o", str(tmp_path / "a.png")])


def test_with_no_data_the_sample_is_used_and_the_run_says_so(tiny_encoder, tmp_path, capsys):
    run_allennlp(
        "train", CONFIGS / "parser.jsonnet", "-s", tmp_path / "run", "--dry-run", ENCODER=tiny_encoder
    )
    assert "".join(capsys.readouterr()).count(SAMPLE_NOTICE) == 2


def test_the_files_names_choose_the_split(tmp_path, monkeypatch):
    def read_data_paths(*names):
        for name in names:
            (tmp_path / name).touch()
        config = read_config(str(CONFIGS / "parser.jsonnet")).as_dict(quiet=True)
        return [config[f"{split}_data_path"] for split in ("train", "validation", "test")]

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CROSSREE_DATA", ".")
    with pytest.raises(InputError, match=r"no \.conllu file to train on"):
        read_data_paths("a-ud-test.conllu", "README.md", "._a-ud-train.conllu")
    files = ["./a-ud-train.conllu", "./latest.CONLLU"]
    held_out = [{"corpus": files, "split": split} for split in ("train", "dev")]
    assert read_data_paths(*files) == [*held_out, ["./a-ud-test.conllu"]]
    assert read_data_paths("a-ud-dev.conllu") == [files, ["./a-ud-dev.conllu"], ["./a-ud-test.conllu"]]
