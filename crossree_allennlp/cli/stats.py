"""Count documents, sentences and labels, and the gold that a model cannot reach."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from crossree_allennlp.cli.input_options import add_reading_options, format_counts, partition_options
from crossree_allennlp.cli.options import parse_fraction
from crossree_allennlp.corpora.releases import RELEASES, Release
from crossree_allennlp.documents.layers import TASKS
from crossree_allennlp.evaluation.corpus_statistics import (
    ITEMS,
    PartitionKey,
    Stats,
    gather_stats,
    sum_counts,
)
from crossree_allennlp.formats.inputs import FORMATS, open_parts
from crossree_allennlp.utils.errors import InputError

if TYPE_CHECKING:
    from crossree_allennlp.tasks import Schema

type _StatsByPartition = Mapping[PartitionKey, Stats]

EXAMPLE = "crossree stats data/\n  crossree stats ace ace_2005_td_v7 --splits splits/"
_FIXED_SPLIT_NOTE = "Split 80/10/10 by id; --splits takes lists."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="+",
        metavar="[FORMAT] PATH",
        help=f"files or directories, of documents unless a format comes first: {', '.join(FORMATS)}",
    )
    parser.usage = "%(prog)s [options] [FORMAT] PATH [PATH ...]"
    parser.add_argument("--json", action="store_true", help="print JSON instead of tables")
    parser.add_argument(
        "--link-coverage",
        type=parse_fraction,
        default=0.97,
        metavar="FRACTION",
        help="the config's link_coverage; the papers' configs use 0 (default: %(default)s)",
    )
    add_reading_options(parser)


def run_command(args: argparse.Namespace) -> None:
    format, *paths = args.paths if args.paths[0] in FORMATS and args.paths[1:] else ["documents", *args.paths]
    options, _ = partition_options(args, format)
    drop_counts: Counter[str] = Counter()
    try:
        partitions = open_parts(format, paths, args.lang, drop_counts, **options)
    except InputError as error:
        hint = ". For another format, pass its name first, as in `crossree stats ace PATH`"
        raise InputError(f"{error}{hint if format == 'documents' else ''}") from None
    stats, schema = gather_stats(partitions, args.link_coverage)
    if not stats:
        raise InputError(f"{', '.join(paths)}: no documents found when read as {format}")
    totals = _compare_totals(stats, RELEASES[format]) if format in RELEASES and not args.split else []
    if args.json:
        report = {
            "parts": list(_serialize_stats(stats)),
            "schema": asdict(schema),
            "totals": totals,
            "changed_in_reading": +drop_counts,
        }
        print(json.dumps(report, indent=2, ensure_ascii=False))
        return
    split_note = f"Split by the lists in {args.splits}." if args.splits else _FIXED_SPLIT_NOTE
    blocks = [
        _format_count_table(stats),
        split_note if format in RELEASES else "",
        *(_format_label_table(stats, task) for task in TASKS),
        _format_schema(schema, args.link_coverage),
        _format_reachable_table(stats),
        _format_unreachable(stats),
        _format_totals_table(totals),
        format_counts("Changed or dropped while reading", drop_counts),
    ]
    print(*filter(None, blocks), sep="\n\n")


def _compare_totals(stats: _StatsByPartition, release: Release) -> list[dict[str, Any]]:
    """Pair each published total with the actual counts."""
    totals = []
    for name, lang, published, kind in release.published:
        actual_counts = sum_counts(
            partition_stats.by_kind.get(kind, Counter())
            for key, partition_stats in stats.items()
            if key[0] == lang
        )
        if actual_counts:
            name += f", {kind.title()} ERE" if kind else ""
            totals.append(
                {"lang": lang, "read": actual_counts, "published": published, "published_for": name}
            )
    return totals


def _serialize_stats(stats: _StatsByPartition) -> Iterator[dict[str, Any]]:
    for (lang, split), partition_stats in stats.items():
        yield {
            "lang": lang,
            "split": split,
            **partition_stats.counts,
            "labels": {task: dict(labels.most_common()) for task, labels in partition_stats.labels.items()},
            "reachable": partition_stats.reachable,
            "unreachable": {task: +causes for task, causes in partition_stats.unreachable.items() if +causes},
            "documents_without_sentences": partition_stats.without_sentences,
        }


def _format_partition(key: PartitionKey) -> str:
    return " ".join(filter(None, key))


def _format_table(rows: Sequence[Sequence[object]]) -> str:
    """The name column is last, so that wide and right-to-left characters do not misalign the others."""
    cells = [[str(cell) for cell in row] for row in rows]
    *widths, _ = (max(map(len, column)) for column in zip(*cells, strict=True))
    lines = ("  ".join([*map(str.rjust, aligned, widths, strict=True), last]) for *aligned, last in cells)
    return "\n".join(line.rstrip() for line in lines)


def _format_count_table(stats: _StatsByPartition) -> str:
    rows = [
        [*(partition_stats.counts.get(item, "-") for item in ITEMS), _format_partition(key)]
        for key, partition_stats in stats.items()
    ]
    return _format_table([[*ITEMS, ""], *rows])


def _format_label_table(stats: _StatsByPartition, task: str) -> str:
    columns = {
        _format_partition(key): partition_stats.labels[task]
        for key, partition_stats in stats.items()
        if task in partition_stats.labels
    }
    overall: Counter[str] = sum(columns.values(), Counter())
    rows = [[*(column[label] for column in columns.values()), label] for label, _ in overall.most_common()]
    return _format_table([[*columns, task.upper()], *rows]) if rows else ""


def _format_schema(schema: Schema, link_coverage: float) -> str:
    lines = [
        f"{task}: nested, up to {schema.get_max_width(task)} tokens"
        if task in schema.nested_tasks
        else f"{task}: flat"
        for task in schema.max_widths
    ]
    lines += (
        f"{task}: across up to {distance} sentence break{'s' * (distance > 1)}"
        if distance
        else f"{task}: within a sentence"
        for task, distance in schema.max_distances.items()
    )
    lines += (f"{task}: allowed label pairs: {len(pairs)}" for task, pairs in schema.label_pairs.items())
    return "\n  ".join([f"Schema, with --link-coverage {link_coverage:g}:", *lines]) if lines else ""


def _format_reachable_table(stats: _StatsByPartition) -> str:
    rows = [
        [total, count, f"{count / total:.1%}", f"{_format_partition(key)}: {task}"]
        for key, partition_stats in stats.items()
        for task, count in partition_stats.reachable.items()
        if (total := count + partition_stats.unreachable[task].total())
    ]
    return _format_table([["distinct gold", "reachable", "fraction", ""], *rows]) if rows else ""


def _format_unreachable(stats: _StatsByPartition) -> str:
    lines = [
        f"{count:9}  {_format_partition(key)}: {task} {cause}"
        for key, partition_stats in stats.items()
        for task, causes in partition_stats.unreachable.items()
        for cause, count in (+causes).most_common()
    ]
    lines = lines or ["none"]
    if count := sum(partition_stats.without_sentences for partition_stats in stats.values()):
        lines.append(f"Documents without sentences, for which the `rules` annotator's are assumed: {count}")
    return "\n".join(["Gold that a model cannot reach:", *lines])


def _format_totals_table(totals: list[dict[str, Any]]) -> str:
    items = [item for item in ITEMS if any(item in total["published"] for total in totals)]
    rows = [
        [*(total[source].get(item, "-") for item in items), f"{total['lang']}, {name}"]
        for total in totals
        for source, name in (("read", "read here"), ("published", f"published for {total['published_for']}"))
    ]
    note = "The published totals are of a whole release, before any mention is merged or dropped."
    return f"{_format_table([[*items, ''], *rows])}\n{note}" if rows else ""
