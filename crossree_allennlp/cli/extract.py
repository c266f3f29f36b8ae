"""Run a model on text files, directories or standard input."""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from crossree_allennlp.bridge.startup import suspend_garbage_collection
from crossree_allennlp.cli.input_options import (
    add_encoding_option,
    add_min_score_option,
    add_text_field_option,
    format_counts,
)
from crossree_allennlp.cli.models import add_model, load_model
from crossree_allennlp.cli.text_output import format_document
from crossree_allennlp.documents import Document, read_documents
from crossree_allennlp.documents.files import DEFAULT_ENCODING, STANDARD_INPUT, get_display_name
from crossree_allennlp.documents.filtering import filter_by_score
from crossree_allennlp.formats.csv_reader import CSV_SUFFIXES
from crossree_allennlp.formats.registry import READERS
from crossree_allennlp.formats.sources import find_files
from crossree_allennlp.formats.text import read_texts
from crossree_allennlp.inference.options import add_keep_option
from crossree_allennlp.utils.errors import InputError

EXAMPLE = (
    "crossree extract run/model.tar.gz news/ --lang ar -o predictions.jsonl\n"
    "  echo 'Rebels shelled Arvin.' | crossree extract run/model.tar.gz"
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model(parser)
    parser.add_argument(
        "paths",
        nargs="*",
        metavar="PATH",
        help="a text file, a directory of .txt files, or a .jsonl or .csv file (default: standard input)",
    )
    parser.add_argument(
        "-o", "--output-file", type=Path, metavar="OUT.jsonl", help="default: standard output"
    )
    parser.add_argument(
        "--resume", action="store_true", help="resume an interrupted run from the partial file of -o"
    )
    parser.add_argument("--lang", metavar="CODE", help="the language of documents that have none")
    parser.add_argument("--per-line", action="store_true", help="a document for each line of text")
    parser.add_argument(
        "--input-format",
        choices=("text", "documents", "csv", "jsonl"),
        help="default: csv for .csv and .tsv; for .jsonl and .json, documents, or jsonl with --text-field; "
        "otherwise text",
    )
    add_text_field_option(parser)
    add_encoding_option(parser, DEFAULT_ENCODING)
    add_keep_option(parser)
    add_min_score_option(parser)
    parser.add_argument(
        "--format",
        choices=("readable", "documents"),
        help="of standard output (default: readable on a terminal, and documents otherwise)",
    )


def run_command(args: argparse.Namespace) -> None:
    if args.output_file and args.format == "readable":
        raise InputError("-o writes documents; for a readable file, redirect standard output")
    drop_counts: Counter[str] = Counter()
    default_formats = ["csv", "jsonl"] if args.text_field else ["text"]
    formats = [args.input_format] if args.input_format else default_formats
    suffixes = tuple(suffix for format in formats for suffix in READERS[format].suffixes)
    files = find_files(map(_resolve_input, args.paths or ["-"]), suffixes, drop_counts)
    input_formats = {file: _select_format(file, args) for file in files}
    _report_drop_counts(drop_counts)
    documents = (
        document.replace(lang=document.lang or args.lang)
        for file, document_id in files.items()
        for document in _read_input(file, input_formats[file], document_id, args, drop_counts)
    )
    with suspend_garbage_collection():
        from crossree_allennlp.inference.saving import check_destination, print_predictions, save_predictions

    check_destination(args.output_file, [args.model, *files], args.resume)
    predictor = load_model(args)
    is_readable = args.format == "readable" or (
        not args.format and not args.output_file and sys.stdout.isatty()
    )

    def format_result(result: Document) -> str:
        result = filter_by_score(result, args.min_score)
        return format_document(result) + "\n" if is_readable else result.model_dump_json()

    predict = partial(predictor.predict_lines, format_document=format_result, keep=args.keep)
    if args.output_file:
        run = {
            **predictor.identity,
            "--keep": sorted(set(args.keep)),
            "--lang": args.lang,
            "--min-score": args.min_score,
        }
        if (count := save_predictions(predict, documents, args.output_file, run, args.resume)) is not None:
            print(f"Wrote {count} documents to {args.output_file}", file=sys.stderr)
    else:
        print_predictions(predict, documents)
    _report_drop_counts(drop_counts)


def _report_drop_counts(drop_counts: Counter[str]) -> None:
    """Print the counts, and reset them."""
    if report := format_counts("Changed or dropped while reading", drop_counts):
        print(report, file=sys.stderr)
    drop_counts.clear()


def _resolve_input(path: str) -> Path:
    if path == "-":
        return STANDARD_INPUT
    if not Path(path).exists():
        raise InputError(f"{path}: no such file or directory")
    return Path(path)


def _select_format(file: Path, args: argparse.Namespace) -> str:
    format = "text"
    if args.input_format:
        format = args.input_format
    elif file.suffix.lower() in CSV_SUFFIXES and not args.per_line:
        format = "csv"
    elif file.suffix.lower() in READERS["jsonl"].suffixes:
        format = "jsonl" if args.text_field else "documents"
    if args.text_field and "text_field" not in READERS[format].options:
        raise InputError(
            f"{get_display_name(file)}: --text-field does not apply to reading {format}; "
            "pass --input-format csv or jsonl"
        )
    return format


def _read_input(
    file: Path, format: str, document_id: str, args: argparse.Namespace, drop_counts: Counter[str]
) -> Iterator[Document]:
    """Yield the documents of `file`, including blank ones, so that the output aligns with the input."""
    if format == "documents":
        yield from read_documents(file, args.encoding)
        return
    document_id = "standard input" if file == STANDARD_INPUT else document_id
    if format != "text":
        yield from READERS[format].read(
            file, drop_counts, document_id, args.text_field or "text", args.encoding
        )
        return
    for document in read_texts(file, document_id, args.per_line, args.encoding):
        if args.input_format is None and _starts_with_json_object(document.text):
            raise InputError(
                f"{document.source_location}: is JSON; pass --input-format documents, or --input-format text"
            )
        yield document


def _starts_with_json_object(text: str) -> bool:
    try:
        return isinstance(json.JSONDecoder().raw_decode(text.lstrip("[ \t\n"))[0], dict)
    except ValueError, RecursionError:
        return False
