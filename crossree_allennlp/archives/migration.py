"""Migrates format 1 to the current format, in memory: the archive's files are never modified.

The three steps are independent. Each takes the format-1 config, before any overrides, and must not mutate it.
"""

import re

from crossree_allennlp.archives.config import Config, map_objects
from crossree_allennlp.archives.weights import StateDict
from crossree_allennlp.data.namespaces import get_label_namespace


def _get_single_task(old_config: Config) -> str | None:
    """Format 1 stored the head, the alignments and the labels of a single task without that task's name."""
    task = old_config["dataset_reader"].get("task")
    return task if isinstance(task, str) else None


def migrate_config(old_config: Config) -> Config:
    """Return the config that builds the equivalent readers and model. Format 1 tokenized each word alone."""
    return map_objects(
        old_config,
        lambda item: item | {"tokenization": "words"} if item.get("type") == "word_pieces" else item,
    )


def migrate_state_dict(old_state_dict: StateDict, old_config: Config) -> StateDict:
    """Return the weights under their current keys. Reuse the tensors, so that mapped ones stay mapped."""
    task = _get_single_task(old_config)

    def rename_key(key: str) -> str:
        if task is None:
            return key
        return re.sub(r"^alignments\.", f"alignments.{task}.", re.sub(r"^head\.", f"heads.{task}.", key))

    return {
        rename_key(key): tensor
        for key, tensor in old_state_dict.items()
        if not key.endswith(".crf._constraint_mask")
    }


def get_namespace_renames(old_config: Config) -> dict[str, str]:
    """Return the current name of each vocabulary namespace that has been renamed, by its old name."""
    task = _get_single_task(old_config)
    return {"labels": get_label_namespace(task)} if task else {}
