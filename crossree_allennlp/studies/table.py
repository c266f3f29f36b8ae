"""A study's results over its seeds, as Markdown and CSV."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import timedelta
from itertools import product
from pathlib import Path
from statistics import fmean, stdev
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ValidationError

from crossree_allennlp.documents import open_output
from crossree_allennlp.documents.layers import TASKS
from crossree_allennlp.studies.grid import UNALIGNED, Point
from crossree_allennlp.studies.run import Run, State, read_json
from crossree_allennlp.utils.errors import InputError, translate_read_errors
from crossree_allennlp.utils.run_records import FIRST_STAGE_PREFIX

Number = Annotated[float | None, BeforeValidator(lambda value: None if value == "" else value)]

# The `data` note of a run on the shipped sample.
SAMPLE = "the invented sample"
SAMPLE_WARNING = f"These runs used {SAMPLE}, so their scores mean nothing."
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "'")


class Row(BaseModel):
    """One line of the CSV. The values are means over the `seeds` runs that finished."""

    task: str
    config: str
    source: str
    target: str
    method: str
    fraction: float
    seeds: int
    planned_seeds: int
    f1: Number
    f1_std: Number
    precision: Number
    recall: Number
    source_dev_f1: Number
    training_seconds: Number
    data: str
    split: str
    # Older tables lack these columns.
    structure: str = ""
    training_mentions: Number = None

    @property
    def system(self) -> str:
        """The row's label: its structure, its method, or both. `source_only` is omitted after a structure."""
        if not self.structure:
            return self.method
        return self.structure if self.method == UNALIGNED else f"{self.structure}, {self.method}"


def summarize_runs(plan: Mapping[Point, Run]) -> list[Row]:
    groups: dict[Point, list[Run]] = {}
    for point, run in plan.items():
        groups.setdefault(point._replace(seed=0), []).append(run)
    return [row for point, runs in groups.items() for row in _build_rows(point, runs)]


def _build_rows(point: Point, runs: list[Run]) -> Iterator[Row]:
    """Yield a row for each of the model's tasks that the data annotates."""
    directories = (run.directory for run in runs if run.get_state() is State.FINISHED)
    finished = [read_json(directory / "metrics.json") for directory in directories]
    tasks = runs[0].config.get("dataset_reader", {}).get("task", point.task.stem)
    if isinstance(tasks, str):
        yield _build_row(point, tasks, finished, len(runs))
        return
    for task in filter(TASKS.__contains__, tasks):  # coreference and attributes are not part of `f1`
        task_metrics = [_select_task_metrics(metrics, TASKS[task][0]) for metrics in finished]
        if not task_metrics or any(
            {"test_f1", "best_validation_f1"} & metrics.keys() for metrics in task_metrics
        ):
            yield _build_row(point, task, task_metrics, len(runs))


def _select_task_metrics(metrics: dict[str, Any], score: str) -> dict[str, Any]:
    """Return `metrics` with the means over all tasks replaced by the values for `score`."""
    task_metrics = dict(metrics)
    for split, name in product(("test", "best_validation"), ("precision", "recall", "f1")):
        mean = task_metrics.pop(f"{split}_{name}", None)
        if f"{split}_{score}_f1" in metrics:
            # A task that was scored alone has no precision and recall under its own name.
            task_metrics[f"{split}_{name}"] = metrics.get(f"{split}_{score}_{name}", mean)
    return task_metrics


def _build_row(point: Point, task: str, finished: list[dict[str, Any]], planned: int) -> Row:
    def get_values(key: str) -> list[Any]:
        return [metrics[key] for metrics in finished if key in metrics]

    def compute_mean(key: str) -> float | None:
        return fmean(values) if (values := get_values(key)) else None

    mentions = f"training_{TASKS[task][0]}_mentions" if task in TASKS else ""
    if task == "triggers" and get_values(FIRST_STAGE_PREFIX + mentions):
        mentions = FIRST_STAGE_PREFIX + mentions
    durations = get_values("training_duration") + get_values(f"{FIRST_STAGE_PREFIX}training_duration")
    return Row(
        task=task,
        config=point.task.stem,
        source=point.direction.source,
        target=point.direction.target,
        method=point.method_name,
        fraction=point.fraction,
        seeds=len(finished),
        planned_seeds=planned,
        f1=compute_mean("test_f1"),
        f1_std=stdev(get_values("test_f1")) if len(get_values("test_f1")) > 1 else None,
        precision=compute_mean("test_precision"),
        recall=compute_mean("test_recall"),
        source_dev_f1=compute_mean("best_validation_f1"),
        training_seconds=sum(map(_parse_duration, durations)) / len(finished) if durations else None,
        data="; ".join(dict.fromkeys(get_values("data"))),
        split="; ".join(dict.fromkeys(get_values("split"))),
        structure=point.structure,
        training_mentions=compute_mean(mentions),
    )


