import pytest

from crossree_allennlp.annotators import SpacyAnnotator
from crossree_allennlp.corpora.releases import RELEASES, SAMPLES
from crossree_allennlp.corpora.splits import split_ids
from crossree_allennlp.documents import Document
from crossree_allennlp.documents.languages import find_language_key, normalize_language_code
from crossree_allennlp.vectors.file_lookup import find_file


@pytest.mark.parametrize(("code", "expected"), [("AR", "ar"), ("zh-CN", "zh"), ("en_US", "en"), ("es", "es")])
def test_normalize_language_code(code, expected):
    assert normalize_language_code(code) == expected


@pytest.mark.parametrize(
    ("code", "keys", "expected"),
    [
        ("AR", ["en", "ar"], "ar"),
        ("pt_br", ["pt", "pt-BR"], "pt-BR"),
        ("pt-BR", ["pt", "pt-PT"], "pt"),
        ("pt-BR", ["pt-PT"], None),
        ("en", ["en-US", "es"], "en-US"),
        ("en", ["en-US", "en-GB"], None),
        ("zh-TW", ["zh", "zh-hans", "zh-hant"], "zh-hant"),
        ("zh-CN", ["zh-hans", "zh-hant"], "zh-hans"),
    ],
)
def test_find_language_key(code, keys, expected):
    assert find_language_key(code, keys) == expected


@pytest.mark.parametrize(
    ("corpus", "code"), [("ace", "AR"), ("ace", "zh-CN"), ("ere", "en-US"), ("aida", "RU")]
)
def test_code_variants_select_documents(corpus, code):
    find, path = RELEASES[corpus].find, SAMPLES / corpus
    expected = find(str(path), code[:2].lower())
    assert expected
    assert find(str(path), code) == find(f"{code}={path}", code) == expected


def test_code_variants_select_split_lists(tmp_path):
    (tmp_path / "zh").mkdir()
    for split in ("train", "dev", "test"):
        (tmp_path / "zh" / f"{split}.txt").write_text(split)
    assert split_ids(["train", "dev", "test"], "zh-CN", "dev", str(tmp_path)) == ["dev"]


def test_code_variants_select_vector_files(tmp_path, monkeypatch):
    (path := tmp_path / "table.vec").touch()
    assert find_file("en-US", {"en": str(path)}, None) == path
    monkeypatch.setenv("CROSSREE_VECTORS", f"AR={path}")
    assert find_file("ar", {}, None) == path


def test_code_variants_select_spacy_languages(tmp_path):
    (actual,) = SpacyAnnotator(cache_dir=str(tmp_path)).annotate(
        [Document(text="don't", lang="en-US")], False
    )
    assert (actual.lang, actual.sentences[0].tokens) == ("en-US", [(0, 2), (2, 5)])
