"""Data loaders. They read their data when built, so that bad data is rejected before an encoder is loaded."""

import logging
import math
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from itertools import chain, count, cycle, islice
from pathlib import Path
from typing import Any

import torch
from allennlp.common.checks import ConfigurationError
from allennlp.common.util import lazy_groups_of
from allennlp.data import DataLoader, DatasetReader, Instance, TensorDict, Vocabulary

from crossree_allennlp.data.batching import iter_batches_by_length
from crossree_allennlp.data.document_reader import DocumentReader, list_paths, report_unseen_labels
from crossree_allennlp.data.fields import TaskInputsField, collate_instances, get_example
from crossree_allennlp.data.layout import move_batch
from crossree_allennlp.data.namespaces import get_schema
from crossree_allennlp.data.streams import Shard, create_rng
from crossree_allennlp.data.teacher_files import read_teacher_files
from crossree_allennlp.data.training_corpora import InitialState, read_training_data
from crossree_allennlp.data.unlinked_types import warn_of_unlinked_types
from crossree_allennlp.tasks.label_maps import map_labels, read_label_map
from crossree_allennlp.tasks.scored_annotations import ScoredAnnotations
from crossree_allennlp.utils.errors import InputError

logger = logging.getLogger(__name__)

# Beside a whole source corpus, an epoch repeats the target labels at most this often.
_MAX_REPEAT_COUNT = 10


class InMemoryLoader(DataLoader):
    """Holds `instances`, which `reader` has read from `data_path`."""

    def __init__(self, reader: DatasetReader, data_path: Any, instances: list[Instance]) -> None:
        self.instances = instances
        self._reader = reader
        self._name = reader.describe_path(data_path) if isinstance(reader, DocumentReader) else str(data_path)
        self._device = torch.device("cpu")

    def iter_instances(self) -> Iterator[Instance]:
        return iter(self.instances)

    def index_with(self, vocab: Vocabulary) -> None:
        self.vocab = vocab
        for instance in self.iter_instances():
            instance.index_fields(vocab)
        if isinstance(self._reader, DocumentReader):
            self._reader.report_coverage(self._name)

    def set_target_device(self, device: torch.device) -> None:
        self._device = device

    def load_batches(self, host_batches: Iterable[TensorDict]) -> Iterator[TensorDict]:
        """Yield the batches on the target device. For a GPU, a thread prepares the next one meanwhile."""
        batches = (move_batch(batch, self._device) for batch in host_batches)
        if self._device.type != "cuda":
            yield from batches
            return
        with ThreadPoolExecutor(1, initializer=torch.cuda.set_device, initargs=(self._device,)) as executor:
            pending = executor.submit(next, batches, None)
            while (batch := pending.result()) is not None:
                pending = executor.submit(next, batches, None)
                yield batch

    def group_instances(self, instances: list[Instance]) -> list[list[Instance]]:
        """Return batches for a pass without gradient."""
        return list(iter_batches_by_length(instances, self.vocab, device=self._device))

    def collate_groups(
        self, groups: Iterable[list[Instance]], names: list[str] | None = None
    ) -> Iterator[TensorDict]:
        return self.load_batches(collate_instances(group, names) for group in groups)


@DataLoader.register("scoring")
class ScoringLoader(InMemoryLoader):
    """Batches dev and test data by length, as prediction does. Of several files, each is also scored alone.

    Args:
        reader: Supplied by AllenNLP, like `data_path`.
        batch_size: The maximum number of segments in a batch, if any.
    """

    def __init__(self, reader: DocumentReader, data_path: Any, batch_size: int | None = None) -> None:
        paths = list_paths(data_path)
        corpora = [list(reader.read_labelled_documents(path)) for path in paths]
        self.documents = list(chain.from_iterable(corpora))
        names = _name_corpora(paths)
        self._corpus_names = [name for name, corpus in zip(names, corpora, strict=True) for _ in corpus]
        super().__init__(reader, data_path, [])
        self._batch_size = batch_size

    def iter_instances(self) -> Iterator[Instance]:
        """Before `index_with`, the training data's schema is unknown, so these are single sentences."""
        return iter(self.instances or self._reader.create_labelled_instances(self.documents, self._name))

    def index_with(self, vocab: Vocabulary) -> None:
        schema = get_schema(vocab)
        reader = self._reader.copy_for_tasks(self._reader.task_set.copy_with_schema(schema))
        documents = [map_labels(document, schema.label_map) for document in self.documents]
        name_by_document = dict(zip(map(id, documents), self._corpus_names, strict=True))
        instances = reader.create_labelled_instances(documents, self._name)
        self.instances = list(report_unseen_labels(instances, vocab, self._name))
        for example in map(get_example, self.instances):
            example.corpus_name = name_by_document[id(example.document)]
        super().index_with(vocab)

    @cached_property
    def _groups(self) -> list[list[Instance]]:
        return list(iter_batches_by_length(self.instances, self.vocab, self._batch_size, self._device))

    def __len__(self) -> int:
        return len(self._groups)

    def __iter__(self) -> Iterator[TensorDict]:
        return self.collate_groups(self._groups)


