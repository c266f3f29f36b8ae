"""Write a model and its model card as a directory for a model hub."""

import argparse
import sys
from pathlib import Path

from crossree_allennlp.cli.models import MODEL_HELP, prepare_loading

EXAMPLE = "crossree export run/model.tar.gz -o my_model --credit 'Our own news corpus, CC BY 4.0'"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", metavar="MODEL", help=MODEL_HELP)
    parser.add_argument(
        "-o", "--output-directory", type=Path, metavar="MODEL_DIR", required=True, help="new or empty"
    )
    parser.add_argument(
        "--credit",
        action="append",
        default=[],
        metavar="TEXT",
        help="a corpus, with its authors, licence and address, to credit in the card; can be repeated",
    )


def run_command(args: argparse.Namespace) -> None:
    with prepare_loading(args.model):
        from crossree_allennlp.archives.export import MODEL_CARD, export_model
        from crossree_allennlp.archives.provenance import read_credits

        export_model(args.model, args.output_directory, args.credit)
    print(f"Wrote {args.output_directory}. Read its {MODEL_CARD} before you publish it.", file=sys.stderr)
    if not read_credits(args.output_directory):
        print("The card credits no data, as the model records none; see --credit.", file=sys.stderr)
