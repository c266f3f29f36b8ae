"""A vector file, converted once and mapped into memory after that.

The converted file holds the float32 rows, padding to 8 bytes, the words' sorted 64-bit hashes, the row of
each hash, and the number of rows. It is written atomically, so runs can share the cache.
"""

import hashlib
import logging
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from crossree_allennlp.utils.caches import create_cache_entry, get_cache_directory
from crossree_allennlp.utils.errors import translate_read_errors
from crossree_allennlp.vectors.hashed_keys import hash_key
from crossree_allennlp.vectors.vec_files import read_vec

logger = logging.getLogger(__name__)

UNKNOWN = -1
# Increment this when the same file would be converted differently.
_FORMAT = 1
_HASHED_BYTES = 16 * 2**20


class VectorTable:
    """A memory-mapped table of word vectors.

    Args:
        path: The `.vec` file, which is not needed once the table is open.
        dim: The vector dimension.
        cached: Whether the converted file goes to the cache, or is deleted with the table.
    """

    def __init__(self, path: str | Path, dim: int, cached: bool = True) -> None:
        self._temporary = None if cached else TemporaryDirectory(ignore_cleanup_errors=True)
        directory = (
            Path(self._temporary.name) if self._temporary else get_cache_directory().absolute() / "vectors"
        )
        self.path, self.dim = Path(path), dim
        self._converted = directory / f"{_compute_cache_key(self.path, dim)}.table"
        if not self._map_file():
            self._convert_file()
            self._map_file()

    def __len__(self) -> int:
        return len(self._vectors)

    def find_rows(self, words: Sequence[str]) -> list[int]:
        """Return the row of each word as written, or else lower-cased, or else `UNKNOWN`."""
        written, lowered = self._search_hashes(words), self._search_hashes([word.lower() for word in words])
        return np.where(written == UNKNOWN, lowered, written).tolist()

    def get_vectors(self, rows: Sequence[int]) -> np.ndarray:
        """Return the vector of each row, and zeros for `UNKNOWN`."""
        row_indices = np.asarray(rows, np.int64)
        return np.where((row_indices == UNKNOWN)[:, None], 0, self._vectors[row_indices])

    def _search_hashes(self, words: Sequence[str]) -> np.ndarray:
        hashes = _hash_words(words)
        indices = np.searchsorted(self._hashes, hashes).clip(max=len(self) - 1)
        return np.where(self._hashes[indices] == hashes, self._rows[indices], UNKNOWN)

    def _map_file(self) -> bool:
        """Memory-map the converted file. Return False if it is missing or truncated."""
        try:
            data = np.asarray(np.memmap(self._converted, np.int64, "r"))
        except OSError, ValueError:
            return False
        count = int(data[-1])
        end = (count * self.dim + 1) // 2
        if count < 1 or len(data) != end + 2 * count + 1:
            return False
        self._vectors = data[:end].view(np.float32)[: count * self.dim].reshape(count, self.dim)
        self._hashes, self._rows = data[end:-1].reshape(2, count)
        return True

    def _convert_file(self) -> None:
        logger.info("%s: converting it, once, to %s", self.path, self._converted)
        with create_cache_entry(self._converted) as temporary_path, temporary_path.open("wb") as output:
            blocks = []
            for words, vectors in read_vec(self.path, self.dim):
                output.write(vectors.tobytes())
                blocks.append(_hash_words(words))
            hashes = np.concatenate(blocks)
            rows = np.argsort(hashes, kind="stable")  # so a search finds a repeated word's first row
            output.write(bytes(-output.tell() % 8))
            output.write(np.concatenate([hashes[rows], rows, [len(rows)]], dtype=np.int64).tobytes())

    # A loader's worker maps the file again, in place of getting a copy of every row.
    def __getstate__(self) -> tuple[Path, int, Path]:
        return self.path, self.dim, self._converted

    def __setstate__(self, state: Any) -> None:
        self.path, self.dim, self._converted = state
        self._map_file()


def _hash_words(words: Sequence[str]) -> np.ndarray:
    return np.frombuffer(b"".join(map(hash_key, words)), np.int64)


def _compute_cache_key(path: Path, dim: int) -> str:
    """Hash the content but not the path, so that a moved file is not converted again."""
    with translate_read_errors(path), path.open("rb") as file:
        start, status = file.read(_HASHED_BYTES), path.stat()
    rest = (status.st_size, status.st_mtime_ns) if status.st_size > len(start) else None
    return hashlib.sha256(repr((_FORMAT, dim, rest)).encode() + start).hexdigest()
