"""Draw documents, or predictions against their gold, as one HTML page."""

import argparse
from pathlib import Path

from crossree_allennlp.cli.evaluation_options import add_task_options, read_predictions
from crossree_allennlp.documents import write_atomically
from crossree_allennlp.evaluation.files import read_gold
from crossree_allennlp.utils.errors import InputError

EXAMPLE = "crossree show predicted.jsonl --gold ar.test.jsonl -o page.html"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("documents", metavar="DOCS", help="documents or predictions; - reads standard input")
    parser.add_argument("-o", "--output-file", metavar="PAGE", required=True, help="the HTML file to write")
    parser.add_argument("--gold", metavar="GOLD", help="mark each item as right, wrong or missed")
    add_task_options(parser)


def run_command(args: argparse.Namespace) -> None:
    from crossree_allennlp.viewer import documents_page, render_comparison_page

    if args.gold is None:
        if args.task:
            raise InputError("--task selects the tasks to score, so it needs --gold")
        page = documents_page(read_gold(args.documents), _get_display_name(args.documents), args.symmetric)
    else:
        if args.documents == args.gold == "-":
            raise InputError("standard input can hold the documents or the gold, but not both")
        (predictions,) = read_predictions(args, args.documents)
        title = f"{_get_display_name(args.documents)} against {_get_display_name(args.gold)}"
        page = render_comparison_page(
            predictions.pairs, predictions.select_tasks(args.task), title, args.symmetric
        )
    with write_atomically(args.output_file, filter(None, [args.documents, args.gold])) as temporary_path:
        temporary_path.write_text(page, encoding="utf-8", errors="replace")  # a file's name may not be UTF-8


def _get_display_name(path: str) -> str:
    """Return the file name alone: a shared page must not reveal local directories."""
    return "standard input" if path == "-" else Path(path).name
