"""Reads and writes documents, one JSON object per line."""

import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TextIO

from pydantic import ValidationError
from pydantic_core import from_json

from crossree_allennlp.documents.schema import Document
from crossree_allennlp.utils.errors import InputError, translate_disk_full_error, translate_read_errors

DEFAULT_ENCODING = "UTF-8"
BOM = "\ufeff"
STANDARD_INPUT = Path("/dev/stdin")
_ENCODING_HINT = "save it as UTF-8, or pass --encoding to crossree convert, stats or extract"


def make_document(fields: Any, origin: str) -> Document:
    """Validate `fields` as a document. `origin` names the file and line in this and every later error."""
    if not isinstance(fields, dict):
        raise InputError(f"{origin}: expected one JSON object per line, found a {type(fields).__name__}")
    try:
        document = Document.model_validate(fields)
    except ValidationError as error:
        id_suffix = f", document {fields['id']}" if "id" in fields else ""
        raise InputError(f"{origin}{id_suffix}: {describe_validation_error(error)}") from None
    document._origin = origin
    return document


def describe_validation_error(error: ValidationError) -> str:
    """Format the first validation error as `key.path: message`."""
    first_error = error.errors()[0]
    key = ".".join(map(str, first_error["loc"]))
    return ": ".join(filter(None, [key, first_error["msg"].removeprefix("Value error, ")]))


def get_display_name(path: Path) -> str:
    """Return the name of an input in messages. A file name need not be valid Unicode."""
    return "standard input" if path == STANDARD_INPUT else str(path).encode(errors="replace").decode()


@contextmanager
def open_text(path: Path, encoding: str, **open_options: Any) -> Iterator[TextIO]:
    """Open `path` for reading, and translate I/O and decoding errors to `InputError`."""
    name = get_display_name(path)
    with translate_read_errors(name), path.open(encoding=encoding, **open_options) as file:
        try:
            yield file
        except UnicodeError:
            raise InputError(f"{name}: not {encoding} text; {_ENCODING_HINT}") from None


def reject_nul_characters(text: str, origin: str) -> None:
    """Raise `InputError` if `text` contains NUL: UTF-16 without a byte-order mark is often valid UTF-8."""
    if "\0" in text:
        raise InputError(f"{origin}: contains NUL characters, as UTF-16 text does; {_ENCODING_HINT}")


def read_lines(path: Path, encoding: str = DEFAULT_ENCODING) -> Iterator[tuple[str, str]]:
    """Yield the origin (file and line number) and the content of each line, without its terminator."""
    name = get_display_name(path)
    # Strict decoding fails a buffer at a time, which would lose the valid lines before the invalid one.
    with open_text(path, encoding, errors="surrogateescape") as lines:
        for line_number, line in enumerate(lines, 1):
            try:
                line.encode()
            except UnicodeEncodeError:
                raise InputError(
                    f"{name}: not {encoding} text at line {line_number}; {_ENCODING_HINT}"
                ) from None
            origin = f"{name}, line {line_number}"
            reject_nul_characters(line, origin)
            # Concatenated files have a byte-order mark at the start of each original file.
            yield origin, line.removeprefix(BOM).removesuffix("\n")


def read_documents(path: str | Path, encoding: str = DEFAULT_ENCODING) -> Iterator[Document]:
    """Stream the documents of a file, or of standard input if `path` is `-`."""
    for origin, line in read_lines(STANDARD_INPUT if str(path) == "-" else Path(path), encoding):
        if line.strip():
            yield _parse_document(line, origin)


def _parse_document(line: str, origin: str) -> Document:
    try:
        # Unlike `json`, this rejects what could not be serialized again: lone surrogates and deep nesting.
        fields = from_json(line)
    except ValueError as error:
        cause = str(error).replace("at line 1 column", "at column")
        hint = "; a string holds half of a surrogate pair" * ("hex escape" in cause)
        hint += "; expected one JSON object per line" * (not line.rstrip().endswith("}"))
        raise InputError(f"{origin}: not JSON: {cause}{hint}") from None
    return make_document(fields, origin)


