"""Packs a run directory into its archive."""

import gzip
import io
import json
import re
import tarfile
from collections.abc import Iterable
from pathlib import Path

from allennlp.data.vocabulary import DEFAULT_OOV_TOKEN

from crossree_allennlp.alignment.word_category import CONTEXT_WORDS
from crossree_allennlp.archives.config import sanitize_for_export
from crossree_allennlp.archives.layout import (
    CONFIG,
    CREDITS,
    MANIFEST,
    PACKED_ARCHIVE,
    SUMMARY,
    VOCABULARY,
    read_object,
    write_manifest,
)
from crossree_allennlp.archives.provenance import summarize_run, write_summary
from crossree_allennlp.archives.weights import read_weights, write_weights
from crossree_allennlp.documents import write_atomically
from crossree_allennlp.utils.archive_files import WEIGHTS
from crossree_allennlp.utils.pretrained import ENCODER_DIRECTORY
from crossree_allennlp.vectors.file_lookup import VECTORS_DIRECTORY
from crossree_allennlp.vectors.hashed_keys import replace_words_with_hashes

_MEMBERS = (MANIFEST, CONFIG, "meta.json", SUMMARY, CREDITS, VOCABULARY, ENCODER_DIRECTORY, VECTORS_DIRECTORY)


def write_archive(
    serialization_dir: str, weights: str = "best.th", include_in_archive: list[str] | None = None
) -> None:
    """Write `model.tar.gz` as AllenNLP's `archive_model` does, but uncompressed: weights barely shrink."""
    run_directory = Path(serialization_dir)
    with (
        write_atomically(run_directory / PACKED_ARCHIVE) as temporary_path,
        temporary_path.open("wb") as output,
        gzip.GzipFile("", "wb", 0, output, mtime=0) as gzip_stream,
        tarfile.TarFile(mode="w", fileobj=gzip_stream, copybufsize=2**18) as archive,
    ):
        write_manifest(run_directory)
        write_summary(summarize_run(run_directory), run_directory)
        files = find_members(run_directory, include_in_archive or ())
        weights_file = run_directory / f"{WEIGHTS}.partial"
        try:
            write_weights(read_weights(run_directory / weights, memory_map=True), weights_file)
            for name, file in (files | {WEIGHTS: weights_file}).items():
                _add_member(archive, name, file, sanitize_member(run_directory, name))
        finally:
            weights_file.unlink(missing_ok=True)


def find_members(directory: Path, extra_patterns: Iterable[str] = ()) -> dict[str, Path]:
    """Return the files of `directory` that belong in an archive, except the weights, by member name."""
    paths = (path for pattern in (*_MEMBERS, *extra_patterns) for path in sorted(directory.glob(pattern)))
    files = (file for path in paths for file in (path, *sorted(path.rglob("*"))) if file.is_file())
    return {file.relative_to(directory).as_posix(): file for file in files}


def _add_member(archive: tarfile.TarFile, name: str, file: Path, content: bytes | None) -> None:
    header, status = tarfile.TarInfo(name), file.stat()  # a new header has no owner
    header.mtime, header.size = int(status.st_mtime), len(content) if content else status.st_size
    with io.BytesIO(content) if content else file.open("rb") as source:
        archive.addfile(header, source)


def sanitize_member(run_directory: Path, name: str) -> bytes | None:
    """Return the content without local paths and corpus words, or None if the file holds neither."""
    if name == CONFIG:
        return json.dumps(sanitize_for_export(read_object(run_directory, name)), indent=2).encode()
    if re.fullmatch(rf"{ENCODER_DIRECTORY}/(\d+/)?(tokenizer_)?config\.json", name):
        fields = read_object(run_directory, name)
        public = {key: fields[key] for key in fields if not key.endswith(("name_or_path", "_file", "_dir"))}
        return json.dumps(public, indent=2).encode()
    if name == f"{VOCABULARY}/{CONTEXT_WORDS}.txt":
        # Only the word count matters after training: it is the size of a layer.
        oov_token = read_object(run_directory, CONFIG).get(VOCABULARY, {}).get("oov_token", DEFAULT_OOV_TOKEN)
        indices = range(2, (run_directory / name).read_bytes().count(b"\n") + 1)
        return "".join([f"{oov_token}\n", *(f"@@{index}@@\n" for index in indices)]).encode()
    if name.startswith(f"{VECTORS_DIRECTORY}/") and name.endswith(".vec"):
        return replace_words_with_hashes((run_directory / name).read_bytes())
    return None
