"""Draw a model, a study, a run or its errors."""

import argparse
from collections.abc import Callable
from pathlib import Path

from crossree_allennlp.cli.evaluation_options import add_scoring_options, read_predictions
from crossree_allennlp.cli.models import add_model, load_model
from crossree_allennlp.cli.options import add_int_option, add_subcommand, create_int_type
from crossree_allennlp.documents.layers import TASKS
from crossree_allennlp.evaluation.confusion import count_confusion
from crossree_allennlp.studies.table import read_csv
from crossree_allennlp.utils.errors import InputError

EXAMPLE = "crossree plot losses RUN_DIR"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    plot_parsers = parser.add_subparsers(title="plots", metavar="PLOT", required=True)

    def add_plot(
        name: str, draw: Callable[[argparse.Namespace], None], example: str
    ) -> argparse.ArgumentParser:
        subparser = add_subcommand(plot_parsers, name, draw.__doc__, f"crossree plot {name} {example}")
        subparser.add_argument(
            "-o", "--output-file", default=f"{name}.png", help="PNG, SVG or PDF (default: %(default)s)"
        )
        subparser.set_defaults(draw_plot=draw)
        return subparser

    vectors = add_plot(
        "vectors", _plot_vectors, "run/model.tar.gz en.train.jsonl zh.unlabeled.jsonl -o figure2.pdf"
    )
    add_model(vectors)
    vectors.add_argument("--task", choices=TASKS, help="of a model with several (default: its first)")
    vectors.add_argument(
        "documents", nargs="+", metavar="DOCS", help="document files; a class is gold, or else predicted"
    )
    add_int_option(vectors, "--examples", 4000, "at most", minimum=2)
    add_int_option(vectors, "--classes", 5, "the most frequent")
    add_int_option(vectors, "--seed", 13, minimum=0)

    attention = add_plot(
        "attention",
        _plot_attention,
        "run/model.tar.gz ru.test.jsonl --document 3 --sentence 2 --heads 1 -o figure4.pdf",
    )
    add_model(attention)
    attention.add_argument("documents", metavar="DOCS", help="a document file")
    attention.add_argument("--document", metavar="ID", help="an id, or a number from 1 (default: the first)")
    for option in ("--sentence", "--layer", "--first-word"):
        add_int_option(attention, option, 1)
    add_int_option(attention, "--words", 50, "show at most; the encoder still reads the whole sentence")
    attention.add_argument(
        "--heads", type=create_int_type(1), nargs="+", metavar="N", help="from 1 (default: all)"
    )

    curves = add_plot("curves", _plot_curves, "study -o figure3.pdf")
    curves.add_argument(
        "study", type=Path, metavar="STUDY_DIR", help="a study's directory, or a CSV table in it"
    )

    losses = add_plot("losses", _plot_losses, "run -o losses.svg")
    losses.add_argument(
        "run_directory", type=Path, metavar="RUN_DIR", help="a run's directory, finished or not"
    )

    confusion = add_plot("confusion", _plot_confusion, "ar.test.jsonl predicted.jsonl")
    add_scoring_options(confusion)
    confusion.add_argument("predicted", metavar="PREDICTED")
    add_int_option(confusion, "--labels", 25, "pool all but the most frequent")


def run_command(args: argparse.Namespace) -> None:
    args.draw_plot(args)


def _plot_vectors(args: argparse.Namespace) -> None:
    """Map a model's example vectors by class and language, with t-SNE."""
    from crossree_allennlp.plots import canvas

    with canvas.create_figure(args.output_file, [args.model, *args.documents]) as figure:
        from crossree_allennlp.plots import examples, vectors  # slow, so the output is validated first

        predictor = load_model(args)
        rows = [row for path in args.documents for row in examples.read_examples(predictor, path, args.task)]
        sample = examples.sample_examples(rows, args.classes, args.examples, args.seed)
        vectors.draw_vectors(figure, sample, args.seed)


def _plot_attention(args: argparse.Namespace) -> None:
    """Draw a sentence's attention weights in the transformer or gate encoder."""
    from crossree_allennlp.plots import attention, canvas

    with canvas.create_figure(args.output_file, [args.model, args.documents]) as figure:
        from crossree_allennlp.plots import attention_weights

        predictor = load_model(args)
        layer = attention_weights.find_attention(predictor, args.layer)
        documents = predictor._dataset_reader.read_documents(args.documents)
        document = attention_weights.find_document(documents, args.document, args.documents)
        instance = attention_weights.select_sentence(predictor, document, args.sentence)
        heads = attention_weights.read_heads(predictor, instance, layer, args.heads)
        words = instance["metadata"]["words"]
        attention.draw_attention(figure, words, heads, args.layer, args.first_word, args.words)


def _plot_curves(args: argparse.Namespace) -> None:
    """Draw test F1 by the fraction of source documents."""
    from crossree_allennlp.plots import canvas, curves

    table = args.study / "table.csv" if args.study.is_dir() else args.study
    rows = [row for row in read_csv(table) if row.f1 is not None]
    if len({row.fraction for row in rows}) < 2:
        raise InputError(f"{table}: has no test scores at two fractions; run the study with --fractions")
    with canvas.create_figure(args.output_file, [table]) as figure:
        curves.draw_curves(figure, rows)


def _plot_losses(args: argparse.Namespace) -> None:
    """Draw each loss term and the dev F1 by epoch."""
    from crossree_allennlp.plots import canvas, losses

    epochs = losses.read_epochs(args.run_directory)
    with canvas.create_figure(args.output_file) as figure:
        losses.draw_losses(figure, epochs)


def _plot_confusion(args: argparse.Namespace) -> None:
    """Draw the confusion matrix of the labels."""
    from crossree_allennlp.plots import canvas, confusion

    (predictions,) = read_predictions(args, args.predicted)
    task, *others = predictions.select_tasks(args.task)
    if others:
        raise InputError(f"a plot shows one task; choose with --task among {', '.join([task, *others])}")
    counts = count_confusion(predictions.pairs, task, args.symmetric)
    if not counts:
        raise InputError(f"neither file has any {task}")
    with canvas.create_figure(args.output_file, [args.gold, args.predicted]) as figure:
        confusion.draw_confusion(figure, counts, task, args.labels)
