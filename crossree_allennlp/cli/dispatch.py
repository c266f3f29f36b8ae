"""Parses the command line and runs a subcommand.

A subcommand is a module of this package with `EXAMPLE`, `add_arguments(parser)` and `run_command(args)`.
Its docstring is its help. All are imported at startup, so each imports torch, matplotlib or scikit-learn only
inside the function that needs it.
"""

import argparse
import os
import pkgutil
import signal
import sys
from collections.abc import Sequence
from importlib import import_module

from crossree_allennlp import __version__, cli
from crossree_allennlp.cli.options import add_subcommand
from crossree_allennlp.utils.errors import InputError, translate_disk_full_error
from crossree_allennlp.utils.installation import format_install_command, has_allennlp


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    if "doctor" not in arguments[:1] and not has_allennlp():
        sys.exit(
            f"error: the install needs its second step, which adds AllenNLP and cached-path. Run:\n"
            f"  {format_install_command()}"
        )
    args = make_parser().parse_args(arguments)
    try:
        with translate_disk_full_error(getattr(args, "output_file", None) or "the output"):
            args.run(args)
            sys.stdout.flush()
    except InputError as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except BrokenPipeError:
        # The reader, such as `head`, closed the pipe. Python would raise again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(128 + signal.SIGPIPE)


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="crossree",
        description="Tools around the models that `allennlp train` makes.",
        epilog="`crossree VERB --help` shows an example.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    subparsers = parser.add_subparsers(title="verbs", metavar="VERB", required=True)
    for _, name, _ in pkgutil.iter_modules(cli.__path__):
        module = import_module(f"{cli.__name__}.{name}")
        if hasattr(module, "run_command"):
            subparser = add_subcommand(subparsers, name, module.__doc__, module.EXAMPLE)
            subparser.set_defaults(run=module.run_command)
            module.add_arguments(subparser)
    return parser
