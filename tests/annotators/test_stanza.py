import fractions
import hashlib
import json
import pickle
import random
import shutil
import weakref
import zipfile
from pathlib import Path

import pytest
import torch

from crossree_allennlp.annotators import LanguageAnnotator, RuleAnnotator, StanzaAnnotator, TwoStepAnnotator
from crossree_allennlp.documents import make_document
from crossree_allennlp.utils.errors import InputError
from tests.annotators.helpers import annotated, document, words

TEXT = "حارس المصنع سالم الدرفاسي لقي مصرعه عند البوابة."


@pytest.fixture(scope="session")
def model_dir(tmp_path_factory):
    from tests.annotators import tiny_stanza

    directory = tmp_path_factory.mktemp("stanza")
    tiny_stanza.train(directory)
    return str(directory)


@pytest.fixture(autouse=True)
def offline(monkeypatch):
    def reject_download(*_):
        raise ConnectionError("no network")

    monkeypatch.setattr("stanza.resources.common.download_file", reject_download)


@pytest.fixture
def annotator(model_dir):
    return StanzaAnnotator(lang="ar", model_dir=model_dir)


def test_clitics_are_slices_of_the_text(annotator):
    result = annotated(annotator, document(TEXT))
    assert words(result) == [
        ["حارس", "المصنع", "سالم", "الدرفاسي", "لقي", "مصرع", "ه", "عند", "البوابة", "."]
    ]
    assert result.sentences[0].has_tree


def test_tokens_are_the_same_without_trees_and_need_no_parser(annotator, model_dir, tmp_path):
    shutil.copytree(model_dir, tmp_path / "models", ignore=shutil.ignore_patterns("pos", "depparse"))
    plain = annotated(StanzaAnnotator("ar", str(tmp_path / "models")), document(TEXT), trees=False)
    assert words(plain) == words(annotated(annotator, document(TEXT)))
    assert plain.sentences[0].upos is None


def test_only_a_blank_line_is_a_break(annotator):
    assert len(annotated(annotator, document(TEXT.replace(" ", "\n"))).sentences) == 1
    result = annotated(annotator, document(TEXT.replace(" ", "\r\n \r\n", 1)))
    assert words(result)[0] == ["حارس"]


def test_given_tokens_are_parsed_as_they_are(annotator):
    sentences = [{"tokens": [[0, 11], [12, 16]]}, {"tokens": [[30, 35]], "upos": ["MINE"]}]
    documents = [document(TEXT, sentences=sentences), document(TEXT), document(TEXT, sentences=sentences[1:])]
    first, raw, last = annotator.annotate(documents, trees=True)
    assert words(first) == [["حارس المصنع", "سالم"], ["مصرعه"]]
    assert (first.sentences[1].upos, last.sentences) == (["MINE"], first.sentences[1:])
    assert all(sentence.has_tree for sentence in first.sentences + raw.sentences)


def test_unusual_text_is_covered_whole(annotator):
    rng = random.Random(0)
    parts = [*TEXT.split(), *" \n\t\u00a0\u200f\u2028\x97\x00.😀工", "\n\n", "e\u0301", "<PAD>", "SR."]
    texts = ["".join(rng.choices(parts, k=rng.randint(1, 25))) for _ in range(40)]
    texts += ["\x97", "a\x97", "\x97\n\na", "I met Bo Lind SR.", "www.example.org/" + "x" * 1100]
    for text, result in zip(texts, annotator.annotate(map(document, texts), trees=True), strict=True):
        make_document(result.model_dump(), "the result")
        get_covered_text = " ".join(word for sentence in words(result) for word in sentence)
        assert "".join(get_covered_text.replace("\x97", "").split()) == "".join(
            text.replace("\x97", "").split()
        )


def test_second_run_loads_nothing(annotator, monkeypatch):
    first = annotated(annotator, document(TEXT))
    monkeypatch.setattr("stanza.Pipeline", None)
    copy = pickle.loads(pickle.dumps(annotator))
    assert annotated(copy, document(TEXT)) == first
    with pytest.raises(InputError, match="could not be loaded"):
        annotated(copy, document(TEXT, lang="en"))


