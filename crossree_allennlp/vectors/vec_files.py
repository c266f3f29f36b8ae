"""Reads and writes `.vec` text: an optional line `ROWS WIDTH`, then a word and its numbers on each line.

A word may contain spaces or, equivalently, no-break spaces. A repeated word's first row wins.
"""

import gzip
import re
import zlib
from collections.abc import Iterator, Sequence
from itertools import chain, islice, takewhile
from pathlib import Path
from statistics import multimode
from typing import NamedTuple

import numpy as np

from crossree_allennlp.documents import open_output
from crossree_allennlp.utils.errors import InputError, translate_read_errors

NO_BREAK_SPACE = "\u00a0"
_BLOCK_SIZE = 2048
# Other white space is part of a word.
_GAP = re.compile("[ \t]+")
_HEADER = re.compile(r"[ \t]*(\d{1,12})[ \t]+(\d{1,6})", re.ASCII)
_NUMBER = re.compile(r"[-+]?((\d+\.?\d*|\.\d+)(e[-+]?\d+)?|nan|inf|infinity)", re.ASCII | re.IGNORECASE)
# "Web 2.0" is a word, but "cat 0.0213" is a word and one number too many.
_COMPONENT = re.compile(r"-?\d\.\d{3,}|-?[\d.]+e-\d+", re.ASCII)
_UNDECODED = re.compile("[\udc80-\udcff]")


class _Line(NamedTuple):
    number: int
    text: str


def read_vec(path: Path, dim: int) -> Iterator[tuple[list[str], np.ndarray]]:
    """Yield the rows in blocks of words and their float32 vectors."""
    lines = _read_lines(path)
    start = list(islice(lines, 100))
    header = _HEADER.fullmatch(start[0].text) if start else None
    start = start[bool(header) :]
    if not start:
        raise InputError(f"{path}: holds no vectors")
    dimensions = [int(header[2])] if header else multimode(_count_numbers(line.text) for line in start)
    if dimensions == [0]:
        raise InputError(f"{path}: not a .vec file, which has a word and its numbers on each line")
    if dim not in dimensions:
        raise InputError(f"{path}: its vectors have {max(dimensions)} numbers, but dim is {dim}")

    lines, row_count, undecoded_count = chain(start, lines), 0, 0
    while block := list(islice(lines, _BLOCK_SIZE)):
        words, vectors = _parse_block(path, block, dim)
        row_count += len(words)
        undecoded_count += sum(1 for word in words if _UNDECODED.search(word))
        yield words, vectors
    # A few words may be truncated inside a character. More than 0.1% indicate another encoding.
    if undecoded_count * 1000 > row_count:
        raise InputError(f"{path}: not UTF-8 text; save it as UTF-8")
    if header and row_count < int(header[1]):
        raise InputError(
            f"{path}: is cut short: its first line promises {int(header[1]):,} rows, "
            f"but it has {row_count:,}; fetch it again or, if it was shortened on purpose, delete that line"
        )


def write_vec(path: Path, words: Sequence[str], vectors: np.ndarray) -> None:
    numbers = " %.5f" * vectors.shape[1]
    with open_output(path) as output:
        output.write(f"{len(words)} {vectors.shape[1]}\n")
        for word, vector in zip(words, vectors, strict=True):
            # Other tools end a word at its first plain space.
            output.write(f"{word.replace(' ', NO_BREAK_SPACE)}{numbers % tuple(vector.tolist())}\n")


def _read_lines(path: Path) -> Iterator[_Line]:
    opener = gzip.open if path.suffix == ".gz" else open
    with (
        translate_read_errors(path),
        opener(path, "rt", encoding="utf-8-sig", errors="surrogateescape") as file,
    ):
        try:
            for number, line in enumerate(file, 1):
                if number <= 2 and "\0" in line:
                    raise InputError(f"{path}: not UTF-8 text; give a .vec file, saved as UTF-8")
                if text := line.rstrip(" \t\n"):
                    yield _Line(number, text)
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            raise InputError(f"{path}: not a whole gzip file: {error}") from None


def _parse_block(path: Path, block: list[_Line], dim: int) -> tuple[list[str], np.ndarray]:
    try:
        words, numbers = zip(*(_split_line(line.text, dim) for line in block), strict=True)
        vectors = np.loadtxt(numbers, np.float32, comments=None, delimiter=" ", ndmin=2)
        if np.isfinite(vectors).all():
            return list(words), vectors
    except ValueError:
        pass
    if len(block) == 1:
        raise InputError(f"{path}, line {block[0].number}: {_describe_error(block[0].text, dim)}")
    # Halving finds the first invalid line.
    _parse_block(path, block[: len(block) // 2], dim)
    return _parse_block(path, block[len(block) // 2 :], dim)


def _split_line(text: str, dim: int) -> tuple[str, str]:
    """Return the word, and exactly `dim` fields joined by single spaces."""
    if text.count(" ") == dim and "\t" not in text:
        word, _, numbers = text.partition(" ")
        return word, numbers
    fields = _GAP.split(text)
    parts = list(filter(None, fields[:-dim]))
    if len(fields) <= dim or (len(parts) > 1 and _COMPONENT.fullmatch(parts[-1])):
        raise ValueError
    return " ".join(parts), " ".join(fields[-dim:])


def _count_numbers(text: str) -> int:
    return len(list(takewhile(_NUMBER.fullmatch, reversed(_GAP.split(text)[1:]))))


def _describe_error(text: str, dim: int) -> str:
    word, *fields = _GAP.split(text)
    if len(fields) < dim:
        return f"the row of {word[:40]!r} is cut short: it has {len(fields)} numbers, not {dim}"
    for field in fields[-dim:]:
        if not (_NUMBER.fullmatch(field) and abs(float(field)) <= float(np.finfo(np.float32).max)):
            return f"the row of {word[:40]!r} needs {dim} finite numbers, but has {field[:40]!r} among them"
    return f"the row of {word[:40]!r} has {_count_numbers(text)} numbers, not {dim}"
