"""Terminal output of the subcommands: this package's log messages, and one line for a user error."""

import argparse
import logging
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr
from functools import partial
from typing import Any, TextIO

import transformers
from allennlp.commands import Subcommand
from allennlp.common.checks import ConfigurationError
from allennlp.common.util import SigTermReceived

from crossree_allennlp.utils.errors import InputError

type Command = Callable[[argparse.Namespace], None]

INTERRUPTIONS = (KeyboardInterrupt, SigTermReceived)


class CommandError(ConfigurationError, SystemExit):
    """A `ConfigurationError` for callers of `allennlp.commands.main`. Uncaught, it exits with one line.

    Args:
        message: The cause, without the `error:` prefix.
    """

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.code = f"error: {message}"

    def __str__(self) -> str:
        return str(self.code)


def override_subcommand(
    name: str,
    command: Command,
    edit_options: Callable[[argparse.ArgumentParser], None] | None = None,
    requires_plugins: bool = True,
) -> None:
    """Make AllenNLP's subcommand `name` run `command`, with the options that `edit_options` leaves."""
    upstream_class, _ = Subcommand._registry[Subcommand].pop(name)  # `exist_ok` would log a line

    @Subcommand.register(name)
    class ExtendedSubcommand(upstream_class):  # type: ignore[misc, valid-type]
        def add_subparser(self, parser: argparse._SubParsersAction) -> argparse.ArgumentParser:
            subparser = super().add_subparser(parser)
            if edit_options:
                edit_options(subparser)
            subparser.set_defaults(func=partial(_run_command, command))
            return subparser

    ExtendedSubcommand.requires_plugins = requires_plugins


def _run_command(command: Command, args: argparse.Namespace) -> None:
    """Run `command`, so that user errors and interruptions exit without a traceback."""
    try:
        command(args)
    except (InputError, ConfigurationError) as error:
        logging.getLogger(__name__).debug("The command failed", exc_info=True)
        raise CommandError(str(error)) from error
    except INTERRUPTIONS as interruption:
        sys.exit(get_exit_status(interruption))


def configure_terminal_logging() -> None:
    """Limit the terminal to this package's messages and other packages' errors. Log files get all records."""
    logging.getLogger("crossree_allennlp").setLevel(logging.DEBUG)
    for handler in logging.getLogger().handlers:
        if isinstance(handler, logging.FileHandler):
            handler.setLevel(min(handler.level, logging.DEBUG))
        else:
            handler.setFormatter(logging.Formatter("%(message)s"))
            handler.addFilter(_is_terminal_record)
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()


def _is_terminal_record(record: logging.LogRecord) -> bool:
    return record.levelno >= (logging.INFO if record.name.startswith("crossree_allennlp") else logging.ERROR)


class _ProgressBarFilter:
    """A text stream that drops tqdm's updates, which start with a carriage return, and passes the rest."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._in_progress_bar = False

    def write(self, text: str) -> int:
        is_cursor_movement = not text.replace("\x1b[A", "").strip()
        self._in_progress_bar = text.startswith("\r") or (self._in_progress_bar and is_cursor_movement)
        return len(text) if self._in_progress_bar else self._stream.write(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


@contextmanager
def filter_progress_bars() -> Iterator[None]:
    """Keep animated progress bars out of standard error, unless it is a terminal."""
    stream: Any = sys.stderr if sys.stderr.isatty() else _ProgressBarFilter(sys.stderr)
    with redirect_stderr(stream):
        yield


def get_exit_status(interruption: BaseException) -> int:
    """Return the shell's exit status for one of `INTERRUPTIONS`."""
    return 128 + (signal.SIGTERM if isinstance(interruption, SigTermReceived) else signal.SIGINT)
