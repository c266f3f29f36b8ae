import pytest
import torch
import torch.nn.functional as F
from allennlp.common.checks import ConfigurationError

from crossree_allennlp.data import WordLayout
from crossree_allennlp.data.layout import move_batch
from crossree_allennlp.modules import Transformer
from crossree_allennlp.modules.dropout import FastDropout
from crossree_allennlp.modules.encoders.tree_encoder import apply_rms_norm
from tests.modules.helpers import ENCODERS, INPUT_DIM, build_encoder, create_encoder_inputs, create_trees
from tests.modules.plain_tree_lstm import PlainTreeLstm
from tests.running import DEVICES


@pytest.mark.parametrize(
    "trees",
    [
        *(create_trees(seed, [1, 30, 7, 2, 16 + seed]) for seed in range(5)),
        [list(range(500)), [2, 0, 2]],
        [[0, *[1] * 40]],
        [[0, 1, 0, 3, 4], [0, 0]],
        [[0], [0]],
    ],
    ids=[*(f"random {seed}" for seed in range(5)), "chain", "star", "forests", "single words"],
)
def test_tree_lstm_has_the_values_and_gradients_of_the_recursion(trees):
    encoder, (embeddings, layout, _) = build_encoder("tree_lstm"), create_encoder_inputs(trees)
    actual = encoder(embeddings.requires_grad_(), layout)[layout.packing.mask]
    reference = PlainTreeLstm(encoder)
    expected = torch.cat([reference(embeddings[row, : len(heads)], heads) for row, heads in enumerate(trees)])
    torch.testing.assert_close(actual, expected)

    output_gradient, inputs = torch.randn_like(expected), [embeddings, *encoder.parameters()]
    gradients = (
        torch.autograd.grad(states, inputs, output_gradient, materialize_grads=True)
        for states in (actual, expected)
    )
    torch.testing.assert_close(*gradients, atol=1e-4, rtol=1e-4)


@torch.no_grad()
def test_tree_lstm_on_a_chain_equals_torchs_lstm():
    encoder, (embeddings, layout, _) = build_encoder("tree_lstm"), create_encoder_inputs([[*range(2, 13), 0]])
    lstm = torch.nn.LSTM(INPUT_DIM, 4, batch_first=True)
    weights = [encoder.from_word.weight, encoder.from_child.weight, encoder.from_word.bias, torch.zeros(16)]
    for parameter, weight in zip(lstm.parameters(), weights, strict=True):
        input_gate, output_gate, update, forget_gate = weight.chunk(4)
        parameter.copy_(torch.cat([input_gate, forget_gate, update, output_gate]))
    torch.testing.assert_close(encoder(embeddings, layout), lstm(apply_rms_norm(embeddings))[0])


def test_bi_lstm_equals_allennlps():
    encoder = build_encoder("bi_lstm")
    embeddings, layout, _ = create_encoder_inputs(create_trees(0, [2, 9, 1, 9, 5]))
    expected = encoder.lstm(apply_rms_norm(embeddings), layout.packing.mask)
    torch.testing.assert_close(encoder(embeddings, layout), expected)


@pytest.mark.parametrize("name", ["transformer", "norm_first"])
@torch.no_grad()
def test_transformer_equals_torchs_layers(name):
    encoder, (embeddings, layout, _) = build_encoder(name), create_encoder_inputs(create_trees(0, [9, 1, 5]))
    hidden_states, mask = encoder.project(apply_rms_norm(embeddings)), layout.packing.mask
    for layer in encoder.layers:
        reference = torch.nn.TransformerEncoderLayer(
            8, 2, 5, 0, batch_first=True, norm_first=name == "norm_first"
        )
        branches = [layer.query_key_value, layer.attention_output, layer.feedforward]
        modules = torch.nn.ModuleList([*branches, layer.attention_norm, layer.feedforward_norm])
        reference.load_state_dict(dict(zip(reference.state_dict(), modules.parameters(), strict=True)))
        hidden_states = reference(hidden_states, src_key_padding_mask=~mask)
    torch.testing.assert_close(encoder(embeddings, layout)[mask], encoder.final_norm(hidden_states)[mask])


@pytest.mark.parametrize(
    ("name", "expected"), [("transformer", True), ("norm_first", True), ("bi_lstm", False)]
)
def test_only_the_transformer_is_permutation_equivariant(name, expected):
    encoder, embeddings, layout = (
        build_encoder(name),
        torch.randn(1, 12, INPUT_DIM),
        WordLayout.from_lengths([12]),
    )
    for order in (torch.randperm(12) for _ in range(20)):
        permuted = encoder(embeddings[:, order], layout)
        assert torch.allclose(permuted, encoder(embeddings, layout)[:, order], atol=1e-5) == expected


@pytest.mark.parametrize("name", ENCODERS)
def test_batched_equals_single(name):
    encoder = build_encoder(name)
    embeddings, layout, syntax = create_encoder_inputs(create_trees(1, [9, 1, 5, 11]))

    def encode_rows(rows, length):
        selected = {key: value[rows, :length] for key, value in syntax.items()}
        selected_layout = WordLayout.from_tensors(layout.packing.mask[rows, :length], selected["heads"])
        return encoder(embeddings[rows, :length], selected_layout, selected)

    batched = encode_rows([0, 1, 2], 11)  # without the longest sentence, the last columns are all padding
    assert batched.shape == (3, 11, encoder.get_output_dim())
    for row, length in enumerate([9, 1, 5]):
        torch.testing.assert_close(batched[row, :length], encode_rows([row], length)[0])


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("name", ENCODERS)
def test_bfloat16_trains_on_unit_vectors_and_unknown_words(name, device):
    encoder = build_encoder(name)
    embeddings, layout, syntax = create_encoder_inputs(create_trees(2, [9, 1, 5]))
    embeddings = F.normalize(embeddings, dim=2)
    embeddings[:, 0] = 0
    expected = encoder(embeddings, layout, syntax)
    inputs = [move_batch(value, torch.device(device)) for value in (embeddings, layout, syntax)]
    with torch.autocast(device, torch.bfloat16):
        torch.testing.assert_close(encoder.to(device)(*inputs).cpu(), expected, atol=0.05, rtol=0)
        loss = encoder.train()(*inputs).square().sum()
    loss.backward()
    assert all(weight.grad.isfinite().all() and weight.grad.any() for weight in encoder.parameters())


@pytest.mark.parametrize("name", ["gate", "tree_lstm"])
def test_missing_trees_are_reported(name):
    with pytest.raises(ConfigurationError, match=f"the {name} encoder needs dependency trees"):
        build_encoder(name)(torch.randn(1, 1, INPUT_DIM), WordLayout.from_lengths([1]))


def test_hidden_dim_must_be_a_multiple_of_the_heads():
    with pytest.raises(ConfigurationError, match=r"\(100\) must be a multiple of the 12 heads"):
        Transformer(INPUT_DIM, hidden_dim=100)


def test_dropout_keeps_the_mean():
    dropout, ones = FastDropout(0.2), torch.ones(100_000)
    dropped = dropout(ones)
    assert dropped.unique().tolist() == [0, 1.25]
    assert dropped.mean().item() == pytest.approx(1, abs=0.01)
    assert torch.equal(dropout.eval()(ones), ones)
