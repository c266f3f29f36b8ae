"""DocRED: a record is a document, whose relations link entities and not their mentions."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from pydantic import Field

from crossree_allennlp.documents import Document, Span
from crossree_allennlp.documents.files import DEFAULT_ENCODING
from crossree_allennlp.documents.schema import Id
from crossree_allennlp.formats.document_builder import DocumentBuilder, get_character_span, get_endpoints
from crossree_allennlp.formats.sources import Record, read_json_records
from crossree_allennlp.utils.errors import InputError


class _Mention(Record):
    sent_id: int
    pos: tuple[int, int]
    type: str | None = None


class _Fact(Record):
    head: int = Field(alias="h")
    tail: int = Field(alias="t")
    type: str = Field(alias="r")


class _Record(Record):
    title: Id | None = None
    sents: list[list[str]]
    vertices: list[list[_Mention]] = Field(alias="vertexSet")
    labels: list[_Fact] | None = None


def read_docred(
    path: Path, drop_counts: Counter[str], encoding: str = DEFAULT_ENCODING
) -> Iterator[Document]:
    """Read each vertex as a coreference cluster, and each fact as a relation for every pair of its mentions.

    DocRED does not say which mentions state a fact, and a pair without the relation would be a negative.
    """
    for origin, record in read_json_records(path, _Record, encoding):
        keys = record.get_extra_fields()
        builder = DocumentBuilder(origin, keys | {"title" if "id" in keys else "id": record.title})
        sentences = [builder.add_sentence(words) for words in record.sents]
        builder.mark_annotated(entities=record.vertices, relations=record.labels)
        clusters = []
        for vertex_index, vertex in enumerate(record.vertices):
            mentions = {(_get_span(mention, sentences, origin), mention.type): mention for mention in vertex}
            drop_counts["duplicate mentions merged"] += len(vertex) - len(mentions)
            cluster_fields = {"coreference": f"c{vertex_index}"}
            clusters.append(
                [
                    builder.add_entity(span, label, mention.get_extra_fields("name") | cluster_fields)
                    for (span, label), mention in mentions.items()
                ]
            )
        for fact in record.labels or []:
            pairs = list(product(*get_endpoints(clusters, fact.head, fact.tail, origin)))
            drop_counts["facts read as several relations, one for each pair of mentions"] += len(pairs) > 1
            drop_counts["facts of an entity without mentions dropped"] += not pairs
            for head, tail in pairs:
                builder.add_relation(head, tail, fact.type, fact.get_extra_fields())
        yield builder.build_document()


def _get_span(mention: _Mention, sentences: list[list[Span]], origin: str) -> Span:
    """`pos` counts the tokens of the mention's sentence, and its end is exclusive."""
    if not 0 <= mention.sent_id < len(sentences):
        raise InputError(f"{origin}: sent_id {mention.sent_id} is outside the {len(sentences)} sentences")
    return get_character_span(sentences[mention.sent_id], mention.pos[0], mention.pos[1] - 1, origin)
