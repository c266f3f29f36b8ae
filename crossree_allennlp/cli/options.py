"""Helpers for the subcommands' parsers."""

import argparse
from collections.abc import Callable
from contextlib import suppress


def add_subcommand(
    subparsers: argparse._SubParsersAction, name: str, docstring: str | None, example: str
) -> argparse.ArgumentParser:
    """Add a subcommand, whose help is the one sentence of `docstring`."""
    description = docstring or name  # `python -OO` removes docstrings
    return subparsers.add_parser(
        name,
        help=description[0].lower() + description[1:].removesuffix("."),
        description=description,
        epilog=f"example:\n  {example}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )


def add_device(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--cuda-device", type=int, help="-1 for the CPU (default: a GPU if there is one)")


def add_int_option(
    parser: argparse.ArgumentParser, flag: str, default: int, description: str = "", minimum: int = 1
) -> None:
    """Add an integer option, whose help ends with its default."""
    help_text = f"{description} (default: {default})".lstrip()
    parser.add_argument(flag, type=create_int_type(minimum), default=default, metavar="N", help=help_text)


def parse_fraction(text: str) -> float:
    with suppress(ValueError):
        if 0 <= float(text) <= 1:
            return float(text)
    raise argparse.ArgumentTypeError(f"must be a number in [0, 1], got {text!r}")


def create_int_type(minimum: int) -> Callable[[str], int]:
    """Return the argparse type of an integer option with a `minimum`."""

    def parse_integer(text: str) -> int:
        if not text.isdecimal() or int(text) < minimum:
            raise argparse.ArgumentTypeError(f"must be a whole number of {minimum} or more, not {text!r}")
        return int(text)

    return parse_integer
