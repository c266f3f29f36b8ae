import html

import pytest
from nltk.tokenize.toktok import ToktokTokenizer

from crossree_allennlp.annotators import ToktokAnnotator
from crossree_allennlp.utils.errors import InputError
from tests.annotators.helpers import annotated, assert_covers, document, odd_texts, words


def test_sentences_come_from_the_rules():
    result = annotated(ToktokAnnotator(), document("Він сказав: «3,5 будь-кому».\r\nКто-то ушёл."), False)
    assert words(result) == [
        ["Він", "сказав", ":", "«", "3,5", "будь-кому", "»", "."],
        ["Кто-то", "ушёл", "."],
    ]


def test_tokens_are_those_of_nltk_without_its_rewriting():
    compared = 0
    for result in ToktokAnnotator().annotate(map(document, odd_texts(200)), trees=False):
        assert_covers(result)
        for sentence, forms in zip(result.sentences, words(result), strict=True):
            text = result.text[sentence.tokens[0][0] : sentence.tokens[-1][1]]
            if "://a/" not in text:  # NLTK deletes these characters
                assert forms == [html.unescape(t) for t in ToktokTokenizer().tokenize(text) if t != "&#9;"]
                compared += 1
    assert compared > 100


def test_trees_are_rejected():
    with pytest.raises(InputError, match=r"document d: needs trees.*two_step"):
        annotated(ToktokAnnotator(), document("Да."))
