"""Finds input files, and streams their lines and records with the origin of each."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, groupby
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from pydantic import BaseModel, ConfigDict, ValidationError

from crossree_allennlp.corpora.files import find_files_below
from crossree_allennlp.documents.files import (
    BOM,
    STANDARD_INPUT,
    describe_validation_error,
    get_display_name,
    open_text,
    read_lines,
    reject_nul_characters,
)
from crossree_allennlp.documents.schema import MAX_CHARACTERS, TEXT_TOO_LONG_MESSAGE
from crossree_allennlp.formats.document_ids import reserve_id
from crossree_allennlp.utils.errors import InputError, get_first_line

_CHUNK_SIZE = 2**16


class Record(BaseModel):
    """A JSON object of another tool. `get_extra_fields` returns its undeclared keys."""

    model_config = ConfigDict(extra="allow", defer_build=True)

    def get_extra_fields(self, *excluded: str) -> dict[str, Any]:
        return {key: value for key, value in (self.model_extra or {}).items() if key not in excluded}


def find_files(
    paths: Iterable[Path], suffixes: tuple[str, ...], drop_counts: Counter[str]
) -> dict[Path, str]:
    """Map each input file to its document id. In a directory, files without one of `suffixes` are counted.

    The id is the path below the named directory, or the name of a named file, without the extension.
    """
    ids: dict[Path, str] = {}
    use_counts: dict[str, Counter[str]] = defaultdict(Counter)
    for path in paths:
        root, files = path.parent, [path]
        if path.is_dir():
            all_files = list(find_files_below(path, ""))
            root, files = path, [file for file in all_files if file.name.lower().endswith(suffixes)]
            if not files:
                raise InputError(f"{path}: no {' or '.join(suffixes)} files in this directory or below it")
            skipped_count = len(all_files) - len(files)
            drop_counts[f"files skipped, as they are not {' or '.join(suffixes)}"] += skipped_count
        for file in files:
            if file not in ids:
                name = unquote(get_display_name(file.relative_to(root).with_suffix("")))
                ids[file] = reserve_id(name, use_counts[file.suffix.lower()], drop_counts)
    return ids


def read_text_file(path: Path, encoding: str, newline: str | None = None) -> str:
    """Return the text of one document, with its byte-order mark. Reading stops at `MAX_CHARACTERS`."""
    with open_text(path, encoding, newline=newline) as file:
        text = file.read(MAX_CHARACTERS + 1)
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"{get_display_name(path)}: {TEXT_TOO_LONG_MESSAGE}")
    reject_nul_characters(text, get_display_name(path))
    return text


def read_blocks(path: Path, encoding: str) -> Iterator[list[tuple[str, str]]]:
    """Yield each block of consecutive non-blank lines."""
    runs = groupby(read_lines(path, encoding), key=lambda entry: bool(entry[1].strip()))
    return (list(run) for is_text, run in runs if is_text)


def read_records[R: Record](path: Path, record_class: type[R], encoding: str) -> Iterator[tuple[str, R]]:
    """Stream the records of a JSON Lines file."""
    for origin, line in read_lines(path, encoding):
        if line.strip():
            yield origin, _parse_record(line, record_class, origin, "; expected one JSON object per line")


def read_json_array[R: Record](
    path: Path, record_class: type[R], encoding: str, item_name: str = "record"
) -> Iterator[tuple[str, R]]:
    """Stream the records of a file that is one JSON array. Messages call each an `item_name`."""
    import ijson

    name = get_display_name(path)
    with open_text(path, encoding) as file:
        first_chunk = file.read(_CHUNK_SIZE).removeprefix(BOM)
        reject_nul_characters(first_chunk, name)
        chunks = map(str.encode, chain([first_chunk], iter(partial(file.read, _CHUNK_SIZE), "")))
        if first_chunk.lstrip()[:1] not in "[":
            raise InputError(f"{name}: expected one JSON array of {item_name}s")
        item_number = 0
        try:
            for item_number, fields in enumerate(
                ijson.items(ijson.from_iter(chunks), "item", use_float=True), 1
            ):
                origin = f"{name}, {item_name} {item_number}"
                # Parsing it again as JSON rejects what could not be serialized, such as deep nesting.
                yield origin, _parse_record(json.dumps(fields), record_class, origin)
        except (ijson.JSONError, RecursionError) as error:
            raise InputError(
                f"{name}: not JSON, after {item_number} {item_name}s: {get_first_line(error)}"
            ) from None


def read_json_records[R: Record](path: Path, record_class: type[R], encoding: str) -> Iterator[tuple[str, R]]:
    """Stream the records of a JSON array or of JSON Lines. A pipe must be JSON Lines."""
    if is_seekable(path):
        with open_text(path, encoding, errors="replace") as file:
            if file.read(_CHUNK_SIZE).removeprefix(BOM).lstrip().startswith("["):
                return read_json_array(path, record_class, encoding)
    return read_records(path, record_class, encoding)


def is_seekable(path: Path) -> bool:
    """Return True if the start of `path` can be read twice."""
    return path != STANDARD_INPUT and path.is_file()


def _parse_record[R: Record](content: str, record_class: type[R], origin: str, syntax_hint: str = "") -> R:
    try:
        return record_class.model_validate_json(content)
    except ValidationError as error:
        cause = describe_validation_error(error).replace("at line 1 column", "at column")
        raise InputError(f"{origin}: {cause}{'' if error.errors()[0]['loc'] else syntax_hint}") from None
