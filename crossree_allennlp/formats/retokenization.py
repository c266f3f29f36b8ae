"""Splits tokens and joins sentences so that a token format can represent every span and link."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable
from itertools import accumulate, chain, pairwise, repeat
from typing import Any

from crossree_allennlp.corpora.markup import trim_span
from crossree_allennlp.documents import Document, Sentence, Span
from crossree_allennlp.documents.offsets import TokenLocator


def fit_to_annotation(document: Document, drop_counts: Counter[str]) -> Document:
    """Split tokens at span boundaries, and join the sentences that a span or a link crosses."""
    spans = [item.span for items in (document.entities, document.events) for item in items or []]
    boundaries = sorted({boundary for span in spans for boundary in span})
    sentences = [
        cut_tokens(sentence, document.text, boundaries, drop_counts) for sentence in document.sentences or []
    ]
    locator = TokenLocator([sentence.tokens for sentence in document.sentences or []])
    entities = document.entities_by_id()
    groups = [[span] for span in spans]
    groups += ([entities[link.head].span, entities[link.tail].span] for link in document.relations or [])
    for event in document.events or []:
        groups.append([event.span, *(entities[argument.entity].span for argument in event.arguments or [])])
    joined_indices: set[int] = set()
    for group in groups:
        if indices := [tokens.sentence for span in group for tokens in locator.find_token_ranges(span)]:
            joined_indices.update(range(min(indices) + 1, max(indices) + 1))
    runs: list[list[Sentence]] = []
    for index, sentence in enumerate(sentences):
        if index not in joined_indices:
            runs.append([])
        runs[-1].append(sentence)
    drop_counts["sentence breaks removed, as a span or a link crosses them"] += len(joined_indices)
    return document.replace(sentences=[_join_sentences(run) for run in runs])


def cut_tokens(sentence: Sentence, text: str, boundaries: list[int], drop_counts: Counter[str]) -> Sentence:
    """Split tokens at the sorted `boundaries`. A token's later fragments depend on its first."""
    fragments = [_split_token(token, text, boundaries) for token in sentence.tokens]
    if fragments == [[token] for token in sentence.tokens]:
        return sentence
    fragment_counts = list(map(len, fragments))
    drop_counts["tokens split at a span boundary"] += sum(count > 1 for count in fragment_counts)

    def expand_column(first_values: list[Any], later_values: Iterable[Any]) -> list[Any]:
        entries = zip(first_values, later_values, fragment_counts, strict=False)
        return [value for first, later, count in entries for value in [first, *[later] * (count - 1)]]

    # The 1-based number of each token's first fragment, after the root's 0.
    numbers = [0, *accumulate(fragment_counts, initial=1)]
    upos, heads, deprels = sentence.upos, sentence.heads, sentence.deprels
    columns = {
        "tokens": list(chain.from_iterable(fragments)),
        "upos": upos and expand_column(upos, upos),
        "heads": heads and expand_column([numbers[head] for head in heads], numbers[1:]),
        "deprels": deprels and expand_column(deprels, repeat("dep")),
    }
    return sentence.model_copy(update=columns)


def _split_token(token: Span, text: str, boundaries: list[int]) -> list[Span]:
    inner_boundaries = boundaries[bisect_right(boundaries, token[0]) : bisect_left(boundaries, token[1])]
    if not inner_boundaries:
        return [token]
    fragments = (trim_span(text, fragment) for fragment in pairwise([token[0], *inner_boundaries, token[1]]))
    return [fragment for fragment in fragments if fragment] or [token]


def _join_sentences(run: list[Sentence]) -> Sentence:
    """Join the sentences of `run`. The roots of later sentences are attached to the first root."""
    if len(run) == 1:
        return run[0]
    if not all(sentence.has_tree for sentence in run):
        return Sentence(tokens=[token for sentence in run for token in sentence.tokens])
    columns: dict[str, Any] = {"tokens": [], "upos": [], "heads": [], "deprels": []}
    for sentence in run:
        offset = len(columns["tokens"])
        root = columns["heads"].index(0) + 1 if offset else 0
        columns["tokens"] += sentence.tokens
        columns["upos"] += sentence.upos
        for head, deprel in zip(sentence.heads or [], sentence.deprels or [], strict=True):
            columns["heads"].append(head + offset if head else root)
            columns["deprels"].append("parataxis" if root and not head else deprel)
    return Sentence(**columns)
