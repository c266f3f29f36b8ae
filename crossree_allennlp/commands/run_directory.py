"""Locks, validates and initializes the serialization directory of `train` and `find-lr`."""

import json
import logging
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from allennlp.common import Params
from allennlp.common.checks import ConfigurationError
from allennlp.common.meta import Meta
from allennlp.data.vocabulary import NAMESPACE_PADDING_FILE

from crossree_allennlp.archives.layout import CREDITS, MANIFEST, SUMMARY
from crossree_allennlp.commands.teachers import TEACHERS_DIRECTORY
from crossree_allennlp.documents import open_output, write_atomically
from crossree_allennlp.documents.files import translate_write_errors
from crossree_allennlp.training.stages import SECOND_STAGE_DIRECTORY
from crossree_allennlp.utils.archive_files import is_archive
from crossree_allennlp.utils.errors import InputError
from crossree_allennlp.utils.locks import hold_lock_file
from crossree_allennlp.utils.pretrained import ENCODER_DIRECTORY
from crossree_allennlp.utils.run_records import (
    CONFIG_FILE,
    INPUTS_FILE,
    META_FILE,
    compute_digests,
    find_run_difference,
    list_input_files,
    read_record,
)
from crossree_allennlp.vectors.file_lookup import VECTORS_DIRECTORY

logger = logging.getLogger(__name__)

SEARCH_PLOT_FILE = "lr-losses.png"
_RECORD_FILES = (CONFIG_FILE, INPUTS_FILE, META_FILE)
_RESULT_FILES = ("model.tar.gz", "best.th", "best_w*.th", "model_state_e*_b*.th", SEARCH_PLOT_FILE)
# Everything that a run writes. Any other file belongs to the user, and is never moved or deleted.
_OUTPUT_PATTERNS = (
    *_RECORD_FILES,
    *_RESULT_FILES,
    MANIFEST,
    SUMMARY,
    CREDITS,
    "training_state_e*_b*.th",
    "metrics.json",
    "metrics_epoch_*.json",
    "stage_metrics.json",
    "out.log",
    "out_worker*.log",
    "log/*/events.out.tfevents.*",
    "vocabulary",
    ENCODER_DIRECTORY,
    TEACHERS_DIRECTORY,
    VECTORS_DIRECTORY,
    f"{VECTORS_DIRECTORY}.partial",
)
# What `write_atomically` leaves when the process is killed.
_TEMPORARY_PATTERNS = tuple(f".{Path(name).stem}.*.partial*" for name in _OUTPUT_PATTERNS)
_LOCK_PATTERN = ".node*.lock"
# `--force` keeps the previous run's outputs in the first; it has the second name while files are moved.
_BACKUP_DIRECTORY, _PARTIAL_BACKUP_DIRECTORY = ".previous_run", ".previous_run.moving"


def create_default_directory(config_name: str) -> Path:
    """Create and return a new directory `runs/CONFIG_NAME-TIMESTAMP`."""
    base = directory = Path("runs", f"{config_name}-{datetime.now():%Y%m%d-%H%M%S}")
    with translate_write_errors(base):
        for attempt in count(2):
            try:
                directory.mkdir()
                break
            except FileExistsError:
                directory = Path(f"{base}-{attempt}")
    return directory


@contextmanager
def lock_directory(directory: Path, node_rank: int = 0, is_new: bool = False) -> Iterator[None]:
    """Create and lock `directory`. If it is new, and empty on exit, delete it."""
    if directory.exists() and not directory.is_dir():
        raise InputError(f"{directory}: is a file; -s must name a directory")
    is_new = is_new or not directory.exists()
    with translate_write_errors(directory):
        directory.mkdir(exist_ok=True)
    lock_path = directory / _LOCK_PATTERN.replace("*", str(node_rank))
    with hold_lock_file(lock_path, f"{directory}: is in use by another training process"):
        try:
            _resolve_backup(directory)  # left by a killed `--force`
            yield
        finally:
            if is_new and list(directory.iterdir()) == [lock_path]:
                lock_path.unlink()
                with suppress(OSError):
                    directory.rmdir()


