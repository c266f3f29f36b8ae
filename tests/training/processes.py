"""Runs `allennlp train` in processes that a test can kill. Each is a fork of one that has imported it."""

import json
import multiprocessing
import os
import signal
import sys
from pathlib import Path

import torch

from crossree_allennlp.archives import open_archive
from crossree_allennlp.archives.weights import read_weights
from tests.running import CONFIGS

CPU = {"trainer.cuda_device": -1}


def start(config, run_directory, overrides, *options, before=None, **variables):
    """`before()` runs in the new process first."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["crossree_allennlp.studies._preload"])
    arguments = [
        "train",
        CONFIGS / f"{config}.jsonnet",
        "-s",
        run_directory,
        "-o",
        json.dumps(overrides),
        *options,
    ]
    environment = {f"CROSSREE_{name}": str(value) for name, value in variables.items()}
    name = "-".join([run_directory.name, *map(str, options)])
    output_path = run_directory.with_name(f"{name}.terminal")
    process = context.Process(target=_run, args=(list(map(str, arguments)), environment, output_path, before))
    process.start()
    return Started(process, output_path)


class Started:
    def __init__(self, process, output_path):
        self.process, self._terminal = process, output_path

    def wait(self):
        """Return the exit status. A run that hangs is killed."""
        self.process.join(300)
        self.process.kill()
        self.process.join()
        return self.process.exitcode

    def succeed(self):
        assert self.wait() == 0, self.output()

    def output(self):
        return self._terminal.read_text()


def _run(arguments, environment, output_path, before):
    from allennlp.__main__ import run

    with output_path.open("w") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    os.environ.update(environment, GLOO_SOCKET_IFNAME="lo0" if sys.platform == "darwin" else "lo")
    signal.signal(signal.SIGINT, signal.default_int_handler)
    torch.set_num_threads(1)
    sys.argv = ["allennlp", *arguments]
    if before:
        before()
    run()


def signal_at(event, pattern, number=signal.SIGKILL):
    """Signals this process when it writes, renames, links or removes a file whose path matches `pattern`."""
    sent = []

    def audit_hook(name, arguments):
        if name != event or sent or (name == "open" and not arguments[2] & os.O_TRUNC):
            return
        path = arguments[0 if name in ("open", "os.remove") else 1]
        if isinstance(path, int) or not Path(path).match(pattern):
            return
        sent.append(path)
        if name == "open" and number == signal.SIGKILL:
            Path(path).write_bytes(b"{ha")  # half written
        os.kill(os.getpid(), number)

    sys.addaudithook(audit_hook)


def archived_weights(run):
    with open_archive(run / "model.tar.gz") as archive:
        return read_weights(archive.directory / "weights.safetensors")


def load_last_weights(run):
    return {str(path.relative_to(run)): torch.load(path) for path in run.rglob("model_state_*.th")}


def read_scores(run):
    """Return the metrics, except time, memory and the training losses, which recovery changes."""
    metrics = json.loads((run / "metrics.json").read_text())
    return {name: value for name, value in metrics.items() if "training_" not in name and "peak_" not in name}


def assert_same_result(run, expected):
    for weights in (archived_weights, load_last_weights):
        torch.testing.assert_close(weights(run), weights(expected), rtol=0, atol=0)
    assert read_scores(run) == read_scores(expected)
