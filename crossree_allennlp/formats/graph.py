"""The graph of entities and events, and its GraphML file."""

import io
import json
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, count
from typing import TYPE_CHECKING, Any, TextIO

from crossree_allennlp.documents import Document, Entity
from crossree_allennlp.documents.layers import get_clusters
from crossree_allennlp.documents.schema import Id
from crossree_allennlp.formats.conversion_report import count_unwritten, is_exported_key, omit_none
from crossree_allennlp.formats.event_attributes import format_attributes
from crossree_allennlp.formats.tables import get_metadata

if TYPE_CHECKING:
    from networkx import MultiDiGraph

_NODE_ATTRIBUTES = (
    *("kind", "label", "type", "score", "document", "lang"),
    *("cluster", "coreference", "mentions", "entity_ids"),
    *("event", "start", "end", "attributes"),
)
_SUPPORTED_COMPONENTS = ("documents", "language codes", "entities", "relations", "events", "arguments")
_INVALID_XML_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def build_network(documents: Iterable[Document]) -> MultiDiGraph:
    """Return a node for each coreference cluster and event, and an edge for each relation and argument."""
    import networkx

    graph = networkx.MultiDiGraph()
    for document_number, document in enumerate(documents, 1):
        _add_document(graph, document, f"d{document_number}")
    return graph


def _add_document(graph: MultiDiGraph, document: Document, id_prefix: str) -> None:
    metadata = {"document": document.id, "lang": document.lang} | get_metadata(document, _NODE_ATTRIBUTES)
    node_by_entity: dict[Id, str] = {}
    edge_numbers = count(1)

    def add_node(node: str, **attributes: Any) -> None:
        graph.add_nodes_from([(node, omit_none(attributes | metadata))])

    def add_edge(source: str, target: str, label: str, **attributes: Any) -> None:
        attributes |= {"label": label, "document": document.id}
        # GraphML uses the key of an edge as its id, which must be unique in the file.
        graph.add_edge(source, target, f"{id_prefix}-edge{next(edge_numbers)}", **omit_none(attributes))

    for cluster_number, cluster in enumerate(get_clusters(document), 1):
        node = f"{id_prefix}-cluster{cluster_number}"
        add_node(node, kind="entity", cluster=cluster_number, **_describe_cluster(document, cluster))
        node_by_entity |= {entity.id: node for entity in cluster}
    for relation in document.relations or []:
        add_edge(
            node_by_entity[relation.head],
            node_by_entity[relation.tail],
            relation.type,
            kind="relation",
            score=relation.score,
            head_id=relation.head,
            tail_id=relation.tail,
        )
    for event_number, event in enumerate(document.events or [], 1):
        node = f"{id_prefix}-event{event_number}"
        add_node(
            node,
            kind="event",
            event=event_number,
            label=document.text_of(event),
            type=event.type,
            score=event.score,
            start=event.start,
            end=event.end,
            attributes=format_attributes(event) or None,
        )
        for argument in event.arguments or []:
            add_edge(
                node,
                node_by_entity[argument.entity],
                argument.role,
                kind="argument",
                score=argument.score,
                argument_id=argument.entity,
            )


def _describe_cluster(document: Document, cluster: list[Entity]) -> dict[str, Any]:
    """Return the text of the first mention, the most frequent type and the highest score."""
    mentions = sorted(cluster, key=lambda entity: (entity.start, -entity.end))
    type_counts = Counter(entity.type for entity in mentions if entity.type)
    return {
        "label": document.text_of(mentions[0]),
        "type": max(type_counts, key=type_counts.__getitem__, default=None),
        "score": max((entity.score for entity in mentions if entity.score is not None), default=None),
        "coreference": getattr(mentions[0], "coreference", None),
        "mentions": list(map(document.text_of, mentions)),
        "entity_ids": [entity.id for entity in mentions],
    }


def write_graphml(documents: Iterable[Document], output: TextIO, drop_counts: Counter[str]) -> None:
    """Write the graph of `build_network`. An attribute with values of several types gets a common type."""
    import networkx

    def count_documents() -> Iterator[Document]:
        for document in documents:
            # Sentences and pairs are not expected in a graph.
            annotation = document.replace(sentences=None, pairs=None)
            count_unwritten(annotation, drop_counts, _SUPPORTED_COMPONENTS, is_exported_key)
            yield document

    graph = build_network(count_documents())
    elements = [attributes for *_, attributes in chain(graph.nodes(data=True), graph.edges(data=True))]
    text_names = _find_mixed_attributes(elements)
    for attributes in elements:
        converted = {
            _convert_value(name, drop_counts): _convert_value(value, drop_counts, name in text_names)
            for name, value in attributes.items()
        }
        attributes.clear()
        attributes.update(converted)
    content = io.BytesIO()
    networkx.write_graphml(graph, content, infer_numeric_types=True)
    output.write(content.getvalue().decode())


def _find_mixed_attributes(elements: Iterable[dict[str, Any]]) -> set[str]:
    """Return the attributes that no one GraphML type holds exactly, other than `string`."""
    kinds_by_name: dict[str, set[str]] = defaultdict(set)
    for attributes in elements:
        for name, value in attributes.items():
            is_long = isinstance(value, int) and value.bit_length() > sys.float_info.mant_dig
            kinds_by_name[name].add("long" if is_long else type(value).__name__)
    return {
        name
        for name, kinds in kinds_by_name.items()
        if len(kinds) > 1 and kinds not in ({"int", "float"}, {"int", "long"})
    }


def _convert_value(value: Any, drop_counts: Counter[str], as_text: bool = False) -> Any:
    """Return a value that GraphML can represent. Lists, objects and integers over 64 bits become JSON."""
    is_too_long = isinstance(value, int) and value.bit_length() > 63
    if isinstance(value, list | dict) or is_too_long or (as_text and not isinstance(value, str)):
        value = json.dumps(value, ensure_ascii=False)
    if isinstance(value, str):
        value, replacement_count = _INVALID_XML_CHARACTER.subn("\ufffd", value)
        drop_counts["characters that XML forbids replaced with U+FFFD"] += replacement_count
    return value
