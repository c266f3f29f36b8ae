from itertools import pairwise
from random import Random

import pytest

from crossree_allennlp.viewer.passages import MAX_PASSAGE_LENGTH, detect_direction, split_passages


@pytest.mark.parametrize("unit", ["word ", "One more. ", "字", "句子。", "line\r\n", "e\u0301\u0302", " "])
def test_passages_partition_the_text_without_splitting_marks_and_characters(unit):
    text, random = unit * (20_000 // len(unit)), Random(0)
    marks = [(start, start + 30) for start in random.sample(range(len(text) - 30), 300)]
    passages = list(split_passages(text, marks, [(0, len(text))]))
    assert (passages[0][0], passages[-1][1]) == (0, len(text))
    assert all(0 < end - start <= MAX_PASSAGE_LENGTH for start, end in passages)
    for (_, end), (start, _) in pairwise(passages):
        assert end == start
        assert end % len(unit) == 0 or text[end - 1] == " "
        assert not any(first < end < last for first, last in marks)


def test_a_boundary_avoids_a_link():
    assert next(split_passages("Go on. " * 1000, [], [(900, 2000)])) == (0, 2002)


@pytest.mark.parametrize(
    ("text", "lang", "expected"),
    [
        ("ID_1 سافرت المديرة", None, "rtl"),
        ("قال Halden Textiles", "ar-EG", "rtl"),
        ("قال Halden Textiles", "AR", "rtl"),
        ("قال is a word for said", "en", "ltr"),
        ("only Latin", "ar", "ltr"),
        ("", None, "ltr"),
    ],
)
def test_direction(text, lang, expected):
    assert detect_direction(text, lang) == expected
