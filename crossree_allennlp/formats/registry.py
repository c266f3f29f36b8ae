"""The formats that can be read and written, each with its options."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from crossree_allennlp.documents import Document, read_documents, write_documents
from crossree_allennlp.documents.files import DEFAULT_ENCODING
from crossree_allennlp.formats.bio import read_bio
from crossree_allennlp.formats.brat import read_brat
from crossree_allennlp.formats.brat_writer import write_brat
from crossree_allennlp.formats.crossre import read_crossre
from crossree_allennlp.formats.csv_reader import CSV_SUFFIXES
from crossree_allennlp.formats.csv_writer import write_csv
from crossree_allennlp.formats.doccano import read_doccano
from crossree_allennlp.formats.docred import read_docred
from crossree_allennlp.formats.dygiepp import read_dygiepp, write_dygiepp
from crossree_allennlp.formats.gate import read_gate, write_gate
from crossree_allennlp.formats.graph import write_graphml
from crossree_allennlp.formats.label_studio import read_label_studio
from crossree_allennlp.formats.label_studio_writer import write_label_studio
from crossree_allennlp.formats.minion import read_minion
from crossree_allennlp.formats.oneie import read_oneie, write_oneie
from crossree_allennlp.formats.span_lists import read_gliner, read_spert
from crossree_allennlp.formats.tables import TABLES
from crossree_allennlp.formats.text import read_plain_text
from crossree_allennlp.formats.text_records import read_csv, read_jsonl
from crossree_allennlp.formats.treebank import read_conllu


class Reader(NamedTuple):
    """An input format.

    Args:
        suffixes: The extensions of the files that are read from a directory.
        read: Called as `read(file, drop_counts, **options)`.
        options: The format's options, besides `encoding`.
        tasks: The valid values of the option `task`.
        is_one_document: Whether a file is a document, whose id `read` takes as `document_id`.
        numbers_documents: Whether `read` takes `document_id` as the prefix of the ids that it generates.
    """

    suffixes: tuple[str, ...]
    read: Callable[..., Iterable[Document]]
    options: tuple[str, ...] = ()
    tasks: tuple[str, ...] = ()
    is_one_document: bool = False
    numbers_documents: bool = False


class Writer(NamedTuple):
    """An output format.

    Args:
        write: Called as `write(documents, stream, drop_counts, **options)`.
        options: The format's options.
        tasks: The valid values of the option `task`.
        writes_several_files: Whether `write` takes `path, inputs` in place of `stream`.
    """

    write: Callable[..., object]
    options: tuple[str, ...] = ()
    tasks: tuple[str, ...] = ()
    writes_several_files: bool = False


def _read_document_file(
    path: Path, drop_counts: Counter[str], encoding: str = DEFAULT_ENCODING
) -> Iterator[Document]:
    """Count the unknown keys that resemble another tool's labels: lists of lists or of objects."""
    for document in read_documents(path, encoding):
        for key, value in (document.model_extra or {}).items():
            if isinstance(value, list) and any(isinstance(item, list | dict) for item in value):
                drop_counts[
                    f"`{key}` keys not read as labels, as the document format does not define them"
                ] += 1
        yield document


_JSON_SUFFIXES = (".json", ".jsonl")
_PAIR_TASKS = ("relations", "arguments")
_SPAN_TASKS = ("entities", "triggers")
_ALIGNMENT_OPTIONS = ("alignment_policy",)

READERS = {
    "documents": Reader((".jsonl",), _read_document_file),
    "oneie": Reader(_JSON_SUFFIXES, read_oneie),
    "textee": Reader(_JSON_SUFFIXES, read_oneie),
    "dygiepp": Reader(_JSON_SUFFIXES, read_dygiepp, ("predicted",)),
    "gate": Reader((".json",), read_gate, tasks=_PAIR_TASKS),
    "tacred": Reader((".json",), partial(read_gate, universal=False), tasks=_PAIR_TASKS),
    "brat": Reader(
        (".txt", ".ann", ".a1", ".a2", ".conf"), read_brat, ("empty_as_negative",), is_one_document=True
    ),
    "label-studio": Reader(_JSON_SUFFIXES, read_label_studio),
    "crossre": Reader(_JSON_SUFFIXES, read_crossre),
    "spert": Reader(_JSON_SUFFIXES, read_spert),
    "docred": Reader(_JSON_SUFFIXES, read_docred),
    "doccano": Reader(_JSON_SUFFIXES, read_doccano, ("offsets", "empty_as_negative")),
    "gliner": Reader(_JSON_SUFFIXES, read_gliner),
    "bio": Reader((".bio", ".conll", ".iob", ".iob2", ".tsv", ".txt"), read_bio, ("columns",), _SPAN_TASKS),
    "minion": Reader(_JSON_SUFFIXES, read_minion, tasks=_SPAN_TASKS),
    "conllu": Reader((".conllu",), read_conllu),
    "text": Reader((".txt",), read_plain_text, ("per_line",), is_one_document=True),
    "csv": Reader(CSV_SUFFIXES, read_csv, ("text_field",), numbers_documents=True),
    "jsonl": Reader(_JSON_SUFFIXES, read_jsonl, ("text_field",), numbers_documents=True),
}

WRITERS = {
    "documents": Writer(lambda documents, output, drop_counts: write_documents(documents, output)),
    "oneie": Writer(write_oneie, _ALIGNMENT_OPTIONS),
    "textee": Writer(
        partial(write_oneie, id_key="wnd_id", text_key="text", require_keys=True), _ALIGNMENT_OPTIONS
    ),
    "dygiepp": Writer(write_dygiepp, _ALIGNMENT_OPTIONS),
    "gate": Writer(write_gate, _ALIGNMENT_OPTIONS, _PAIR_TASKS),
    "tacred": Writer(partial(write_gate, universal=False), _ALIGNMENT_OPTIONS, _PAIR_TASKS),
    "brat": Writer(write_brat, ("labels_from",), writes_several_files=True),
    "label-studio": Writer(write_label_studio, ("labels_from",), writes_several_files=True),
    **{f"{name}-csv": Writer(partial(write_csv, table=table)) for name, table in TABLES.items()},
    "graphml": Writer(write_graphml),
}
