"""The on-disk cache."""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_cache_path

from crossree_allennlp.utils.errors import InputError


def get_cache_directory(configured: str | None = None) -> Path:
    return Path(configured or os.environ.get("CROSSREE_CACHE") or user_cache_path("crossree")).expanduser()


@contextmanager
def create_cache_entry(path: Path, setting: str = "CROSSREE_CACHE") -> Iterator[Path]:
    """Yield a temporary path that atomically replaces `path` on success. Concurrent writers are safe."""
    temporary_path = path.with_suffix(f".{uuid.uuid4().hex}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield temporary_path
            temporary_path.replace(path)
        finally:
            temporary_path.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(
            f"{path.parent}: the cache cannot be written: {error.strerror}; change {setting}"
        ) from None
