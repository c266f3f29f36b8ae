"""Finds and reads LTF, the source text of AIDA, loose or in zip files."""

import hashlib
import io
import os
import zipfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from lxml.etree import _Element as Element

from crossree_allennlp.corpora.files import (
    XmlValidator,
    find_files_below,
    get_text_content,
    parse_xml,
    read_xml,
    validate_xml_size,
)
from crossree_allennlp.corpora.markup import SourceText
from crossree_allennlp.documents import Span
from crossree_allennlp.documents.languages import normalize_language_code
from crossree_allennlp.documents.schema import MAX_CHARACTERS
from crossree_allennlp.utils.errors import InputError

_SUFFIX = ".ltf.xml"


class LtfFile(NamedTuple):
    """`path` is the zip file if there is a `member`."""

    path: Path
    member: str | None = None

    def __str__(self) -> str:
        return f"{self.path}/{self.member}" if self.member else str(self.path)

    def read_root(self) -> Element:
        if not self.member:
            return read_xml(self.path)
        with _open_archive(self.path) as archive:
            validate_xml_size(archive.getinfo(self.member).file_size, self)
            content = archive.read(self.member)
        return parse_xml(content, str(self))


def find_ltf_files(directory: Path) -> dict[str, LtfFile]:
    """Return the LTF files by document id. A loose file takes precedence over a zipped one."""
    files = [LtfFile(path) for path in find_files_below(directory, _SUFFIX)]
    for path in find_files_below(directory, ".zip"):
        with _open_archive(path) as archive:
            files += (LtfFile(path, member) for member in archive.namelist())
    files_by_id: dict[str, LtfFile] = {}
    for file in files:
        name = PurePosixPath(file.member or file.path).name
        if name.lower().endswith(_SUFFIX) and not name.startswith("."):
            files_by_id.setdefault(name[: -len(_SUFFIX)], file)
    return files_by_id


@contextmanager
def _open_archive(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        status = path.stat()
        yield _get_cached_archive(path, (status.st_size, status.st_mtime_ns), os.getpid())
    except InputError:
        raise
    except Exception as error:  # zipfile lets through whatever each of its decoders raises
        raise InputError(f"{path}: not a readable zip file: {error}") from None


@lru_cache(maxsize=8)
def _get_cached_archive(path: Path, version: object, process: int) -> zipfile.ZipFile:
    """Return an open zip file. `process` is in the key because forks must not share a file offset."""
    return zipfile.ZipFile(path)


def read_ltf_languages(file: LtfFile) -> list[str]:
    elements = file.read_root().iter("LCTL_TEXT", "DOC")
    return [normalize_language_code(element.get("lang", "")) for element in elements]


def read_ltf(file: LtfFile, drop_counts: Counter[str]) -> tuple[SourceText, list[list[Span]] | None]:
    """Return the source text, and each segment's tokens, or None if any are missing or invalid."""
    documents = list(file.read_root().iter("DOC"))
    if len(documents) != 1:
        raise InputError(
            f"{file}: not an LTF file: it has {len(documents)} <DOC> elements, and must have one"
        )
    (document,) = documents
    xml = XmlValidator(file)
    source = SourceText(_rebuild_text(document, xml))
    checksum = hashlib.md5(source.text.encode(), usedforsecurity=False).hexdigest()
    if document.get("raw_text_md5", checksum).lower() != checksum:
        drop_counts["texts that differ from their checksum, perhaps only in white space"] += 1
    segments = [segment for segment in document.iter("SEG") if get_text_content(segment).strip()]
    if not all(segment.find(".//TOKEN") is not None for segment in segments):
        return source, None
    sentences = _read_tokens(segments, source, xml)
    if sentences is None:
        drop_counts["texts whose tokens do not match them, and are left to the annotator"] += 1
    return source, sentences


def _rebuild_text(document: Element, xml: XmlValidator) -> str:
    text = io.StringIO()

    def pad_to_offset(element: Element, attribute: str) -> int:
        (offset,) = xml.parse_integers(element, attribute)
        # The text is rebuilt from offsets, so a wrong one could allocate unbounded memory.
        if offset > MAX_CHARACTERS:
            raise xml.create_error(
                element, f"has a {attribute} above the limit of {MAX_CHARACTERS:,} characters"
            )
        text.write("\n" * (offset - text.tell()))
        return offset

    for segment in document.iter("SEG"):
        original = segment.find("ORIGINAL_TEXT")
        if original is None:
            raise xml.create_error(segment, "has no <ORIGINAL_TEXT>")
        if pad_to_offset(segment, "start_char") < text.tell():
            raise xml.create_error(segment, "starts before the text of the segment before it ends")
        text.write(get_text_content(original))
    if document.get("raw_text_char_length"):
        pad_to_offset(document, "raw_text_char_length")
    return text.getvalue()


def _read_tokens(segments: list[Element], source: SourceText, xml: XmlValidator) -> list[list[Span]] | None:
    sentences: list[list[Span]] = []
    end = 0
    for segment in segments:
        sentences.append([])
        for token in segment.iter("TOKEN"):
            first, last = xml.parse_integers(token, "start_char", "end_char")
            if first < end or not source.matches(first, last + 1, get_text_content(token)):
                return None
            end = last + 1
            if span := source.map_span(first, end):
                sentences[-1].append(span)
    return sentences
