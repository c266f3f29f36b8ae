"""Sanitizes a run's config for its archive, and an archive's config for loading."""

import logging
import os
import re
from collections.abc import Callable, Iterator
from importlib.metadata import distributions
from pathlib import Path
from typing import Any

from crossree_allennlp.utils.errors import InputError
from crossree_allennlp.utils.pretrained import ENCODER_DIRECTORY

logger = logging.getLogger(__name__)

type Config = dict[str, Any]

_PREDICTION_SECTIONS = ("dataset_reader", "validation_dataset_reader", "model", "vocabulary")
# `allennlp evaluate` builds these too, for a stock model.
_EVALUATION_SECTIONS = ("data_loader", "validation_data_loader", "evaluation")
_TRAINING_FILE_KEYS = ("initializer", "pretrained_file", "pretrained_files", "directory")
_OUTPUT_PATH_KEYS = ("cache_dir", "cache_directory", "offload_folder", "serialization_dir")
_CODE_EXECUTION_KEYS = (
    *("trust_remote_code", "use_kernels", "allow_all_kernels", "kernel_config"),  # transformers
    *("evalb_directory_path", "srl_eval_path"),  # scorers that allennlp-models starts as programs
    "feature_cache_dir",  # which the vision readers unpickle
)
_TREE_SOURCE_TYPES = ("parser", "conllu")
# Placeholders for paths of the training machine. The error for a missing file quotes them.
_TREES_PLACEHOLDER = "<the trees that this model needs; set CROSSREE_TREES>"
_STANZA_PLACEHOLDER = "<the models that training used; set STANZA_RESOURCES_DIR>"
_PIPELINE_PLACEHOLDER = "<the directory that training used; name it with --overrides>"


def sanitize_for_export(config: Config) -> Config:
    """Return the sections that prediction needs, without the paths of the training machine."""
    return map_objects(
        {name: config[name] for name in _PREDICTION_SECTIONS if name in config}, _remove_local_paths
    )


def sanitize_for_loading(config: Config, may_download: bool = False) -> Config:
    """Remove the options that would run code or write files, and apply `CROSSREE_TREES`."""
    sections = {
        name: config[name] for name in (*_PREDICTION_SECTIONS, *_EVALUATION_SECTIONS) if name in config
    }
    sections = map_objects(map_objects(sections, _remove_unsafe_options), _apply_trees_variable)
    if not may_download:
        sections = map_objects(sections, _reject_urls)
    return config | sections


def get_encoder_names(exported_config: Config) -> list[str]:
    """Return the hub names of the model's encoders, apart from those that were local."""
    names = [value for key, value in iter_strings(exported_config["model"]) if key == "model_name"]
    return [name for name in dict.fromkeys(names) if name != ENCODER_DIRECTORY]


def iter_strings(value: Any, key: str = "") -> Iterator[tuple[str, str]]:
    """Yield each string in the JSON `value`, after the nearest key above it."""
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, dict | list):
        for child_key, child in value.items() if isinstance(value, dict) else ((key, item) for item in value):
            yield from iter_strings(child, child_key)


def map_objects(value: Any, transform: Callable[[Config], Config]) -> Any:
    if isinstance(value, dict):
        return {key: map_objects(child, transform) for key, child in transform(value).items()}
    return [map_objects(child, transform) for child in value] if isinstance(value, list) else value


def _omit_keys(component: Config, *keys: str) -> Config:
    return {key: value for key, value in component.items() if key not in keys}


