import logging
import shutil

import pytest
from allennlp.common import Params
from allennlp.common.checks import ConfigurationError
from allennlp.data import Batch, Instance, TokenIndexer, Vocabulary
from allennlp.data.fields import TextField
from allennlp.modules.text_field_embedders import BasicTextFieldEmbedder

from crossree_allennlp.data.words import Word
from crossree_allennlp.documents import make_document
from crossree_allennlp.utils.errors import InputError
from crossree_allennlp.vectors.embedder import WordVectorEmbedder
from crossree_allennlp.vectors.indexer import WordVectorIndexer


def write_vectors(path, value):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"2 2\nred {value} 0\n. 0 {value}\n")
    return str(path)


def index_sentences(indexer, *sentences):
    fields = [
        TextField([Word(w, lang=lang) for w in text.split()], {"words": indexer}) for lang, text in sentences
    ]
    batch = Batch([Instance({"tokens": field}) for field in fields])
    batch.index_instances(Vocabulary())
    return batch.as_tensor_dict()["tokens"]


def look_up_red(indexer, lang="en"):
    return index_sentences(indexer, (lang, "red"))["words"]["vectors"][0, 0, 0].item()


def test_one_spelling_in_two_languages_is_two_words(tmp_path):
    write_vectors(tmp_path / "en.vec", 1)
    write_vectors(tmp_path / "es.vec", 2)
    indexer = TokenIndexer.from_params(Params({"type": "word_vectors", "folder": str(tmp_path), "dim": 2}))
    batch = index_sentences(indexer, ("en", "Red sky ."), ("es", "red"), ("es", ""))
    embedder = BasicTextFieldEmbedder({"words": WordVectorEmbedder(2)})
    assert embedder(batch).tolist() == [[[1, 0], [0, 0], [0, 1]], [[2, 0], [0, 0], [0, 0]], [[0, 0]] * 3]
    assert batch["words"]["mask"].tolist() == [[True] * 3, [True, False, False], [False] * 3]
    assert not embedder.state_dict()
    with pytest.raises(ConfigurationError, match="2 in the indexer, but 300"):
        WordVectorEmbedder()(**batch["words"])


@pytest.mark.parametrize("name", ["wiki.multi.{}.vec", "wiki.{}.align.vec", "cc.{}.300.vec", "{}.vec"])
def test_published_names_tell_the_language(tmp_path, name):
    write_vectors(tmp_path / name.format("en"), 1)
    spanish = write_vectors(tmp_path / name.format("es"), 2)
    indexer = WordVectorIndexer(str(tmp_path), dim=2)
    assert [look_up_red(indexer, lang) for lang in ("en", "es", "en-GB", "spa")] == [1, 2, 1, 2]
    with pytest.raises(InputError, match="holds 'es', but it is given for 'en'"):
        look_up_red(WordVectorIndexer(files={"en": spanish}, dim=2))


def test_two_files_for_a_language_are_rejected(tmp_path):
    write_vectors(tmp_path / "en.vec", 1)
    write_vectors(tmp_path / "wiki.multi.en.vec", 2)
    with pytest.raises(InputError, match=r"several vector files for 'en': en.vec, wiki.multi.en.vec"):
        look_up_red(WordVectorIndexer(str(tmp_path), dim=2))


def test_the_order_of_locations(tmp_path, monkeypatch):
    locations = ["named/big.vec", "variable/en.vec", "files/en.vec", "folder/en.vec", "run/vectors/en.vec"]
    paths = [write_vectors(tmp_path / location, rank) for rank, location in enumerate(locations)]

    def look_up():
        return look_up_red(
            WordVectorIndexer(str(tmp_path / "folder"), {"en": paths[2]}, 2, str(tmp_path / "run"))
        )

    monkeypatch.setenv("CROSSREE_VECTORS", f"{tmp_path / 'variable'}:en={paths[0]}")
    assert look_up() == 0
    monkeypatch.setenv("CROSSREE_VECTORS", f"es={paths[0]}:{tmp_path / 'variable'}")
    assert look_up() == 1
    for rank, removed in (2, "variable/en.vec"), (3, "files/en.vec"), (4, "folder/en.vec"):
        (tmp_path / removed).unlink()
        assert look_up() == rank


@pytest.mark.parametrize(
    ("prefix", "message"), [("", "typo: not a directory"), ("en=", "typo: No such file")]
)
def test_a_mistake_in_the_variable_is_not_passed_over(tmp_path, monkeypatch, prefix, message):
    indexer = WordVectorIndexer(files={"en": write_vectors(tmp_path / "en.vec", 1)}, dim=2)
    monkeypatch.setenv("CROSSREE_VECTORS", f"{prefix}{tmp_path / 'typo'}")
    with pytest.raises(InputError, match=message):
        look_up_red(indexer)


def test_an_archives_tables_outlive_it(tmp_path, monkeypatch):
    write_vectors(tmp_path / "archive/vectors/en.vec", 1)
    write_vectors(tmp_path / "archive/vectors/es.vec", 2)
    (tmp_path / "archive/weights.th").touch()
    indexer = WordVectorIndexer("gone", dim=2, serialization_dir=str(tmp_path / "archive"))
    shutil.rmtree(tmp_path / "archive")
    monkeypatch.setenv("CROSSREE_VECTORS", f"es={write_vectors(tmp_path / 'es.vec', 3)}")
    assert (look_up_red(indexer, "en"), look_up_red(indexer, "es")) == (1, 3)


@pytest.mark.parametrize(
    ("lang", "message"),
    [(None, 'has no "lang"'), ("uk", r"no word vectors for language 'uk' in gone \(which is missing\)")],
)
def test_no_language_or_no_table(lang, message):
    indexer = WordVectorIndexer("gone")
    with pytest.raises(InputError, match=message):
        look_up_red(indexer, lang)
    with pytest.raises(InputError, match=f"docs.jsonl, line 3: {message}"):
        indexer.validate_document(make_document({"text": "red", "lang": lang}, "docs.jsonl, line 3"))


def test_a_table_that_covers_almost_nothing_is_rejected(tmp_path):
    indexer = WordVectorIndexer(files={"ru": write_vectors(tmp_path / "ru.vec", 1)}, dim=2)
    index_sentences(indexer, ("ru", "red " * 100 + "пуля " * 900))
    indexer.report_coverage("a tenth")
    index_sentences(indexer, ("ru", "пуля . " * 998))
    with pytest.raises(InputError, match=r"ru.vec: has only 1 of 1,000 words .* another language"):
        index_sentences(indexer, ("ru", "red пуля"))


def test_the_fraction_with_a_vector_is_logged_once(tmp_path, caplog):
    files = {lang: write_vectors(tmp_path / f"{lang}.vec", 1) for lang in ("en", "es")}
    indexer = WordVectorIndexer(files=files, dim=2)
    index_sentences(indexer, ("en", "Red sky ."), ("es", "la red"), ("en", "red"))
    caplog.clear()
    with caplog.at_level(logging.INFO, "crossree_allennlp"):
        indexer.report_coverage("dev")
        indexer.report_coverage("nothing")
    assert caplog.messages == [
        f"dev: 75.0% of 4 en tokens have a vector in {files['en']}",
        f"dev: 50.0% of 2 es tokens have a vector in {files['es']}",
    ]
