"""CrossRE: a line is a sentence, and a span includes its last token."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from crossree_allennlp.documents import Document
from crossree_allennlp.documents.files import DEFAULT_ENCODING
from crossree_allennlp.documents.schema import Id
from crossree_allennlp.formats.document_builder import DocumentBuilder, find_token_gaps, get_character_span
from crossree_allennlp.formats.sources import Record, read_records


def _group_notes(relation: Any) -> Any:
    return [*relation[:5], relation[5:]] if isinstance(relation, list) else relation


_Relation = Annotated[tuple[int, int, int, int, str, list[Any]], BeforeValidator(_group_notes)]


class _Record(Record):
    doc_key: Id
    sentence: list[str]
    ner: list[tuple[int, int, str]] | None = None
    relations: list[_Relation] | None = None
    # Multi-CrossRE has the text of each translation.
    text: str | None = Field(None, alias="sentence-detokenized")


def read_crossre(
    path: Path, drop_counts: Counter[str], encoding: str = DEFAULT_ENCODING
) -> Iterator[Document]:
    """Yield a document for each line. The values after a relation's type become its `notes`."""
    for origin, line in read_records(path, _Record, encoding):
        builder = DocumentBuilder(origin, line.get_extra_fields("token2charspan") | {"id": line.doc_key})
        gaps = find_token_gaps(line.text, line.sentence, drop_counts) if line.text else None
        tokens = builder.add_sentence(line.sentence, gaps)
        builder.mark_annotated(entities=line.ner, relations=line.relations)
        for first, last, label in line.ner or []:
            builder.add_entity(get_character_span(tokens, first, last, origin), label)
        for head_first, head_last, tail_first, tail_last, label, notes in line.relations or []:
            head = builder.get_or_add_entity(get_character_span(tokens, head_first, head_last, origin))
            tail = builder.get_or_add_entity(get_character_span(tokens, tail_first, tail_last, origin))
            builder.add_relation(head, tail, label, {"notes": notes} if notes else None)
        yield builder.build_document()
