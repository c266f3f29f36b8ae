"""Each hand-written differentiable module against finite differences, with ties and one-element groups."""

import pytest
import torch

from crossree_allennlp.data import WordLayout
from crossree_allennlp.modules import CrfTagger, PairClassifier, PooledTransformer
from crossree_allennlp.modules.crf import LinearChainCrf
from crossree_allennlp.modules.embedders.pooled_transformer import pool_subwords
from crossree_allennlp.modules.heads.pair_classifier import Bilinear
from tests.modules.helpers import (
    ENCODERS,
    SENTENCES,
    TAGS,
    VOCAB,
    build_encoder,
    create_encoder_inputs,
    create_pair_batch,
    create_span_batch,
    index_sentences,
    randomize_parameters,
)


def check_gradients(compute_output, *inputs):
    """`compute_output` takes no arguments: gradcheck perturbs `inputs` in place."""
    inputs = [tensor for tensor in inputs if tensor.requires_grad and tensor.numel()]
    assert torch.autograd.gradcheck(lambda *_: compute_output(), inputs, atol=1e-7, rtol=1e-5, fast_mode=True)


def create_input(*shape, scale=1):
    return (scale * torch.randn(shape, dtype=torch.double)).requires_grad_()


@pytest.mark.parametrize("name", ["bert", "distilbert"])
@pytest.mark.parametrize("scorer_std", [None, 0, 0.05])
def test_pooled_transformer(get_encoder, name, scorer_std):
    """A zero scorer ties all subwords, and the weights of a word with one subword sum to exactly 1."""
    embedder = PooledTransformer(str(get_encoder(name)), depth=0.25, weigh_pieces=scorer_std is not None)
    embedder.double().eval()
    if scorer_std:
        torch.nn.init.normal_(embedder.scorer, std=scorer_std)
    inputs = index_sentences(get_encoder(name), SENTENCES)
    assert {1, 5} <= set(inputs["subwords"].word_indices.bincount().tolist())
    check_gradients(lambda: embedder(**inputs), *embedder.parameters())


@pytest.mark.parametrize("score_scale", [0, 1, 30])
def test_subword_pooling(score_scale):
    hidden_states, scores = create_input(6, 2), create_input(6, scale=score_scale)
    word_indices = torch.tensor([0, 1, 1, 1, 3, 3])
    check_gradients(lambda: pool_subwords(hidden_states, scores, word_indices, 5), hidden_states, scores)


@pytest.mark.parametrize("partition", ["_scan_partition", "_reduce_partition"])
@pytest.mark.parametrize("scale", [0, 1], ids=["tied", "random"])
@pytest.mark.parametrize("lengths", [[1], [5, 1, 2]])
def test_crf_partition_function(partition, scale, lengths):
    crf = randomize_parameters(LinearChainCrf(TAGS), std=scale).double()
    mask = WordLayout.from_lengths(lengths).packing.mask
    emissions = create_input(*mask.shape, len(TAGS), scale=scale)
    check_gradients(lambda: getattr(crf, partition)(emissions, mask), emissions, *crf.parameters())


@pytest.mark.parametrize("transitions", [True, False])
@pytest.mark.parametrize("std", [0, 1], ids=["tied", "random"])
@pytest.mark.parametrize("tag_ids", [([0, 2, 1], [3], [1, 1]), (None, [3], None)])
def test_tagger_loss(transitions, std, tag_ids):
    head = randomize_parameters(CrfTagger(VOCAB, "entities", 3, transitions=transitions), std).double()
    embeddings, layout, batch = (
        create_input(3, 3, 3),
        WordLayout.from_lengths([3, 1, 2]),
        create_span_batch(tag_ids, 3),
    )
    check_gradients(
        lambda: head.get_loss(head(embeddings, layout, batch), layout, batch), embeddings, *head.parameters()
    )


@pytest.mark.parametrize(
    "options",
    [{"pooling": "max"}, {"pooling": "mean"}, {"head_words": True}, {"order_dim": 3, "product_dim": 4}],
    ids=["max", "mean", "head words", "bilinear"],
)
def test_pair_vectors_and_loss(options):
    """A maximum has a derivative at a tie only if the tied words move together, so they share a row."""
    head = PairClassifier(VOCAB, "relations", 3, type_dim=2, hidden_dims=[5], **options)
    randomize_parameters(head).double()
    head.types.padding_idx = None  # that row has no gradient by design
    table, word_ids = create_input(6, 3), torch.tensor([[0, 0, 1, 2, 3, 3], [4, 5, 4, 0, 0, 0]])
    layout, batch = create_pair_batch()

    def compute_output():
        output = head(table[word_ids], layout, batch)
        return output.vectors, head.get_loss(output, layout, batch)

    check_gradients(compute_output, table, *head.parameters())


def test_bilinear():
    layer, pairs, mentions = Bilinear(3, 5, 4, dropout=0).double(), create_input(4, 5), create_input(3, 3)
    heads, tails = torch.tensor([[0, 0, 1, 2], [1, 1, 0, 2]])
    check_gradients(lambda: layer(pairs, mentions, heads, tails), pairs, mentions, *layer.parameters())


@pytest.mark.parametrize("name", ENCODERS)
@pytest.mark.parametrize("trees", [[[2, 0, 2, 2, 4], [0], [0, 0, 2]], [[0]]], ids=["batch", "single word"])
def test_structure_encoder(name, trees):
    encoder, (embeddings, layout, syntax) = build_encoder(name).double(), create_encoder_inputs(trees)
    for values in (embeddings, syntax["upos"], syntax["deprels"]):
        values[0, 2:4] = values[0, 0]  # identical siblings tie their attention weights
    embeddings = embeddings.double().requires_grad_()
    check_gradients(lambda: encoder(embeddings, layout, syntax), embeddings, *encoder.parameters())
