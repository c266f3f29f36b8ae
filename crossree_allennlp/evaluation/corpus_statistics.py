"""Counts the items and labels of a corpus, and the gold that a model trained on it cannot predict."""

import pickle
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from tempfile import TemporaryFile, gettempdir
from typing import TYPE_CHECKING

from crossree_allennlp.documents import Document
from crossree_allennlp.documents.layers import TASKS, get_item_labels, get_items, shows_annotation
from crossree_allennlp.formats.inputs import CorpusPartition
from crossree_allennlp.utils.errors import translate_disk_full_error

if TYPE_CHECKING:
    from crossree_allennlp.tasks import Schema

ITEMS = ("documents", "sentences", "tokens", "entities", "relations", "events", "arguments")
_TASK_ORDER = ("entities", "relations", "triggers", "arguments")
UNTYPED = "(no type)"

# A language and a split.
type PartitionKey = tuple[str | None, str]


@dataclass
class Stats:
    """The statistics of one language and split. A task that no document annotates has no key.

    Args:
        by_kind: The counts of `ITEMS` by ERE variant, as Light and Rich ERE have separate published totals.
        labels: The label counts by task.
        reachable: By task, the number of distinct gold items that a model can predict.
        unreachable: By task and cause, the number of other distinct gold items.
        without_sentences: The number of documents without `sentences`.
    """

    by_kind: dict[str | None, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    labels: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    reachable: Counter[str] = field(default_factory=Counter)
    unreachable: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    without_sentences: int = 0

    @property
    def counts(self) -> Counter[str]:
        return sum_counts(self.by_kind.values())

    def add_document(self, document: Document) -> bool:
        """Return True if `document` has any gold item."""
        kind = getattr(document, "ere", None)
        self.by_kind[kind if isinstance(kind, str) else None].update(count_items(document))
        self.without_sentences += document.sentences is None
        for task in _TASK_ORDER:
            if shows_annotation(document, task):
                self.labels[task].update(label or UNTYPED for label in get_item_labels(document, task))
        return any(get_items(document, task) for task in TASKS)


def sum_counts(counts: Iterable[Counter[str]]) -> Counter[str]:
    """Unlike `+`, this keeps a count of 0, which means "annotated, none"."""
    total: Counter[str] = Counter()
    for counter in counts:
        total.update(counter)
    return total


def count_items(document: Document) -> dict[str, int]:
    """Count each of `ITEMS` that the document has or annotates."""
    counts = {"documents": 1}
    if document.sentences is not None:
        counts["sentences"] = len(document.sentences)
        counts["tokens"] = sum(len(sentence.tokens) for sentence in document.sentences)
    for task in _TASK_ORDER:
        if shows_annotation(document, task):
            counts["events" if task == "triggers" else task] = len(get_items(document, task))
    return counts


def gather_stats(
    partitions: Iterable[CorpusPartition], link_coverage: float
) -> tuple[dict[PartitionKey, Stats], Schema]:
    """Return the statistics, and the schema of the train splits (of all documents, if there is none)."""
    stats: dict[PartitionKey, Stats] = defaultdict(Stats)
    # The input is read once, as it may be a pipe.
    with translate_disk_full_error(gettempdir()), TemporaryFile() as spool:
        spooled_counts: Counter[str] = Counter()
        for partition in partitions:
            for document in partition.documents:
                key = document.lang or partition.lang, partition.split
                if stats[key].add_document(document):
                    pickle.dump((key, _add_missing_sentences(document)), spool)
                    spooled_counts[partition.split] += 1

        def read_spool() -> Iterator[tuple[PartitionKey, Document]]:
            spool.seek(0)
            return (pickle.load(spool) for _ in range(spooled_counts.total()))

        def read_training_documents() -> Iterator[Document]:
            has_train_split = "train" in spooled_counts
            return (document for key, document in read_spool() if key[1] == "train" or not has_train_split)

        # Imported here, since they import numpy, which would slow the start of every subcommand.
        from crossree_allennlp.evaluation.reachability import ReachabilityChecker
        from crossree_allennlp.tasks import fit_schema

        schema = fit_schema(read_training_documents(), [*TASKS, "coreference"], link_coverage)
        checker = ReachabilityChecker(schema, read_training_documents())
        for key, document in read_spool():
            for task, reachable_count, causes in checker.count_gold(document):
                stats[key].reachable[task] += reachable_count
                stats[key].unreachable[task].update(causes)
    return dict(stats), schema


def _add_missing_sentences(document: Document) -> Document:
    """Segment `document` as the general configs do."""
    if document.sentences is not None:
        return document
    from crossree_allennlp.segmentation.segmenter import split_sentences

    return document.replace(sentences=split_sentences(document.text, chinese_words=True, lang=document.lang))
