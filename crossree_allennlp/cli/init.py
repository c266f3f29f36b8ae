"""Write the training configs to DIR/training_config/."""

import argparse
import shlex
from pathlib import Path

from crossree_allennlp.documents import write_atomically
from crossree_allennlp.utils.errors import translate_read_errors
from crossree_allennlp.utils.installation import CONFIGS

EXAMPLE = "crossree init my_project"
MAIN_COMMAND = "allennlp train training_config/gate_cccar_en_ar.jsonnet --include-package crossree_allennlp"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "directory", type=Path, metavar="DIR", help="made if needed; no file in it is replaced"
    )


def run_command(args: argparse.Namespace) -> None:
    directory = args.directory / CONFIGS.name
    written_count, changed_paths = 0, []
    for shipped in sorted(filter(Path.is_file, CONFIGS.rglob("*"))):
        path, content = directory / shipped.relative_to(CONFIGS), shipped.read_bytes()
        with translate_read_errors(path):
            if not path.exists():
                with write_atomically(path) as temporary_path:
                    temporary_path.write_bytes(content)
                written_count += 1
            elif path.read_bytes() != content:
                changed_paths.append(path)
    print(f"Files written to {directory}: {written_count}")
    if changed_paths:
        print("These differ from this version's, and were kept. To renew one, move it away and run again:")
        print(*(f"  {path}" for path in changed_paths), sep="\n")
    print(f"To train on the sample:\n  cd {shlex.quote(str(args.directory.absolute()))}\n  {MAIN_COMMAND}")
