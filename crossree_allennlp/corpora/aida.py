"""Reads an AIDA document: an LTF text, and its mentions from tables or graphs.

- A seedling slot or AIF argument names an entity. It resolves to the mention that its justification covers,
  or else to the one nearest the trigger.
- An AIF node has a mention for each text justification, with its most confident label.
- A relation goes from `arg01` to `arg02`, or by role. Its span is its `evidence`.
- A seedling code for two roles becomes `Entity-Or-Audience` or `Artifact-Or-Instrument`. The PropBank role
  `A1_ppt_thing_bought` becomes `Thing-Bought`, and `original_role` has the full name.
- Mentions without offsets, or that differ from their `text_string`, are dropped. So are arguments with no
  mention in the event's text, and relations that lack an argument.
"""

import logging
from collections import Counter
from itertools import combinations, product

from crossree_allennlp.corpora.aida_layout import AidaFile
from crossree_allennlp.corpora.aida_mentions import Mention, Slot
from crossree_allennlp.corpora.annotations import AnnotationBuilder, Fields, validate_spans_option
from crossree_allennlp.corpora.inventory import LabelMapper, is_value
from crossree_allennlp.corpora.ltf import read_ltf
from crossree_allennlp.documents import Document, Span, make_document
from crossree_allennlp.utils.warnings import warn_once

logger = logging.getLogger(__name__)


def read_aida_document(
    file: AidaFile,
    drop_counts: Counter[str],
    spans: str = "head",
    subtypes: bool = True,
    values_and_times: bool = True,
) -> Document:
    """Read one document, counting dropped and merged items in `drop_counts`. `spans` has no effect."""
    validate_spans_option(spans)
    source, sentences = read_ltf(file.ltf, drop_counts)
    builder = AnnotationBuilder(source, file.ltf, drop_counts)
    mentions = _merge_repeated_mentions(file.mentions, drop_counts)
    reader = _MentionReader(builder, LabelMapper(drop_counts, subtypes), mentions)
    for mention in sorted(mentions, key=lambda mention: mention.layer != "entities"):
        if mention.layer == "entities":
            reader.read_entity(mention, values_and_times)
        elif not mention.levels:
            drop_counts[f"{mention.layer} with no type"] += 1
            drop_counts.update(f"arguments of {mention.layer} with no type" for _ in mention.slots)
        elif mention.layer == "relations":
            reader.read_relation(mention)
        else:
            reader.read_event(mention, "arguments" in file.layers)
    annotated = {layer: items for layer, items in builder.build_fields().items() if layer in file.layers}
    if sentences:
        _warn_of_shifted_offsets(file, sentences)
    fields = {
        "id": file.id,
        "lang": file.lang,
        "text": source.text,
        "sentences": None if sentences is None else [{"tokens": tokens} for tokens in sentences],
    }
    return make_document(fields | annotated, str(file.ltf))


def _merge_repeated_mentions(mentions: list[Mention], drop_counts: Counter[str]) -> list[Mention]:
    """A mention can be listed under several topics, each with some of its slots."""
    merged: dict[object, Mention] = {}
    for mention in mentions:
        key = mention.layer, mention.id, mention.span, *mention.levels
        if first := merged.get(key):
            drop_counts["repeated rows merged"] += 1
            mention = first._replace(
                slots=first.slots + [slot for slot in mention.slots if slot not in first.slots]
            )
        merged[key] = mention
    return list(merged.values())


def _warn_of_shifted_offsets(file: AidaFile, sentences: list[list[Span]]) -> None:
    """A graph quotes no text, so token boundaries are the only sign of shifted offsets."""
    starts, ends = ({token[side] for tokens in sentences for token in tokens} for side in (0, 1))
    unquoted = [
        (mention.span, mention.file) for mention in file.mentions if mention.span and mention.quoted is None
    ]
    misaligned = [path for (start, end), path in unquoted if start not in starts or end not in ends]
    if 2 * len(misaligned) > len(unquoted):
        warn_once(
            logger,
            f"{misaligned[0]}: {len(misaligned)} of {len(unquoted)} spans miss the edges "
            f"of the tokens in {file.ltf}; check that the two files belong together",
        )


