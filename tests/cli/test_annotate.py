import pytest

from crossree_allennlp.cli import main
from crossree_allennlp.corpora.releases import SAMPLES
from crossree_allennlp.documents import Document, read_documents
from tests.running import save


def annotate(documents, directory, *options):
    main(
        [
            "annotate",
            str(save(documents, directory / "in.jsonl")),
            "-o",
            str(directory / "out.jsonl"),
            *options,
        ]
    )
    return [document.model_dump() for document in read_documents(directory / "out.jsonl")]


def test_trees_come_from_conllu_and_the_labels_stay(sample, tmp_path):
    bare = [document.replace(sentences=None) for document in sample("ar", "dev")]
    annotated = annotate(bare, tmp_path, "--conllu", str(SAMPLES / "ace"))
    assert annotated == [document.model_dump() for document in sample("ar", "dev")]


def test_rules_add_only_tokens(tmp_path):
    (annotated,) = annotate([Document(text="Go. No")], tmp_path, "--rules")
    assert annotated["sentences"] == [{"tokens": [(0, 2), (2, 3)]}, {"tokens": [(4, 6)]}]


@pytest.mark.parametrize(
    ("options", "count"),
    [
        (["--annotator", "toktok"], 3),
        (["--annotator", '{"type": "spacy", "lang": "en"}'], 2),
        (["--spacy", "es=absent", "--lang", "en"], 2),
    ],
)
def test_any_annotator_can_add_only_tokens(tmp_path, monkeypatch, options, count):
    monkeypatch.setenv("CROSSREE_CACHE", str(tmp_path))
    (annotated,) = annotate([Document(text="don't")], tmp_path, "--no-trees", *options)
    assert [len(sentence["tokens"]) for sentence in annotated["sentences"]] == [count]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--annotator", "absent"], "--annotator: .*absent"),
        (["--annotator", "parser"], "--annotator: .*archive"),
        (["--annotator", '{"type": "spacy", "modls": {}}'], "--annotator: .*modls"),
        (["--spacy", "es=absent", "--lang", "es"], "cannot load the pipeline absent"),
        (["--rules", "--lang", "es"], "--lang applies only"),
    ],
)
def test_bad_settings_are_reported_and_nothing_is_written(tmp_path, options, message):
    with pytest.raises(SystemExit, match=message):
        annotate([Document(text="Go")], tmp_path, *options)
    assert not (tmp_path / "out.jsonl").exists()


@pytest.mark.parametrize("option", ["--conllu", "--parser"])
def test_source_of_the_trees_is_never_realigned(tmp_path, option):
    (tmp_path / "out.jsonl").write_text("mine")
    with pytest.raises(SystemExit, match="is both an input and the output"):
        annotate([Document(text="")], tmp_path, option, str(tmp_path / "out.jsonl"))
    assert (tmp_path / "out.jsonl").read_text() == "mine"
