"""Writes a model as a directory for a model hub: an unpacked archive with a model card."""

import json
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from crossree_allennlp.archives import migration
from crossree_allennlp.archives.config import get_encoder_names
from crossree_allennlp.archives.layout import (
    CONFIG,
    MANIFEST,
    PACKED_ARCHIVE,
    VOCABULARY,
    read_format_version,
    read_object,
    write_manifest,
)
from crossree_allennlp.archives.loading import OpenArchive, open_archive, prefix_errors
from crossree_allennlp.archives.model_card import escape_markdown, render_model_card
from crossree_allennlp.archives.provenance import add_credits, read_credits, read_summary, write_summary
from crossree_allennlp.archives.weights import read_weights, write_weights
from crossree_allennlp.archives.writing import find_members, sanitize_member
from crossree_allennlp.documents.files import translate_write_errors
from crossree_allennlp.utils.archive_files import TORCH_WEIGHTS, WEIGHTS, is_archive
from crossree_allennlp.utils.errors import InputError

MODEL_CARD = "README.md"


def export_model(name: str, output_directory: Path, credits: Iterable[str] = ()) -> None:
    """Export the model `name`. Each of `credits` is plain text, added to the credits that it has."""
    # A run's archive, unlike the run's other files, had its paths removed where they could be recognized.
    run_directory = Path(name) if Path(name).is_dir() and not is_archive(Path(name)) else None
    if run_directory and not (run_directory / PACKED_ARCHIVE).exists():
        raise InputError(f"{name}: has no {PACKED_ARCHIVE}; name a model, or a run that has finished")
    with (
        _stage_directory(output_directory) as directory,
        open_archive(run_directory / PACKED_ARCHIVE if run_directory else name) as archive,
    ):
        if not archive.is_crossree_archive:
            raise InputError(f"{name}: not an archive of this package's models")
        with prefix_errors(name):
            summary = read_summary(run_directory or archive.directory)
            _copy_members(archive.directory, directory)
        write_summary(summary, directory)
        add_credits(map(escape_markdown, credits), directory)
        # Loading the copy also proves that it is complete.
        predictor = OpenArchive(name, directory, is_crossree_archive=True).load_predictor(cuda_device=-1)
        encoders = get_encoder_names(read_object(directory, CONFIG))
        card = render_model_card(predictor, encoders, summary, read_credits(directory))
        (directory / MODEL_CARD).write_text(card, encoding="utf-8")


@contextmanager
def _stage_directory(output_directory: Path) -> Iterator[Path]:
    """Yield a temporary directory, whose entries move to `output_directory` if the block succeeds."""
    is_new = not output_directory.exists()
    with translate_write_errors(output_directory):
        output_directory.mkdir(exist_ok=True)
        # A new clone of a hub repository has only `.git` and `.gitattributes`.
        if entries := sorted(output_directory.glob("[!.]*")):
            raise InputError(f"{output_directory}: already holds {entries[0].name}; name an empty directory")
        staging = TemporaryDirectory(prefix=".export-", dir=output_directory)
    try:
        with staging as directory:
            yield Path(directory)
            # Without its manifest, a partial result is not loaded as a model.
            for entry in sorted(Path(directory).iterdir(), key=lambda entry: entry.name == MANIFEST):
                entry.rename(output_directory / entry.name)
    finally:
        if is_new and not any(output_directory.iterdir()):
            output_directory.rmdir()


def _copy_members(source: Path, destination: Path) -> None:
    """Copy the unpacked archive `source`, in the current format."""
    for name, file in find_members(source).items():
        (destination / name).parent.mkdir(parents=True, exist_ok=True)
        (destination / name).write_bytes(sanitize_member(source, name) or file.read_bytes())
    write_manifest(destination)
    is_old_format = read_format_version(source) == 1
    state_dict = read_weights(source / (TORCH_WEIGHTS if is_old_format else WEIGHTS), memory_map=True)
    if is_old_format:
        old_config = read_object(destination, CONFIG)
        (destination / CONFIG).write_text(json.dumps(migration.migrate_config(old_config), indent=2), "utf-8")
        state_dict = migration.migrate_state_dict(state_dict, old_config)
        for old_name, new_name in migration.get_namespace_renames(old_config).items():
            for file in destination.glob(f"{VOCABULARY}/{old_name}.txt"):
                file.rename(file.with_stem(new_name))
    write_weights(state_dict, destination / WEIGHTS)
    shutil.copymode(destination / CONFIG, destination / WEIGHTS)  # safetensors creates a private file