class TrainingLoader(InMemoryLoader):
    """An epoch is one pass over `instances`, in an order that follows from the seed and the epoch.

    Every worker gets `batch_size` instances in each step. With `target_instances`, each batch from
    `first_target_epoch` on also holds a batch of those, under the key `target`.
    """

    def __init__(
        self, reader: DatasetReader, data_path: Any, instances: list[Instance], batch_size: int, seed: int
    ) -> None:
        super().__init__(reader, data_path, instances)
        self.target_instances: list[Instance] = []
        self._repeated_instances: list[Instance] = []  # the further occurrences in an epoch
        self.teacher_annotations: dict[str, ScoredAnnotations] = {}  # by the target documents' text
        self.first_target_epoch = 0
        self._batch_size = self._target_batch_size = batch_size
        self._seed = seed
        self._shard = Shard.from_process_group()
        self._epoch = -1

    def __len__(self) -> int:
        instance_count = len(self.instances) + len(self._repeated_instances)
        return math.ceil(instance_count / (self._batch_size * self._shard.world_size))

    def __iter__(self) -> Iterator[TensorDict]:
        """For AllenNLP's own trainer, which also iterates through the epochs that recovery skips."""
        self._epoch += 1
        return self.iter_epoch(self._epoch)

    def iter_instances(self) -> Iterator[Instance]:
        return chain(self.instances, self.target_instances)

    def iter_epoch(self, epoch: int, first_batch: int = 0) -> Iterator[TensorDict]:
        instances = self.instances + self._repeated_instances
        shuffled = create_rng(self._seed, "order", epoch).sample(instances, len(instances))
        steps = islice(lazy_groups_of(shuffled, self._batch_size * self._shard.world_size), first_batch, None)
        batches: Iterable[TensorDict] = map(self._collate_shard, steps)
        if self.target_instances and epoch >= self.first_target_epoch:
            targets = map(self._collate_shard, self._iter_target_steps(epoch * len(self) + first_batch))
            batches = (batch | {"target": target} for batch, target in zip(batches, targets, strict=False))
        return self.load_batches(batches)

    def _iter_target_steps(self, first_step: int) -> Iterator[list[Instance]]:
        """Yield all workers' target instances for each step from `first_step` on, in endless cycles."""
        instances, size = self.target_instances, len(self.target_instances)
        step_size = min(self._target_batch_size, size) * self._shard.world_size
        first_cycle, offset = divmod(first_step * step_size, size)
        cycles = (create_rng(self._seed, "target", n).sample(instances, size) for n in count(first_cycle))
        return lazy_groups_of(islice(chain.from_iterable(cycles), offset, None), step_size)

    def _collate_shard(self, instances: list[Instance]) -> TensorDict:
        return collate_instances(self._shard.select_items(instances))

    def iter_source_batches(self) -> Iterator[TensorDict]:
        """Yield this worker's part of one pass over the source instances."""
        groups = self.group_instances(self.instances)
        return self.collate_groups(groups[self._shard.rank :: self._shard.world_size])

    def get_target_instances(self, epochs: range) -> list[Instance]:
        """Return the distinct target instances that any worker gets in `epochs`."""
        if not self.target_instances:
            return []
        steps = islice(self._iter_target_steps(epochs.start * len(self)), len(epochs) * len(self))
        return list({id(instance): instance for step in steps for instance in step}.values())


@DataLoader.register("shuffled")
class ShuffledLoader(TrainingLoader):
    """For any reader. Unlike AllenNLP's loaders, it gives all workers the same number of steps."""

    def __init__(self, reader: DatasetReader, data_path: Any, batch_size: int, seed: int = 0) -> None:
        # AllenNLP would distribute the instances among the workers, and so split documents and scores.
        reader._set_distributed_info(None)
        super().__init__(reader, data_path, list(reader.read(data_path)), batch_size, seed)


