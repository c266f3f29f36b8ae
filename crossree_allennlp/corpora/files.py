"""Finds and opens the files of a corpus."""

import codecs
import io
import logging
import os
import re
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import NamedTuple

from lxml import etree

from crossree_allennlp.documents.languages import normalize_language_code
from crossree_allennlp.documents.schema import MAX_CHARACTERS, TEXT_TOO_LONG_MESSAGE
from crossree_allennlp.utils.errors import InputError, translate_read_errors
from crossree_allennlp.utils.warnings import warn_once

logger = logging.getLogger(__name__)

# An XML file holds one document, and LTF takes about 20 bytes per character.
MAX_XML_BYTES = 20 * MAX_CHARACTERS
_LANG_PREFIX = re.compile(r"([A-Za-z]{2,3}(?:[-_][A-Za-z0-9]+)*)=(.+)")


class Root(NamedTuple):
    directory: Path
    lang: str | None


def parse_roots(paths: str) -> list[Root]:
    """Parse `PATH:es=PATH:...`; each path must be a directory."""
    roots = []
    for entry in filter(None, paths.split(":")):
        prefixed = _LANG_PREFIX.fullmatch(entry)
        directory = Path(prefixed[2] if prefixed else entry).expanduser()
        if not directory.is_dir():
            cause = "not a directory; name the unpacked corpus" if directory.exists() else "no such directory"
            raise InputError(f"{directory}: {cause}")
        lang = normalize_language_code(prefixed[1]) if prefixed else None
        roots.append(Root(Path(os.path.normpath(directory.absolute())), lang))
    if not roots:
        raise InputError(f"the corpus path {paths!r} names no directory")
    return roots


def find_files_below(directory: Path, suffix: str, ancestors: tuple[Path, ...] = ()) -> Iterator[Path]:
    """Yield the files that end in `suffix`, in any letter case, in the order of their paths.

    Linked directories are followed, and hidden files such as macOS's `._NAME` are skipped.
    """
    # A link back to a directory above would repeat every file.
    if (resolved := directory.resolve()) in ancestors:
        return
    try:
        with os.scandir(directory) as entries:
            names = sorted(entry.name + "/" * os.path.isdir(entry) for entry in entries)  # noqa: PTH112
    except OSError as error:
        warn_once(logger, f"{directory}: not searched: {error.strerror}")
        return
    for name in names:
        if name.startswith("."):
            continue
        if name.endswith("/"):
            yield from find_files_below(directory / name, suffix, (*ancestors, resolved))
        elif name.lower().endswith(suffix):
            yield directory / name


def find_sibling(path: Path, stem: str, extension: str) -> Path | None:
    """Return the file `stem.extension` beside `path`, with its extension in any letter case, or None."""
    spellings = map("".join, product(*zip(extension, extension.upper(), strict=True)))
    files = (os.path.join(path.parent, f"{stem}.{spelling}") for spelling in spellings)  # noqa: PTH118
    return next(map(Path, filter(os.path.isfile, files)), None)


def read_text(path: Path) -> str:
    """Return UTF-8 text, or UTF-16 text that has a byte-order mark, with LF as its line end."""
    with translate_read_errors(path):
        content = path.read_bytes()
        is_utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        return io.TextIOWrapper(io.BytesIO(content), "utf-16" if is_utf16 else "utf-8-sig").read()


def read_source(path: Path) -> str:
    """Return the UTF-8 text of one document, with LF line ends. It is limited to `MAX_CHARACTERS`."""
    with translate_read_errors(path), path.open(encoding="utf-8-sig") as file:
        text = file.read(MAX_CHARACTERS + 1)
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"{path}: {TEXT_TOO_LONG_MESSAGE}")
    return text


def read_xml_bytes(path: Path) -> bytes:
    with translate_read_errors(path):
        validate_xml_size(path.stat().st_size, path)
        return path.read_bytes()


def validate_xml_size(size: int, name: object) -> None:
    if size > MAX_XML_BYTES:
        raise InputError(f"{name}: has more than {MAX_XML_BYTES:,} bytes, the limit for an XML file")


def read_xml(path: Path) -> etree._Element:
    return parse_xml(read_xml_bytes(path), str(path))


def parse_xml(content: bytes, name: str) -> etree._Element:
    """Return the root element. No DTD is loaded, no entity is expanded, and nothing is fetched."""
    parser = etree.XMLParser(resolve_entities=False, no_network=True, load_dtd=False, remove_comments=True)
    try:
        # XML allows no blank line before its declaration.
        root = etree.fromstring(content.removeprefix(codecs.BOM_UTF8).lstrip(), parser)
    except etree.XMLSyntaxError as error:
        raise InputError(f"{name}: not well-formed XML: {error.msg}") from None
    # Whatever the parser's settings, lxml expands an entity in an attribute when that is read.
    declarations = root.getroottree().docinfo.internalDTD
    if declarations is not None and declarations.entities():
        raise InputError(f"{name}: declares XML entities, which are not expanded; write out their text")
    return root


def get_text_content(element: etree._Element) -> str:
    return "".join(element.itertext())


class XmlValidator(NamedTuple):
    """Reads required XML attributes, and raises errors with the file's `name` and the element's line."""

    name: object

    def get_required(self, element: etree._Element, attribute: str) -> str:
        if not element.get(attribute):
            raise self.create_error(element, f"has no {attribute}")
        return element.get(attribute)

    def parse_integers(self, element: etree._Element, *attributes: str) -> list[int]:
        try:
            return [int(self.get_required(element, attribute)) for attribute in attributes]
        except ValueError:
            raise self.create_error(element, f"needs a whole number as {' and '.join(attributes)}") from None

    def create_error(self, element: etree._Element, cause: str) -> InputError:
        return InputError(f"{self.name}, line {element.sourceline}: <{element.tag}> {cause}")