def _remove_local_paths(component: Config) -> Config:
    component_type = component.get("type")
    component = _omit_keys(component, *_TRAINING_FILE_KEYS, *_OUTPUT_PATH_KEYS)
    if component_type in ("word_pieces", "pooled_transformer", "masked_language_adapter"):
        return component | {"model_name": _replace_local_name(component["model_name"], ENCODER_DIRECTORY)}
    if component_type == "word_vectors":
        return _omit_keys(component, "folder", "files")
    if component_type in _TREE_SOURCE_TYPES:
        return component | {"archive" if component_type == "parser" else "path": _TREES_PLACEHOLDER}
    if component_type == "spacy" and component.get("models"):
        models = {
            lang: _replace_local_name(name, _PIPELINE_PLACEHOLDER)
            for lang, name in component["models"].items()
        }
        return component | {"models": models}
    return component | {"model_dir": _STANZA_PLACEHOLDER} if component.get("model_dir") else component


def _replace_local_name(name: str, placeholder: str) -> str:
    """Return `placeholder` unless `name` is that of a hub model or a package."""
    is_public = re.fullmatch(r"(\w[\w.-]*/)?\w[\w.-]*", name) and not Path(name).exists()
    return name if is_public else placeholder


def _remove_unsafe_options(component: Config) -> Config:
    component_type, component = component.get("type"), _omit_keys(component, *_OUTPUT_PATH_KEYS)
    for key in [key for key, value in component.items() if _runs_code(key, value)]:
        logger.warning("The archive's %s can run code, so it is ignored; --overrides can set it", key)
        del component[key]
    pipelines = component.get("models") if component_type == "spacy" else None
    for name in [component.get("language"), *(pipelines.values() if isinstance(pipelines, dict) else [])]:
        _validate_spacy_package(str(name or ""))
    if component_type in (None, "stanza") and (directory := component.get("model_dir")):
        # Stanza would download into that directory.
        return component | {
            "model_dir": os.environ.get("STANZA_RESOURCES_DIR") or directory,
            "download": False,
        }
    return component


def _runs_code(key: str, value: Any) -> bool:
    if key.endswith("_implementation"):  # transformers fetches a kernel that is named like a hub's model
        return "/" in str(value)
    return not value if key == "weights_only" else key in _CODE_EXECUTION_KEYS and bool(value)


def _reject_urls(component: Config) -> Config:
    for key, value in _omit_keys(component, *_TRAINING_FILE_KEYS).items():
        if isinstance(value, str) and re.match(r"\w+://", value):
            raise InputError(f"its config would download {key} from {value!r}")
    return component


def _apply_trees_variable(component: Config) -> Config:
    """`CROSSREE_TREES` replaces the trees of training, wherever they came from, if the reader needs any."""
    if not (trees := os.environ.get("CROSSREE_TREES", "").strip()):
        return component
    if component.get("type") in _TREE_SOURCE_TYPES and component.keys() & {"archive", "path"}:
        if not trees.endswith(".tar.gz"):
            return {"type": "conllu", "path": trees}
        return _omit_keys(component, "path") | {"type": "parser", "archive": trees}
    annotator = component.get("annotator")
    if _needs_trees(component.get("token_indexers")) and not _has_tree_source(annotator):
        tokens = (
            {"tokens": annotator["tokens"]} if isinstance(annotator, dict) and "tokens" in annotator else {}
        )
        # The case above completes it.
        return component | {"annotator": {"type": "parser", "archive": trees, **tokens}}
    return component


def _needs_trees(indexers: Any) -> bool:
    indexer_configs = indexers.values() if isinstance(indexers, dict) else []
    return any(
        (child.get("type") if isinstance(child, dict) else child) in ("syntax", "with_syntax")
        for child in indexer_configs
    )


def _has_tree_source(annotator: Any) -> bool:
    return isinstance(annotator, dict) and (
        annotator.get("type") in _TREE_SOURCE_TYPES or any(map(_has_tree_source, annotator.values()))
    )


def _validate_spacy_package(name: str) -> None:
    """Reject an installed package that is no spaCy pipeline: spaCy imports whichever is named."""
    for package in distributions(name=name) if name else []:
        if not package.entry_points.select(group="spacy_models"):
            raise InputError(f"its config names the package {name!r}, which is not a spaCy pipeline")
