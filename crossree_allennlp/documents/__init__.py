"""The document that every reader produces and every model consumes."""

from crossree_allennlp.documents.files import (
    make_document,
    open_output,
    read_documents,
    save_documents,
    write_atomically,
    write_documents,
)
from crossree_allennlp.documents.schema import Argument, Document, Entity, Event, Relation, Sentence, Span

__all__ = [
    "Argument",
    "Document",
    "Entity",
    "Event",
    "Relation",
    "Sentence",
    "Span",
    "make_document",
    "open_output",
    "read_documents",
    "save_documents",
    "write_atomically",
    "write_documents",
]
