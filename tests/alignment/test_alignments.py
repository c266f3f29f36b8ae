"""Each equation against a loop, and each gradient against finite differences."""

import math

import pytest
import torch
from allennlp.data import Vocabulary

from crossree_allennlp.alignment import (
    Alignments,
    ClassAlignment,
    LanguageAdversarial,
    SelfTraining,
    Side,
    Sizes,
    WordCategoryAlignment,
)
from crossree_allennlp.alignment.alignment import reverse_gradient

SIZES = Sizes(word_dim=4, example_dim=3, num_classes=4)


def create_side(lengths, gold=None, example_count=5, dtype=torch.float):
    mask = torch.arange(max(lengths)) < torch.tensor(lengths)[:, None]
    tokens = {
        "syntax": {
            name: torch.randint(size, mask.shape) * mask for name, size in [("upos", 18), ("deprels", 38)]
        },
        "context_words": {"tokens": torch.randint(1, 8, mask.shape) * mask},
    }
    count = example_count if gold is None else len(gold)
    words, examples, logits = (
        torch.randn(shape, dtype=dtype, requires_grad=True)
        for shape in [(*mask.shape, 4), (count, 3), (count, 4)]
    )
    return Side(tokens, words, mask, examples, logits, None if gold is None else torch.tensor(gold).bool())


def list_sentences(*sides):
    return [(side, row, side.words[row][mask]) for side in sides for row, mask in enumerate(side.mask)]


@torch.no_grad()
def begin_epoch(alignment, epoch, num_epochs, batches):
    assert alignment.begin_epoch(epoch, num_epochs)
    for batch in batches:
        alignment.observe(batch)
    alignment.end_pass()


@pytest.mark.parametrize("weigh_by_mass", [False, True])
def test_class_alignment_follows_equations_3_to_7(weigh_by_mass):
    # One example has two classes, one is not annotated, and class 3 has no example.
    batches = [
        create_side([2], [[1, 0, 0, 0], [0, 1, 1, 0]]),
        create_side([2], [[1, 0, 0, 0], [0, 0, 0, 0], [0, 1, 0, 0]]),
    ]
    target, alignment = create_side([3]), ClassAlignment(SIZES, weigh_by_mass=weigh_by_mass)
    begin_epoch(alignment, 1, 4, batches[:1])
    begin_epoch(alignment, 2, 4, batches)
    cosines, class_weights = [], []
    for label in range(3):
        source_vector = torch.cat([batch.examples[batch.gold[:, label]] for batch in batches]).mean(0)
        weights = target.logits.softmax(1)[:, label]
        target_vector = weights @ target.examples / weights.sum()
        cosines.append(source_vector @ target_vector / source_vector.norm() / target_vector.norm())
        class_weights.append(min(weights.sum().item(), 1) if weigh_by_mass else 1.0)
    term = alignment(batches[0], target)["class"]
    torch.testing.assert_close(
        term.loss, -torch.stack(cosines) @ torch.tensor(class_weights) / sum(class_weights)
    )
    assert float(term.weight) == pytest.approx(2 / (1 + math.exp(-2 / 4)) - 1)


def test_class_alignment_with_momentum_averages_the_target_over_the_batches():
    source = create_side([2], torch.eye(4).tolist())
    first, second, alignment = create_side([3]), create_side([3]), ClassAlignment(SIZES, momentum=0.75)
    begin_epoch(alignment, 1, 4, [source])
    alignment(source, first)["class"].loss.backward()
    loss = alignment(source, second)["class"].loss
    weights = torch.cat([0.75 * first.logits.softmax(1), second.logits.softmax(1)])
    means = weights.T @ torch.cat([first.examples, second.examples]) / weights.sum(0)[:, None]
    expected = -torch.cosine_similarity(source.examples, means).mean()
    torch.testing.assert_close(loss, expected)
    inputs = [second.examples, second.logits]
    torch.testing.assert_close(
        torch.autograd.grad(loss, inputs), torch.autograd.grad(expected / (1 - 0.75), inputs)
    )


def test_the_first_epoch_needs_class_vectors_only_with_a_fixed_coefficient():
    adaptive, fixed = ClassAlignment(SIZES), ClassAlignment(SIZES, coefficient=0.2)
    source = create_side([2], [[1, 0, 0, 0]])
    assert not adaptive.begin_epoch(0, 4)
    begin_epoch(fixed, 0, 4, [source])
    assert adaptive(source, create_side([2]))["class"] == (0, 0)
    term = fixed(source, create_side([2]))["class"]
    assert term.loss != 0
    assert float(term.weight) == pytest.approx(0.2)


def test_a_class_without_target_probability_is_excluded():
    source, target = create_side([2], [[1, 0, 0, 0], [0, 1, 0, 0]]), create_side([2], example_count=1)
    alignment = ClassAlignment(SIZES)
    begin_epoch(alignment, 1, 2, [source])
    target.logits = torch.tensor([[0.0, -1e4, 0, 0]], requires_grad=True)
    loss = alignment(source, target)["class"].loss
    torch.testing.assert_close(loss, -torch.cosine_similarity(source.examples[0], target.examples[0], dim=0))
    assert torch.autograd.grad(loss, target.logits)[0].isfinite().all()
    assert alignment(source, create_side([2], example_count=0))["class"].loss == 0


def build_word_category(category="upos", **options):
    vocab = Vocabulary(tokens_to_add={"context_words": list("abcdef")})
    return WordCategoryAlignment(vocab, SIZES, category, hidden_dim=8, **options)


