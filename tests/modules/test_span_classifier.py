import pytest
import torch
from allennlp.data import Vocabulary

from crossree_allennlp.data import SpanBatch, WordLayout
from crossree_allennlp.data.task_batches import SpanFeatures
from crossree_allennlp.models.pipeline import drop_neighbours
from crossree_allennlp.modules import HeadOutput, SpanClassifier
from crossree_allennlp.modules.heads.head import SpanPrediction
from crossree_allennlp.tasks import Schema

MAX_WIDTH = 3
# Two segments, of which the first has two sentences.
LAYOUT = WordLayout.from_lengths([5, 2], sentence_lengths=[3, 2, 2])
SENTENCES = [(0, range(3)), (0, range(3, 5)), (1, range(2))]
# Tag ids: B-X 1, B-Y 3. The last span is too wide.
BATCH = SpanBatch.collate(
    [SpanFeatures(5, 2, [], [(0, 2, 1), (0, 2, 3), (4, 1, 3), (1, 4, 1)]), SpanFeatures(2, 0, [], [])], 5
)


def build_head(**schema):
    text = Schema(max_widths={"entities": MAX_WIDTH}, **schema).json_text
    vocab = Vocabulary(tokens_to_add={"entities_labels": ["O", "B-X", "I-X", "B-Y"], "schema_labels": [text]})
    torch.manual_seed(0)
    head = SpanClassifier(vocab, "entities", 3, hidden_dim=4).double().eval()
    torch.nn.init.normal_(head.widths)
    return head


def test_the_logits_and_the_loss_equal_a_loop_over_spans():
    head, embeddings = build_head(), torch.randn(2, 5, 3).double()
    output = head(embeddings, LAYOUT, BATCH)
    gold, expected_loss = {(0, 1): [1, 2], (4, 4): [2]}, 0
    for segment, words in SENTENCES:
        as_first, as_last, as_member = head.project(embeddings[segment]).chunk(3, 1)
        for first, last in ((first, last) for first in words for last in words if first <= last):
            vector = (
                as_first[first]
                + as_last[last]
                + as_member[first : last + 1].mean(0)
                + head.widths[last - first]
            )
            logits = head.classifier(vector.relu())
            torch.testing.assert_close(
                output.logits[(5 * segment + first) * MAX_WIDTH + last - first], logits
            )
            if segment == 0:  # the second segment is not annotated
                expected_loss -= logits.log_softmax(0)[gold.get((first, last), [0])].mean() / 2
    torch.testing.assert_close(head.get_loss(output, LAYOUT, BATCH), expected_loss)


def test_the_gradient_is_correct_with_equal_words():
    head, embeddings = build_head(), torch.randn(2, 1, 3).double().expand(-1, 5, -1).clone().requires_grad_()
    assert torch.autograd.gradcheck(
        lambda words: head.get_loss(head(words, LAYOUT, BATCH), LAYOUT, BATCH), embeddings
    )


@pytest.mark.parametrize(
    ("schema", "expected"),
    [
        ({}, [(0, 1, "X")]),
        ({"nested_tasks": ["entities"]}, [(0, 0, "Y"), (0, 1, "X")]),
        ({"label_pairs": {"entities": [["X", "Y"]]}}, [(0, 1, "X"), (0, 1, "Y")]),
    ],
)
def test_decoding_keeps_to_the_schema_and_no_spans_cross(schema, expected):
    logits = torch.tensor([9.0, 0, 0]).repeat(7 * MAX_WIDTH, 1)
    logits[0] = torch.tensor([0.33, 0.32, 0.35]).log()  # word 0
    logits[1] = torch.tensor([0.02, 0.5, 0.48]).log()  # words 0 and 1
    logits[MAX_WIDTH + 1] = torch.tensor([0.35, 0.4, 0.25]).log()  # words 1 and 2
    spans = build_head(**schema).decode_spans(HeadOutput(logits, logits), LAYOUT)
    assert [(span.first, span.last, span.label) for span in spans] == expected


def test_one_event_is_not_written_as_two_neighbours():
    spans = [
        SpanPrediction(0, 0, 0, "X", 0.4),
        SpanPrediction(0, 1, 1, "X", 0.9),
        SpanPrediction(0, 2, 2, "Y", 0.5),
    ]
    spans.append(SpanPrediction(1, 3, 3, "Y", 0.6))
    assert drop_neighbours(spans) == spans[1:]
