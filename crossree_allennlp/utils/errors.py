"""The error that users see as one message, without a traceback."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

DISK_FULL_ERRNOS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class InputError(Exception):
    """An invalid input file or config value. The message names its location and the cause."""


def get_first_line(error: BaseException) -> str:
    """Return the first line of the message of `error`."""
    return str(error).strip().partition("\n")[0]


@contextmanager
def translate_read_errors(path: str | Path) -> Iterator[None]:
    """Raise an `InputError` that names `path` if the block cannot open or decode it."""
    try:
        yield
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InputError(f"{path}: not UTF-8 text; save it as UTF-8") from None


@contextmanager
def translate_disk_full_error(path: str | Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno not in DISK_FULL_ERRNOS:
            raise
        raise InputError(f"{path}: cannot be written, as the disk is full ({error.strerror})") from None
