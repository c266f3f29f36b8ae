"""Opens the paths of any format, LDC releases included, as partitions of a corpus."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from crossree_allennlp.corpora.files import find_files_below, parse_roots
from crossree_allennlp.corpora.releases import RELEASES, ReleaseFile
from crossree_allennlp.corpora.splits import SPLITS, split_ids
from crossree_allennlp.documents import Document
from crossree_allennlp.formats.brat import find_annotation_files, find_text_file
from crossree_allennlp.formats.registry import READERS
from crossree_allennlp.formats.sources import find_files
from crossree_allennlp.utils.errors import InputError

FORMATS = (*RELEASES, *READERS)
RELEASE_OPTIONS = ("spans", "subtypes", "values_and_times", "split", "splits")
UNLISTED = "unlisted"


class CorpusPartition(NamedTuple):
    """A file's documents, or those of one language and split of a release.

    Args:
        lang: The language code, if it is known before reading.
        split: The name of the split, or else of the file or directory.
        documents: A lazy iterator.
    """

    lang: str | None
    split: str
    documents: Iterator[Document]


def open_parts(
    format: str, paths: Sequence[str], lang: str | None, drop_counts: Counter[str], **options: Any
) -> list[CorpusPartition]:
    """Return lazy partitions. `lang` filters a release, and is the default language in other formats."""
    if format in RELEASES:
        return list(_open_release_partitions(format, ":".join(paths), lang, drop_counts, **options))
    reader = READERS[format]
    partitions = []
    for file, document_id in _find_input_files(format, paths, drop_counts).items():
        id_option = {"document_id": document_id} if reader.is_one_document or reader.numbers_documents else {}
        documents = _read_file(format, file, lang, drop_counts, options | id_option)
        # Files in a CROSSREE_DATA directory are named LANG.SPLIT.jsonl.
        file_lang, _, split = file.stem.partition(".")
        if split in (*SPLITS, "unlabeled", "tune"):
            partitions.append(CorpusPartition(file_lang, split, documents))
        elif reader.is_one_document and not options.get("per_line"):
            partitions.append(CorpusPartition(lang, file.absolute().parent.name, documents))
        else:
            partitions.append(CorpusPartition(lang, file.name, documents))
    return partitions


def list_input_files(format: str, paths: Sequence[str], splits: str | None) -> Iterable[Path]:
    """List the files that an output must not replace. In a release, that is any but JSON and CSV."""
    if format not in RELEASES:
        inputs = list(_find_input_files(format, paths, Counter()))
        return inputs + [path for file in inputs if format == "brat" for path in find_annotation_files(file)]
    directories = [root.directory for root in parse_roots(":".join([*paths, splits or ""]))]
    files = (file for directory in directories for file in find_files_below(directory, ""))
    return (file for file in files if file.suffix.lower() not in (".json", ".jsonl", ".csv"))


def _find_input_files(format: str, paths: Sequence[str], drop_counts: Counter[str]) -> dict[Path, str]:
    named_paths = [find_text_file(Path(path)) if format == "brat" else Path(path) for path in paths]
    return find_files(named_paths, READERS[format].suffixes, drop_counts)


def _read_file(
    format: str, file: Path, lang: str | None, drop_counts: Counter[str], options: dict[str, Any]
) -> Iterator[Document]:
    for document in READERS[format].read(file, drop_counts, **options):
        yield document.replace(lang=document.lang or lang)


def _open_release_partitions(
    name: str,
    paths: str,
    lang: str | None,
    drop_counts: Counter[str],
    split: str | None = None,
    splits: str | None = None,
    **options: Any,
) -> Iterator[CorpusPartition]:
    files: dict[str | None, dict[str, ReleaseFile]] = defaultdict(dict)
    for file in RELEASES[name].find(paths, lang).values():
        files[file.lang][file.name] = file
    if splits and None in files:
        raise InputError(
            f"{paths}: --splits needs the language of each document, which is unknown; pass LANG=PATH"
        )
    read = partial(RELEASES[name].read_with_trees, drop_counts=drop_counts, **options)
    for release_lang in sorted(files, key=str):
        by_id = files[release_lang]
        ids_by_split = {
            split_name: split_ids(by_id, release_lang or "", split_name, splits)
            for split_name in ([split] if split else SPLITS)
        }
        if not split:
            ids_by_split[UNLISTED] = sorted(set(by_id).difference(*ids_by_split.values()))
        for split_name, keys in ids_by_split.items():
            yield CorpusPartition(release_lang, split_name, map(read, [by_id[key] for key in keys]))
