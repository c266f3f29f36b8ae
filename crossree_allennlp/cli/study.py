"""Train a grid of tasks, directions, methods and seeds, and write its table."""

import argparse
import os
from pathlib import Path

from crossree_allennlp.studies.grid import LISTS, read_grid
from crossree_allennlp.studies.plan import plan_runs, validate_plan
from crossree_allennlp.studies.table import summarize_runs, write_tables
from crossree_allennlp.studies.trainer import train_runs
from crossree_allennlp.utils.errors import InputError

EXAMPLE = (
    "CROSSREE_DATA=data crossree study training_config/studies/baselines.jsonnet -o study \\\n"
    "      --tasks relations --directions en-ar --seeds 1 2 3"
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("grid", type=Path, metavar="GRID", help="a Jsonnet grid")
    parser.add_argument(
        "-o", "--output-dir", type=Path, required=True, metavar="DIR", help="grids that share it share runs"
    )
    parser.add_argument("--dry-run", action="store_true", help="check the grid and list its runs")
    parser.add_argument(
        "--replace", action="store_true", help="retrain finished runs whose config or inputs changed"
    )
    lists = parser.add_argument_group("in place of the grid's lists")
    lists.add_argument("--tasks", nargs="+", metavar="CONFIG", help="names, such as relations, or paths")
    lists.add_argument("--directions", nargs="+", metavar="SOURCE-TARGET", help="such as en-ar")
    lists.add_argument("--methods", nargs="+", metavar="METHOD", help="names, or paths of Jsonnet lists")
    lists.add_argument("--structures", nargs="+", metavar="NAME", help="bi_lstm, tree_lstm or transformer")
    lists.add_argument("--seeds", nargs="+", type=int, metavar="N")
    lists.add_argument("--fractions", nargs="+", type=float, metavar="F", help="of the source documents")


def run_command(args: argparse.Namespace) -> None:
    grid = read_grid(args.grid, {name: getattr(args, name) for name in LISTS if getattr(args, name)})
    plan = plan_runs(grid, args.output_dir, os.environ)
    runs = list(plan.values())
    if args.dry_run:
        encoders = {run.encoder.directory: run.encoder for run in runs if run.encoder}
        for run in [*encoders.values(), *runs]:
            print(f"{run.get_state().value:<9} {os.path.relpath(run.directory)}")
    validate_plan(runs, args.replace)
    if args.dry_run:
        return
    try:
        failed = train_runs(runs)
    finally:
        table = write_tables(summarize_runs(plan), args.output_dir, args.grid.stem, grid.precision_and_recall)
    print(f"\n{table}\nWrote {args.output_dir / 'table.md'} and table.csv")
    if failed:
        directories = ", ".join(os.path.relpath(run.directory) for run in failed)
        raise InputError(f"{len(failed)} of {len(runs)} runs failed: {directories}")
