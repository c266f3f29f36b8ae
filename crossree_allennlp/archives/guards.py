"""Importing this extends AllenNLP's `load_archive`: it opens crossree archives, and no config runs code."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from threading import RLock
from typing import Any

from allennlp.common import Params, Registrable
from allennlp.common.checks import ConfigurationError
from allennlp.common.params import parse_overrides, with_overrides
from allennlp.models import archival
from transformers import dynamic_module_utils

from crossree_allennlp.archives import migration
from crossree_allennlp.archives.config import sanitize_for_loading
from crossree_allennlp.archives.hub import resolve_model
from crossree_allennlp.archives.layout import CONFIG, VOCABULARY, read_format_version, read_object
from crossree_allennlp.archives.model_loading import load_model
from crossree_allennlp.archives.weights import validate_torch_weights
from crossree_allennlp.bridge.patching import Overlay, swap_attribute, wrap
from crossree_allennlp.utils.archive_files import WEIGHTS
from crossree_allennlp.utils.errors import InputError
from crossree_allennlp.utils.pretrained import LOADING
from crossree_allennlp.utils.variables import translate_config_errors

_IN_ARCHIVE = ContextVar("in_archive", default=False)
# Building a model swaps process-wide state, here and in transformers. Two threads that interleave would each
# restore the other's temporary value.
_BUILD_LOCK = RLock()
_resolve_class_name = Registrable.resolve_class_name.__func__


def _is_self_contained(directory: Path) -> bool:
    """Return True for a crossree archive, and for any archive that one names. These may download nothing."""
    return read_format_version(directory) is not None or LOADING.get() is not None


def _read_config(path: str, overrides: Any = "") -> Params:
    """Read plain JSON. AllenNLP evaluates it as Jsonnet, which can read any file and the environment."""
    directory = Path(path).parent
    is_self_contained, config = _is_self_contained(directory), read_object(directory, CONFIG)
    missing = [name for name in ("dataset_reader", "model") if not isinstance(config.get(name), dict)]
    if missing and is_self_contained:
        raise InputError(f"{CONFIG} has no {missing[0]}")
    # AllenNLP would unpack a file of that name into its cache.
    if not (directory / VOCABULARY).is_dir():
        raise InputError(f"it has no {VOCABULARY} directory")
    if read_format_version(directory) == 1:
        config = migration.migrate_config(config)
    with translate_config_errors("the overrides"):
        changes = overrides if isinstance(overrides, dict) else parse_overrides(overrides)
        return Params(with_overrides(sanitize_for_loading(config, not is_self_contained), changes))


@contextmanager
def guard_construction(directory: Path) -> Iterator[None]:
    """Guard the construction of components from the config of the archive in `directory`."""
    with (
        LOADING.set(directory if _is_self_contained(directory) else None),
        _IN_ARCHIVE.set(True),
        _BUILD_LOCK,
        # With a timeout, transformers asks whether to run a model's code, and reads the answer from stdin.
        swap_attribute(dynamic_module_utils, "TIME_OUT_REMOTE_CODE", 0),
    ):
        yield


def _resolve_imported_class(base_class: type, name: str) -> Any:
    """Restrict dotted `type` names: AllenNLP imports any, and calls it with the parameters beside it."""
    if not _IN_ARCHIVE.get() or "." not in name or name in Registrable._registry[base_class]:
        return _resolve_class_name(base_class, name)
    module = name.rpartition(".")[0]
    if module not in sys.modules:
        raise ConfigurationError(
            f"the archive names the class {name}; if you trust {module}, import it with --include-package"
        )
    subclass, constructor = _resolve_class_name(base_class, name)
    if not (isinstance(subclass, type) and issubclass(subclass, base_class)):
        raise ConfigurationError(f"the archive names {name}, which is no {base_class.__name__}")
    return subclass, constructor


archival.cached_path = lambda name: str(resolve_model(name))
archival.Params = Overlay(Params, from_file=_read_config)
Registrable.resolve_class_name = classmethod(_resolve_imported_class)


@wrap(archival, "get_weights_path")
def _get_weights_path(original: Callable[..., str], serialization_dir: str) -> str:
    path = Path(serialization_dir, WEIGHTS)
    return str(path) if path.exists() and read_format_version(path.parent) else original(serialization_dir)


@wrap(archival, "_load_dataset_readers")
def _load_readers(original: Callable[..., Any], config: Params, directory: str) -> Any:
    with guard_construction(Path(directory)):
        return original(config, directory)


@wrap(archival, "_load_model")
def _load_model(
    original: Callable[..., Any], config: Params, weights_file: str, directory: str, cuda_device: int
) -> Any:
    with guard_construction(Path(directory)):
        if read_format_version(Path(directory)):
            return load_model(config, Path(directory), Path(weights_file), cuda_device)
        validate_torch_weights(Path(weights_file))
        return original(config, weights_file, directory, cuda_device)
