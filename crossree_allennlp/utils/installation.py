"""Installation requirements, commands and data paths."""

import shlex
import sys
from importlib.util import find_spec
from pathlib import Path

DISTRIBUTION = "crossree-allennlp"
# Installed with --no-deps, because their version pins exclude current libraries.
NO_DEPS_REQUIREMENTS = ("allennlp==2.10.1", "allennlp-models==2.10.1", "cached-path==1.8.10")
# In the repository this is a link to the directory at the top; a wheel holds the files.
CONFIGS = Path(__file__).parent.with_name("training_config")


def format_pip_command(*arguments: str) -> str:
    """The command for this very environment, whichever `pip` is on the PATH."""
    return shlex.join([sys.executable, "-m", "pip", "install", *arguments])


def format_install_command() -> str:
    return format_pip_command("--no-deps", *NO_DEPS_REQUIREMENTS)


def has_allennlp() -> bool:
    return all(map(find_spec, ("allennlp", "allennlp_models", "cached_path")))