@pytest.mark.parametrize(("category", "tag_count"), [("upos", 17), ("deprels", 37)])
@pytest.mark.parametrize("per_sentence", [False, True])
def test_word_category_follows_equation_8(category, tag_count, per_sentence):
    alignment = build_word_category(category, per_sentence=per_sentence)
    source, target = create_side([5, 2]), create_side([1, 4, 3])
    table, losses = alignment.table.weight, []
    for side, row, words in list_sentences(source, target):
        for q, tag in zip(alignment.project(words), side.tokens["syntax"][category][row], strict=False):
            if tag:
                losses.append(sum((q @ table[u] - q @ table[tag - 1]).exp() for u in range(tag_count)).log())
    term = alignment(source, target)[category]
    torch.testing.assert_close(term.loss, sum(losses) / len(losses))
    assert float(term.weight) == pytest.approx(0.1 * len(losses) / 5 if per_sentence else 0.1)


def assert_reversed_gradients(loss, reference_loss, inputs, adversary, scale=1):
    """The values are equal; `adversary` descends the loss, and `inputs` ascend it."""
    torch.testing.assert_close(loss, reference_loss)
    for tensors, factor in [(inputs, -scale), (list(adversary.parameters()), 1)]:
        actual, reference = (
            torch.autograd.grad(value, tensors, retain_graph=True) for value in (loss, reference_loss)
        )
        assert all(gradient.any() for gradient in reference)
        torch.testing.assert_close(actual, [factor * gradient for gradient in reference])


def test_the_context_filter_follows_equation_9_behind_a_reversal():
    alignment, source, target = build_word_category(), create_side([5, 2]), create_side([1, 4, 3])
    losses = []
    for side, row, words in list_sentences(source, target):
        probabilities = alignment.word_classifier(alignment.project(words).mean(0)).softmax(0)
        losses += [
            -probabilities[word].log() for word in side.tokens["context_words"]["tokens"][row] if word > 1
        ]
    inputs = [source.words, target.words, *alignment.project.parameters()]
    loss = alignment(source, target)["upos_context"].loss
    assert_reversed_gradients(loss, sum(losses) / len(losses), inputs, alignment.word_classifier)


@pytest.mark.parametrize(
    ("options", "progress", "scale"),
    [({"reversal": 1, "ramp": False}, 0, 1), ({}, 0, 0), ({}, 0.1, 0.1 * (2 / (1 + math.exp(-1)) - 1))],
)
def test_the_language_discriminator_is_behind_a_reversal(options, progress, scale):
    alignment, source, target = (
        LanguageAdversarial(SIZES, **options),
        create_side([5, 2]),
        create_side([1, 4, 3]),
    )
    source.progress, expected = progress, 0
    for side, _, words in list_sentences(source, target):
        is_source = alignment.discriminator(words.mean(0)).sigmoid()[0]
        expected -= (is_source if side is source else 1 - is_source).log() / len(side.mask) / 2
    loss = alignment(source, target)["language_adversarial"].loss
    assert_reversed_gradients(loss, expected, [source.words, target.words], alignment.discriminator, scale)


def test_repeated_terms_get_distinct_names():
    alignments = Alignments([LanguageAdversarial(SIZES), LanguageAdversarial(SIZES)])
    assert list(alignments(create_side([2]), create_side([2]))) == [
        "language_adversarial",
        "language_adversarial_1",
    ]


@pytest.mark.parametrize("example_count", [1, 4])
@pytest.mark.parametrize("name", ["class", "upos", "upos_context", "language_adversarial", "self_training"])
def test_gradients_equal_finite_differences(name, example_count):
    """With tied logits and words, one-word sentences, and classes with one example."""
    class_alignment = ClassAlignment(SIZES)
    begin_epoch(class_alignment, 1, 2, [create_side([2], [[1, 0, 0, 0], [0, 1, 0, 0]])])
    word_category, adversarial = (
        build_word_category(),
        LanguageAdversarial(SIZES, hidden_dim=8, reversal=1, ramp=False),
    )
    alignments = Alignments([class_alignment, word_category, adversarial, SelfTraining()]).double()
    source, target = (create_side(lengths, None, example_count, torch.double) for lengths in ([3, 1], [1, 2]))
    source.words.data[0, 1] = source.words.data[0, 0]
    target.logits.data[:2] = 0
    target.soft_labels = torch.randn_like(target.logits).softmax(1)
    words = [source.words, target.words]
    inputs, reversed_inputs = {
        "class": ([target.examples, target.logits], []),
        "upos": ([*words, *word_category.project.parameters(), word_category.table.weight], []),
        "upos_context": (
            word_category.word_classifier.parameters(),
            [*words, *word_category.project.parameters()],
        ),
        "language_adversarial": (adversarial.parameters(), words),
        "self_training": ([target.logits], []),
    }[name]

    def compute_loss(*_):  # gradcheck perturbs its inputs in place
        return alignments(source, target)[name].loss

    options = {"atol": 1e-7, "rtol": 1e-5, "fast_mode": True}
    assert torch.autograd.gradcheck(compute_loss, list(inputs), **options)
    if reversed_inputs:
        assert torch.autograd.gradcheck(
            lambda *_: NegateGradient.apply(compute_loss()), reversed_inputs, **options
        )


class NegateGradient(torch.autograd.Function):
    @staticmethod
    def forward(context, values):
        return values.clone()

    @staticmethod
    def backward(context, gradient):
        return -gradient


@pytest.mark.parametrize("scale", [0, 0.3, 1])
def test_gradient_reversal_keeps_the_values_and_scales_the_gradient(scale):
    values, output_gradient = torch.tensor([0.0, 1, 1, -2], requires_grad=True), torch.randn(4)
    actual = reverse_gradient(values, scale)
    assert torch.equal(actual, values)
    torch.testing.assert_close(
        torch.autograd.grad(actual, values, output_gradient)[0], -scale * output_gradient
    )
