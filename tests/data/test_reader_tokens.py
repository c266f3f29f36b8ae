from collections import Counter

from crossree_allennlp.data import DocumentReader
from crossree_allennlp.documents import Document
from tests.running import save


def read_words(documents, tmp_path, **options):
    instances = DocumentReader("entities", **options).read(save(documents, tmp_path / "docs.jsonl"))
    return [
        (" ".join(instance["metadata"]["words"]), " ".join(instance["tags"].labels)) for instance in instances
    ]


def test_about_half_of_the_training_sentences_get_the_tokens_of_raw_text(tmp_path):
    entities = [{"id": 0, "start": 0, "end": 7, "type": "X"}]
    sentences = [{"tokens": [[0, 7], [8, 10]]}]
    documents = [Document(text=f"Orr-Val {n}", sentences=sentences, entities=entities) for n in range(10, 90)]
    counts = Counter(
        (words[:-3], tags) for words, tags in read_words(documents, tmp_path, also_rule_tokens=True)
    )
    assert counts.keys() == {("Orr-Val", "B-X O"), ("Orr - Val", "B-X I-X I-X O")}
    assert min(counts.values()) > 25


def test_tokens_are_split_at_gold_boundaries_only_on_request(tmp_path):
    documents = [Document(text="exMayor", entities=[{"id": 0, "start": 2, "end": 7, "type": "X"}])]
    assert read_words(documents, tmp_path) == [("exMayor", "B-X")]
    assert read_words(documents, tmp_path, fit_to_gold=True) == [("ex Mayor", "O B-X")]
