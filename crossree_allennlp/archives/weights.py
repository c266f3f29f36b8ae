"""Reads and writes weights files: safetensors by the suffix `.safetensors`, and otherwise torch's format."""

import hashlib
import json
import os
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save_file

from crossree_allennlp.utils.errors import InputError

type StateDict = dict[str, torch.Tensor]

# One key holds all metadata as JSON, because safetensors writes several keys in random order.
_METADATA_KEY = "crossree"


def is_safetensors(path: Path) -> bool:
    return path.suffix == ".safetensors"


def write_weights(state_dict: StateDict, path: Path) -> None:
    """Write CPU tensors as safetensors. A tied tensor is stored once; the metadata lists its other keys."""
    tensors: StateDict = {}
    tied_keys: dict[str, str] = {}
    keys_by_view: dict[object, str] = {}
    storages: set[int] = set()
    checksum = 0
    for key, tensor in state_dict.items():
        if not isinstance(tensor, torch.Tensor):
            raise InputError(f"the state dict's {key} is not a tensor, so an archive cannot store it")
        view = (tensor.data_ptr(), tensor.dtype, tensor.shape, tensor.stride())
        if keys_by_view.setdefault(view, key) != key:
            tied_keys[key] = keys_by_view[view]
            continue
        storage = tensor.untyped_storage().data_ptr()
        # safetensors rejects views that overlap.
        tensors[key] = (tensor.clone() if storage in storages else tensor).detach().contiguous()
        storages.add(storage)
        checksum = zlib.crc32(tensors[key].flatten().view(torch.uint8).numpy().data, checksum)
    try:
        save_file(tensors, path, {_METADATA_KEY: json.dumps({"tied_keys": tied_keys, "checksum": checksum})})
    except SafetensorError as error:
        if match := re.search(r"os error (\d+)", str(error)):
            raise OSError(int(match[1]), os.strerror(int(match[1]))) from None
        raise


def read_weights(path: Path, memory_map: bool = False) -> StateDict:
    """Read a state dict of CPU tensors, without running code from the file."""
    if not is_safetensors(path):
        validate_torch_weights(path)
        with _translate_format_errors(path):
            return torch.load(path, "cpu", weights_only=True, mmap=memory_map)
    with _translate_format_errors(path):
        tensors = load_file(path, backend="mmap" if memory_map else "pread")
        tied_keys = _read_metadata(path).get("tied_keys", {})
        return tensors | {key: tensors[stored_key] for key, stored_key in tied_keys.items()}


def validate_torch_weights(path: Path) -> None:
    """Reject a file with more than tensors, even if the environment disables `torch.load`'s own check."""
    with _translate_format_errors(path):
        if path.exists() and not zipfile.is_zipfile(path):
            raise ValueError("not in torch's zip format; a file from before torch 1.6 can run code")
        unsafe_globals = torch.serialization.get_unsafe_globals_in_checkpoint(path)
    if unsafe_globals:
        raise InputError(f"{path.name}: holds more than tensors: {', '.join(unsafe_globals)}")


def read_checksum(path: Path) -> object:
    """Return a JSON value that identifies the weights. Stored checksums spare reading the tensors."""
    if not is_safetensors(path):
        with zipfile.ZipFile(path) as archive:
            return [member.CRC for member in archive.infolist() if "/data/" in member.filename]
    if (checksum := _read_metadata(path).get("checksum")) is not None:
        return checksum
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _read_metadata(path: Path) -> dict[str, Any]:
    with safe_open(path, "pt") as file:
        return json.loads((file.metadata() or {}).get(_METADATA_KEY, "{}"))


@contextmanager
def _translate_format_errors(path: Path) -> Iterator[None]:
    try:
        yield
    # The errors that torch and safetensors raise for a corrupt file share no narrower class.
    except Exception as error:
        raise InputError(f"{path.name}: cannot be read as weights: {error}") from None
