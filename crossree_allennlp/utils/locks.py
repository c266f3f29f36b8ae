"""File locks that keep two processes from writing the same output."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from crossree_allennlp.utils.errors import InputError


def acquire_lock(file: IO, wait: bool = False) -> bool:
    """Lock `file` until it is closed. Return False if another process holds the lock."""
    try:
        fcntl.flock(file, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
    except BlockingIOError:
        return False
    except OSError:
        pass  # some cluster file systems do not support locks
    return True


@contextmanager
def hold_lock_file(path: Path, conflict_message: str) -> Iterator[None]:
    """Create and lock `path`, and delete it on exit. Raise `InputError(conflict_message)` if it is locked."""
    try:
        file = path.open("a")
    except OSError as error:
        raise InputError(f"{path.parent}: cannot be written: {error.strerror}") from None
    with file:
        is_locked = False
        with suppress(FileNotFoundError):  # the previous holder may have deleted the file after `open`
            is_locked = acquire_lock(file) and os.path.samestat(os.fstat(file.fileno()), path.stat())
        if not is_locked:
            raise InputError(conflict_message)
        try:
            yield
        finally:
            path.unlink(missing_ok=True)
