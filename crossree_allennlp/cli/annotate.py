"""Add the sentences and trees that documents lack, by default with Stanza."""

import argparse
import json
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

from crossree_allennlp.cli.options import add_device
from crossree_allennlp.documents import read_documents, save_documents
from crossree_allennlp.utils.errors import InputError

EXAMPLE = "crossree annotate ar.unlabeled.jsonl -o parsed/ar.unlabeled.jsonl"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("documents", metavar="DOCS.jsonl")
    parser.add_argument("-o", "--output-file", type=Path, required=True, metavar="OUT")
    parser.add_argument("--lang", help="Stanza's or spaCy's language for documents that have none")
    parser.add_argument("--no-trees", action="store_true", help="add only tokens and sentences")
    add_device(parser)
    tool = parser.add_mutually_exclusive_group()
    tool.add_argument("--conllu", metavar="PATH", help="take the trees from these CoNLL-U files")
    tool.add_argument("--parser", metavar="ARCHIVE", help="use the model of a parser.jsonnet run")
    tool.add_argument(
        "--spacy",
        type=_parse_pipeline,
        action="append",
        metavar="LANG=PIPELINE",
        help="use this spaCy pipeline; repeat it for each language",
    )
    tool.add_argument("--rules", action="store_true", help="add only tokens and sentences, with no download")
    tool.add_argument(
        "--annotator",
        type=_parse_annotator,
        metavar="NAME|JSON",
        help="any annotator, as a config would give it",
    )


def _parse_pipeline(text: str) -> tuple[str, str]:
    lang, _, name = text.partition("=")
    if not (lang and name):
        raise argparse.ArgumentTypeError(f"must be like es=es_core_news_md, not {text!r}")
    return lang, name


def _parse_annotator(text: str) -> dict[str, Any]:
    try:
        return json.loads(text) if text.lstrip().startswith("{") else {"type": text}
    except json.JSONDecodeError as error:
        raise argparse.ArgumentTypeError(f"not JSON: {error.msg} (column {error.colno})") from None


def _build_annotator_config(args: argparse.Namespace) -> dict[str, Any]:
    config = args.annotator or {"type": "stanza"}
    if args.rules:
        config = {"type": "rules", "chinese_words": True}
    elif args.conllu:
        config = {"type": "conllu", "path": args.conllu}
    elif args.parser:
        config = {"type": "parser", "archive": args.parser}
    elif args.spacy:
        config = {"type": "spacy", "models": dict(args.spacy)}
    if args.lang and config.get("type") not in ("stanza", "spacy"):
        raise InputError("--lang applies only to Stanza and spaCy")
    return config | ({"lang": args.lang} if args.lang else {})


def run_command(args: argparse.Namespace) -> None:
    config = _build_annotator_config(args)
    inputs = [args.documents, str(config.get("archive", "")), *str(config.get("path", "")).split(":")]

    from allennlp.common import Params
    from allennlp.common.checks import ConfigurationError

    from crossree_allennlp.annotators import Annotator
    from crossree_allennlp.utils.devices import use_annotator_device

    if args.parser or args.annotator:
        import_module("crossree_allennlp.parsing")  # registers `parser`, and takes seconds
    try:
        with use_annotator_device(args.cuda_device):
            annotator = Annotator.from_params(Params(config))
    except (ConfigurationError, TypeError) as error:
        raise InputError(f"--annotator: {error}") from None
    annotated = annotator.annotate(read_documents(args.documents), trees=not (args.rules or args.no_trees))
    count = save_documents(annotated, args.output_file, filter(None, inputs))
    print(f"Wrote {count} documents to {args.output_file}", file=sys.stderr)
