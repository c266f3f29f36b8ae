"""From an encoded batch to predictions: spans first, then the pairs among them. No gold is read."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import torch
from allennlp.data import Vocabulary
from torch import Tensor

from crossree_allennlp.data.layout import WordLayout, move_batch
from crossree_allennlp.data.task_batches import PairBatch, PairFeatures
from crossree_allennlp.modules import PairHead, SpanHead
from crossree_allennlp.modules.heads.head import SpanPrediction
from crossree_allennlp.tasks import Example, Mention, PairPrediction, Predictions
from crossree_allennlp.tasks.pairs import NO_CANDIDATES

# A segment's pairs grow with the square of its mentions, so only this many are scored at a time. On a
# CPU, malloc would get fresh pages for each tensor of a larger chunk.
_CPU_PAIRS_PER_CHUNK, _GPU_PAIRS_PER_CHUNK = 2048, 16_384
_NO_PAIRS = PairFeatures(np.zeros((0, 6), np.int64), NO_CANDIDATES, None)

# `run_head` on an encoded batch, by task.
type RunHead = Callable[[str, PairBatch | None], Iterable[Any]]


def run_head(head: Any, embeddings: Tensor, layout: WordLayout, batch: PairBatch | None) -> Iterable[Any]:
    """Do the device's part of decoding. Return the spans, or the row, label and score of each link.

    `batch` and the result are on the host.
    """
    if batch is None:
        return head.decode_spans(head(embeddings, layout, None), layout)
    device, pairs, types = embeddings.device, batch.pairs.numpy(), batch.mention_types.numpy()
    batch = move_batch(batch, device)
    links: list[tuple[int, str, float]] = []
    chunk_size = _CPU_PAIRS_PER_CHUNK if embeddings.is_cpu else _GPU_PAIRS_PER_CHUNK
    for start in range(0, len(pairs), chunk_size):
        rows, mask = slice(start, start + chunk_size), None
        if head.allowed_classes is not None:
            mask = move_batch(torch.from_numpy(head.allowed_classes[*types[pairs[rows, :2]].T]), device)
        logits = head(embeddings, layout, batch._replace(pairs=batch.pairs[rows])).logits
        links += ((start + row, label, score) for row, label, score in head.decode_rows(logits, mask))
    return links


def predict_tasks(
    heads: Mapping[str, Any], run_task: RunHead, examples: Sequence[Example], vocab: Vocabulary
) -> list[Predictions]:
    """Return each example's predictions, for those tasks of `heads` that its document is to get."""
    predictions: list[Predictions] = [
        {task: [] for task in heads if task in example.predicted_tasks} for example in examples
    ]
    for task, head in heads.items():
        if not any(task in segment_predictions for segment_predictions in predictions):
            continue
        if isinstance(head, SpanHead):
            spans = run_task(task, None)
            if task in head.schema.separated_tasks and not head.recall_margin:
                spans = drop_neighbours(spans)
            for index, first, last, label, score in spans:
                if task in predictions[index] and (tokens := examples[index].segment.tokens):
                    span = tokens[first][0], tokens[last][1]
                    predictions[index][task].append(Mention(first, last, span, label or None, None, score))
        else:
            _predict_pairs(task, head, run_task, examples, predictions, vocab)
    return predictions


def drop_neighbours(spans: Iterable[SpanPrediction]) -> list[SpanPrediction]:
    """Of adjacent spans with one label, such as a verb and its particle, keep the most probable."""
    runs: list[list[SpanPrediction]] = []
    next_start = None
    for span in spans:
        if (span.segment, span.first, span.label) != next_start:
            runs.append([])
        runs[-1].append(span)
        next_start = span.segment, span.last + 1, span.label
    return [max(run, key=lambda span: span.score) for run in runs]


def _predict_pairs(
    task: str,
    head: PairHead,
    run_task: RunHead,
    examples: Sequence[Example],
    predictions: list[Predictions],
    vocab: Vocabulary,
) -> None:
    candidates = [
        example.build_candidates(task, spans) for example, spans in zip(examples, predictions, strict=True)
    ]
    # A segment without candidates needs no features.
    mentions = [mention for pairs in candidates if len(pairs.candidates) for mention in pairs.mentions]
    if not mentions:
        return
    features = [
        PairFeatures.from_example(pairs, example, task, vocab) if len(pairs.candidates) else _NO_PAIRS
        for pairs, example in zip(candidates, examples, strict=True)
    ]
    batch = PairBatch.collate(features, max(len(example.segment.tokens) for example in examples))
    pairs, types, allowed = batch.pairs.numpy(), batch.mention_types.numpy(), head.allowed_classes
    if allowed is not None:  # most pairs of types allow no label, and need no score
        pairs = pairs[allowed[:, :, 1:].any(2)[types[pairs[:, 0]], types[pairs[:, 1]]]]
    for row, label, score in run_task(task, batch._replace(pairs=torch.from_numpy(pairs))):
        head_index, tail_index, segment = pairs[row, :3].tolist()
        predictions[segment][task].append(
            PairPrediction(mentions[head_index], mentions[tail_index], label, score)
        )
