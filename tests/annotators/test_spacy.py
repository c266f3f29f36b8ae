import pickle
import shutil

import pytest
import spacy

from crossree_allennlp.annotators import RuleAnnotator, SpacyAnnotator, TwoStepAnnotator
from crossree_allennlp.documents.universal import find_non_universal_tags
from crossree_allennlp.utils.errors import InputError
from tests.annotators import tiny_spacy
from tests.annotators.helpers import annotated, assert_covers, document, odd_texts, words

TEXT = "Ana vio el mar."
TREE = (tiny_spacy.UPOS, tiny_spacy.HEADS, tiny_spacy.DEPRELS)


@pytest.fixture(scope="session")
def pipeline(tmp_path_factory):
    return tiny_spacy.train(tmp_path_factory.mktemp("spacy"))


@pytest.fixture
def annotator(pipeline):
    return SpacyAnnotator({"es": pipeline}, lang="es")


def trees(result):
    return [(sentence.upos, sentence.heads, sentence.deprels) for sentence in result.sentences]


def test_white_space_takes_no_part_in_the_trees(annotator):
    result = annotated(annotator, document("\n Ana  vio\r\nel\u00a0mar.\tAna vio el mar. \n"))
    assert words(result) == [tiny_spacy.WORDS] * 2
    assert result.sentences[0].tokens[:3] == [(2, 5), (7, 10), (12, 14)]
    assert trees(result) == [TREE] * 2


def test_given_tokens_are_parsed_as_they_are(annotator):
    text = f"{TEXT} {TEXT}"
    tokens = [
        token
        for sentence in annotated(RuleAnnotator(), document(text), False).sentences
        for token in sentence.tokens
    ]
    apart = annotated(annotator, document(text, sentences=[{"tokens": tokens[:5]}, {"tokens": tokens[5:]}]))
    assert trees(apart) == [TREE] * 2
    join_files = annotated(annotator, document(text, sentences=[{"tokens": [(0, 7), *tokens[2:]]}]))
    assert words(join_files) == [["Ana vio", *tiny_spacy.WORDS[2:], *tiny_spacy.WORDS]]
    assert join_files.sentences[0].deprels.count("root") == 1


@pytest.mark.parametrize("lang", ["es", "ar", "zh"])
def test_unusual_text_is_covered_whole(annotator, lang):
    for result in annotator.annotate([document(text, lang=lang) for text in odd_texts(40)], lang == "es"):
        assert_covers(result)


def test_tokens_need_no_model():
    result = annotated(
        SpacyAnnotator(), document("Title\r\n \r\nI don't live in the U.S. now. Do you?", lang="en"), False
    )
    assert words(result) == [
        ["Title"],
        ["I", "do", "n't", "live", "in", "the", "U.S.", "now", "."],
        ["Do", "you", "?"],
    ]


def test_text_without_punctuation_is_cut(annotator):
    result = annotated(annotator, document("go " * 600, lang="en"), False)
    assert list(map(len, words(result))) == [500, 100]


def test_second_run_loads_nothing_until_the_pipeline_changes(pipeline, tmp_path, monkeypatch):
    directory = shutil.copytree(pipeline, tmp_path / "pipeline")
    annotator = SpacyAnnotator({"es": str(directory)}, "es")
    first = annotated(annotator, document(TEXT))
    monkeypatch.setattr("spacy.load", None)
    assert annotated(pickle.loads(pickle.dumps(annotator)), document(TEXT)) == first
    (directory / "parser/model").write_bytes(b"")
    with pytest.raises(InputError, match="cannot load the pipeline"):
        annotated(SpacyAnnotator({"es": str(directory)}, "es"), document(TEXT))


def test_other_trees_than_universal_ones_are_rejected_but_their_tokens_serve(annotator, tmp_path):
    directory = tiny_spacy.train(tmp_path / "other", ["nsubj", "root", "det", "dobj", "punct"], steps=0)
    other = SpacyAnnotator({"es": directory}, "es")
    with pytest.raises(InputError, match=r"other does not follow Universal Dependencies .*relations dobj\)"):
        annotated(other, document(TEXT))
    result = annotated(TwoStepAnnotator(other, annotator), document(TEXT))
    assert [word for sentence in words(result) for word in sentence] == tiny_spacy.WORDS
    assert not list(find_non_universal_tags(result))


def test_pipeline_without_a_parser_is_rejected_for_trees(tmp_path):
    spacy.blank("es").to_disk(tmp_path / "blank")
    with pytest.raises(InputError, match="blank lacks a parser"):
        annotated(SpacyAnnotator({"es": str(tmp_path / "blank")}, "es"), document(TEXT))


@pytest.mark.parametrize(
    ("lang", "with_trees", "message"),
    [
        (None, False, "document d: spaCy needs its language"),
        ("qq", False, "cannot load the language 'qq'.*Check the language code"),
        ("en", True, "name a spaCy pipeline for 'en'"),
        ("es", True, "cannot load the pipeline absent.*spacy download"),
    ],
)
def test_what_is_missing_is_reported(lang, with_trees, message):
    with pytest.raises(InputError, match=message):
        annotated(SpacyAnnotator({"es": "absent"}), document(TEXT, lang=lang), with_trees)


def test_published_spanish_pipeline_gives_universal_trees():
    pytest.importorskip("es_core_news_md")
    annotator = SpacyAnnotator({"es": "es_core_news_md"}, "es")
    raw = annotated(annotator, document("El perro  vio\nel mar. Los niños comen pan."))
    assert words(raw) == [["El", "perro", "vio", "el", "mar", "."], ["Los", "niños", "comen", "pan", "."]]
    assert trees(raw)[0] == (
        ["DET", "NOUN", "VERB", "DET", "NOUN", "PUNCT"],
        [2, 3, 0, 5, 3, 3],
        ["det", "nsubj", "root", "det", "obj", "punct"],
    )
    given = document(raw.text, sentences=[{"tokens": sentence.tokens} for sentence in raw.sentences])
    assert trees(annotated(annotator, given))[0] == trees(raw)[0]
    for result in annotator.annotate(map(document, odd_texts(40)), trees=True):
        assert_covers(result)


def test_published_english_pipeline_gives_only_tokens():
    pytest.importorskip("en_core_web_sm")
    annotator = SpacyAnnotator({"en": "en_core_web_sm"}, "en")
    text = document("They didn't go. We did.")
    assert words(annotated(annotator, text, False)) == [["They", "did", "n't", "go", "."], ["We", "did", "."]]
    with pytest.raises(InputError, match="en_core_web_sm does not follow Universal Dependencies"):
        annotated(annotator, text)
