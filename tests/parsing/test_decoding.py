from itertools import product

import numpy
import pytest

from crossree_allennlp.parsing.decoding import find_best_tree


def is_tree(heads):
    def reaches_root(word):
        for _ in heads:
            word = word and heads[word - 1]
        return word == 0

    return heads.count(0) == 1 and all(map(reaches_root, range(1, len(heads) + 1)))


@pytest.mark.parametrize("size", [1, 2, 3, 4, 5])
def test_the_tree_is_the_best_with_one_root(size):
    trees = numpy.array([heads for heads in product(range(size + 1), repeat=size) if is_tree(heads)])
    rng = numpy.random.default_rng(size)
    for root_bias in numpy.linspace(-3, 6, 60):
        scores = rng.normal(size=(size + 1, size + 1))
        scores[:, 0] += root_bias
        best = trees[scores[numpy.arange(1, size + 1), trees].sum(1).argmax()]
        assert find_best_tree(scores) == best.tolist()


def test_equal_scores_give_a_tree():
    assert is_tree(find_best_tree(numpy.zeros((9, 9))))
