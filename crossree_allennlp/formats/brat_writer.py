"""Writes documents into a brat directory."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from crossree_allennlp.documents import Document, Entity, Event, Relation
from crossree_allennlp.documents.files import BOM
from crossree_allennlp.documents.layers import get_clusters, is_annotated
from crossree_allennlp.documents.schema import Id
from crossree_allennlp.formats.brat import find_annotation_files
from crossree_allennlp.formats.brat_config import CONFIG_FILE_NAME, COREFERENCE_TYPE, BratConfig
from crossree_allennlp.formats.conversion_report import count_unwritten, get_extra_fields
from crossree_allennlp.formats.output_directory import reject_changed_file, write_directory_atomically
from crossree_allennlp.utils.errors import InputError

_LAYERS = ("entities", "relations", "events")
_SUPPORTED_COMPONENTS = ("documents", *_LAYERS, "arguments")
_CLUSTER_KEY = ("entities", "coreference")
# The separators of an annotation line and of annotation.conf.
_VALUE_ESCAPES = r"[\s:%,|<>]"
_FILE_NAME_ESCAPES = r'[\x00-\x1f/\\:*?"<>|%]|\A\.'
_MAX_NAME_BYTES = 200
# The text between the line breaks of a span, without outer white space.
_FRAGMENT = re.compile(r"\S(?:[^\n\r\v\f\x1c-\x1e\x85\u2028\u2029]*\S)?")


def write_brat(
    documents: Iterable[Document],
    directory: Path,
    inputs: Iterable[Path],
    drop_counts: Counter[str],
    labels_from: Sequence[str] = (),
) -> None:
    """Write all documents to `directory`, or none if one fails or would overwrite different content."""
    input_paths = {path.resolve() for path in inputs}
    with write_directory_atomically(directory) as temporary_path:
        config_path = directory / CONFIG_FILE_NAME
        config = BratConfig.read(config_path) if config_path.exists() else BratConfig()
        previous_files = config.build_files()
        config.inventory.add_files(labels_from)
        for document in documents:
            config.inventory.add_document(document)
            stem = _choose_file_name(document, temporary_path, drop_counts)
            count_unwritten(document, drop_counts, _SUPPORTED_COMPONENTS, _supports_key)
            drop_counts["texts whose CR becomes LF when they are read again"] += "\r" in document.text
            (temporary_path / f"{stem}.txt").write_bytes(_get_file_content(document).encode())
            if _is_annotated(document, drop_counts):
                (temporary_path / f"{stem}.ann").write_bytes(
                    "".join(_AnnotationWriter(document, config, drop_counts).build_lines()).encode()
                )
            _check_replaceable(document, stem, temporary_path, directory, input_paths)
        for name, content in config.build_files().items():
            path = directory / name
            if path.exists() and path.read_bytes() != previous_files[name].encode():
                drop_counts[f"edited {name} files kept, so they may lack new labels"] += 1
            else:
                (temporary_path / name).write_bytes(content.encode())
        (temporary_path / CONFIG_FILE_NAME).write_bytes(config.format_json().encode())


def _get_file_content(document: Document) -> str:
    """Reading drops a file's byte-order mark, so a text that starts with that character needs one."""
    return BOM * document.text.startswith(BOM) + document.text


def _choose_file_name(document: Document, temporary_path: Path, drop_counts: Counter[str]) -> str:
    stem = _escape_name(str(document.id), _FILE_NAME_ESCAPES)
    # On a case-insensitive file system, two distinct ids may collide.
    if 0 < len(stem.encode()) <= _MAX_NAME_BYTES and not (temporary_path / f"{stem}.txt").exists():
        return stem
    drop_counts["document ids changed to a valid file name"] += 1
    return f"{stem[:40]}-{hashlib.sha256(stem.encode()).hexdigest()[:16]}"


def _check_replaceable(
    document: Document, stem: str, temporary_path: Path, directory: Path, inputs: set[Path]
) -> None:
    """Raise `InputError` if content would be lost: a file must be identical, or an empty `.ann`."""
    text_path = directory / f"{stem}.txt"
    for file in text_path, *find_annotation_files(text_path):
        if file.resolve() in inputs:
            raise InputError(f"{file}: is both an input and an output; choose another output directory")
        if file == text_path or file.stat().st_size:
            reject_changed_file(file, temporary_path, document.source_location)


def _is_annotated(document: Document, drop_counts: Counter[str]) -> bool:
    unannotated_layers = [layer for layer in _LAYERS if getattr(document, layer) is None]
    if len(unannotated_layers) == len(_LAYERS):
        return False
    drop_counts.update(f"documents with unannotated {layer} written as empty" for layer in unannotated_layers)
    is_empty = not any(getattr(document, layer) for layer in _LAYERS)
    drop_counts["empty .ann files written (--empty-as-negative reads them as annotated)"] += is_empty
    unannotated_count = sum(event.arguments is None for event in document.events or [])
    drop_counts["events with unannotated arguments written as empty"] += unannotated_count
    return True


