"""Loads a pretrained encoder's files: from the hub, from a directory, or from the archive being loaded."""

import inspect
import json
import re
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any

import torch
import transformers
from tokenizers import Tokenizer
from torch.overrides import TorchFunctionMode

from crossree_allennlp.utils.archive_files import is_archive
from crossree_allennlp.utils.errors import InputError, get_first_line

# The directory, in a run and in its archive, with the encoder's config and tokenizer.
ENCODER_DIRECTORY = "encoder"
# The directory of the archive that is being loaded, if it is one of this package's.
LOADING: ContextVar[Path | None] = ContextVar("loading", default=None)
# transformers replaces the functions of `torch.nn.init` while it builds a model, and then restores them.
_BUILD_LOCK = threading.Lock()


class PretrainedEncoder:
    """Gives access to one encoder's config, tokenizer and weights.

    Args:
        name: A Hugging Face name, a directory, or the run directory of `fmbert.jsonnet`.
        serialization_dir: The run or unpacked archive that holds, or is to hold, a copy of the config and
            the tokenizer.
        member: The encoder's index in an ensemble. Above 0, it names the subdirectory of that copy.
    """

    def __init__(self, name: str, serialization_dir: str | None = None, member: int = 0) -> None:
        self._name = name
        directory = LOADING.get() or (Path(serialization_dir) if serialization_dir else None)
        self._relative_copy = Path(ENCODER_DIRECTORY, f"{member:d}" if member else "")
        self._copy = directory / self._relative_copy if directory else None
        # An archive's weights are loaded over whatever is built here.
        self.is_archived = bool(
            LOADING.get()
            or (directory and (directory / ENCODER_DIRECTORY).is_dir() and is_archive(directory))
        )

    def _load_pretrained(self, auto_class: Any, **options: Any) -> Any:
        adapted = Path(self._name, ENCODER_DIRECTORY)
        try:
            return auto_class.from_pretrained(
                adapted if (adapted / "config.json").exists() else self._name, **options
            )
        except (OSError, ValueError, RuntimeError) as error:
            cause = get_first_line(error)
            raise InputError(f"{self._name}: not a directory or a hub name of an encoder: {cause}") from None

    @contextmanager
    def _open_archived(self, name: str) -> Iterator[Path]:
        """Files are read as data here: `from_pretrained` would follow them to other files, and to code."""
        assert self._copy
        try:
            yield self._copy / name
        except Exception as error:  # the tokenizers library raises a bare Exception
            path = (self._relative_copy / name).as_posix()
            raise InputError(f"{path}: cannot be read: {get_first_line(error)}") from None

    def load_config(self) -> Any:
        if self.is_archived:
            with self._open_archived("config.json") as file:
                saved = json.loads(file.read_bytes())
                known = transformers.AutoConfig.for_model(saved["model_type"]).to_dict()
                return transformers.AutoConfig.for_model(
                    **{key: value for key, value in saved.items() if _is_architecture(key, value, known)}
                )
        config = self._load_pretrained(transformers.AutoConfig)
        if getattr(config, "is_decoder", False) or getattr(config, "is_encoder_decoder", False):
            raise InputError(
                f"{self._name}: its config has is_decoder or is_encoder_decoder; name an encoder"
            )
        # transformers 5 ignores this key of BERT's family, and so would drop the position weights.
        positions = getattr(config, "position_embedding_type", None) or "absolute"
        if positions.startswith("relative_key"):
            raise InputError(
                f"{self._name}: has position_embedding_type {positions!r}, which transformers no longer runs"
            )
        return config

    def _load_library_tokenizer(self) -> Any:
        # Byte-level tokenizers need the space to read the first word as a word; the others ignore it.
        tokenizer = self._load_pretrained(transformers.AutoTokenizer, add_prefix_space=True)
        # Without its files, a tokenizer still loads, and knows little more than its special tokens.
        if len(tokenizer.get_vocab().keys() - tokenizer.all_special_tokens) <= 1 or not tokenizer.is_fast:
            raise InputError(f"{self._name}: has no tokenizer files that the tokenizers library can read")
        return tokenizer

    def load_tokenizer(self) -> tuple[Tokenizer, dict[str, int]]:
        """Return the tokenizer, and the ids of those of `unk_token` and `mask_token` that it has."""
        if self.is_archived:
            with self._open_archived("tokenizer.json") as file:
                backend = Tokenizer.from_file(str(file))
            with self._open_archived("tokenizer_config.json") as file:
                special_tokens = dict(json.loads(file.read_bytes()))
        else:
            tokenizer = self._load_library_tokenizer()
            backend, special_tokens = tokenizer.backend_tokenizer, tokenizer.special_tokens_map
        ids = {
            name: backend.token_to_id(str(special_tokens.get(name))) for name in ("unk_token", "mask_token")
        }
        return backend, {name: token_id for name, token_id in ids.items() if token_id is not None}

    def load_model(self, config: Any, auto_class: Any = transformers.AutoModel) -> Any:
        """Build the model, and copy its config and tokenizer to the run for the archive."""
        options: dict[str, Any] = {"dtype": "float32", "trust_remote_code": False}
        model_class = auto_class._model_mapping.get(type(config), None)
        if isinstance(model_class, type) and "add_pooling_layer" in inspect.signature(model_class).parameters:
            options["add_pooling_layer"] = False
        if self.is_archived:
            with _BUILD_LOCK, _SkipRandomInitialization():
                model = auto_class.from_config(config, **options)
            model.register_load_state_dict_pre_hook(_adopt_tensors)
            return model
        tokenizer = self._load_library_tokenizer()
        with _BUILD_LOCK:
            model, report = self._load_pretrained(
                auto_class, config=config, output_loading_info=True, **options
            )
        prefix = "" if model.base_model is model else f"{model.base_model_prefix}."
        if missing := sorted(
            key for key in report["missing_keys"] if key.startswith(prefix) and "pooler" not in key
        ):
            raise InputError(
                f"{self._name}: its weights lack {len(missing)} tensors, such as {missing[0]}; "
                "if they are under another key prefix, save the encoder alone with `save_pretrained`"
            )
        if len(tokenizer) > model.get_input_embeddings().weight.size(0):
            raise InputError(
                f"{self._name}: its tokenizer has more subwords ({len(tokenizer)}) than its weights"
            )
        if self._copy:
            self.load_config().save_pretrained(self._copy)
            tokenizer.save_pretrained(self._copy)
        return model

    def validate(self) -> None:
        """Raise the `InputError` that training with this encoder would raise, if any."""
        transformers.logging.set_verbosity_error()  # its report lists every head that is left out
        transformers.logging.disable_progress_bar()
        self.load_model(self.load_config())


