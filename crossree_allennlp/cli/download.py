"""Download a public corpus as a CROSSREE_DATA directory."""

import argparse
import shlex
from pathlib import Path
from urllib.parse import urlsplit

from crossree_allennlp.downloads.catalog import CORPORA, format_credits
from crossree_allennlp.downloads.manifest import DEFAULT_BASE_URL
from crossree_allennlp.utils.errors import InputError

EXAMPLE = "crossree download minion -o data/minion"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "name",
        choices=CORPORA,
        metavar="NAME",
        help="; ".join(f"{name}: {corpus.content}" for name, corpus in CORPORA.items()),
    )
    parser.add_argument(
        "-o",
        "--output-directory",
        type=Path,
        required=True,
        metavar="DATA_DIR",
        help="made if needed; no file in it is changed",
    )
    parser.add_argument(
        "--base-url",
        type=_parse_base_url,
        default=DEFAULT_BASE_URL,
        metavar="URL",
        help="a mirror with the same paths (default: %(default)s)",
    )


def _parse_base_url(text: str) -> str:
    if urlsplit(text).scheme not in ("http", "https"):
        raise argparse.ArgumentTypeError(f"must start with http:// or https://, not {text!r}")
    return text


def run_command(args: argparse.Namespace) -> None:
    from crossree_allennlp.downloads.installation import download_corpus  # requests is slow to import

    print(format_credits(args.name), flush=True)
    try:
        document_counts = download_corpus(args.name, args.output_directory, args.base_url)
    except OSError as error:
        raise InputError(f"{args.output_directory}: cannot be written: {error.strerror}") from None
    corpus = CORPORA[args.name]
    variables = f"CROSSREE_TARGET={corpus.target or 'en CROSSREE_METHOD=source_only'}"
    config_path = Path(f"training_config/{corpus.config}.jsonnet")
    print(
        f"Documents written to {args.output_directory}:",
        *(f"  {count:6}  {file_name}" for file_name, count in document_counts.items()),
        "To train on them:",
        *([] if config_path.exists() else ["  crossree init ."]),
        f"  CROSSREE_DATA={shlex.quote(str(args.output_directory))} {variables} "
        f"allennlp train {config_path} -s runs/{args.name}",
        sep="\n",
    )
