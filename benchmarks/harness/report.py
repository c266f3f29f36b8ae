"""Arguments, timers and tables. It imports no torch: a child's peak memory starts at its parent's."""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from crossree_allennlp.utils.installation import CONFIGS

PROGRAMS = Path(sys.executable).parent


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def make_parser(description: str) -> argparse.ArgumentParser:
    return argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)


def measure_seconds(function: Callable[[], object], clock: Callable[[], float] = time.perf_counter) -> float:
    started = clock()
    function()
    return clock() - started


def command_cost(*command: object, env: Mapping[str, str] | None = None) -> Cost:
    """Run `command` and return its resource usage. If it fails, exit with its standard error."""
    started = time.perf_counter()
    with subprocess.Popen(
        list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, env=env
    ) as process:
        error_output = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(error_output or f"{command[0]} failed")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, megabytes)


def measure_training(config: str, run: Path, overrides: str = "{}", **variables: object) -> Cost:
    """Train the shipped `config` in `run`, replacing any earlier run. `variables` omit `CROSSREE_`."""
    command = (PROGRAMS / "allennlp", "train", CONFIGS / f"{config}.jsonnet", "-s", run, "--force")
    environment = os.environ | {f"CROSSREE_{name}": str(value) for name, value in variables.items()}
    return command_cost(*command, "-o", overrides, env=environment)


def print_heading(*names: str) -> None:
    """Start a Markdown table."""
    print()
    print_row(*names)
    print("|---" * len(names) + "|")


def print_row(*cells: object) -> None:
    formatted = (f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in cells)
    print(f"| {' | '.join(formatted)} |", flush=True)
