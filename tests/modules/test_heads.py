import json
import math
from collections import defaultdict
from itertools import pairwise, product

import pytest
import torch
from allennlp.data import Vocabulary
from allennlp.data.dataset_readers.dataset_utils import bio_tags_to_spans

from crossree_allennlp.data import WordLayout
from crossree_allennlp.modules import CrfTagger, HeadOutput, PairClassifier
from tests.modules.helpers import TAGS, VOCAB, create_pair_batch, create_span_batch, randomize_parameters


def enumerate_paths(crf, emissions):
    """Return the probability of each valid BIO sequence."""
    scores = {}
    for path in product(range(len(TAGS)), repeat=len(emissions)):
        tags = tuple(TAGS[tag] for tag in path)
        if all(tag != "I-X" or previous.endswith("X") for previous, tag in pairwise(("O", *tags))):
            score = crf.start_transitions[path[0]] + crf.end_transitions[path[-1]]
            score += sum(emissions[index, tag] for index, tag in enumerate(path))
            scores[tags] = math.exp(score + sum(crf.transitions[step] for step in pairwise(path)))
    total = sum(scores.values())
    return {tags: score / total for tags, score in scores.items()}


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("margin", [0, 1.5])
@pytest.mark.parametrize("lengths", [[5, 1, 3, 4], [1] * 30])
@torch.no_grad()
def test_spans_and_their_probabilities_equal_enumeration(seed, margin, lengths):
    torch.manual_seed(seed)
    head = randomize_parameters(CrfTagger(VOCAB, "entities", 3, none_margin=margin), std=1)
    layout = WordLayout.from_lengths(lengths)
    output = head(torch.randn(len(lengths), max(lengths), 3), layout, None)
    expected = {}
    for segment, emissions in enumerate(output.logits.split(lengths)):
        paths, marginals = enumerate_paths(head.crf, emissions), defaultdict(float)
        for tags, probability in paths.items():
            for span in bio_tags_to_spans(tags):
                marginals[span] += probability
        _, best = max((math.log(paths[tags]) - margin * tags.count("O"), tags) for tags in paths)
        expected |= {
            (segment, *span, label): marginals[label, span] for label, span in bio_tags_to_spans(best)
        }
    assert expected
    assert {span[:4]: span.score for span in head.decode_spans(output, layout)} == pytest.approx(
        expected, abs=1e-5
    )


@pytest.mark.parametrize("transitions", [True, False])
@pytest.mark.parametrize("tag_ids", [([0, 2, 1], [3, 1]), (None, [3, 1]), (None, None)])
def test_the_tag_loss_is_the_mean_over_annotated_segments(tag_ids, transitions):
    head = CrfTagger(VOCAB, "entities", 3, dropout=0, transitions=transitions)
    layout, batch = WordLayout.from_lengths([3, 2]), create_span_batch(tag_ids, 3)
    output = head(torch.randn(2, 3, 3), layout, batch)
    # The transitions start at zero, where a CRF is a softmax for each word.
    losses = [
        -logits.log_softmax(1)[range(len(tags)), tags].sum().item()
        for logits, tags in zip(output.logits.split([3, 2]), tag_ids, strict=True)
        if tags
    ]
    assert head.get_loss(output, layout, batch).item() == pytest.approx(sum(losses) / max(len(losses), 1))
    assert head.get_gold(layout, batch).nonzero()[:, 1].tolist() == [
        tag for tags in tag_ids for tag in tags or ()
    ]


@pytest.mark.parametrize(
    "options",
    [{}, {"head_words": True}, {"pooling": "mean", "with_sentence": False, "order_dim": 3, "product_dim": 2}],
)
def test_pair_vectors_and_their_loss_equal_a_loop(options):
    head, (layout, batch) = PairClassifier(VOCAB, "relations", 4, **options).eval(), create_pair_batch()
    embeddings = torch.randn(2, 6, 4) - 5
    output = head(embeddings, layout, batch)
    mentions = [[(0, 2, 1, 1), (2, 2, 2, 2), (4, 5, 5, 0)], [(1, 2, 2, 2), (0, 0, 0, 1)]]
    pool = torch.mean if "pooling" in options else torch.amax

    def compute_vector(row, pair, distance):
        inputs = [] if "with_sentence" in options else [pool(embeddings[row, : [6, 3][row]], 0)]
        for first, last, head_word, type_id in (mentions[row][index] for index in pair):
            words = [head_word] if "head_words" in options else range(first, last + 1)
            inputs += [pool(embeddings[row, words], 0), head.types.weight[type_id]]
        return torch.cat([*inputs, head.order.weight[8 + distance]] if head.order else inputs)

    pairs = [(0, (0, 1), 1), (0, (2, 0), -2), (0, (1, 2), 1), (1, (1, 0), 1)]
    expected = torch.stack([compute_vector(*pair) for pair in pairs])
    torch.testing.assert_close(output.vectors, expected)
    if layer := head.bilinear:
        first, second, _ = expected.split(4 + 30, dim=1)
        expected = (
            layer.linear(expected) + layer.factors(first)[:, :2] * layer.factors(second)[:, 2:]
        ).relu()
    torch.testing.assert_close(output.logits, head.classifier(head.feedforward(expected)))
    losses = -output.logits.log_softmax(1)
    expected_loss = ((losses[0, 1] + losses[0, 2]) / 2 + losses[1, 0] + losses[3, 2]) / 3
    torch.testing.assert_close(head.get_loss(output, layout, batch), expected_loss)


@pytest.mark.parametrize(
    ("margin", "allowed", "expected"),
    [
        (0, None, []),
        (0.5, None, []),
        (1, None, [(0, "Y", pytest.approx(0.3))]),
        (2, torch.tensor([[True, True, False]]), [(0, "X", pytest.approx(0.1))]),
    ],
)
def test_none_must_lead_by_the_margin_and_the_score_stays_a_probability(margin, allowed, expected):
    output = HeadOutput(torch.empty(1, 0), torch.tensor([[0.6, 0.1, 0.3]]).log())
    head = PairClassifier(VOCAB, "relations", 4, none_margin=margin)
    assert list(head.decode_rows(output.logits, allowed)) == expected


def test_type_constraints_allow_the_training_signatures_and_unknown_types():
    vocab = Vocabulary(tokens_to_add={"relations_signature_labels": [json.dumps(["A", "B", "Y"])]})
    vocab.extend_from_vocab(VOCAB)
    head = PairClassifier(vocab, "relations", 4)
    head.set_type_constraints(vocab, "relations")
    allowed = torch.from_numpy(head.allowed_classes)
    assert allowed[:, :, 0].all()
    assert not allowed[:, :, 1].any()
    assert allowed[:, :, 2].nonzero().tolist() == [[0, 0], [0, 2], [1, 0], [1, 2]]


def test_a_type_embedding_of_size_zero_stays_out_of_the_backward_pass():
    """CUDA's kernel for that pass reads a null pointer."""
    head = PairClassifier(VOCAB, "relations", 3, type_dim=0, hidden_dims=[])
    head(torch.randn(2, 6, 3), *create_pair_batch()).logits.sum().backward()
    with_gradient = {name for name, weight in head.named_parameters() if weight.grad is not None}
    assert with_gradient == {"classifier.weight", "classifier.bias"}
    assert "types.weight" in head.state_dict()  # archives hold it
