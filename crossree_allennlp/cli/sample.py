"""Select predicted documents to correct."""

import argparse
import sys
from collections import Counter

from crossree_allennlp.cli.options import create_int_type
from crossree_allennlp.documents import read_documents, save_documents
from crossree_allennlp.documents.files import show_progress
from crossree_allennlp.documents.layers import TASKS
from crossree_allennlp.evaluation.items import get_scores
from crossree_allennlp.evaluation.sampling import STRATEGIES, sample_documents
from crossree_allennlp.formats.document_ids import ensure_unique_ids
from crossree_allennlp.utils.errors import InputError

EXAMPLE = "crossree sample predicted.jsonl -n 100 -o review.jsonl"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("predicted", metavar="PREDICTED", help="documents, as a model wrote them")
    parser.add_argument("-o", "--output-file", required=True, metavar="FILE", help="the selected documents")
    parser.add_argument(
        "-n",
        "--count",
        type=create_int_type(1),
        default=100,
        help="the number of documents (default: %(default)s)",
    )
    parser.add_argument(
        "--strategy",
        choices=STRATEGIES,
        default="random",
        help="uncertain selects the lowest scores, so it is biased (default: %(default)s)",
    )
    parser.add_argument(
        "--task", action="append", choices=TASKS, help="a task whose scores `uncertain` uses (default: all)"
    )
    parser.add_argument(
        "--exclude",
        nargs="+",
        action="extend",
        default=[],
        metavar="FILE",
        help="documents whose texts are not selected, such as the test file and earlier samples",
    )
    parser.add_argument("--seed", type=int, default=0, help="default: %(default)s")


def run_command(args: argparse.Namespace) -> None:
    if args.task and args.strategy != "uncertain":
        raise InputError("--task needs --strategy uncertain")
    excluded_texts = {document.text for path in args.exclude for document in read_documents(path)}
    # Annotation tools reorder documents, so corrections are paired with predictions by id.
    documents = ensure_unique_ids(show_progress(read_documents(args.predicted)), Counter(), fill=True)
    candidates = (
        document for document in documents if document.text.strip() and document.text not in excluded_texts
    )
    tasks = set(args.task or TASKS)
    selected = sample_documents(candidates, args.count, args.strategy, args.seed, tasks)
    if not selected:
        raise InputError(
            f"{args.predicted}: has no documents with text{' outside --exclude' * bool(args.exclude)}"
        )
    if args.strategy == "uncertain" and not any(
        get_scores(document, task) for document in selected for task in tasks
    ):
        raise InputError(
            f"{args.predicted}: no {' or '.join(args.task or ['items'])} have a score; "
            "pass a model's predictions, or --strategy random"
        )
    save_documents(selected, args.output_file, [args.predicted, *args.exclude])
    shortfall = f" (all that are eligible; -n is {args.count})" * (len(selected) < args.count)
    print(f"Documents written to {args.output_file}: {len(selected)}{shortfall}", file=sys.stderr)
