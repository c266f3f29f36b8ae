"""Builds the model of a crossree archive. AllenNLP's `Model.load` has no hook for a migration."""

import shutil
from contextvars import ContextVar
from pathlib import Path
from tempfile import TemporaryDirectory

from allennlp.common import Params
from allennlp.common.params import remove_keys_from_params
from allennlp.data import Vocabulary
from allennlp.models import Model

from crossree_allennlp.archives import migration
from crossree_allennlp.archives.layout import (
    CONFIG,
    VOCABULARY,
    read_format_version,
    read_label_files,
    read_object,
)
from crossree_allennlp.archives.weights import is_safetensors, read_weights
from crossree_allennlp.utils.errors import InputError

# The temporary directory of the archive being loaded. Only weights in it are memory-mapped, because a write
# to a mapped file changes the model.
PRIVATE_DIRECTORY: ContextVar[Path | None] = ContextVar("private_directory", default=None)


def load_model(config: Params, directory: Path, weights_file: Path, cuda_device: int) -> Model:
    """Build the model from `config`, which is already migrated, and load `weights_file` into it."""
    _validate_label_order(directory, weights_file)
    state_dict = read_weights(weights_file, memory_map=weights_file.parent == PRIVATE_DIRECTORY.get())
    namespace_renames = {}
    if read_format_version(directory) == 1:
        old_config = read_object(directory, CONFIG)
        namespace_renames = migration.get_namespace_renames(old_config)
        if not is_safetensors(weights_file):
            state_dict = migration.migrate_state_dict(state_dict, old_config)
    vocabulary = _read_vocabulary(directory, config.get("vocabulary", Params({})), namespace_renames)

    model_config = config["model"]
    remove_keys_from_params(model_config)  # initializers and pretrained files
    model = Model.from_params(model_config, vocab=vocabulary, serialization_dir=str(directory))
    model.extend_embedder_vocab()
    try:
        model.load_state_dict(state_dict)
    except RuntimeError as error:
        raise InputError(f"{weights_file.name}: does not match the model's config: {error}") from None
    return model.cuda(cuda_device) if cuda_device >= 0 else model


def _validate_label_order(directory: Path, weights_file: Path) -> None:
    """Reject the weights of another run whose label indices differ."""
    labels = read_label_files(weights_file.parent)
    if labels and sorted(labels) != sorted(read_label_files(directory)):
        raise InputError(
            f"{weights_file}: was trained with other labels, or another label order; "
            f"load {weights_file.parent} as the archive"
        )


def _read_vocabulary(directory: Path, config: Params, namespace_renames: dict[str, str]) -> Vocabulary:
    """Read a copy, with the namespaces renamed: `from_files` also creates a lock file where it reads."""
    vocabulary_type = config.pop_choice("type", Vocabulary.list_available(), default_to_first_choice=True)
    vocabulary_class, _ = Vocabulary.resolve_class_name(vocabulary_type)
    with TemporaryDirectory() as copy:
        for file in filter(Path.is_file, (directory / VOCABULARY).iterdir()):
            shutil.copyfile(file, Path(copy, namespace_renames.get(file.stem, file.stem) + file.suffix))
        return vocabulary_class.from_files(copy, config.get("padding_token"), config.get("oov_token"))
