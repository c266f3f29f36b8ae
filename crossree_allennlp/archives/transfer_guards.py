"""Importing this keeps a training config from pairing a crossree archive's weights with a new vocabulary.

A run rebuilds its vocabulary from its own data, so the label indices would differ from those of the weights.
"""

from collections.abc import Callable
from typing import Any

from allennlp.common import Params, from_params
from allennlp.common.checks import ConfigurationError
from allennlp.data import Vocabulary
from allennlp.models import Model

from crossree_allennlp.archives.loading import open_archive
from crossree_allennlp.bridge.patching import wrap

_from_archive = Model.from_archive.__func__


def _reject_crossree_archive(archive_file: str, option: str) -> None:
    with open_archive(archive_file) as archive:
        if archive.is_crossree_archive:
            raise ConfigurationError(
                f"{archive_file}: {option} cannot take a crossree archive, because the new run's vocabulary "
                "would permute its labels; train a new model on all of the data"
            )


def _load_from_archive(cls: type[Model], archive_file: str, vocab: Vocabulary | None = None) -> Model:
    """`Model.from_archive`. AllenNLP reads this signature to build the model type `from_archive`."""
    if vocab is not None:
        _reject_crossree_archive(archive_file, "the model type from_archive")
    return _from_archive(cls, archive_file, vocab)


Model.from_archive = classmethod(_load_from_archive)


@wrap(from_params, "pop_and_construct_arg")
def _construct_argument(original: Callable[..., Any], /, *arguments: Any, **extras: Any) -> Any:
    _, name, _, _, params = arguments
    config = params.params.get(name) if isinstance(params, Params) else None
    if isinstance(config, dict) and "archive_file" in config.get("_pretrained", ()):
        _reject_crossree_archive(config["_pretrained"]["archive_file"], f"{name}._pretrained")
    return original(*arguments, **extras)
