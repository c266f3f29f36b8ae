import math
import random

import pytest
import torch

from crossree_allennlp.modules import Gate
from crossree_allennlp.modules.attention import compute_attention
from crossree_allennlp.modules.encoders.gate import compute_tree_distances
from tests.modules.helpers import INPUT_DIM, VOCAB, create_encoder_inputs, create_trees, randomize_parameters


def count_edges(heads, first, second):
    def find_ancestors(word):
        return {word} | (find_ancestors(heads[word] - 1) if heads[word] else set())

    return len(find_ancestors(first) ^ find_ancestors(second))


@pytest.mark.parametrize("seed", range(10))
def test_distances_equal_the_path_lengths(seed):
    trees = create_trees(seed, random.Random(seed).choices(range(1, 21), k=4))
    *_, syntax = create_encoder_inputs(trees)
    for heads, distances in zip(trees, compute_tree_distances(syntax["heads"]), strict=True):
        words = range(len(heads))
        expected = [[count_edges(heads, i, j) for j in words] for i in words]
        assert distances[: len(heads), : len(heads)].tolist() == expected


def test_a_deep_chain_is_exact_under_bfloat16():
    positions = torch.arange(513)
    with torch.autocast("cpu", torch.bfloat16):
        distances = compute_tree_distances(positions[None])[0]
    assert torch.equal(distances, (positions[:, None] - positions).abs().float())


def apply_definition(gate, limits, inputs, heads):
    """One sentence, one weight at a time: softmax inside the limit, divided by distance, renormalized."""
    hidden = gate.project(inputs)
    queries, keys, values = (
        chunk.chunk(len(limits), 1) for chunk in gate.query_key_value(hidden).chunk(3, 1)
    )
    contexts = []
    for limit, query, key, value in zip(limits, queries, keys, values, strict=True):
        rows = []
        for i in range(len(heads)):
            weights = torch.stack([(query[i] @ other / math.sqrt(len(other))).exp() for other in key])
            for j in range(len(heads)) if limit else []:
                distance = max(count_edges(heads, i, j), 1)
                weights[j] = weights[j] / distance if distance <= limit else 0
            rows.append(weights / weights.sum() @ value)
        contexts.append(torch.stack(rows))
    hidden = gate.attention_norm(hidden + gate.attention_output(torch.cat(contexts, 1)))
    return gate.feedforward_norm(hidden + gate.feedforward(hidden))


@pytest.mark.parametrize("mention_type_dim", [0, 3])
@torch.no_grad()
def test_a_padded_batch_equals_the_definition(mention_type_dim):
    sizes = {"hidden_dim": 8, "feedforward_dim": 5, "tag_dim": 2, "mention_type_dim": mention_type_dim}
    gate = randomize_parameters(Gate(INPUT_DIM, distance_limits=[1, 3], global_heads=2, vocab=VOCAB, **sizes))
    trees = create_trees(0, [9, 1, 5])
    embeddings, layout, syntax = create_encoder_inputs(trees)
    layout = layout._replace(mention_types=torch.randint(3, (3, 9)))
    actual = gate(embeddings, layout, syntax)
    assert actual.isfinite().all()
    inputs = [embeddings, gate.upos(syntax["upos"]), gate.deprels(syntax["deprels"])]
    if mention_type_dim:
        inputs.append(gate.mention_types(layout.mention_types))
    for row, heads in enumerate(trees):
        expected = apply_definition(gate, [1, 3, None, None], torch.cat(inputs, 2)[row, : len(heads)], heads)
        torch.testing.assert_close(actual[row, : len(heads)], expected)


def test_attention_in_bfloat16_training_equals_the_fused_kernel():
    query, key, value = torch.randn(3, 2, 4, 7, 16)
    bias = torch.tensor([0, -1, 0, -2, 0, -math.inf, -math.inf]).expand(2, 1, 7, 7)
    actual = compute_attention(*(tensor.bfloat16().requires_grad_() for tensor in (query, key, value)), bias)
    torch.testing.assert_close(actual.float(), compute_attention(query, key, value, bias), atol=0.04, rtol=0)
