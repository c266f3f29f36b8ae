from typing import NamedTuple
from xml.etree import ElementTree

import pytest

from crossree_allennlp.cli import main


class Result(NamedTuple):
    out: str
    err: str


@pytest.fixture
def crossree(capsys):
    """Run the command in this process, and return what it printed."""

    def run(*arguments):
        capsys.readouterr()
        main(list(map(str, arguments)))
        return Result(*capsys.readouterr())

    return run


@pytest.fixture
def refusal(crossree):
    """Run a command that must fail, and return its one line."""

    def run(*arguments):
        with pytest.raises(SystemExit, match=r"^error: [^\n]+$") as exit_info:
            crossree(*arguments)
        return exit_info.value.code

    return run


@pytest.fixture
def plot(crossree, tmp_path):
    """Run `crossree plot`, and return the texts of the plot."""

    def run(*arguments):
        crossree("plot", *arguments, "-o", tmp_path / "picture.svg")
        return [node.text for node in ElementTree.parse(tmp_path / "picture.svg").iterfind(".//{*}text")]

    return run
