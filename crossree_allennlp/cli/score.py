"""Score predictions, overall and per label."""

import argparse
from dataclasses import asdict
from statistics import fmean

from crossree_allennlp.cli.evaluation_options import (
    add_report_options,
    add_scoring_options,
    print_report,
    read_predictions,
)
from crossree_allennlp.cli.options import parse_fraction
from crossree_allennlp.documents.layers import TASKS
from crossree_allennlp.evaluation import Counts, Scorer
from crossree_allennlp.evaluation.files import score_pairs

EXAMPLE = "crossree score ar.test.jsonl predicted.jsonl --symmetric PER-SOC:Family -o scores.json"
_RATES = ("precision", "recall", "f1")
_DEFAULT_CONFIDENCE = 0.95


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_scoring_options(parser)
    parser.add_argument("predicted", metavar="PREDICTED", help="the same documents, as a model wrote them")
    parser.add_argument("--macro", action="store_true", help="also report the mean F1 of the gold's labels")
    parser.add_argument(
        "--pool-directions",
        action="store_true",
        help="as --macro, with LABEL(e1,e2) and LABEL(e2,e1) counted as one label",
    )
    parser.add_argument(
        "--confidence",
        type=_parse_probability,
        nargs="?",
        const=_DEFAULT_CONFIDENCE,
        metavar="LEVEL",
        help="GOLD is a corrected random sample: report intervals for precision and recall (%(const)s)",
    )
    parser.add_argument(
        "--min-precision",
        type=_parse_probability,
        metavar="PRECISION",
        help="as --confidence, and report the lowest --min-score that reaches this precision",
    )
    add_report_options(parser)


def _parse_probability(text: str) -> float:
    if (probability := parse_fraction(text)) in (0, 1):
        raise argparse.ArgumentTypeError(f"must be above 0 and below 1, got {text!r}")
    return probability


def run_command(args: argparse.Namespace) -> None:
    confidence = args.confidence or (args.min_precision and _DEFAULT_CONFIDENCE)
    (predictions,) = read_predictions(args, args.predicted, is_sample=bool(confidence))
    tasks = predictions.select_tasks(args.task)
    scorer = score_pairs(predictions.pairs, tasks, args.symmetric)
    per_label = {
        task: {
            label: {rate: getattr(counts, rate) for rate in _RATES} | asdict(counts)
            for label, counts in _sort_labels(scorer, task)
        }
        for task in tasks
    }
    metrics, table = scorer.metrics(), _format_table(scorer, tasks)
    if args.macro or args.pool_directions:
        macro = {
            f"{TASKS[task][0]}_macro_f1": scorer.compute_macro_f1(task, args.pool_directions)
            for task in tasks
        }
        metrics |= {"macro_f1": fmean(macro.values()), **macro}
        table += "\n" + "".join(f"\n{name}: {value:.3f}" for name, value in macro.items())
    if confidence:
        from crossree_allennlp.evaluation.confidence_report import build_confidence_report  # imports numpy

        interval_metrics, interval_table = build_confidence_report(
            predictions.pairs, tasks, confidence, args.min_precision, args.symmetric
        )
        metrics, table = metrics | interval_metrics, f"{table}\n\n{interval_table}"
    print_report(args, {**metrics, "per_label": per_label}, table, [args.gold, args.predicted])


def _sort_labels(scorer: Scorer, task: str) -> list[tuple[str, Counts]]:
    """Return the labels and their counts, by descending gold count."""
    return sorted(scorer.by_label[TASKS[task][0]].items(), key=lambda entry: (-entry[1].gold, entry[0]))


def _format_table(scorer: Scorer, tasks: list[str]) -> str:
    """Labels come last, so that wide and right-to-left ones keep the columns aligned."""
    blocks = []
    for task in tasks:
        main, *others = TASKS[task]
        lines = [
            f"precision  recall     F1  correct  predicted     gold  {task}",
            _format_row(scorer.counts(main), "all"),
            *(
                _format_row(counts, f"  {label or '(no type)'}")
                for label, counts in _sort_labels(scorer, task)
            ),
            *(_format_row(scorer.counts(score), f"all, {score.replace('_', ' ')}") for score in others),
        ]
        blocks.append("\n".join(lines))
    if metrics := scorer.get_property_metrics():
        blocks.append("\n".join(f"{name}: {value:.3f}" for name, value in metrics.items()))
    if len(tasks) > 1:
        blocks.append(f"Mean F1 over the {len(tasks)} tasks: {scorer.metrics()['f1']:.3f}")
    return "\n\n".join(blocks)


def _format_row(counts: Counts, name: str) -> str:
    rates = f"{counts.precision:9.3f}  {counts.recall:6.3f}  {counts.f1:5.3f}"
    return f"{rates}  {counts.correct:7}  {counts.predicted:9}  {counts.gold:7}  {name}"
