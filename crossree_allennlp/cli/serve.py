"""Run a model behind an HTTP API, with a page on which to paste text."""

import argparse
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from importlib.util import find_spec

from crossree_allennlp.bridge.startup import suspend_garbage_collection
from crossree_allennlp.cli.models import add_model, load_model
from crossree_allennlp.cli.options import add_int_option
from crossree_allennlp.inference.options import add_keep_option
from crossree_allennlp.utils.errors import InputError
from crossree_allennlp.utils.installation import format_pip_command

EXAMPLE = "crossree serve run/model.tar.gz --port 8000"
_EXTRA_PACKAGES = ("fastapi", "uvicorn")
_MAX_PORT = 65535


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model(parser)
    add_keep_option(parser)
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    add_int_option(parser, "--port", 8000, "0 selects a free one", minimum=0)
    parser.add_argument(
        "--allowed-host",
        action="append",
        default=[],
        metavar="NAME",
        help="a Host header to accept besides the loopback names, such as a proxy's; can be repeated",
    )
    add_int_option(parser, "--max-request-bytes", 2_000_000, "a larger body gets status 413")
    add_int_option(parser, "--max-queue", 128, "the most requests in progress; another gets status 503")


@contextmanager
def _avoid_thread_pool() -> Iterator[None]:
    """Keep torch from starting an OpenMP pool for the calling thread.

    The batcher's thread gets its own. With two pools there are more threads than cores, and OpenMP then lets
    its threads sleep after each operation.
    """
    with suspend_garbage_collection():
        import torch

    thread_count = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(thread_count)


def run_command(args: argparse.Namespace) -> None:
    if not all(map(find_spec, _EXTRA_PACKAGES)):
        raise InputError(f"the extra `serve` is not installed; run {format_pip_command(*_EXTRA_PACKAGES)}")
    if args.port > _MAX_PORT:
        raise InputError(f"--port must be at most {_MAX_PORT}, got {args.port}")
    if patterns := [name for name in args.allowed_host if name != "*" and "*" in name.removeprefix("*.")]:
        raise InputError(f"--allowed-host takes a name, *.DOMAIN or *, got {patterns[0]!r}")
    from crossree_allennlp.server.app import create_app
    from crossree_allennlp.server.batcher import Batcher
    from crossree_allennlp.server.listener import bind_socket, run_server

    with bind_socket(args.host, args.port) as server_socket:
        with _avoid_thread_pool():
            predictor = load_model(args)
        predict = partial(predictor.predict_documents, name="request", keep=args.keep)
        list(predict([]))  # rejects a --keep that the model cannot honour
        task_set = getattr(predictor._dataset_reader, "task_set", None)  # a parser has none
        batcher = Batcher(predict, args.max_queue)
        app = create_app(batcher, args.max_request_bytes, task_set.symmetric if task_set else ())
        logging.getLogger("crossree_allennlp").setLevel(logging.WARNING)  # it logs counts for every batch
        run_server(app, server_socket, args.allowed_host)