def write_documents(documents: Iterable[Document], output: TextIO) -> int:
    """Write `documents` as JSON Lines, and return their count."""
    document_count = 0
    for document in documents:
        output.write(document.model_dump_json() + "\n")
        document_count += 1
    return document_count


def show_progress(documents: Iterable[Any], initial_count: int = 0) -> Iterable[Any]:
    """Wrap `documents` in a progress bar, which is displayed only on a terminal."""
    from tqdm import tqdm  # too slow to import for the subcommands that only read

    return tqdm(documents, unit=" documents", initial=initial_count, disable=None, leave=False)


def save_documents(documents: Iterable[Document], path: str | Path, inputs: Iterable[str | Path] = ()) -> int:
    """Write `documents` to `path` atomically, and return their count."""
    return save_lines((document.model_dump_json() for document in documents), path, inputs)


def save_lines(lines: Iterable[str], path: str | Path, inputs: Iterable[str | Path] = ()) -> int:
    """Write `lines`, one for each document, to `path` atomically, and return their count."""
    with translate_disk_full_error(path), open_output(path, inputs) as output:
        return sum(output.write(line + "\n") > 0 for line in show_progress(lines))


def _expand_dash(path: str | Path) -> Path:
    return Path("/dev/stdout" if str(path) == "-" else path)


def _find_descriptor(path: Path) -> int | None:
    """Return the open file descriptor that `path` names, such as 1 for `/dev/stdout`, or None."""
    while path.exists():
        if path.name.isdecimal() and path.parent.resolve() == Path("/dev/fd").resolve():
            return int(path.name)
        if not path.is_symlink():
            break
        path = path.parent / path.readlink()
    return None


def check_output(path: Path, inputs: Iterable[str | Path]) -> None:
    """Raise `InputError` if `path` is a directory or one of `inputs`."""
    path = _expand_dash(path)
    if path.is_dir():
        raise InputError(f"{path}: is a directory; name a file for the output")
    if path.is_file() and any(Path(source).exists() and path.samefile(source) for source in inputs):
        raise InputError(f"{path}: is both an input and the output; name another output")


def is_stream(path: Path) -> bool:
    """Return True if `path` cannot be replaced: it is `-`, a file descriptor, a pipe or a device."""
    path = _expand_dash(path)
    return _find_descriptor(path) is not None or (path.exists() and not path.is_file() and not path.is_dir())


@contextmanager
def translate_write_errors(path: Path) -> Iterator[None]:
    """Create the parent directory of `path`, and translate the block's `OSError` to `InputError`."""
    try:
        path.resolve().parent.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None


@contextmanager
def write_atomically(path: str | Path, inputs: Iterable[str | Path] = ()) -> Iterator[Path]:
    """Yield a temporary path whose content replaces `path` only if the block succeeds.

    `-` is standard output. A pipe or a device is yielded itself, so that output to it streams.
    """
    path = _expand_dash(path)
    check_output(path, inputs)
    descriptor = _find_descriptor(path)
    if descriptor is not None and (path.is_file() or path.is_socket()):
        # Reopening a redirected descriptor by its path would truncate the file, even after `>>`.
        with TemporaryDirectory() as directory:
            temporary_path = Path(directory, path.name)
            yield temporary_path
            sys.stdout.flush()
            with temporary_path.open("rb") as content, os.fdopen(descriptor, "wb", closefd=False) as output:
                shutil.copyfileobj(content, output)
        return
    if is_stream(path):
        yield path
        return
    final_path = path.resolve()
    temporary_path = final_path.with_name(f".{final_path.stem}.{os.getpid()}.partial{final_path.suffix}")
    with translate_write_errors(path):
        temporary_path.touch()
    try:
        if final_path.exists():
            shutil.copymode(final_path, temporary_path)
        yield temporary_path
        temporary_path.replace(final_path)
    finally:
        temporary_path.unlink(missing_ok=True)


@contextmanager
def open_output(path: str | Path, inputs: Iterable[str | Path] = ()) -> Iterator[TextIO]:
    """As `write_atomically`, but yield the file, open for UTF-8 text with untranslated line ends."""
    with (
        write_atomically(path, inputs) as temporary_path,
        temporary_path.open("w", encoding="utf-8", newline="") as output,
    ):
        yield output
