"""The options of the subcommands that read a corpus in any format."""

import argparse
from collections import Counter
from collections.abc import Collection
from typing import Any

from crossree_allennlp.cli.options import create_int_type, parse_fraction
from crossree_allennlp.corpora.splits import SPLITS
from crossree_allennlp.documents.layers import TASKS
from crossree_allennlp.formats.doccano import OFFSET_UNITS
from crossree_allennlp.formats.inputs import RELEASE_OPTIONS
from crossree_allennlp.formats.registry import READERS, WRITERS, Writer
from crossree_allennlp.utils.errors import InputError

# The format-specific options. The value of each is None unless its flag is passed.
_OPTIONS = {*RELEASE_OPTIONS, "encoding", "task"}.union(
    *(format.options for formats in (READERS, WRITERS) for format in formats.values())
)
_NEGATED_OPTIONS = {"subtypes": "Conflict for Conflict:Attack", "values_and_times": "entities only"}


def _get_flag(name: str) -> str:
    return ("--no-" if name in _NEGATED_OPTIONS else "--") + name.replace("_", "-")


def _parse_encoding(name: str) -> str:
    try:
        "a".encode(name)
    except LookupError, UnicodeError:
        raise argparse.ArgumentTypeError(
            f"{name!r} is not a text encoding such as cp1256 or utf-16"
        ) from None
    return name


def add_encoding_option(parser: argparse._ActionsContainer, default: str | None = None) -> None:
    parser.add_argument(
        "--encoding",
        type=_parse_encoding,
        default=default,
        metavar="CODEC",
        help="of the input files (default: UTF-8)",
    )


def add_text_field_option(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--text-field",
        metavar="NAME",
        help="csv, jsonl: the field with the text (default: text); the others are carried through",
    )


def add_min_score_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--min-score",
        type=parse_fraction,
        default=0.0,
        metavar="SCORE",
        help="drop the items that score below this, and whatever refers to them",
    )


def add_reading_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lang",
        metavar="CODE",
        help="the language to read from a release; otherwise, of documents without one",
    )
    parser.add_argument(
        "--split", choices=SPLITS, help="one split of a fixed 80/10/10 split (default: every document)"
    )
    release = parser.add_argument_group("ace, ere and aida")
    release.add_argument(
        "--splits",
        metavar="DIR",
        help="contains LANG/train.txt, dev.txt and test.txt (default: a fixed 80/10/10)",
    )
    release.add_argument("--spans", choices=("head", "extent"), help="of entities (default: head)")
    for name, effect in _NEGATED_OPTIONS.items():
        release.add_argument(_get_flag(name), dest=name, action="store_false", default=None, help=effect)
    other_formats = parser.add_argument_group("other formats")
    add_encoding_option(other_formats)
    add_text_field_option(other_formats)
    other_formats.add_argument(
        "--offsets", choices=OFFSET_UNITS, help="doccano: what its offsets count (default: inferred)"
    )
    other_formats.add_argument(
        "--empty-as-negative",
        action="store_true",
        default=None,
        help="brat, doccano: a text without spans is annotated, with no items",
    )
    other_formats.add_argument(
        "--task",
        choices=TASKS,
        help="gate, tacred: relations or arguments; bio, minion: entities or triggers",
    )
    other_formats.add_argument(
        "--predicted", action="store_true", default=None, help="dygiepp: read predictions instead of gold"
    )
    other_formats.add_argument(
        "--columns",
        nargs=2,
        type=create_int_type(1),
        metavar=("TOKEN", "TAG"),
        help="bio (default: inferred)",
    )
    other_formats.add_argument(
        "--per-line", action="store_true", default=None, help="text: a document for each line"
    )


def partition_options(
    args: argparse.Namespace, format: str, writer: Writer | None = None, handled: Collection[str] = ()
) -> tuple[dict[str, Any], dict[str, Any]]:
    """Return the provided options for reading and for writing. Any other, unless `handled`, is an error."""
    provided = {name: value for name in _OPTIONS if (value := getattr(args, name, None)) is not None}

    def select_options(names: Collection[str], tasks: Collection[str] = ()) -> dict[str, Any]:
        supported = [*names, "task"] if provided.get("task") in tasks else names
        return {name: value for name, value in provided.items() if name in supported}

    if reader := READERS.get(format):
        read_options = select_options([*reader.options, "encoding"], reader.tasks)
    else:
        read_options = select_options(RELEASE_OPTIONS)
    write_options = select_options(writer.options, writer.tasks) if writer else {}
    for name in sorted(provided.keys() - {*read_options, *write_options, *handled}):
        value = provided[name]
        flag = {"task": f"--task {value}", "alignment_policy": value}.get(name, _get_flag(name))
        raise InputError(
            f"{flag} does not apply to reading {format}" + (f" or writing {args.to}" if writer else "")
        )
    return read_options, write_options


def format_counts(heading: str, counts: Counter[str]) -> str:
    """Format a line for each cause, the most frequent first; an empty string if all counts are 0."""
    lines = [f"{count:9}  {cause}" for cause, count in (+counts).most_common()]
    return "\n".join([f"{heading}:", *lines]) if lines else ""