@contextmanager
def open_run(directory: Path, params: Params, recover: bool = False, force: bool = False) -> Iterator[None]:
    """Validate the locked `directory`, and record the config and the input digests in it.

    With `force`, the previous run is restored if the block fails before it has written any weights.
    """
    config = params.as_dict(quiet=True)
    input_files = list_input_files(config, os.environ)
    digests = compute_digests(input_files)
    if was_unused := is_unused(directory):
        if recover:
            logger.warning("%s holds no run yet, so training starts from the beginning", directory)
    elif recover:
        _require_run(directory, "it cannot be recovered")
        if difference := find_run_difference(directory, config, digests):
            raise InputError(
                f"{directory}: {difference}; --recover requires the run's original config, CROSSREE_ "
                "variables and input files. Restore them, or train again with another -s or with --force"
            )
    elif force:
        _require_run(directory, "--force does not replace it")
        _back_up_outputs(directory, input_files)
    else:
        raise InputError(
            f"{directory}: already exists and is not empty; name another directory with -s, or, if it "
            "holds a run, continue it with --recover or replace it with --force"
        )
    try:
        _write_records(directory, params, digests)
        yield
        shutil.rmtree(directory / _BACKUP_DIRECTORY, ignore_errors=True)
    except InputError, ConfigurationError:
        # Outputs without weights would only block the next attempt.
        if was_unused and not _find_outputs(directory, (*_RESULT_FILES, f"{TEACHERS_DIRECTORY}/*/best.th")):
            _delete_outputs(directory)
        raise
    finally:
        _resolve_backup(directory)


def is_unused(directory: Path) -> bool:
    """Return True if `directory` is empty, or its run was killed before the config was written."""
    return all(
        any(map(path.match, (_LOCK_PATTERN, *_TEMPORARY_PATTERNS)))
        or (path.name in (META_FILE, INPUTS_FILE) and _is_empty_file(directory / META_FILE))
        for path in directory.iterdir()
    )


def _is_empty_file(path: Path) -> bool:
    return path.is_file() and not path.stat().st_size


def _require_run(directory: Path, consequence: str) -> None:
    """Many directories have a config.json, and an unpacked archive has most of a run's files."""
    has_config = "trainer" in read_record(directory / CONFIG_FILE)
    has_vocabulary = (directory / "vocabulary" / NAMESPACE_PADDING_FILE).exists()
    is_run = (has_config or has_vocabulary) and (directory / META_FILE).is_file()
    if not (is_run or (directory / SEARCH_PLOT_FILE).is_file()) or is_archive(directory):
        raise InputError(f"{directory}: is not the directory of a training run, so {consequence}")


def _write_records(directory: Path, params: Params, digests: dict[str, str]) -> None:
    """In this order, `directory` is either unused or a valid run whenever the process is killed."""
    for path in _find_outputs(directory, _TEMPORARY_PATTERNS):
        path.unlink()
    (directory / META_FILE).touch()
    with open_output(directory / INPUTS_FILE) as output:
        json.dump(digests, output, indent=2)
    with write_atomically(directory / CONFIG_FILE) as temporary_path:
        params.to_file(str(temporary_path))
    Meta.new().to_file(directory / META_FILE)


def _find_outputs(
    directory: Path, patterns: tuple[str, ...] = _OUTPUT_PATTERNS + _TEMPORARY_PATTERNS
) -> list[Path]:
    stages = (directory, directory / SECOND_STAGE_DIRECTORY)
    return list(dict.fromkeys(path for stage in stages for glob in patterns for path in stage.glob(glob)))


def _delete_outputs(directory: Path) -> None:
    for path in reversed(_find_outputs(directory)):  # the records last
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()
    for name in (SECOND_STAGE_DIRECTORY, "log/train", "log/validation", "log"):
        with suppress(OSError):
            (directory / name).rmdir()


def _back_up_outputs(directory: Path, input_files: list[Path]) -> None:
    outputs = _find_outputs(directory)
    locations = {output.parent.resolve() / output.name for output in outputs}
    for file in input_files:
        # The path may end in an output, or pass through one that is a symbolic link.
        ancestors = (file.absolute(), *file.absolute().parents, file.resolve(), *file.resolve().parents)
        if any(ancestor.parent.resolve() / ancestor.name in locations for ancestor in ancestors):
            raise InputError(f"{directory}: --force would replace {file}, which this run reads")
    backup = directory / _PARTIAL_BACKUP_DIRECTORY
    backup.mkdir()
    for path in outputs:
        os.renames(path, backup / path.relative_to(directory))
    backup.rename(directory / _BACKUP_DIRECTORY)


def _resolve_backup(directory: Path) -> None:
    """Delete the previous run if its replacement has written weights, and restore it otherwise."""
    backup, partial_backup = directory / _BACKUP_DIRECTORY, directory / _PARTIAL_BACKUP_DIRECTORY
    if backup.exists() and _find_outputs(directory, _RESULT_FILES):
        shutil.rmtree(backup)
    elif backup.exists():
        _delete_outputs(directory)
        backup.rename(partial_backup)
    if partial_backup.exists():
        for path in [parent / name for parent, _, names in partial_backup.walk() for name in names]:
            os.renames(path, directory / path.relative_to(partial_backup))
        shutil.rmtree(partial_backup, ignore_errors=True)
        logger.warning("%s: restored the previous run, as its replacement wrote no weights", directory)
