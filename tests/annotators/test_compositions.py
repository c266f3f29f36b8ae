import io
import sys

import pytest
from allennlp.common import Params
from tqdm import tqdm

from crossree_allennlp.annotators import Annotator, ToktokAnnotator, TwoStepAnnotator
from crossree_allennlp.utils.errors import InputError
from tests.annotators.helpers import annotated, document, words

TEXT = "don't re-do"


def create_language_annotator(**more):
    languages = {"en": "spacy", "ru": "toktok"}
    return Annotator.from_params(Params({"type": "by_language", "languages": languages, **more}))


def test_each_language_has_its_annotator_and_the_order_stays():
    documents = [document(TEXT, lang=lang) for lang in ("ru", "en", None, "ru", "tr")]
    results = create_language_annotator(default="rules").annotate(documents, trees=False)
    toktok, rules = "don ' t re-do", "don ' t re - do"
    assert [" ".join(words(result)[0]) for result in results] == [
        toktok,
        "do n't re - do",
        rules,
        toktok,
        rules,
    ]


@pytest.mark.parametrize(("lang", "message"), [("tr", "has the language 'tr'"), (None, "has no lang")])
def test_language_without_an_annotator_is_reported(lang, message):
    with pytest.raises(InputError, match=f"document d: {message}, .* only en, ru and no default"):
        annotated(create_language_annotator(), document(TEXT, lang=lang), False)


class Chain(Annotator):
    """Makes each given word depend on the one before it."""

    def analyze(self, documents, trees):
        def chain(sentence):
            size = len(sentence.tokens)
            tree = {"upos": ["X"] * size, "heads": list(range(size)), "deprels": ["dep"] * size}
            return sentence.model_copy(update=tree)

        return [list(map(chain, document.sentences)) for document in documents]


def test_two_steps_parse_the_first_tools_tokens_or_the_given_ones():
    annotator = TwoStepAnnotator(ToktokAnnotator(), Chain())
    documents = [
        document(TEXT),
        document("\u200f"),
        document(TEXT, sentences=[{"tokens": [(0, 5), (6, 11)]}]),
    ]
    raw, invisible, given = annotator.annotate(documents, trees=True)
    assert (words(raw), raw.sentences[0].heads) == ([["don", "'", "t", "re-do"]], [0, 1, 2, 3])
    assert invisible.sentences == []
    assert (words(given), given.sentences[0].heads) == ([["don't", "re-do"]], [0, 1])
    assert annotated(annotator, document(TEXT), trees=False).sentences[0].heads is None


@pytest.mark.parametrize(
    ("on_terminal", "sentences", "shown"), [(True, None, True), (False, None, False), (True, [], False)]
)
def test_progress_shows_on_a_terminal_when_there_is_work(monkeypatch, on_terminal, sentences, shown):
    screen = io.StringIO()
    screen.isatty = lambda: on_terminal
    monkeypatch.setattr(sys, "stderr", screen)
    at_once = {"delay": 1e-6, "mininterval": 0}
    monkeypatch.setattr(
        "crossree_allennlp.annotators.annotator.tqdm", lambda **given: tqdm(**given | at_once)
    )
    list(ToktokAnnotator().annotate([document(TEXT, sentences=sentences)] * 3, trees=False))
    assert ("Annotating: 3 documents" in screen.getvalue()) == bool(screen.getvalue()) == shown
