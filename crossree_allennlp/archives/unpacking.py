"""Unpacks an archive in one pass. AllenNLP reads it twice, and never reaches its checksum."""

import gzip
import shutil
import tarfile
import zlib
from pathlib import Path

from crossree_allennlp.bridge.archives import is_safe_member
from crossree_allennlp.utils.errors import InputError, translate_disk_full_error

_BLOCK_SIZE = 2**16


def unpack_archive(archive: Path, directory: Path) -> None:
    try:
        with (
            translate_disk_full_error(f"{directory.parent} (TMPDIR)"),
            gzip.open(archive) as stream,
            tarfile.open(fileobj=stream, mode="r|", bufsize=_BLOCK_SIZE) as members,
        ):
            for member in members:
                _extract_member(members, member, directory)
            while stream.read(_BLOCK_SIZE):
                pass
    except (tarfile.TarError, gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"not a whole model archive: {error}") from None
    except OSError as error:
        raise InputError(f"cannot be unpacked: {error.strerror}") from None


def _extract_member(members: tarfile.TarFile, member: tarfile.TarInfo, directory: Path) -> None:
    if not is_safe_member(member):
        raise InputError(
            f"not a safe model archive: {member.name!r} is not a plain file or directory inside it"
        )
    if source := members.extractfile(member):
        file = directory / member.name
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("wb") as output:
            shutil.copyfileobj(source, output, _BLOCK_SIZE)