@DataLoader.register("unlabelled")
class UnlabelledLoader(TrainingLoader):
    """Shuffled batches of unlabelled segments."""

    def __init__(self, reader: DocumentReader, data_path: Any, batch_size: int, seed: int = 0) -> None:
        super().__init__(
            reader, data_path, _read_unlabelled(reader.copy_for_training(), data_path), batch_size, seed
        )


@DataLoader.register("cross_lingual")
class CrossLingualLoader(TrainingLoader):
    """Labelled segments, and unlabelled target segments from a cycle that runs on across epochs.

    Args:
        reader: Supplied by AllenNLP, like `data_path`, in which each element of a list is a corpus.
        batch_size: Labelled sentences in a step; on average, if a segment has several.
        target_data_path: The unlabelled data, if any.
        target_batch_size: Target sentences in a step; by default `batch_size`.
        source_fraction: The fraction of the source documents to train on. Under one seed, a smaller
            fraction is a subset of every larger one.
        seed: Determines that subset and the order.
        teacher_paths: For `distillation`: files of the target documents with scored predictions. `allennlp
            train` also takes archives here, or else trains a teacher on each of `teacher_encoders`.
        target_labels_path: Labelled target documents, which are shuffled among the source's.
        target_labels_weight: The target-labelled sentences of an epoch for each source sentence. They are
            repeated to reach it, at most 10 times.
        target_labels_sentences: For continued training. If set, the target labels are repeated to this many
            sentences in an epoch, at least twice, and the source is sampled to give them their weight.
        label_map_path: A JSON file that renames or drops labels, in the dev and test data too.
        initial_state: Supplied by `allennlp train`, for a config with an `init_archive`.
    """

    def __init__(
        self,
        reader: DocumentReader,
        data_path: Any,
        batch_size: int,
        target_data_path: Any = None,
        target_batch_size: int | None = None,
        source_fraction: float = 1.0,
        seed: int = 0,
        teacher_paths: list[str] | None = None,
        target_labels_path: Any = None,
        target_labels_weight: float = 0.25,
        target_labels_sentences: int | None = None,
        label_map_path: str | None = None,
        initial_state: InitialState | None = None,
    ) -> None:
        if not 0 < source_fraction <= 1:
            raise ConfigurationError(f"source_fraction must be in (0, 1], got {source_fraction}")
        if target_labels_weight <= 0:
            raise ConfigurationError(f"target_labels_weight must be above 0, got {target_labels_weight}")
        label_map = read_label_map(label_map_path) if label_map_path else {}
        reader, source, target_labels = read_training_data(
            reader, data_path, target_labels_path, label_map, source_fraction, seed, initial_state
        )
        epoch_source, repeat_count = _balance_streams(
            source, target_labels, target_labels_weight, target_labels_sentences, seed
        )
        labelled = epoch_source[: len(source)] + target_labels
        paths = list_paths(data_path) + list_paths(target_labels_path)
        super().__init__(reader, paths, labelled, _count_segments(batch_size, labelled), seed)
        self._repeated_instances = epoch_source[len(source) :] + target_labels * (repeat_count - 1)
        if not (labelled if initial_state else has_labels(labelled, *reader.task_set.tasks)):
            raise InputError(f"{self._name}: has no {reader.task_set.name} to learn from")
        target = _read_unlabelled(reader, target_data_path) if target_data_path else []
        for instance in target:
            instance.add_field("task_inputs", TaskInputsField(get_example(instance), is_labelled=False))
        if target:
            if teacher_paths:
                unlabelled = [get_example(instance).document for instance in target]
                self.teacher_annotations = read_teacher_files(
                    teacher_paths, unlabelled, reader.task_set.tasks
                )
            self.target_instances = target
            self._target_batch_size = _count_segments(target_batch_size or batch_size, target)
            self._name += f" and {reader.describe_path(target_data_path)}"
        logger.info(
            "Training on %d labelled and %d unlabelled sentences", *map(_count_sentences, (labelled, target))
        )
        if target_labels:
            logger.info(
                "Target labels: %d of those sentences, each read %d times in an epoch",
                _count_sentences(target_labels),
                repeat_count,
            )

    def index_with(self, vocab: Vocabulary) -> None:
        super().index_with(vocab)
        warn_of_unlinked_types(vocab)

    def filter_by_task(self, task: str) -> None:
        """Keep the labelled segments that are annotated for `task`."""
        self.instances, self._repeated_instances = (
            [instance for instance in instances if task in get_example(instance).gold]
            for instances in (self.instances, self._repeated_instances)
        )


