import numpy as np
import pytest
import torch
from allennlp.data import Vocabulary
from allennlp.data.data_loaders import MultiProcessDataLoader, SimpleDataLoader
from allennlp.data.token_indexers import SingleIdTokenIndexer

from crossree_allennlp.data import DocumentReader, SyntaxIndexer, WordPieceIndexer, collate_instances
from crossree_allennlp.documents.layers import TASKS
from tests.running import FIXTURES


def assert_equal(actual, expected):
    assert type(actual) is type(expected)
    if isinstance(expected, dict):
        assert actual.keys() == expected.keys()
        for key in expected:
            assert_equal(actual[key], expected[key])
    elif isinstance(expected, tuple):
        for pair in zip(actual, expected, strict=True):
            assert_equal(*pair)
    elif isinstance(expected, torch.Tensor | np.ndarray):
        np.testing.assert_array_equal(actual, expected, strict=True)
    else:
        assert actual == expected


@pytest.mark.parametrize("tasks", [*TASKS, list(TASKS)], ids=[*TASKS, "joint"])
@pytest.mark.parametrize("loader_name", ["simple", "multiprocess"])
def test_allennlps_loaders_collate_as_collate_instances(tasks, loader_name, tiny_encoder):
    indexers = {
        "words": WordPieceIndexer(str(tiny_encoder), max_length=12),
        "syntax": SyntaxIndexer(),
        "ids": SingleIdTokenIndexer(),
    }
    reader, path = DocumentReader(tasks, indexers), FIXTURES / "awkward.jsonl"
    instances = list(reader.read(path))
    vocab = Vocabulary.from_instances(instances)
    for instance in instances:
        instance.index_fields(vocab)
    if loader_name == "simple":
        loader = SimpleDataLoader(list(reader.read(path)), 4)
    else:
        loader = MultiProcessDataLoader(reader, path, batch_size=4, quiet=True)
    loader.index_with(vocab)
    for start, actual in zip(range(0, len(instances), 4), loader, strict=True):
        expected = collate_instances(instances[start : start + 4])
        for batch in (actual, expected):
            batch["metadata"] = [metadata["words"] for metadata in batch["metadata"]]
        assert_equal(actual, expected)
