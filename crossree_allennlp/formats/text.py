"""Plain text."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from crossree_allennlp.documents import Document, make_document
from crossree_allennlp.documents.files import BOM, DEFAULT_ENCODING, get_display_name, read_lines
from crossree_allennlp.formats.sources import read_text_file


def read_texts(path: Path, document_id: str, per_line: bool, encoding: str) -> Iterator[Document]:
    """Yield one document for the file, or one for each line with the id `document_id-LINE_NUMBER`."""
    if per_line:
        for line_number, (origin, line) in enumerate(read_lines(path, encoding), 1):
            yield make_document({"id": f"{document_id}-{line_number}", "text": line}, origin)
    else:
        text = read_text_file(path, encoding).removeprefix(BOM)
        yield make_document({"id": document_id, "text": text}, get_display_name(path))


def read_plain_text(
    path: Path,
    drop_counts: Counter[str],
    document_id: str,
    per_line: bool = False,
    encoding: str = DEFAULT_ENCODING,
) -> Iterator[Document]:
    """Yield the documents of `read_texts` that are not blank."""
    for document in read_texts(path, document_id, per_line, encoding):
        if document.text.strip():
            yield document
        elif not per_line:
            drop_counts["empty files skipped"] += 1
