"""Reads and checks a grid file."""

import json
import os
import re
from collections.abc import Mapping
from itertools import product
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import _jsonnet
from pydantic import BaseModel, Field, ValidationError

from crossree_allennlp.utils.errors import InputError
from crossree_allennlp.utils.variables import translate_config_errors

UNALIGNED = "source_only"
LISTS = ("tasks", "directions", "methods", "structures", "fractions", "seeds")


class _Supervised(BaseModel, extra="forbid", strict=True):
    structures: list[str] = []


class _GridFile(BaseModel, extra="forbid", strict=True):
    tasks: list[str] = Field(min_length=1)
    directions: list[str] = Field(min_length=1)
    methods: list[str] = Field(min_length=1)
    structures: list[str] = []
    fractions: list[Annotated[float, Field(gt=0, le=1)]] = Field([1.0], min_length=1)
    seeds: list[Annotated[int, Field(ge=0, lt=2**32)]] = Field([13], min_length=1)
    supervised: _Supervised | None = None
    precision_and_recall: bool = False
    fmbert_config: str | None = None
    fmbert_epochs: int | None = Field(None, ge=1)


class Direction(NamedTuple):
    source: str
    target: str

    def __str__(self) -> str:
        return f"{self.source}-{self.target}"


class Point(NamedTuple):
    """One combination of a grid. `method` is a name, or the path of a list of alignments.

    An empty `structure` leaves the choice to the config.
    """

    task: Path
    direction: Direction
    method: str
    structure: str
    fraction: float
    seed: int

    @property
    def method_name(self) -> str:
        return Path(self.method).stem


class Grid(NamedTuple):
    """A validated grid file, with resolved paths. docs/studies.md describes its keys."""

    points: list[Point]
    precision_and_recall: bool
    fmbert_config: Path | None
    fmbert_epochs: int | None


def read_grid(path: Path, options: Mapping[str, list[Any]]) -> Grid:
    """Read `path`. `options` replace its lists, and hold paths relative to the working directory."""
    if not path.is_file():
        raise InputError(f"{path}: no such file")
    with translate_config_errors(str(path)):
        fields = json.loads(_jsonnet.evaluate_file(str(path)))
    if not isinstance(fields, dict):
        raise InputError(f"{path}: a grid is an object with tasks, directions and methods")
    declared = _validate_fields(fields, f"{path}: ")
    effective = _validate_fields(fields | dict(options), "--")

    tasks = [path.parent / task for task in declared.tasks]
    if "tasks" in options:
        tasks = [_find_task(name, tasks) for name in effective.tasks]
    methods = [_locate_method(method, path.parent) for method in declared.methods]
    if "methods" in options:
        known = {Path(method).stem: method for method in methods}
        methods = [known.get(name) or _locate_method(name, Path()) for name in effective.methods]
    directions = [_parse_direction(direction) for direction in effective.directions]

    _reject_duplicates("task", [task.stem for task in tasks])
    _reject_duplicates("direction", [str(direction) for direction in directions])
    _reject_duplicates("method", [Path(method).stem for method in methods])
    _reject_duplicates("structure", effective.structures)
    _reject_duplicates("fraction", effective.fractions)
    _reject_duplicates("seed", effective.seeds)

    structures, fractions, seeds = effective.structures or [""], effective.fractions, effective.seeds
    # If there are supervised runs, `fractions` applies to them alone.
    transfer_fractions = [1.0] if declared.supervised else fractions
    rows = list(product(tasks, directions, methods, structures, transfer_fractions, seeds))
    if declared.supervised:
        if multi_target := [direction for direction in directions if "," in direction.target]:
            raise InputError(
                f"{multi_target[0]}: a supervised run learns one language; name each target by itself"
            )
        targets = dict.fromkeys(Direction(target, target) for _, target in directions)
        structures = declared.supervised.structures or structures
        rows += product(tasks, targets, [UNALIGNED], structures, fractions, seeds)
    fmbert_config = path.parent / declared.fmbert_config if declared.fmbert_config else None
    points = list(map(Point._make, rows))
    return Grid(points, declared.precision_and_recall, fmbert_config, declared.fmbert_epochs)


def _validate_fields(fields: dict[str, Any], origin: str) -> _GridFile:
    try:
        return _GridFile.model_validate(fields)
    except ValidationError as error:
        # A misspelt key is also a missing one, and the misspelling is the cause.
        detail = max(error.errors(), key=lambda detail: detail["type"] == "extra_forbidden")
        cause = detail["msg"]
        if detail["type"] == "extra_forbidden":
            owner, model = ("a grid", _GridFile) if len(detail["loc"]) == 1 else ("it", _Supervised)
            cause = f"unknown key; {owner} has {', '.join(model.model_fields)}"
        raise InputError(f"{origin}{detail['loc'][0]}: {cause}") from None


def _find_task(name: str, known: list[Path]) -> Path:
    """Resolve `name` as one of the grid's configs, a path, or a config in the same directory."""
    matches = [task for task in known if task.stem == name]
    siblings = [task.parent / f"{name.removesuffix('.jsonnet')}.jsonnet" for task in known]
    for task in (*matches, Path(name), *siblings):
        if task.is_file():
            return task
    raise InputError(f"--tasks: {name} is neither a file nor one of {', '.join(task.stem for task in known)}")


def _locate_method(method: str, start: Path) -> str:
    return str((start / method).absolute()) if Path(method).suffix or os.sep in method else method


def _parse_direction(text: str) -> Direction:
    if match := re.fullmatch(r"(\w+)-([\w,]+)", text) or re.fullmatch(r"([\w-]+):([\w,-]+)", text):
        return Direction(*match.groups())
    raise InputError(f"{text!r} is not a direction; write en-ar, or en:zh-Hant where a code has a hyphen")


def _reject_duplicates(list_name: str, names: list[Any]) -> None:
    for name in names:
        if names.count(name) > 1:
            raise InputError(f"the {list_name} {name} is named twice, and the two would share a directory")
