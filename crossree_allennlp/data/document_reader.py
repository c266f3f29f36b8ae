"""The `documents` reader, which every corpus reader extends."""

import copy
import logging
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, count, islice
from typing import Any, Self
from zlib import crc32

from allennlp.common.checks import ConfigurationError
from allennlp.data import DatasetReader, Instance, TokenIndexer, Vocabulary
from allennlp.data.token_indexers import SingleIdTokenIndexer

from crossree_allennlp.annotators import Annotator, RuleAnnotator, StanzaAnnotator
from crossree_allennlp.data.fields import create_instance, get_example
from crossree_allennlp.data.indexers import LanguageIndexer, SyntaxIndexer
from crossree_allennlp.data.markers import split_by_head
from crossree_allennlp.data.namespaces import get_label_namespace, get_learned_tasks
from crossree_allennlp.data.subwords import validate_member_names
from crossree_allennlp.documents import Document, read_documents
from crossree_allennlp.documents.universal import find_non_universal_tags
from crossree_allennlp.formats.retokenization import cut_tokens, fit_to_annotation
from crossree_allennlp.segmentation.segmenter import find_token_boundaries
from crossree_allennlp.tasks import Schema, TaskSet, fit_schema
from crossree_allennlp.tasks.label_maps import map_labels
from crossree_allennlp.utils.errors import InputError

logger = logging.getLogger(__name__)

# Training reads a longer sentence in slices, which bounds the memory of a step.
MAX_TRAINING_WORDS = 256

_document_indices = count()


@DatasetReader.register("documents")
class DocumentReader(DatasetReader):
    """Reads a document file, or a list of them. An instance is a segment, however many candidates it has.

    Args:
        task: One task, or a joint model's list of tasks.
        token_indexers: By default `single_id`, under the name `tokens`.
        annotator: Adds the sentences that a document lacks, and its trees if an indexer is `syntax`. By
            default it is `stanza` for trees, and `rules` otherwise.
        symmetric: The relation types whose direction is ignored.
        max_instances: Stops reading after this many.
        fit_to_gold: Splits the tokens of labelled data at gold boundaries, and joins sentences that gold
            links cross. On dev and test data this lets the labels shape the input, as some papers do.
        also_rule_tokens: For training data: splits the tokens of about half the sentences as `rules` would,
            so that a tagger learns both the corpus's tokens and those of raw text.
        link_coverage: Links may cross as many sentence breaks as cover this fraction of the training data's
            links. With 0, they stay within a sentence.
        segment_words: The words of consecutive sentences to encode together, as each other's context. By
            default it is 384 if links cross sentences, and otherwise 0: one sentence at a time.
        markers: For `relations` or `arguments` alone, with the `word_pieces` indexer: the encoder reads the
            mentions in brackets. `mentions` marks them all in one instance; `heads` makes an instance for
            each head mention or trigger.
    """

    def __init__(
        self,
        task: str | list[str],
        token_indexers: dict[str, TokenIndexer] | None = None,
        annotator: Annotator | None = None,
        symmetric: list[str] | None = None,
        max_instances: int | None = None,
        fit_to_gold: bool = False,
        also_rule_tokens: bool = False,
        link_coverage: float = 0.0,
        segment_words: int | None = None,
        markers: str | None = None,
    ) -> None:
        super().__init__(max_instances=max_instances)
        self.task_set = TaskSet(task, symmetric or (), segment_words=segment_words)
        if not 0 <= link_coverage <= 1:
            raise ConfigurationError(f"link_coverage must be in [0, 1], got {link_coverage}")
        if markers not in (None, "mentions", "heads"):
            raise ConfigurationError(f"markers must be mentions or heads, got {markers!r}")
        if markers and task not in ("relations", "arguments"):
            raise ConfigurationError(f"markers need the single task relations or arguments, got {task!r}")
        self._link_coverage, self._markers = link_coverage, markers
        self._token_indexers = token_indexers or {"tokens": SingleIdTokenIndexer()}
        validate_member_names(self._token_indexers)
        indexers = self._token_indexers.values()
        self.needs_trees = any(isinstance(indexer, SyntaxIndexer) for indexer in indexers)
        self.annotator = annotator or (StanzaAnnotator() if self.needs_trees else RuleAnnotator())
        self._fit_to_gold = fit_to_gold
        self._also_rule_tokens = also_rule_tokens
        self._language_indexers = [indexer for indexer in indexers if isinstance(indexer, LanguageIndexer)]
        self._max_words: int | None = None

    def copy_for_tasks(self, task_set: TaskSet) -> Self:
        reader = copy.copy(self)
        reader.task_set = task_set
        return reader

    def fit_schema(self, documents: Iterable[Document]) -> Schema:
        return fit_schema(documents, self.task_set.tasks, self._link_coverage)

    def copy_for_training(self, schema: Schema | None = None) -> Self:
        """Return a copy with `schema`, which slices very long sentences."""
        reader = self.copy_for_tasks(self.task_set.copy_with_schema(schema or self.fit_schema([])))
        reader._max_words = MAX_TRAINING_WORDS
        return reader

    def read_documents(self, data_path: Any) -> Iterator[Document]:
        for path in list_paths(data_path):
            yield from self._read_corpus(path) if path is data_path else self.read_documents(path)

    def _read_corpus(self, data_path: Any) -> Iterable[Document]:
        return read_documents(data_path)

    def describe_path(self, data_path: Any) -> str:
        """Return the name of `data_path` for messages."""
        if isinstance(data_path, list):
            return ", ".join(map(self.describe_path, data_path))
        return str(data_path)

    def _read(self, file_path: Any) -> Iterator[Instance]:
        label_map = self.task_set.schema.label_map
        documents = (map_labels(document, label_map) for document in self.read_labelled_documents(file_path))
        return self.create_labelled_instances(documents, self.describe_path(file_path))

    def read_labelled_documents(self, data_path: Any) -> Iterator[Document]:
        """Yield the documents with their sentences. At least one must be annotated."""
        name, tasks = self.describe_path(data_path), self.task_set.name
        changes: Counter[str] = Counter()
        is_annotated: Counter[bool] = Counter()
        for document in self._annotate_documents(self.read_documents(data_path), name):
            is_annotated[self.task_set.is_annotated(document)] += 1
            fitted = fit_to_annotation(document, changes) if self._fit_to_gold else document
            yield _split_half_by_rules(fitted) if self._also_rule_tokens else fitted
        self.annotator.release_gpu_memory()
        if not is_annotated[True]:
            raise InputError(f"{name}: no document is annotated with {tasks}")
        if is_annotated[False]:
            logger.info("%s: documents without annotated %s: %d", name, tasks, is_annotated[False])
        log_counts(f"{name}: fitted to the gold", changes)

    def create_labelled_instances(self, documents: Iterable[Document], name: str) -> Iterator[Instance]:
        unreachable: Counter[str] = Counter()
        instances = (
            self._create_instances(document, unreachable, is_labelled=True) for document in documents
        )
        yield from islice(chain.from_iterable(instances), self.max_instances)
        log_counts(f"{name}: gold {self.task_set.name} that no model can reach", unreachable)

    def create_unlabelled_instances(self, documents: Iterable[Document], name: str) -> Iterator[Instance]:
        """The predicted layers are removed before anything else sees the documents."""
        for document in self._annotate_documents(self.remove_annotations(documents, name), name):
            yield from self._create_instances(document, Counter(), is_labelled=False)

    def remove_annotations(self, documents: Iterable[Document], name: str) -> Iterator[Document]:
        removed_counts: Counter[str] = Counter()
        yield from (self.task_set.remove_annotations(document, removed_counts) for document in documents)
        log_counts(f"{name}: removed along with the layer that they refer to", removed_counts)

    def _annotate_documents(self, documents: Iterable[Document], name: str) -> Iterator[Document]:
        unknown_tags: Counter[str] = Counter()
        for document in self.annotator.annotate(
            map(self.task_set.validate_inputs, documents), self.needs_trees
        ):
            if self.needs_trees:
                unknown_tags.update(find_non_universal_tags(document))
            for indexer in self._language_indexers if document.sentences else []:
                indexer.validate_document(document)
            yield document
        log_counts(f"{name}: tags that Universal Dependencies does not have, read as unknown", unknown_tags)

    def _create_instances(
        self, document: Document, unreachable: Counter[str], is_labelled: bool
    ) -> Iterator[Instance]:
        examples = self.task_set.build_examples(
            document, unreachable, next(_document_indices), self._max_words
        )
        for example in chain(*map(split_by_head, examples)) if self._markers == "heads" else examples:
            instance = create_instance(example, self.needs_trees, is_labelled, bool(self._markers))
            self.apply_token_indexers(instance)
            yield instance

    def report_coverage(self, name: str) -> None:
        """Call this once the instances of `name` are indexed."""
        for indexer in self._language_indexers:
            indexer.report_coverage(name)

    def apply_token_indexers(self, instance: Instance) -> None:
        instance["tokens"].token_indexers = self._token_indexers


