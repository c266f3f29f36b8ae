"""Test whether two systems' F1 differ, by a paired bootstrap over documents."""

import argparse
from dataclasses import asdict

from crossree_allennlp.cli.evaluation_options import (
    add_report_options,
    add_scoring_options,
    print_report,
    print_warning,
    read_predictions,
)
from crossree_allennlp.cli.options import add_int_option
from crossree_allennlp.utils.errors import InputError

EXAMPLE = "crossree compare ar.test.jsonl source_only.jsonl cccar.jsonl"
MIN_RELIABLE_DOCUMENTS = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_scoring_options(parser)
    parser.add_argument("a", metavar="A", help="the baseline's predictions")
    parser.add_argument("b", metavar="B", help="the other system's predictions")
    add_int_option(parser, "--resamples", 10_000)
    add_int_option(parser, "--seed", 13, minimum=0)
    add_report_options(parser)


def run_command(args: argparse.Namespace) -> None:
    from crossree_allennlp.evaluation.bootstrap import count_per_document, run_paired_bootstrap

    a, b = read_predictions(args, args.a, args.b)
    tasks_a, tasks_b = a.select_tasks(args.task), b.select_tasks(args.task)
    tasks = [task for task in tasks_a if task in tasks_b]
    if not tasks:
        raise InputError(f"{args.a} predicts {', '.join(tasks_a)}, but {args.b} {', '.join(tasks_b)}")
    counts_a, counts_b = (count_per_document(file.pairs, tasks, args.symmetric) for file in (a, b))
    result = run_paired_bootstrap(counts_a, counts_b, args.resamples, args.seed)
    if result.documents < MIN_RELIABLE_DOCUMENTS:
        print_warning(
            f"with so few documents ({result.documents}), the interval and the p-value are unreliable"
        )

    low, high = result.interval
    table = (
        f"F1 on {', '.join(tasks)}; {result.documents} documents, resampled {args.resamples} times\n"
        f"A       {result.f1_a:.3f}  {args.a}\n"
        f"B       {result.f1_b:.3f}  {args.b}\n"
        f"B - A  {result.difference:+.3f}  95% interval {low:+.3f} to {high:+.3f}\n"
        f"p       {result.p_value:.2g} (two-sided)"
    )
    metrics = {**asdict(result), "tasks": tasks, "resamples": args.resamples, "seed": args.seed}
    print_report(args, metrics, table, [args.gold, args.a, args.b])
