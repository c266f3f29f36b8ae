"""The labels that the config of an annotation tool offers."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from crossree_allennlp.documents import Document, read_documents
from crossree_allennlp.documents.layers import TASKS, get_item_labels, is_annotated


@dataclass
class LabelInventory:
    """The labels of a set of documents. The entity type `""` stands for an entity without a type."""

    entities: set[str] = field(default_factory=set)
    relations: set[str] = field(default_factory=set)
    triggers: set[str] = field(default_factory=set)
    arguments: set[str] = field(default_factory=set)
    has_coreference: bool = False

    def add_document(self, document: Document) -> None:
        for task in TASKS:
            getattr(self, task).update(get_item_labels(document, task))
        self.has_coreference |= is_annotated(document, "coreference")

    def add_files(self, paths: Iterable[str]) -> None:
        for path in paths:
            for document in read_documents(path):
                self.add_document(document)
