import itertools
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from crossree_allennlp.annotators import Annotator
from crossree_allennlp.annotators.cache import SentenceCache
from crossree_allennlp.documents import Sentence
from crossree_allennlp.utils.errors import InputError
from tests.annotators.helpers import annotated, document

TREE = {"upos": ["X"], "heads": [0], "deprels": ["root"]}


class OneWord(Annotator):
    batch_size = 3

    def __init__(self):
        self.batches = []

    def analyze(self, documents, trees):
        self.batches.append(documents)
        return [
            [
                Sentence(tokens=sentence.tokens, **TREE)
                for sentence in document.sentences or [Sentence(tokens=[(0, 1)])]
            ]
            for document in documents
        ]


def test_documents_stream_in_order_and_in_batches():
    annotator = OneWord()
    endless = (document("" if number % 4 == 0 else "a", id=number) for number in itertools.count())
    results = list(itertools.islice(annotator.annotate(endless, True), 8))
    assert [(result.id, len(result.sentences)) for result in results] == list(enumerate([0, 1, 1, 1] * 2))
    assert [[result.id for result in batch] for batch in annotator.batches] == [[1, 2, 3], [5, 6, 7]]


def test_what_is_given_is_kept_and_labels_are_withheld():
    sentences = [
        {"tokens": [[0, 1]], **TREE, "upos": ["NOUN"]},
        {"tokens": []},
        {"tokens": [[2, 3]], "upos": ["VERB"], "speaker": "Ana"},
    ]
    given = document("a b", sentences=sentences, entities=[{"id": "e", "start": 0, "end": 1}], genre="nw")
    annotator = OneWord()
    result = annotated(annotator, given)
    assert [sentence.upos for sentence in result.sentences] == [["NOUN"], [], ["VERB"]]
    assert all(sentence.has_tree for sentence in result.sentences)
    assert (result.sentences[2].speaker, result.genre, result.entities) == ("Ana", "nw", given.entities)
    ((seen,),) = annotator.batches
    assert (seen.entities, seen.sentences, seen.source_location) == (
        None,
        [Sentence(tokens=[(2, 3)])],
        given.source_location,
    )


def test_documents_that_need_nothing_skip_the_tool(tmp_path):
    code = """
import sys
from allennlp.common import Params
from crossree_allennlp.annotators import Annotator
from crossree_allennlp.documents import Document
documents = [Document(text=" \\n"), Document(text="a", sentences=[{"tokens": [[0, 1]]}])]
for settings in {"lang": "en", "model_dir": "m", "cache_dir": "c"}, {"type": "conllu", "path": "missing"}:
    results = Annotator.from_params(Params(settings)).annotate(documents, trees=False)
    assert [len(result.sentences) for result in results] == [0, 1]
assert "stanza" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True)
    assert not list(tmp_path.iterdir())


def test_cache_is_keyed_by_text_tokens_and_identity(tmp_path, monkeypatch):
    monkeypatch.setenv("CROSSREE_CACHE", str(tmp_path))
    cache, result = SentenceCache(), [Sentence(tokens=[(0, 1)], **TREE)]
    cache.put("tool", document("ab"), result)
    assert cache.get("tool", document("ab", id="other")) == result
    assert cache.get("other", document("ab")) is None
    assert cache.get("tool", document("ac")) is None
    assert cache.get("tool", document("ab", sentences=[{"tokens": [[0, 2]]}])) is None
    (entry,) = tmp_path.rglob("*.json")
    entry.write_text('[{"tok')
    assert cache.get("tool", document("ab")) is None


def test_writers_of_one_entry_never_expose_half_of_it(tmp_path):
    result = [Sentence(tokens=[(0, 1)] * 2000)]

    def write_and_read(_):
        cache = SentenceCache(str(tmp_path))
        cache.put("tool", document("a"), result)
        return cache.get("tool", document("a")) == result

    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(write_and_read, range(40)))


def test_cache_that_cannot_be_written_gives_a_hint(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match="CROSSREE_CACHE"):
        SentenceCache(str(tmp_path / "file")).put("tool", document("a"), [])
