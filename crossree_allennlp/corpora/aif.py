"""Reads a graph in the AIDA Interchange Format (AIF), written in Turtle."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from crossree_allennlp.corpora.aida_mentions import Annotation, Mention, Slot
from crossree_allennlp.corpora.files import read_text
from crossree_allennlp.corpora.inventory import PROPBANK_ROLE, get_head_rank
from crossree_allennlp.documents import Span
from crossree_allennlp.utils.errors import InputError

_LAYERS = {"Entity": "entities", "Relation": "relations", "Event": "events"}
_SURROGATE = re.compile("[\ud800-\udfff]")


class _TextLocation(NamedTuple):
    source: str
    span: Span


class Statement(NamedTuple):
    """A node's label, or its argument if `role` is set. `locations` are its text justifications."""

    node: Any
    role: str | None
    object: Any
    confidence: float
    locations: list[_TextLocation]


class AifGraph:
    """One AIF graph. Names are matched on their local part, because AIF's namespace has changed.

    Args:
        path: The Turtle file.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._values: dict[Any, dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
        for subject, predicate, value in _parse_triples(path):
            self._values[subject][_get_local_name(predicate)].append(value)
        #: The layer of each entity, relation and event.
        self.nodes: dict[Any, str] = {}
        self.labels: dict[Any, list[Statement]] = defaultdict(list)
        self.arguments: dict[Any, list[Statement]] = defaultdict(list)
        self._clusters: dict[Any, list[tuple[float, str]]] = defaultdict(list)
        for subject, values in list(self._values.items()):
            for kind in _LAYERS.keys() & map(_get_local_name, values["type"]):
                self.nodes[subject] = _LAYERS[kind]
            if values["subject"] and values["predicate"] and values["object"]:
                self._add_statement(subject)
            for member in values["clusterMember"]:
                self._clusters[member] += [
                    (self._get_confidence(subject), _get_node_name(node)) for node in values["cluster"]
                ]

    def read_annotation(self) -> Annotation:
        drop_counts: Counter[str] = Counter()
        mentions = []
        for node, layer in self.nodes.items():
            if items := list(self._build_mentions(node, layer, drop_counts)):
                mentions += items
                non_text_count = self._count_non_text_mentions(node)
                drop_counts[f"mentions of {layer} in images, video or sound"] += non_text_count
            else:
                drop_counts[f"{layer} with no mention in a text"] += 1
                drop_counts["arguments of those"] += len(self.arguments[node])
        for node in self.arguments.keys() - self.nodes.keys():
            drop_counts["arguments of a node that is no event or relation"] += len(self.arguments[node])
        # A graph has no order, and a blank node no name: number the mentions in sorted order.
        mentions.sort(key=lambda item: (item.source, item.span or (), item.layer, item.levels, item.id))
        numbered = [
            mention._replace(id=f"{self._path.stem}-{index}") for index, mention in enumerate(mentions, 1)
        ]
        return Annotation(numbered, frozenset([*_LAYERS.values(), "arguments"]), +drop_counts)

    def _add_statement(self, statement: Any) -> None:
        values = self._values[statement]
        predicate = _get_local_name(values["predicate"][0])
        role = None if predicate == "type" else _parse_role(predicate)
        (self.labels if role is None else self.arguments)[values["subject"][0]].extend(
            Statement(statement, role, value, self._get_confidence(statement), self._get_locations(statement))
            for value in values["object"]
        )

    def _build_mentions(self, node: Any, layer: str, drop_counts: Counter[str]) -> Iterator[Mention]:
        locations: set[tuple[str, Span | None]] = set(self._get_node_locations(node))
        arguments = sorted(
            self.arguments[node],
            key=lambda argument: (argument.role, self._get_node_locations(argument.object)),
        )
        if layer == "relations" and not locations:
            # A relation needs no span of its own.
            locations = {
                (location.source, None)
                for argument in arguments
                for location in self._get_node_locations(argument.object)
            }
        name, key = _get_node_name(node), self._get_node_key(node)
        fields: dict[str, Any] = {}
        if coreference := max(self._clusters[node], default=(0, ""))[1] or name:
            fields["coreference"] = coreference
        if attributes := sorted(map(_get_local_name, self._values[node]["attributes"])):
            fields["attribute"] = ",".join(attributes)
        for source, span in locations:
            labels = [
                label for label in self.labels[node] if (source, span) in label.locations
            ] or self.labels[node]
            ranked = sorted(
                {(label.confidence, _get_local_name(label.object)) for label in labels}, reverse=True
            )
            levels = ranked[0][1].split(".") if ranked else []
            if conflict_count := sum(not f"{ranked[0][1]}.".startswith(f"{label}.") for _, label in ranked):
                drop_counts["labels given up for a more confident one"] += conflict_count
            slots = [
                self._build_slot(argument, argument.role, source)
                for argument in arguments
                # An argument that the graph ties only to other mentions of the event is not this one's.
                if argument.role
                and ((source, span) in argument.locations or locations.isdisjoint(argument.locations))
            ]
            yield Mention(layer, name, key, source, span, None, levels, fields, slots, self._path)

    def _build_slot(self, argument: Statement, role: str, source: str) -> Slot:
        evidence = tuple(location.span for location in argument.locations if location.source == source)
        return Slot(role, self._get_node_key(argument.object), get_head_rank(role), {}, evidence)

    def _get_node_key(self, node: Any) -> str:
        return f"{self._path} {node}"

    def _get_node_locations(self, node: Any) -> list[_TextLocation]:
        label_locations = (location for label in self.labels[node] for location in label.locations)
        return sorted({*self._get_locations(node), *label_locations})

    def _count_non_text_mentions(self, node: Any) -> int:
        subjects = node, *(label.node for label in self.labels[node])
        items = {justification for subject in subjects for justification in self._get_justifications(subject)}
        return sum(not self._values[justification]["startOffset"] for justification in items)

    def _get_justifications(self, subject: Any) -> list[Any]:
        direct = self._values[subject]["justifiedBy"] + self._values[subject]["informativeJustification"]
        return [
            justification
            for outer in direct
            for justification in self._values[outer]["containedJustification"] or [outer]
        ]

    def _get_locations(self, subject: Any) -> list[_TextLocation]:
        justifications = (self._values[node] for node in self._get_justifications(subject))
        try:
            return [
                _TextLocation(
                    str(text["source"][0]),
                    (int(float(text["startOffset"][0])), int(float(text["endOffsetInclusive"][0])) + 1),
                )
                for text in justifications
                if text["startOffset"]
            ]
        except IndexError, ValueError, OverflowError:
            raise InputError(
                f"{self._path}: a text justification of {_get_node_name(subject) or 'a blank node'} "
                "needs a source, and numbers as its startOffset and endOffsetInclusive"
            ) from None

    def _get_confidence(self, subject: Any) -> float:
        nodes = self._values[subject]["confidence"]
        try:
            return max(
                (float(value) for node in nodes for value in self._values[node]["confidenceValue"]), default=1
            )
        except ValueError:
            raise InputError(f"{self._path}: a confidenceValue is not a number") from None


def _parse_triples(path: Path) -> Any:
    # Imported here, since it would slow the start of every command that lists the corpora.
    from rdflib import Graph

    text = read_text(path)
    try:
        # Given text and a format, rdflib fetches nothing.
        graph = Graph().parse(data=text, format="turtle", publicID=f"aif:/{path.stem}/")
    except Exception as error:  # rdflib's parser raises many kinds, this one among them
        line = f", line {error.lines + 1}" if hasattr(error, "lines") else ""
        raise InputError(f"{path}{line}: not valid Turtle") from None
    if any(_SURROGATE.search(str(term)) for triple in graph for term in triple):
        raise InputError(f"{path}: an escape gives half of a surrogate pair")
    return graph


def _parse_role(predicate: str) -> str:
    """Return the role in `Conflict.Attack_Target`, or a whole PropBank role such as `A1_ppt_thing_bought`."""
    propbank_role = PROPBANK_ROLE.search(predicate)
    return propbank_role[0] if propbank_role else predicate.rpartition("_")[2]


def _get_local_name(name: Any) -> str:
    return re.split("[#/]", name)[-1]


def _get_node_name(node: Any) -> str:
    """Return the IRI of `node`, or an empty string for a blank node, whose id differs in each parse."""
    return str(node) if ":" in node else ""
