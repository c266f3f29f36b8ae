"""The size of a training instance is bounded, whatever one sentence holds."""

from collections import Counter

import pytest
from allennlp.data import Vocabulary

from crossree_allennlp.data import CrossLingualLoader, DocumentReader, SyntaxIndexer, get_example
from crossree_allennlp.data.document_reader import MAX_TRAINING_WORDS
from crossree_allennlp.documents import Document
from crossree_allennlp.tasks.pairs import MAX_TRAINING_PAIRS
from tests.running import save


def create_document(word_count, **layers):
    """One sentence of one-letter words, whose tree is a chain."""
    sentence = {
        "tokens": [(2 * index, 2 * index + 1) for index in range(word_count)],
        "upos": ["X"] * word_count,
        "deprels": ["root"] + ["dep"] * (word_count - 1),
        "heads": list(range(word_count)),
    }
    return Document(text="a " * word_count, sentences=[sentence], **layers)


def create_entity(index, first, last):
    return {"id": index, "start": 2 * first, "end": 2 * last + 1, "type": "X"}


def build_loader(task, document, tmp_path):
    path = save([document], tmp_path / "train.jsonl")
    loader = CrossLingualLoader(
        DocumentReader(task, {"syntax": SyntaxIndexer()}), path, 1, target_data_path=path
    )
    loader.index_with(Vocabulary.from_instances(loader.iter_instances()))
    return loader


@pytest.mark.parametrize("task", ["relations", "arguments"])
def test_candidates_among_1000_entities_are_sampled_with_all_positives(task, tmp_path):
    entities = [create_entity(index, index // 5, index // 5 + index % 5) for index in range(1000)]
    relations = [{"head": index, "tail": 999 - index, "type": "R"} for index in range(300)]
    events = [
        {"start": 2 * index, "end": 2 * index + 1, "type": "E", "arguments": [{"entity": index, "role": "R"}]}
        for index in range(150)
    ]
    document = create_document(204, entities=entities, relations=relations, events=events)
    (batch,) = build_loader(task, document, tmp_path)
    source, target = batch["task_inputs"][task], batch["target"]["task_inputs"][task]
    assert len(source.pairs.unique(dim=0)) == len(source.pairs) == len(target.pairs) == MAX_TRAINING_PAIRS
    expected = (
        [[index, 999 - index] for index in range(300)]
        if task == "relations"
        else [[index, 150 + index] for index in range(150)]
    )
    assert source.pairs[source.gold[:, 1], :2].tolist() == expected


def test_a_sentence_of_10000_tokens_is_sliced(tmp_path):
    document = create_document(10_000, entities=[create_entity(0, 9_990, 9_991)])
    loader = build_loader("entities", document, tmp_path)
    for instances in (loader.instances, loader.target_instances):
        segments = [get_example(instance).segment for instance in instances]
        assert [token for segment in segments for token in segment.tokens] == document.sentences[0].tokens
        assert max(len(segment.tokens) for segment in segments) == MAX_TRAINING_WORDS
        assert all(segment.tree.heads == list(range(len(segment.tokens))) for segment in segments)
    tags = [tag for instance in loader.instances for tag in get_example(instance).gold["entities"].tags]
    assert tags == ["O"] * 9_990 + ["B-X", "I-X"] + ["O"] * 8
    (instance,) = DocumentReader("entities").read(tmp_path / "train.jsonl")
    assert len(instance["tokens"]) == 10_000  # for a model without a schema
    examples = get_example(loader.instances[0]).task_set.build_examples(document, Counter())
    assert [len(example.segment.tokens) for example in examples] == [1024] * 9 + [784]