def _supports_key(layer: str, key: str, value: Any) -> bool:
    return (layer, key) == _CLUSTER_KEY or _is_attribute(layer, key, value)


def _is_attribute(layer: str, key: str, value: Any) -> bool:
    return (
        layer in _LAYERS
        and (layer, key) != _CLUSTER_KEY
        and key not in ("", "id")
        and (value is True or (isinstance(value, str) and value != ""))
    )


def _escape_name(name: str, pattern: str) -> str:
    return re.sub(pattern, lambda match: "".join(f"%{byte:02X}" for byte in match[0].encode()), name)


class _AnnotationWriter:
    """Builds the `.ann` lines of one document."""

    def __init__(self, document: Document, config: BratConfig, drop_counts: Counter[str]) -> None:
        self._document = document
        self._config = config
        self._drop_counts = drop_counts
        self._offset = len(_get_file_content(document)) - len(document.text)
        self._lines: list[str] = []
        self._counts: Counter[str] = Counter()

    def build_lines(self) -> list[str]:
        names: dict[Id, str] = {}
        for entity in self._document.entities or []:
            if name := self._add_span(entity):
                names[entity.id] = name
                self._add_attributes(name, "entities", entity)
        for relation in self._document.relations or []:
            if relation.head in names and relation.tail in names:
                type_name = self._config.assign_name(relation.type)
                line = f"{type_name} Arg1:{names[relation.head]} Arg2:{names[relation.tail]}"
                self._add_attributes(self._add_line("R", line), "relations", relation)
            else:
                self._drop_counts["relations with a dropped entity"] += 1
        for event in self._document.events or []:
            trigger = self._add_span(event)
            links = list(self._iter_links(event, names)) if trigger else []
            dropped_count = len(event.arguments or []) - len(links)
            self._drop_counts["arguments with a dropped entity or trigger"] += dropped_count
            if trigger:
                line = " ".join([f"{self._config.assign_name(event.type)}:{trigger}", *links])
                self._add_attributes(self._add_line("E", line), "events", event)
        if is_annotated(self._document, "coreference"):
            self._add_clusters(names)
        return self._lines

    def _add_clusters(self, names: dict[Id, str]) -> None:
        clusters = (
            [names[entity.id] for entity in cluster if entity.id in names]
            for cluster in get_clusters(self._document)
        )
        lines = [f"*\t{COREFERENCE_TYPE} {' '.join(cluster)}\n" for cluster in clusters if len(cluster) > 1]
        self._drop_counts["documents with only singleton clusters written without coreference"] += not lines
        self._lines += lines

    def _add_line(self, kind: str, line: str) -> str:
        self._counts[kind] += 1
        name = f"{kind}{self._counts[kind]}"
        self._lines.append(f"{name}\t{line}\n")
        return name

    def _add_span(self, item: Entity | Event) -> str | None:
        """Add a `T` line and return its id. A span is split into fragments at line breaks."""
        fragments = list(_FRAGMENT.finditer(self._document.text, item.start, item.end))
        if not fragments:
            self._drop_counts["white-space-only spans dropped"] += 1
            return None
        trimmed_span = fragments[0].start(), fragments[-1].end()
        self._drop_counts["spans trimmed of outer white space"] += trimmed_span != item.span
        offsets = ";".join(
            f"{fragment.start() + self._offset} {fragment.end() + self._offset}" for fragment in fragments
        )
        label = self._config.assign_name(item.type)
        return self._add_line("T", f"{label} {offsets}\t{' '.join(fragment[0] for fragment in fragments)}")

    def _add_attributes(self, name: str, layer: str, item: Entity | Relation | Event) -> None:
        for key, value in get_extra_fields(item).items():
            if _is_attribute(layer, key, value):
                attribute = self._config.assign_name(key)
                escaped_value = "" if value is True else _escape_name(value, _VALUE_ESCAPES)
                self._config.add_attribute(layer, attribute, escaped_value)
                self._add_line("A", f"{attribute} {name} {escaped_value}".rstrip())

    def _iter_links(self, event: Event, names: dict[Id, str]) -> Iterator[str]:
        role_counts: Counter[str] = Counter()
        for argument in event.arguments or []:
            if argument.entity in names:
                role_counts[argument.role] += 1
                role_suffix = role_counts[argument.role] if role_counts[argument.role] > 1 else ""
                role_name = self._config.assign_name(argument.role, is_role=True)
                yield f"{role_name}{role_suffix}:{names[argument.entity]}"
