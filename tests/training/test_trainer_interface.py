"""The package steers AllenNLP's trainer through its public interface and a subclass, and patches nothing."""

import ast
import inspect
from pathlib import Path

import pytest
from allennlp.training import GradientDescentTrainer, Trainer

import crossree_allennlp

SOURCES = {path: path.read_text("utf-8") for path in Path(crossree_allennlp.__file__).parent.rglob("*.py")}


def find_private_attributes(source, of_self):
    return {
        node.attr
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Attribute)
        and node.attr.startswith("_")
        and not node.attr.startswith("__")
        and (ast.unparse(node.value) in ("self", "super()")) == of_self
    }


@pytest.fixture(scope="module")
def trainer_attributes():
    source = inspect.getsource(Trainer) + inspect.getsource(GradientDescentTrainer)
    return find_private_attributes(source, of_self=True)


def test_no_private_attribute_of_the_trainer_is_accessed_from_outside(trainer_attributes):
    accessed = {path: find_private_attributes(source, of_self=False) for path, source in SOURCES.items()}
    assert [(path, name) for path, names in accessed.items() for name in names & trainer_attributes] == []


def test_an_access_from_outside_is_detected(trainer_attributes):
    source = "trainer._num_epochs, self._batches_in_epoch_completed, trainer.model, predictor._model"
    assert find_private_attributes(source, of_self=False) & trainer_attributes == {"_num_epochs"}


def test_the_package_does_not_use_mocks():
    assert len(SOURCES) > 1
    assert [path for path, source in SOURCES.items() if "unittest" in source] == []
