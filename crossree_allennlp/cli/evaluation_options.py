"""Options and output shared by the subcommands that score predictions."""

import argparse
import json
import sys
from collections.abc import Sequence
from typing import Any

from crossree_allennlp.documents import open_output
from crossree_allennlp.documents.layers import TASKS
from crossree_allennlp.evaluation.files import Predictions, read_gold


def add_scoring_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("gold", metavar="GOLD", help="annotated documents")
    add_task_options(parser)


def add_task_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--task", action="append", default=[], choices=TASKS, help="default: the tasks that were predicted"
    )
    parser.add_argument(
        "--symmetric",
        nargs="+",
        action="extend",
        default=[],
        metavar="TYPE",
        help="relation types whose direction is ignored",
    )


def add_report_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON in place of the table")
    parser.add_argument("-o", "--output-file", metavar="FILE", help="also write the JSON here")


def read_predictions(args: argparse.Namespace, *paths: str, is_sample: bool = False) -> list[Predictions]:
    """Read `paths`, and warn of gold documents without a prediction and of unknown symmetric types."""
    gold = read_gold(args.gold)
    files = [Predictions.read(path, gold, is_sample) for path in paths]
    for file in files:
        if file.missing:
            print_warning(
                f"{file.path}: lacks {len(file.missing)} of the {len(gold)} gold documents, "
                f"whose items count as misses (the first: {file.missing[0].source_location})"
            )
    types = {relation.type for document in gold for relation in document.relations or []}
    if unknown := sorted(set(args.symmetric) - types):
        print_warning(f"--symmetric: no gold relation has the type {', '.join(unknown)}")
    return files


def print_report(
    args: argparse.Namespace, metrics: dict[str, Any], table: str, inputs: Sequence[str]
) -> None:
    text = json.dumps(metrics, indent=2, ensure_ascii=False)
    if args.output_file:
        with open_output(args.output_file, inputs) as output:
            output.write(text + "\n")
    print(text if args.json else table)


def print_warning(message: str) -> None:
    print(f"warning: {message}", file=sys.stderr)
