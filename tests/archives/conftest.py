import json
import tarfile

import pytest

from tests.archives.helpers import RELEASED


class UnpackedArchive:
    """An archive, by default the released one, to be changed and packed again."""

    def __init__(self, directory, source=RELEASED):
        self.directory = directory
        with tarfile.open(source) as archive:
            archive.extractall(directory, filter="data")

    def edit(self, name, change):
        fields = json.loads((self.directory / name).read_text())
        change(fields)
        (self.directory / name).write_text(json.dumps(fields))

    def update_reader(self, **parameters):
        self.edit("config.json", lambda config: config["validation_dataset_reader"].update(parameters))

    def pack(self):
        with tarfile.open(self.directory.with_suffix(".tar.gz"), "w:gz", compresslevel=0) as archive:
            archive.add(self.directory, ".")
        return self.directory.with_suffix(".tar.gz")


@pytest.fixture
def unpacked(tmp_path):
    return UnpackedArchive(tmp_path / "changed")


@pytest.fixture
def marker(tmp_path):
    """Nothing may create it."""
    yield tmp_path / "marker"
    assert not (tmp_path / "marker").exists()