def _is_architecture(key: str, value: Any, known_keys: dict[str, Any]) -> bool:
    """Some architectures read keys that their config class does not declare; those hold no name or path."""
    if key.startswith("_") or key.endswith("_implementation"):
        return False
    return key in known_keys or (
        not isinstance(value, dict | list) and bool(re.fullmatch(r"[\w|+-]*(\.\d.*)?", str(value)))
    )


class _SkipRandomInitialization(TorchFunctionMode):
    """Leaves weights that are about to be loaded untouched. It affects only the current thread."""

    def __torch_function__(
        self, function: Callable[..., Any], types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        if function is torch.Tensor.normal_:  # `trunc_normal_` redraws until every value is within its bounds
            return args[0].zero_()
        if getattr(function, "__name__", "").endswith(("normal_", "uniform_")):
            return args[0] if args else kwargs["tensor"]
        return function(*args, **kwargs or {})


def _adopt_tensors(module: torch.nn.Module, state: dict[str, Any], prefix: str, *_: Any) -> None:
    """The first `load_state_dict` takes its tensors without a copy, so memory-mapped ones stay mapped."""
    for name, tensor in (*module.named_parameters(), *module.named_buffers()):
        loaded = state.get(prefix + name, tensor)
        if (loaded.shape, loaded.dtype, loaded.device) == (tensor.shape, tensor.dtype, tensor.device):
            tensor.data = loaded.data
    module._load_state_dict_pre_hooks = OrderedDict()
