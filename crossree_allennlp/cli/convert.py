"""Convert a corpus or another tool's files to and from documents."""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path

from crossree_allennlp.cli.input_options import (
    add_min_score_option,
    add_reading_options,
    format_counts,
    partition_options,
)
from crossree_allennlp.corpora.releases import RELEASES
from crossree_allennlp.documents import Document, open_output
from crossree_allennlp.documents.filtering import filter_by_score
from crossree_allennlp.evaluation.corpus_statistics import count_items
from crossree_allennlp.formats.document_ids import ensure_unique_ids
from crossree_allennlp.formats.inputs import FORMATS, list_input_files, open_parts
from crossree_allennlp.formats.registry import WRITERS
from crossree_allennlp.formats.splitting import select_split
from crossree_allennlp.utils.errors import InputError

EXAMPLE = (
    "crossree convert ace ace_2005_td_v7 --lang ar --split test -o ar.test.jsonl\n"
    "  crossree convert documents predicted.jsonl --to brat -o review"
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("format", choices=FORMATS, metavar="FORMAT", help="%(choices)s")
    parser.add_argument("paths", nargs="+", metavar="PATH", help="files or directories")
    parser.add_argument(
        "-o", "--output-file", type=Path, required=True, metavar="OUT", help="a file; for brat, a directory"
    )
    parser.add_argument(
        "--to",
        choices=WRITERS,
        default="documents",
        metavar="FORMAT",
        help="%(choices)s (default: %(default)s)",
    )
    add_min_score_option(parser)
    parser.add_argument(
        "--label-map", metavar="FILE", help="rename or drop labels, as CROSSREE_LABEL_MAP does"
    )
    parser.add_argument(
        "--labels-from",
        action="append",
        metavar="FILE",
        help="brat, label-studio: documents whose labels the config also offers, such as the training file",
    )
    policies = parser.add_argument_group(
        "token formats, if the annotation does not match the tokens and sentences"
    ).add_mutually_exclusive_group()
    for flag, description in (
        ("--fit-to-gold", "for training data: split tokens and join sentences (default for a train split)"),
        (
            "--keep-sentences",
            "for dev and test data: extend spans to whole tokens, and drop what crosses sentences",
        ),
    ):
        policies.add_argument(
            flag, dest="alignment_policy", action="store_const", const=flag, help=description
        )
    add_reading_options(parser)


def run_command(args: argparse.Namespace) -> None:
    writer = WRITERS[args.to]
    read_options, write_options = partition_options(args, args.format, writer, handled=["split"])
    if args.splits and not args.split:
        raise InputError("--splits needs --split train, dev or test")
    read_drop_counts: Counter[str] = Counter()
    write_drop_counts: Counter[str] = Counter()
    low_score_counts: Counter[str] = Counter()
    label_drop_counts: Counter[str] = Counter()
    totals: Counter[str] = Counter()
    partitions = open_parts(args.format, args.paths, args.lang, read_drop_counts, **read_options)
    is_training_data = {args.split or partition.split for partition in partitions} == {"train"}
    if is_training_data and "alignment_policy" in writer.options:
        write_options.setdefault("alignment_policy", "--fit-to-gold")
    documents: Iterable[Document] = (document for partition in partitions for document in partition.documents)
    if args.split and args.format not in RELEASES:
        documents = select_split(documents, args.split)
    documents = _count_documents(documents, totals, args)
    if args.min_score:
        filter_document = partial(filter_by_score, min_score=args.min_score)
        documents = _transform_documents(documents, filter_document, low_score_counts)
    if args.label_map:
        from crossree_allennlp.tasks.label_maps import map_labels, read_label_map  # imports numpy

        map_document = partial(map_labels, label_map=read_label_map(args.label_map))
        documents = _transform_documents(documents, map_document, label_drop_counts)
    documents = ensure_unique_ids(documents, read_drop_counts, fill=args.to != "documents")
    inputs = list_input_files(args.format, args.paths, args.splits)
    if args.label_map:
        inputs = chain(inputs, [Path(args.label_map)])
    try:
        if writer.writes_several_files:
            writer.write(documents, args.output_file, inputs, write_drop_counts, **write_options)
        else:
            with open_output(args.output_file, inputs) as output:
                writer.write(documents, output, write_drop_counts, **write_options)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"{args.output_file}: cannot be written: {error.strerror}") from None
    report = [
        f"Read {', '.join(f'{name}: {count}' for name, count in totals.items())}",
        format_counts(f"Changed or dropped while reading {args.format}", read_drop_counts),
        format_counts(f"Dropped by --min-score {args.min_score}", low_score_counts),
        format_counts("Dropped by --label-map", label_drop_counts),
        format_counts(f"Changed or dropped while writing {args.to}", write_drop_counts),
        f"Wrote {args.output_file}",
    ]
    print(*filter(None, report), sep="\n", file=sys.stderr)


def _transform_documents(
    documents: Iterable[Document], transform: Callable[[Document], Document], drop_counts: Counter[str]
) -> Iterator[Document]:
    for document in documents:
        transformed = transform(document)
        drop_counts.update(Counter(count_items(document)) - Counter(count_items(transformed)))
        yield transformed


def _count_documents(
    documents: Iterable[Document], totals: Counter[str], args: argparse.Namespace
) -> Iterator[Document]:
    """Update `totals`. Empty input raises `InputError` before the output file is replaced."""
    for document in documents:
        totals.update(count_items(document))
        yield document
    if not totals:
        hint = f" with --split {args.split}; dev and test each get about one document in ten" * bool(
            args.split
        )
        raise InputError(f"{', '.join(args.paths)}: no documents found when read as {args.format}{hint}")
