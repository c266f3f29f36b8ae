"""Supplies the `CROSSREE_*` variables to a config. Jsonnet can test neither a variable nor a path."""

import json
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

import _jsonnet

from crossree_allennlp.utils.errors import InputError, get_first_line

_STRING_VARIABLES = (
    *("ACE", "ERE", "AIDA", "SPLITS", "DATA", "TARGET_LABELS", "LABEL_MAP"),  # paths of the data
    *("TREES", "VECTORS", "TEACHERS", "INIT"),  # paths of other resources
    *("SOURCE", "TARGET", "METHOD", "ENCODER", "STRUCTURE", "PRESET"),
)
_NUMERIC_VARIABLES: dict[str, tuple[type, Callable[[float], bool], str]] = {
    "SEED": (int, lambda seed: 0 <= seed < 2**32, f"a whole number from 0 to {2**32 - 1}"),
    "EPOCHS": (int, lambda epochs: epochs >= 1, "a whole number of 1 or more"),
    "FRACTION": (float, lambda fraction: 0 < fraction <= 1, "a number above 0 and at most 1"),
}
_METHOD_SUFFIXES = (".jsonnet", ".libsonnet", ".json")


def get_config_variables(environment: Mapping[str, str]) -> dict[str, str]:
    """Return every variable, empty if unset, plus the derived `DATA_FILES` and `METHOD_FILE`."""
    values = {
        name: environment.get(f"CROSSREE_{name}", "").strip()
        for name in (*_STRING_VARIABLES, *_NUMERIC_VARIABLES)
    }
    values |= {name: _parse_number(name, values[name]) for name in _NUMERIC_VARIABLES if values[name]}
    for name in ("DATA", "SPLITS"):
        if values[name] and not Path(values[name]).is_dir():
            raise InputError(f"{values[name]}: no such directory (CROSSREE_{name})")
    for name in ("TARGET_LABELS", "LABEL_MAP"):
        if values[name] and not Path(values[name]).is_file():
            raise InputError(f"{values[name]}: no such file (CROSSREE_{name})")
    values["DATA_FILES"] = json.dumps(
        [file.name for file in Path(values["DATA"]).iterdir()] if values["DATA"] else []
    )
    values["METHOD_FILE"] = ""
    if values["METHOD"].endswith(_METHOD_SUFFIXES) or os.sep in values["METHOD"]:
        values["METHOD_FILE"] = _read_method_file(values["METHOD"])
    return {f"CROSSREE_{name}": value for name, value in values.items()}


def _parse_number(name: str, text: str) -> str:
    number_type, is_valid, expected = _NUMERIC_VARIABLES[name]
    with suppress(ValueError):
        if is_valid(number := number_type(text)):
            return json.dumps(number)
    raise InputError(f"CROSSREE_{name} must be {expected}, not {text!r}")


def _read_method_file(path: str) -> str:
    if not Path(path).is_file():
        raise InputError(f"{path}: no such file (CROSSREE_METHOD)")
    with translate_config_errors(path):
        alignments = _jsonnet.evaluate_snippet(path, Path(path).read_text(encoding="utf-8-sig"))
    if not isinstance(json.loads(alignments), list):
        raise InputError(f"{path}: must be a list of alignments (CROSSREE_METHOD)")
    return alignments


@contextmanager
def translate_config_errors(path: str) -> Iterator[None]:
    """Raise a one-line `InputError` if the block cannot evaluate the Jsonnet file `path`."""
    try:
        yield
    except FileNotFoundError:
        raise InputError(f"{path}: no such file") from None
    except RuntimeError as error:
        raise InputError(f"{path}: {get_first_line(error).removeprefix('RUNTIME ERROR: ')}") from None
    except ValueError as error:
        raise InputError(f"{path}: {error}") from None