def test_random_state_is_preserved(annotator):
    before = random.getstate(), torch.get_rng_state().tolist()
    annotated(annotator, document(TEXT))
    assert (random.getstate(), torch.get_rng_state().tolist()) == before


def test_missing_language_gives_a_hint():
    with pytest.raises(InputError, match=r'document d: Stanza needs its language.*"lang"'):
        annotated(StanzaAnnotator(), document(TEXT))


def test_unknown_language_gives_a_hint(annotator):
    with pytest.raises(InputError, match=r"models for 'xx' .*Check the language code"):
        annotated(annotator, document(TEXT, lang="xx"))


@pytest.mark.parametrize(("download", "cause"), [(True, "no network"), (False, "resources.json")])
def test_missing_models_give_a_hint(tmp_path, download, cause):
    with pytest.raises(InputError, match=f"{cause}.*stanza.download.*conllu annotator"):
        annotated(StanzaAnnotator("ar", str(tmp_path), download=download), document(TEXT))


@pytest.mark.parametrize("lang", ["AR", "ar-EG", "ar_EG"])
def test_language_code_variants_select_the_models(annotator, lang):
    actual = annotated(annotator, document(TEXT, lang=lang), trees=False)
    assert (actual.lang, words(actual)[0][5:7]) == (lang, ["مصرع", "ه"])


def test_legacy_models_are_downloaded_and_converted_once(model_dir, tmp_path, monkeypatch):
    directory, downloads = tmp_path / "models", []
    directory.mkdir()
    shutil.copy(Path(model_dir, "resources.json"), directory)

    def download_file(url, path, *_):
        downloads.append(processor := Path(path).parents[1].name)
        shutil.copy(Path(model_dir, "ar", processor, "tiny.pt"), path)

    def annotate_and_list_conversions(text):
        annotated(StanzaAnnotator("ar", str(directory)), document(text))
        return {path: path.stat().st_mtime_ns for path in (tmp_path / "cache").rglob("*.pt")}

    monkeypatch.setattr("stanza.resources.common.download_file", download_file)
    conversions = annotate_and_list_conversions(TEXT)
    assert annotate_and_list_conversions(TEXT[5:]) == conversions
    assert downloads == ["tokenize", "mwt", "pos", "depparse"]
    assert [zipfile.is_zipfile(path) for path in conversions] == [True] * 4
    assert not any(map(zipfile.is_zipfile, directory.rglob("*.pt")))


def test_realigned_legacy_model_is_rejected(model_dir, tmp_path):
    directory = shutil.copytree(model_dir, tmp_path / "models")
    annotator = StanzaAnnotator("ar", str(directory))
    annotated(annotator, document(TEXT), trees=False)
    path = directory / "ar" / "tokenize" / "tiny.pt"
    torch.save(fractions.Fraction(1, 2), path, _use_new_zipfile_serialization=False)
    with pytest.raises(InputError, match=r"tiny\.pt: its MD5 checksum differs"):
        annotated(StanzaAnnotator("ar", str(directory)), document(TEXT), trees=False)
    resources = json.loads((directory / "resources.json").read_text())
    resources["ar"]["tokenize"]["tiny"]["md5"] = hashlib.md5(path.read_bytes()).hexdigest()
    (directory / "resources.json").write_text(json.dumps(resources))
    with pytest.raises(InputError, match=r"fractions\.Fraction, which is not allowed"):
        annotated(StanzaAnnotator("ar", str(directory)), document(TEXT), trees=False)


def test_release_gpu_memory_unloads_nested_pipelines(annotator):
    composed = TwoStepAnnotator(RuleAnnotator(), LanguageAnnotator({"ar": annotator}))
    annotated(composed, document(TEXT, lang="AR"))
    (pipeline,) = map(weakref.ref, annotator._loaded.values())
    composed.release_gpu_memory()
    assert pipeline() is not None  # on the CPU
    annotator._cuda_device = 0
    composed.release_gpu_memory()
    assert pipeline() is None
