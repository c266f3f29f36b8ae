"""Options that `allennlp predict` and `crossree extract` share."""

import argparse

from crossree_allennlp.documents.layers import TASKS


def add_keep_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--keep",
        action="append",
        choices=TASKS,
        default=[],
        help="an annotation layer to take from documents that have it",
    )
