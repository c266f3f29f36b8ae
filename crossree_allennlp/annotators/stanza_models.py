"""Locates, downloads and converts the model files of a Stanza pipeline.

Stanza publishes its models in torch's legacy format, which `torch.load(weights_only=True)` rejects. The
converted copies go to the cache. The originals stay unchanged, so they keep passing Stanza's checksum test.
"""

import hashlib
import io
import json
import logging
import os
import pickle
from _compat_pickle import IMPORT_MAPPING
from pathlib import Path
from types import SimpleNamespace
from typing import Any, BinaryIO, NamedTuple

import torch
from torch._weights_only_unpickler import _get_allowed_globals

from crossree_allennlp.annotators.cache import compute_fingerprint
from crossree_allennlp.documents.languages import find_language_key
from crossree_allennlp.utils.caches import create_cache_entry
from crossree_allennlp.utils.errors import InputError

logger = logging.getLogger(__name__)

RESOURCES_FILE = "resources.json"
# The parser reads lemmas.
TREE_PROCESSORS = ("pos", "lemma", "depparse")
_ZIP_SIGNATURE = b"PK\x03\x04"


class StanzaModel(NamedTuple):
    processor: str
    package: str


class StanzaResources:
    """One language's entry in Stanza's `resources.json`.

    Args:
        directory: Stanza's model directory, which must contain `resources.json`.
        lang: A language code. The attribute `lang` is Stanza's own code for it.
    """

    def __init__(self, directory: Path, lang: str) -> None:
        self.directory = directory
        self._resources = json.loads((directory / RESOURCES_FILE).read_bytes())
        languages = {code: entry for code, entry in self._resources.items() if isinstance(entry, dict)}
        key = find_language_key(lang, languages) or lang
        self.lang: str = languages.get(key, {}).get("alias", key)
        self._entry = languages.get(self.lang, {})
        self.default_packages: dict[str, str] = self._entry.get("packages", {}).get("default", {})

    def list_models(self, trees: bool) -> list[StanzaModel]:
        """Return the default pipeline's models, with their word vectors and character models."""
        models = []
        for processor in ("tokenize", "mwt", *(TREE_PROCESSORS if trees else ())):
            package = self.default_packages.get(processor, "")
            if entry := self._entry.get(processor, {}).get(package):
                models.append(StanzaModel(processor, package))
                models += [StanzaModel(row["model"], row["package"]) for row in entry.get("dependencies", [])]
        return list(dict.fromkeys(models))

    def get_path(self, model: StanzaModel) -> Path:
        return self.directory / self.lang / model.processor / f"{model.package}.pt"

    def download_missing_models(self, trees: bool) -> None:
        from stanza.resources.common import download_models

        if missing := [model for model in self.list_models(trees) if not self.get_path(model).is_file()]:
            logger.info("Downloading Stanza's models for %r to %s", self.lang, self.directory)
            download_models(missing, self._resources, self.lang, str(self.directory), log_info=False)

    def convert_models(self, trees: bool, cache_directory: Path) -> Path:
        """Return a model directory below `cache_directory` whose files are all in the zip format."""
        models = self.list_models(trees)
        fingerprint = json.dumps([compute_fingerprint(self.get_path(model)) for model in models])
        output_directory = cache_directory / "stanza" / hashlib.sha256(fingerprint.encode()).hexdigest()
        for model in models:
            output_path = output_directory / self.get_path(model).relative_to(self.directory)
            if not output_path.is_file():
                self._convert_model(model, output_path)
        return output_directory

    def _convert_model(self, model: StanzaModel, output_path: Path) -> None:
        path = self.get_path(model)
        content = path.read_bytes()
        if content.startswith(_ZIP_SIGNATURE):
            with create_cache_entry(output_path) as temporary_path:
                temporary_path.symlink_to(path)
            return
        entry = self._entry[model.processor][model.package]
        checksum = hashlib.md5(content, usedforsecurity=False).hexdigest()
        if checksum not in (entry.get("md5"), entry.get("alternate_md5")):
            raise InputError(
                f"{path}: its MD5 checksum differs from the one in {RESOURCES_FILE}; delete the file to "
                "download it again, or save a custom model with torch.save's default format"
            )
        logger.info("Converting %s to %s", path, output_path)
        # The verified bytes are loaded from memory, which also excludes torch's tar format.
        checkpoint = torch.load(io.BytesIO(content), "cpu", _RESTRICTED_PICKLE, weights_only=False)
        with create_cache_entry(output_path) as temporary_path, temporary_path.open("wb") as file:
            torch.save(checkpoint, file)


def get_model_directory(configured: str | None = None) -> Path:
    """Return `configured`, or else `STANZA_RESOURCES_DIR`, or else Stanza's default directory."""
    if not (directory := configured or os.environ.get("STANZA_RESOURCES_DIR")):
        from stanza.resources.common import DEFAULT_MODEL_DIR

        directory = DEFAULT_MODEL_DIR
    return Path(directory).expanduser().resolve()


class _RestrictedUnpickler(pickle.Unpickler):
    """Resolves only the globals that `weights_only=True` allows, so a model file cannot run code."""

    def find_class(self, module: str, name: str) -> Any:
        qualified_name = f"{IMPORT_MAPPING.get(module, module)}.{name}"
        if qualified_name not in _get_allowed_globals():
            raise pickle.UnpicklingError(f"the model file refers to {qualified_name}, which is not allowed")
        return _get_allowed_globals()[qualified_name]


def _load_restricted(file: BinaryIO, **options: Any) -> Any:
    return _RestrictedUnpickler(file, **options).load()


_RESTRICTED_PICKLE = SimpleNamespace(__name__=__name__, Unpickler=_RestrictedUnpickler, load=_load_restricted)
