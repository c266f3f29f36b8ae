import random

from crossree_allennlp.documents import make_document


def document(text, **fields):
    return make_document({"id": "d", "text": text, **fields}, "docs.jsonl, line 1")


def annotated(annotator, document, trees=True):
    """The result, checked as if it were read from a file."""
    (result,) = annotator.annotate([document], trees)
    return make_document(result.model_dump(), "the result")


def words(document):
    return [[document.text[start:end] for start, end in sentence.tokens] for sentence in document.sentences]


def odd_texts(count):
    """Seeded strings of words, marks and awkward white space."""
    rng = random.Random(0)
    parts = [
        "Ana",
        "vio",
        "мир",
        "9,5",
        "http://a/b",
        "\r\n\r\n",
        "e\u0301",
        "& ",
        *" \n\t\u00a0\u2028.,'|«😀工",
    ]
    return ["".join(rng.choices(parts, k=rng.randint(1, 25))) for _ in range(count)]


def assert_covers(document):
    """The document is valid, and its tokens hold all of its text but the white space."""
    forms = [word for sentence in words(make_document(document.model_dump(), "result")) for word in sentence]
    assert "".join(forms) == "".join(document.text.split())
