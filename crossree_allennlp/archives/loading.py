"""Unpacks and loads an archive."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from allennlp.common.checks import ConfigurationError, check_for_gpu
from allennlp.common.plugins import import_plugins
from allennlp.models import archival
from allennlp.models.archival import load_archive
from allennlp.predictors import Predictor

from crossree_allennlp.archives.hub import resolve_model
from crossree_allennlp.archives.layout import CONFIG, read_format_version, read_label_files
from crossree_allennlp.archives.model_loading import PRIVATE_DIRECTORY
from crossree_allennlp.archives.unpacking import unpack_archive
from crossree_allennlp.archives.weights import read_checksum
from crossree_allennlp.utils.archive_files import HUB_PREFIX
from crossree_allennlp.utils.devices import get_default_device
from crossree_allennlp.utils.errors import InputError

type Overrides = str | dict[str, Any]


@dataclass
class OpenArchive:
    """An unpacked archive, or a run directory.

    Args:
        name: The path, URL or hub name that the user gave, for error messages.
        directory: The directory with the archive's files.
        is_crossree_archive: False for a stock AllenNLP archive.
        is_temporary: Whether `directory` is a private copy, whose weights can be memory-mapped.
    """

    name: str
    directory: Path
    is_crossree_archive: bool
    is_temporary: bool = False

    def load_predictor(
        self, cuda_device: int | None = None, overrides: Overrides = "", weights_file: str | None = None
    ) -> Predictor:
        """Load the predictor. `cuda_device` defaults to this process's GPU, if there is one."""
        if not self.is_crossree_archive:
            raise InputError(f"{self.name}: not an archive of this package's models")
        if cuda_device is None:
            cuda_device = get_default_device()
        check_for_gpu(cuda_device)
        with prefix_errors(self.name), PRIVATE_DIRECTORY.set(self.directory if self.is_temporary else None):
            try:
                archive = load_archive(self.directory, cuda_device, overrides, weights_file)
            except ConfigurationError:
                # The config may name a component of allennlp-models, which is too slow to import every time.
                import_plugins()
                archive = load_archive(self.directory, cuda_device, overrides, weights_file)
        if archive.model.default_predictor is None:
            raise InputError("this archive extracts nothing; name its run directory in CROSSREE_ENCODER")
        predictor = Predictor.from_archive(archive)
        checksum = read_checksum(Path(weights_file or archival.get_weights_path(self.directory)))
        predictor.identity = {
            "model": _compute_digest([checksum, read_label_files(self.directory)]),
            "config (--overrides or CROSSREE_TREES)": _compute_digest(archive.config.as_dict(quiet=True)),
        }
        return predictor


def _compute_digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()


@contextmanager
def prefix_errors(name: str | Path) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{name}: {error}") from None


def locate_model(name: str) -> Path:
    """Return the path `name`, or the cached directory of a hub name, for a caller that digests its files."""
    with prefix_errors(name):
        return resolve_model(name) if name.startswith(HUB_PREFIX) else Path(name).expanduser()


@contextmanager
def open_archive(name: str | Path) -> Iterator[OpenArchive]:
    """Open the archive of any AllenNLP model. Its temporary directory is deleted after the block."""
    with ExitStack() as stack:
        with prefix_errors(name):
            try:
                directory = source = resolve_model(name)
            except FileNotFoundError:
                raise InputError("no such file") from None
            if not source.is_dir():
                directory = Path(stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
                unpack_archive(source, directory)
            if not (directory / CONFIG).exists():
                raise InputError(f"not a model archive: it has no {CONFIG}")
            is_crossree_archive = read_format_version(directory) is not None
        yield OpenArchive(str(name), directory, is_crossree_archive, is_temporary=directory != source)


def load_predictor(name: str | Path, cuda_device: int | None = None, overrides: Overrides = "") -> Predictor:
    with open_archive(name) as archive:
        return archive.load_predictor(cuda_device, overrides)