def _parse_duration(duration: str) -> float:
    """Return the seconds of a printed timedelta, such as `1 day, 2:03:04.5`."""
    *days, hours, minutes, seconds = map(float, re.findall(r"[\d.]+", duration))
    return timedelta(days=sum(days), hours=hours, minutes=minutes, seconds=seconds).total_seconds()


def write_tables(rows: Sequence[Row], directory: Path, grid_name: str, precision_and_recall: bool) -> str:
    """Write both tables, with a copy under `tables/` for each grid, and return the Markdown."""
    markdown = format_markdown(rows, grid_name, precision_and_recall)
    for suffix, text in ((".md", markdown), (".csv", format_csv(rows))):
        for path in (directory / f"table{suffix}", directory / "tables" / f"{grid_name}{suffix}"):
            with open_output(path) as output:
                output.write(text)
    return markdown


def group_by_heading(rows: Sequence[Row]) -> dict[str, list[Row]]:
    """Group `rows` by config and task. A heading names the config only if two configs share a task."""
    groups: dict[tuple[str, str], list[Row]] = {}
    for row in rows:
        groups.setdefault((row.config, row.task), []).append(row)
    configs, tasks = ([key[index] for key in groups] for index in (0, 1))
    if len(set(tasks)) == len(tasks):
        return dict(zip(tasks, groups.values(), strict=True))
    return {
        config if configs.count(config) == 1 else f"{config}: {task}": group
        for (config, task), group in groups.items()
    }


def format_markdown(rows: Sequence[Row], title: str, precision_and_recall: bool = False) -> str:
    blocks = [f"# {_escape_markdown(title)}"]
    if any(row.data == SAMPLE for row in rows):
        blocks.append(f"**{SAMPLE_WARNING}**")
    blocks.append("F1 on the target test data: mean ± standard deviation over n seeds.")
    for heading, group in group_by_heading(rows).items():
        blocks += [f"## {_escape_markdown(heading)}", _format_task_table(group, precision_and_recall)]
        notes = (f"Data: {row.data}. Split: {row.split}." for row in group if row.data)
        blocks += map(_escape_markdown, dict.fromkeys(notes))
    return "\n\n".join(blocks) + "\n"


def _format_task_table(rows: Sequence[Row], precision_and_recall: bool) -> str:
    has_fractions = any(row.fraction < 1 for row in rows)
    cells: dict[str, dict[str, str]] = {}
    for row in rows:
        name = f"{row.system}, {row.fraction * 100:g}% of the source" if has_fractions else row.system
        row_cells, direction = cells.setdefault(_escape_markdown(name), {}), f"{row.source} → {row.target}"
        if precision_and_recall:
            for letter, value in (("P", row.precision), ("R", row.recall)):
                row_cells[f"{direction} {letter}"] = "" if value is None else f"{value:.3f}"
        row_cells[f"{direction} F1" if precision_and_recall else direction] = _format_cell(row)
    columns = dict.fromkeys(column for row_cells in cells.values() for column in row_cells)
    lines = [["Method", *columns]]
    lines += ([name, *(row_cells.get(column, "") for column in columns)] for name, row_cells in cells.items())
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths, strict=True))} |" for line in lines)


def _format_cell(row: Row) -> str:
    if row.f1 is None:
        return "no test data" if row.seeds else "not finished"
    deviation = "" if row.f1_std is None else f" ± {row.f1_std:.3f}"
    planned = f" of {row.planned_seeds}" if row.seeds < row.planned_seeds else ""
    return f"{row.f1:.3f}{deviation} (n={row.seeds}{planned})"


def _escape_markdown(text: str) -> str:
    """An underscore inside a word is not markup."""
    return re.sub(r"[\\`*|<\[$]|\b_|_\b", r"\\\g<0>", text)


def format_csv(rows: Sequence[Row]) -> str:
    output = io.StringIO()
    writer = csv.writer(output)
    writer.writerow(Row.model_fields)
    for row in rows:
        # A spreadsheet would run text that starts like a formula.
        writer.writerow(
            f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_STARTS) else value
            for _, value in row
        )
    return output.getvalue()


def read_csv(path: Path) -> list[Row]:
    try:
        with translate_read_errors(path), path.open(encoding="utf-8-sig", newline="") as lines:
            return [
                Row.model_validate({key: str(value).removeprefix("'") for key, value in fields.items()})
                for fields in csv.DictReader(lines)
            ]
    except ValidationError, csv.Error:
        raise InputError(f"{path}: not a table that `crossree study` wrote") from None
