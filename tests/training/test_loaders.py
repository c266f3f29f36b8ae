from collections import Counter

import pytest
from allennlp.data import Vocabulary

from crossree_allennlp.data import (
    AceReader,
    CrossLingualLoader,
    DocumentReader,
    SyntaxIndexer,
    get_example,
)
from crossree_allennlp.data.namespaces import MENTION_TYPES
from crossree_allennlp.documents import Document
from tests.running import FIXTURES, save

ENGLISH, ARABIC = ({"lang": lang, "split": "train"} for lang in ("en", "ar"))


def loader(source=ENGLISH, reader=None, **options):
    result = CrossLingualLoader(reader or AceReader(task="triggers"), source, batch_size=16, **options)
    result.index_with(Vocabulary.from_instances(result.iter_instances()))
    return result


def sentences(batches):
    return [tuple(sentence["words"]) for batch in batches for sentence in batch["metadata"]]


def test_each_epoch_is_a_new_order_of_the_same_sentences_and_follows_the_seed():
    first, same_seed, other = loader(seed=1), loader(seed=1), loader(seed=2)
    epochs = [sentences(first), sentences(first)]
    assert epochs == [sentences(same_seed), sentences(same_seed)]
    assert epochs[0] not in (epochs[1], sentences(other))
    assert sorted(epochs[0]) == sorted(epochs[1]) == sorted(sentences(first.iter_source_batches()))


def test_the_target_cycle_runs_on_across_epochs():
    paired = loader(target_data_path=ARABIC, target_batch_size=5)
    seen = Counter(sentences(batch["target"] for _ in range(3) for batch in paired))
    assert seen.total() == 3 * 12 * 5
    assert (len(seen), max(seen.values())) == (144, 2)


def test_smaller_fractions_are_whole_documents_inside_the_larger_ones():
    def count_documents(fraction):
        instances = loader(source_fraction=fraction).iter_instances()
        return Counter(get_example(instance).document.id for instance in instances)

    quarter, half, whole = map(count_documents, (0.25, 0.5, 1))
    assert (len(quarter), len(half), len(whole)) == (6, 12, 24)
    assert quarter.items() <= half.items() <= whole.items()


@pytest.mark.parametrize(
    ("namespace", "target_only"), [("relations_labels", "Haunts"), (MENTION_TYPES, "GHOST")]
)
def test_inventories_come_from_the_source_alone(data, namespace, target_only):
    def build_inventory(**options):
        instances = loader(data / "en.train.jsonl", DocumentReader("relations"), **options).iter_instances()
        return Vocabulary.from_instances(instances).get_token_to_index_vocabulary(namespace)

    assert target_only in (FIXTURES / "awkward.jsonl").read_text()
    assert build_inventory(target_data_path=FIXTURES / "awkward.jsonl") == build_inventory() != {}


def test_tags_outside_universal_dependencies_are_counted(tmp_path, caplog):
    sentence = {
        "tokens": [[0, 1], [1, 2]],
        "heads": [0, 1],
        "upos": ["noun", "NN"],
        "deprels": ["ROOT", "dobj"],
    }
    path = save([Document(text="ab", sentences=[sentence], events=[])], tmp_path / "docs.jsonl")
    with caplog.at_level("INFO"):
        list(DocumentReader("triggers", {"syntax": SyntaxIndexer()}).read(path))
    assert caplog.messages[0].endswith("read as unknown: 1 NN, 1 dobj")