@DataLoader.register("paired")
class PairedLoader(TrainingLoader):
    """Source and target batches from any dataset reader.

    Args:
        reader: Supplied by AllenNLP, like `data_path`.
        batch_size: Instances of each language in a step.
        target_data_path: Read by the same reader.
        target_fields: The fields that target instances keep, so that their labels reach neither the
            vocabulary nor the model; by default `["tokens"]`.
        seed: Determines the order.
    """

    def __init__(
        self,
        reader: DatasetReader,
        data_path: Any,
        batch_size: int,
        target_data_path: Any,
        target_fields: list[str] | None = None,
        seed: int = 0,
    ) -> None:
        super().__init__(reader, data_path, _read_non_empty(reader, data_path), batch_size, seed)
        self._shard = Shard()  # a stock reader has already given each worker its part
        names, target = target_fields or ["tokens"], _read_non_empty(reader, target_data_path)
        if not target[0].fields.keys() >= set(names):
            raise ConfigurationError(
                f"target_fields must be among {', '.join(target[0].fields)}, got {names}"
            )
        self.target_instances = [Instance({name: instance[name] for name in names}) for instance in target]

    def group_instances(self, instances: list[Instance]) -> list[list[Instance]]:
        return list(lazy_groups_of(instances, self._batch_size))


def _name_corpora(paths: list[Any]) -> list[str | None]:
    """Name several data paths by language (`ar.test.jsonl` is `ar`), or else by directory."""
    locations = [Path(str(path.get("lang") if isinstance(path, dict) else path)) for path in paths]
    languages: list[str | None] = [location.name.partition(".")[0] for location in locations]
    directories: list[str | None] = [location.parent.name for location in locations]
    distinct = (names for names in (languages, directories) if 1 < len(set(names)) == len(paths))
    return next(distinct, [None] * len(paths))


def _balance_streams(
    source: list[Instance], target_labels: list[Instance], weight: float, min_sentences: int | None, seed: int
) -> tuple[list[Instance], int]:
    """Return an epoch's source segments, and how often it reads each of `target_labels`."""
    if not (target_count := _count_sentences(target_labels)):
        return source, 1
    if min_sentences is None:
        return source, min(max(round(weight * _count_sentences(source) / target_count), 1), _MAX_REPEAT_COUNT)
    repeat_count = max(round(min_sentences / target_count), 2)
    shuffled = create_rng(seed, "replay").sample(source, len(source))
    sample_size = _count_segments(round(repeat_count * target_count / weight), source)
    return list(islice(cycle(shuffled), sample_size)), repeat_count


def _count_sentences(instances: list[Instance]) -> int:
    return sum(len(get_example(instance).segment.sentence_starts) for instance in instances)


def _count_segments(sentence_count: int, instances: list[Instance]) -> int:
    """Return the number of `instances` that on average hold `sentence_count` sentences."""
    return max(1, round(sentence_count * len(instances) / max(_count_sentences(instances), 1)))


def has_labels(instances: Iterable[Instance], *tasks: str) -> bool:
    """Return True if any instance has a gold item of one of `tasks`."""
    examples = map(get_example, instances)
    return any(
        example.gold[task].get_labels() for example in examples for task in tasks if task in example.gold
    )


def _read_non_empty(reader: DatasetReader, data_path: Any) -> list[Instance]:
    try:
        instances = list(reader.read(data_path))
    except FileNotFoundError:
        raise InputError(f"{data_path}: no such file") from None
    if not instances:
        raise InputError(f"{data_path}: has no instances")
    return instances


def _read_unlabelled(reader: DocumentReader, data_path: Any) -> list[Instance]:
    name = reader.describe_path(data_path)
    instances = reader.create_unlabelled_instances(reader.read_documents(data_path), name)
    usable = [instance for instance in instances if get_example(instance).segment.tokens]
    reader.annotator.release_gpu_memory()
    if usable:
        return usable
    raise InputError(f"{name}: has no sentence with a candidate for {reader.task_set.name}")