def list_paths(data_path: Any) -> list[Any]:
    """A data path is one path, a list of data paths, or None."""
    if isinstance(data_path, list):
        return data_path
    return [] if data_path is None else [data_path]


def _split_half_by_rules(document: Document) -> Document:
    text, boundaries = document.text, find_token_boundaries(document.text)
    sentences = [
        cut_tokens(sentence, text, boundaries, Counter())
        if sentence.tokens and crc32(text[sentence.tokens[0][0] : sentence.tokens[-1][1]].encode()) % 2
        else sentence
        for sentence in document.sentences or []
    ]
    return document.replace(sentences=sentences)


def report_unseen_labels(instances: Iterable[Instance], vocab: Vocabulary, name: str) -> Iterator[Instance]:
    """Yield `instances`, then log their gold labels that training never saw."""
    known = {
        task: vocab.get_token_to_index_vocabulary(get_label_namespace(task))
        for task in get_learned_tasks(vocab)
    }
    unseen: Counter[str] = Counter()
    for instance in instances:
        for task, gold in get_example(instance).gold.items():
            if task in known:
                unseen.update(
                    label.removeprefix("B-") for label in gold.get_labels() if label not in known[task]
                )
        yield instance
    log_counts(f"{name}: gold with a label unseen in training, scored as missed", unseen)


def log_counts(heading: str, counts: Counter[str]) -> None:
    """Log the positive `counts`, if there are any."""
    if +counts:
        logger.info("%s: %s", heading, ", ".join(f"{n} {cause}" for cause, n in (+counts).most_common()))