class _MentionReader:
    """Adds mentions to a builder. Read entities first: slots refer to the retained ones."""

    def __init__(self, builder: AnnotationBuilder, labels: LabelMapper, mentions: list[Mention]) -> None:
        self._builder = builder
        self._labels = labels
        self._fillers: dict[str, list[tuple[Span, str]]] = {}
        self._mention_ids: dict[str, str] = {}
        self._ids_in_text = {name for mention in mentions for name in (mention.id, mention.node)}

    def read_entity(self, mention: Mention, values: bool) -> None:
        self._mention_ids[mention.node] = self._mention_ids[mention.id] = mention.id
        if mention.levels and is_value(mention.levels[0]) and not values:
            self._builder.exclude_value(mention.id)
            return
        span = self._locate_span(mention)
        label = self._labels.map_entity(mention.levels) if mention.levels else {"type": None}
        self._builder.add_entity(mention.id, span, mention.fields | label)
        if not isinstance(span, str):
            for name in {mention.id, mention.node}:
                self._fillers.setdefault(name, []).append(((span["start"], span["end"]), mention.id))

    def read_relation(self, mention: Mention) -> None:
        fields = mention.fields | {"id": mention.id} | self._labels.map_type("relations", mention.levels)
        if mention.span:
            if isinstance(span := self._locate_span(mention), str):
                self._builder.drop_counts[f"spans of relations {span}"] += 1
            else:
                fields["evidence"] = span
        pairs = _pair_slots(mention.slots, is_symmetric=fields["type"].startswith("Personal-Social"))
        if not pairs:
            self._builder.add_relation(None, None, fields)
        for pair in pairs:
            (_, head), (_, tail) = min(
                product(*map(self._find_candidates, pair)),
                key=lambda candidate_pair: (
                    sum(_count_gap_characters(span, mention.span) for span, _ in candidate_pair),
                    _count_gap_characters(candidate_pair[0][0], candidate_pair[1][0]),
                ),
                default=((None, None), (None, None)),
            )
            self._builder.add_relation(head, tail, fields)

    def read_event(self, mention: Mention, has_arguments: bool) -> None:
        arguments = []
        for slot in mention.slots:
            if candidates := self._find_candidates(slot):
                _, name = min(
                    candidates, key=lambda candidate: _count_gap_characters(candidate[0], mention.span)
                )
            elif not (name := self._mention_ids.get(slot.filler, "")):
                name = slot.filler
                is_in_text = name in self._ids_in_text
                reason = (
                    "that are events or relations" if is_in_text else "with no mention in their event's text"
                )
                self._builder.set_drop_reason(name, reason)
            arguments.append(
                slot.fields | {"entity": name} | self._labels.map_role(mention.levels, slot.role)
            )
        fields = mention.fields | {"id": mention.id} | self._labels.map_type("events", mention.levels)
        self._builder.add_event(self._locate_span(mention), fields, arguments if has_arguments else None)

    def _find_candidates(self, slot: Slot) -> list[tuple[Span, str]]:
        mentions = self._fillers.get(slot.filler, [])
        return [
            candidate
            for candidate in mentions
            if any(_count_gap_characters(candidate[0], span) < 0 for span in slot.evidence)
        ] or mentions

    def _locate_span(self, mention: Mention) -> Fields | str:
        if mention.span is None:
            return "that have no offsets"
        return self._builder.locate_span(*mention.span, mention.quoted, mention.file, mention.line)


def _pair_slots(slots: list[Slot], is_symmetric: bool) -> list[tuple[Slot, Slot]]:
    """Pair each head with each tail. Only in a symmetric relation can both have the same role."""
    first = min(((slot.rank, slot.role) for slot in slots), default=None)
    heads = [slot for slot in slots if (slot.rank, slot.role) == first]
    tails = [slot for slot in slots if (slot.rank, slot.role) != first]
    return list(combinations(heads, 2) if is_symmetric and not tails else product(heads, tails))


def _count_gap_characters(span: Span, other: Span | None) -> int:
    """Return the character count between two spans: -1 if they overlap, and 0 if `other` is None."""
    return max(span[0] - other[1], other[0] - span[1], -1) if other else 0
