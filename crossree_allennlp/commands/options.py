"""Changes to AllenNLP's options that several subcommands share."""

import argparse

from allennlp.common.plugins import discover_plugins, import_plugins
from allennlp.common.util import import_module_and_submodules

from crossree_allennlp.archives import OpenArchive


def get_option(parser: argparse.ArgumentParser, name: str) -> argparse.Action:
    """Return the action of AllenNLP's option `name`, for the caller to modify."""
    return parser._option_string_actions[name]


def add_loading_options(parser: argparse.ArgumentParser) -> None:
    """Make a GPU the default of AllenNLP's `--cuda-device`, and add the option for `import_packages`."""
    device = get_option(parser, "--cuda-device")
    device.default, device.help = None, "id of the GPU, or -1 for the CPU (default = a GPU if there is one)"
    parser.add_argument(
        "--include-package",
        dest="packages",
        metavar="PACKAGE",
        action="append",
        default=[],
        help="additional packages to include",
    )


def import_packages(args: argparse.Namespace, is_stock: bool) -> None:
    """Import plugins as AllenNLP does, unless only this package is needed: they take a second."""
    if is_stock or args.packages or list(discover_plugins()):
        import_plugins()
    for package in args.packages:
        import_module_and_submodules(package)


def to_allennlp_args(args: argparse.Namespace, archive: OpenArchive) -> argparse.Namespace:
    """Return `args` as the upstream command takes them, with its default device."""
    device = -1 if args.cuda_device is None else args.cuda_device
    return argparse.Namespace(**vars(args) | {"archive_file": str(archive.directory), "cuda_device": device})
