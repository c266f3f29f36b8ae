"""The tasks of one model, on the same segments: spans first, then the pairs among them."""

import copy
from collections import Counter
from collections.abc import Collection, Iterable
from typing import Self

from crossree_allennlp.documents import Document
from crossree_allennlp.documents.layers import TASKS, is_annotated
from crossree_allennlp.tasks.examples import Example, Predictions
from crossree_allennlp.tasks.mentions import Mention, align_mentions, join_mentions
from crossree_allennlp.tasks.pairs import group_listed_pairs
from crossree_allennlp.tasks.registry import ALL_TASKS, PAIR_TASKS, SPAN_TASKS
from crossree_allennlp.tasks.schema import Schema
from crossree_allennlp.tasks.segments import Segment, group_sentences, iter_sentences
from crossree_allennlp.tasks.spans import SpanExample
from crossree_allennlp.utils.errors import InputError

# The default size of a segment's main part, if links cross sentences.
SEGMENT_WORDS = 384


class TaskSet:
    """Builds a model's examples from documents, and writes its predictions back.

    Args:
        tasks: One task, whose input layers every document must have, or a list of tasks, each of which is
            predicted where its inputs are available.
        symmetric: The relation types whose direction is ignored.
        keep: The layers to take from the documents that have them.
        schema: What may be predicted; by default flat spans, and links within a sentence.
        segment_words: The words of consecutive sentences to encode together. By default it is 0, for one
            sentence at a time, unless `schema` has links across sentences.
    """

    def __init__(
        self,
        tasks: str | Collection[str],
        symmetric: Collection[str] = (),
        keep: Collection[str] = (),
        schema: Schema | None = None,
        segment_words: int | None = None,
    ) -> None:
        self.is_joint = not isinstance(tasks, str)
        requested = [tasks] if isinstance(tasks, str) else tasks
        known = ALL_TASKS if self.is_joint else TASKS
        if unknown := {*requested, *keep} - known.keys():
            raise InputError(f"unknown task {min(unknown)!r}; the tasks are {', '.join(known)}")
        self.tasks = [task for task in ALL_TASKS if task in requested]
        self.name = " or ".join(task for task in self.tasks if task in TASKS)
        self.symmetric = frozenset(symmetric)
        self.schema = schema or Schema()
        self.segment_words = segment_words
        # Keeping relations or arguments also keeps the layers that they refer to.
        self._keep = {layer for task in keep for layer in (task, *ALL_TASKS[task].input_layers)}
        if not self.is_joint and self.name in self._keep:
            raise InputError(f"this model replaces the {self.name}, so it cannot keep {', '.join(keep)}")

    def copy_with_schema(self, schema: Schema) -> Self:
        task_set = copy.copy(self)
        task_set.schema = schema
        return task_set

    def is_annotated(self, document: Document) -> bool:
        return any(is_annotated(document, task) for task in self.tasks)

    def validate_inputs(self, document: Document) -> Document:
        """Return `document`, unless it lacks a layer that a single pair task needs."""
        if not self.is_joint and self.name in PAIR_TASKS:
            PAIR_TASKS[self.name].validate_inputs(document)
            if self.schema.needs_listed_pairs and document.pairs is None and len(document.entities or []) > 1:
                raise InputError(
                    f"{document.source_location}: has no `pairs`. Every pair in this model's training data "
                    "held a relation, so it cannot tell which entities are related: list them in `pairs`, "
                    "or train on data that has unrelated pairs too"
                )
        return document

    def _find_replaced_tasks(self, document: Document) -> list[str]:
        replaced: list[str] = []
        for task in self.tasks:
            is_kept = (task in self._keep or task not in TASKS) and is_annotated(document, task)
            if not is_kept or any(layer in replaced for layer in ALL_TASKS[task].input_layers):
                replaced.append(task)
        return replaced

    def remove_annotations(self, document: Document, removed_counts: Counter[str]) -> Document:
        """Remove the layers to predict, and count the removed items that no task restores."""
        for task in reversed(self._find_replaced_tasks(document)):
            document = ALL_TASKS[task].remove_annotations(document, removed_counts)
        return document

    def build_examples(
        self,
        document: Document,
        unreachable: Counter[str],
        document_index: int = 0,
        max_words: int | None = None,
    ) -> list[Example]:
        """Return the segments with something to predict, and count the gold that none of them holds.

        A sentence of more than `max_words` is sliced. A document without any such segment gets one empty
        example, so that it is still scored and written.
        """
        predicted = self._find_replaced_tasks(document)
        if self.is_joint:
            available = {layer for layer in SPAN_TASKS if layer in predicted or is_annotated(document, layer)}
            predicted = [task for task in predicted if available.issuperset(ALL_TASKS[task].input_layers)]
            if self.schema.needs_listed_pairs and (document.pairs is None or "entities" in predicted):
                predicted = [task for task in predicted if task != "relations"]
        sentences = list(iter_sentences(document, max_words or self.schema.max_sentence_words))
        distance = self.schema.max_distance
        segment_words = SEGMENT_WORDS * bool(distance) if self.segment_words is None else self.segment_words
        lengths = [len(sentence.tokens) for sentence in sentences]
        examples, slices = [], []
        for sentence_range, context_count in group_sentences(lengths, segment_words, distance):
            slices.append(slice(sentence_range.start, sentence_range.stop))
            segment = Segment.join_sentences(sentences[slices[-1]], context_count)
            examples.append(Example(self, document, document_index, segment, predicted))
        input_layers = {layer for task in self.tasks for layer in ALL_TASKS[task].input_layers}
        for layer in input_layers:
            mentions = align_mentions(document, layer, sentences, self.schema.label_map.get(layer, {}))
            for example, indices in zip(examples, slices, strict=True):
                example.mentions[layer] = join_mentions(mentions[indices], example.segment.sentence_starts)
        if "entities" in input_layers:
            entities = [example.mentions["entities"] for example in examples]
            for example, pairs in zip(examples, group_listed_pairs(document, entities), strict=True):
                example.listed_pairs = pairs

        for task in self.tasks:
            if not all(is_annotated(document, layer) for layer in (task, *ALL_TASKS[task].input_layers)):
                continue
            causes: Counter[str] = Counter()
            if task in SPAN_TASKS:
                max_width = self.schema.get_max_width(task) if task in self.schema.nested_tasks else None
                targets = SPAN_TASKS[task].build_examples(document, sentences, max_width, causes)
                for example, indices in zip(examples, slices, strict=True):
                    example.gold[task] = SpanExample.join_examples(targets[indices])
            else:
                causes["across sentences or outside `pairs`"] = self._add_links(task, document, examples)
            unreachable.update(
                {f"{task} {cause}" if self.is_joint else cause: n for cause, n in causes.items()}
            )

        if not self.is_joint and self.name in PAIR_TASKS:
            examples = [
                example for example in examples if len(example.build_candidates(self.name, {}).candidates)
            ]
        no_mentions: dict[str, list[Mention]] = {layer: [] for layer in input_layers}
        return examples or [Example(self, document, document_index, Segment([]), predicted, no_mentions)]

    def _add_links(self, task: str, document: Document, examples: list[Example]) -> int:
        """Set the gold of the pair task `task`, and return the number of its links that are no candidate."""
        gold, missed = PAIR_TASKS[task].get_gold(document), set(PAIR_TASKS[task].iter_links(document))
        symmetric = self.symmetric if task == "relations" else ()
        for head, tail, label in missed:
            if label in symmetric:
                gold[tail][head].add(label)
        for example in examples:
            example.gold_links[task] = gold
            pairs = example.build_labelled_candidates(task, {})
            for (head_index, tail_index), labels in (pairs.labels or {}).items():
                head, tail = pairs.mentions[head_index].span, pairs.mentions[tail_index].span
                missed.difference_update((head, tail, label) for label in labels)
                missed.difference_update((tail, head, label) for label in labels if label in symmetric)
            if len(pairs.candidates):
                example.gold[task] = pairs.sample_candidates()
        return len(missed)

    def set_annotations(
        self, document: Document, segments: Iterable[tuple[Example, Predictions]]
    ) -> Document:
        """Return `document` with the predictions of its `segments` in place of the predicted layers."""
        by_task: Predictions = {}
        for example, predictions in segments:
            for task, items in predictions.items():
                if task in SPAN_TASKS and example.segment.context_length:
                    items = [mention for mention in items if mention.first >= example.segment.context_length]
                by_task.setdefault(task, []).extend(items)
        for task, items in by_task.items():
            if task in SPAN_TASKS:
                document = SPAN_TASKS[task].set_annotations(document, items)
            else:
                document = PAIR_TASKS[task].set_annotations(document, items, self.symmetric)
        return document
