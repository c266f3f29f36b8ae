import re

import numpy as np
import pytest
import torch
from allennlp.predictors import Predictor
from matplotlib.figure import Figure

from crossree_allennlp.modules.attention import SelfAttention
from crossree_allennlp.plots.attention import AttentionHead, draw_attention
from crossree_allennlp.plots.attention_weights import find_attention, read_heads, select_sentence
from tests.cli.helpers import write
from tests.running import SMALL_MODEL, train


def create_parsed_document(text):
    """Return a document of one sentence, whose tree is a chain."""
    tokens = [word.span() for word in re.finditer(r"\S+", text)]
    tree = {"heads": list(range(len(tokens))), "upos": ["X"] * len(tokens), "deprels": ["dep"] * len(tokens)}
    return {"text": text, "sentences": [{"tokens": tokens, **tree}]}


def compute_tree_distances(heads):
    ancestors = [{word} for word in range(1, len(heads) + 1)]
    for path, head in zip(ancestors, heads, strict=True):
        while head:
            path.add(head)
            head = heads[head - 1]
    return np.array([[len(first ^ second) for second in ancestors] for first in ancestors])


@pytest.fixture(scope="module")
def archives(trained, tmp_path_factory, tiny_encoder, data):
    run_directory = tmp_path_factory.mktemp("transformer")
    encoder = {"type": "transformer", "hidden_dim": 12, "feedforward_dim": 8, "num_heads": 3, "num_layers": 2}
    variables = {"ENCODER": tiny_encoder, "DATA": data, "EPOCHS": 1, "METHOD": "source_only"}
    train("relations", run_directory, SMALL_MODEL["relations"] | {"model.encoder": encoder}, **variables)
    return {"gate": trained("relations") / "model.tar.gz", "transformer": run_directory / "model.tar.gz"}


@pytest.mark.parametrize(("name", "layer"), [("gate", 1), ("transformer", 1), ("transformer", 2)])
def test_the_weights_are_those_that_prediction_uses(archives, sample, name, layer):
    predictor = Predictor.from_path(archives[name])
    document = sample("en", "dev")[0]
    instance = select_sentence(predictor, document, 2)
    heads = read_heads(predictor, instance, find_attention(predictor, layer))
    weights = np.stack([head.weights for head in heads])

    calls = []
    attention = [module for module in predictor._model.modules() if isinstance(module, SelfAttention)][
        layer - 1
    ]
    attention.register_forward_hook(lambda _, inputs, output: calls.append((inputs[0][0], output[0])))
    list(predictor.predict_documents([document], batch_size=1))
    errors = []
    for projected, context in calls:
        if len(context) == len(instance["tokens"]):
            values = projected.chunk(3, 1)[2].unflatten(1, (len(weights), -1))
            rebuilt = torch.einsum("hij,jhd->ihd", torch.from_numpy(weights), values).flatten(1)
            errors.append((rebuilt - context).abs().max())
    assert min(errors) < 1e-5


def test_gates_heads_see_as_far_as_their_titles_say(archives, sample):
    predictor = Predictor.from_path(archives["gate"])
    instance = select_sentence(predictor, sample("ar", "test")[0], 1)
    distances = compute_tree_distances([word.head for word in instance["tokens"]])
    assert distances.max() > 2
    heads = read_heads(predictor, instance, find_attention(predictor, 1))
    assert [head.limit for head in heads] == [2, 2, 4, 4, *[np.inf] * 4]
    for head in heads:
        assert ((head.weights > 0) == (distances <= head.limit)).all()


def test_rows_attend_to_columns_in_the_chosen_words():
    weights = np.arange(16).reshape(4, 4) / 20
    draw_attention(figure := Figure(), list("abcd"), [AttentionHead(3, weights, None)], 1, 2, 2)
    axes = figure.axes[0]
    assert axes.images[0].get_array().tolist() == [[0.25, 0.3], [0.45, 0.5]]
    assert [label.get_text() for label in axes.get_yticklabels()] == ["b", "c"]
    assert figure.get_suptitle() == "Attention in layer 1, words 2 to 3 of 4"


def test_gates_picture(plot, archives, data, sample):
    document = sample("ar", "test")[0]
    options = ["--document", document.id, "--sentence", 2, "--heads", 3, 8]
    texts = plot("attention", archives["gate"], data / "ar.test.jsonl", *options)
    assert [text for text in texts if text.startswith("Head")] == [
        "Head 3: tree distance ≤ 4",
        "Head 8: whole sentence",
    ]
    assert {document.text[start:end] for start, end in document.sentences[1].tokens} <= set(texts)


def test_a_sentence_without_candidates_and_with_odd_words(plot, archives, tmp_path):
    odd = create_parsed_document("ранение $x^$ <b> 位于 a\x01b")
    path = write(
        tmp_path / "in.jsonl",
        create_parsed_document("First one"),
        odd,
        create_parsed_document("Named one") | {"id": "1"},
    )
    texts = plot("attention", archives["transformer"], path, "--document", 2, "--layer", 2)
    assert {"ранение", "$x^$", "<b>", "位于", "a\ufffdb", "Head 3", "Attention in layer 2"} <= set(texts)
    assert "Named" in plot("attention", archives["transformer"], path, "--document", 1, "--heads", 1)


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--document", "in.jsonl: has no document with the id or number 9"),
        ("--sentence", "has no sentence 9; it has 1"),
        ("--layer", "has no layer 9; it has 2"),
        ("--heads", "has no head 9; it has 3"),
        ("--first-word", "has no word 9; it has 3"),
    ],
)
def test_a_choice_that_does_not_exist(refusal, archives, tmp_path, option, cause):
    path = write(tmp_path / "in.jsonl", create_parsed_document("Just three words"))
    assert cause in refusal(
        "plot", "attention", archives["transformer"], path, option, 9, "-o", tmp_path / "a.png"
    )
    assert not (tmp_path / "a.png").exists()


def test_a_model_without_attention(refusal, trained, data, tmp_path):
    arguments = [trained("entities") / "model.tar.gz", data / "en.dev.jsonl", "-o", tmp_path / "a.png"]
    assert "needs the gate or transformer encoder" in refusal("plot", "attention", *arguments)
