"""Check the install, the device, the encoder and the parser's models, without downloading."""

import argparse
import json
import os
import platform
import shlex
import shutil
import sys
from collections.abc import Iterator
from importlib import import_module, metadata
from pathlib import Path
from typing import NamedTuple

import _jsonnet
from packaging.requirements import Requirement

from crossree_allennlp.documents.languages import normalize_language_code
from crossree_allennlp.utils.errors import InputError, get_first_line
from crossree_allennlp.utils.installation import (
    CONFIGS,
    DISTRIBUTION,
    NO_DEPS_REQUIREMENTS,
    format_install_command,
    format_pip_command,
)
from crossree_allennlp.utils.variables import get_config_variables

EXAMPLE = "CROSSREE_TARGET=zh crossree doctor"
OK, NOTE, PROBLEM = "ok", "note", "PROBLEM"

_REINSTALL = "Install this package again, with pip's --force-reinstall --no-deps"
_CONFIG_SNIPPET = """
local base = import 'lib/base.libsonnet', variables = import 'lib/variables.libsonnet';
{
  encoder: base.chosen.encoder,
  trigger_encoder: (import 'triggers.jsonnet').chosen.encoder,
  trees: variables.text('TREES'),
  languages: variables.text('SOURCE', base.source) + ',' + variables.text('TARGET', base.target),
}
"""


class CheckResult(NamedTuple):
    """The result of one check. The state `NOTE` does not prevent a run that has network access."""

    state: str
    text: str
    hint: str = ""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """This subcommand takes no arguments."""


def run_command(args: argparse.Namespace) -> None:
    problem_count = 0
    for topic, result in run_checks():
        print(f"{result.state:<8} {topic:<9} {result.text}", flush=True)
        if result.hint:
            print(f"{'':<18} {result.hint}", flush=True)
        problem_count += result.state == PROBLEM
    if problem_count:
        raise InputError(f"problems to fix: {problem_count}")


def run_checks() -> Iterator[tuple[str, CheckResult]]:
    """Yield the topic and the result of each check."""
    yield from (("versions", result) for result in check_versions())
    yield "bridge", (bridge := check_bridge())
    if bridge.state == PROBLEM:  # the other checks need the libraries
        return
    yield "device", check_device()
    try:
        variables = get_config_variables(os.environ)
    except InputError as error:
        yield "variables", CheckResult(PROBLEM, str(error), "Correct the variable, or unset it")
        return
    config = json.loads(
        _jsonnet.evaluate_snippet(str(CONFIGS / "doctor"), _CONFIG_SNIPPET, ext_vars=variables)
    )
    yield "encoder", check_encoder(config["encoder"])
    if config["trigger_encoder"] != config["encoder"]:
        state, text, hint = check_encoder(config["trigger_encoder"])
        yield "encoder", CheckResult(OK if state == OK else NOTE, f"for triggers.jsonnet, {text}", hint)
    if config["trees"]:
        yield "parser", check_trees(config["trees"])
    else:
        for lang in dict.fromkeys(map(str.strip, config["languages"].split(","))):
            yield "parser", check_stanza(lang)


def check_versions() -> list[CheckResult]:
    results = []
    for line in (*(metadata.requires(DISTRIBUTION) or []), *NO_DEPS_REQUIREMENTS):
        requirement = Requirement(line)
        if requirement.marker and not requirement.marker.evaluate({"extra": ""}):
            continue
        command = format_install_command() if line in NO_DEPS_REQUIREMENTS else format_pip_command(line)
        try:
            installed_version = metadata.version(requirement.name)
        except metadata.PackageNotFoundError:
            results.append(CheckResult(PROBLEM, f"{requirement.name} is not installed", f"Run: {command}"))
        else:
            if not requirement.specifier.contains(installed_version, prereleases=True):
                message = f"{requirement.name} is {installed_version}, not {requirement.specifier}"
                results.append(CheckResult(PROBLEM, message, f"Run: {command}"))
    if results:
        return results
    versions = (f"{name} {metadata.version(name)}" for name in ("torch", "transformers", "allennlp"))
    return [CheckResult(OK, ", ".join([f"Python {platform.python_version()}", *versions]))]


def check_bridge() -> CheckResult:
    if not any(getattr(finder, "__name__", "") == "CrossreeBridgeFinder" for finder in sys.meta_path):
        return CheckResult(PROBLEM, "Python did not run crossree_allennlp.pth from site-packages", _REINSTALL)
    for module in ("allennlp.commands", "allennlp_models.tagging", "crossree_allennlp.plugin"):
        try:
            import_module(module)
        except Exception as error:  # libraries that do not fit each other fail in many ways
            hint = "Fix any version named above; if none is, install into a new environment"
            return CheckResult(PROBLEM, f"{module} does not import ({_describe_error(error)})", hint)
    return CheckResult(OK, "AllenNLP and the plugin import")


def check_device() -> CheckResult:
    import torch

    if torch.cuda.is_available():
        try:
            torch.ones(1, device="cuda").add(1).item()
        except RuntimeError as error:
            hint = "Install a build of torch for this GPU, or set CUDA_VISIBLE_DEVICES= to use the CPU"
            return CheckResult(PROBLEM, f"the GPU does not compute ({_describe_error(error)})", hint)
        return CheckResult(OK, ", ".join(map(torch.cuda.get_device_name, range(torch.cuda.device_count()))))
    if not shutil.which("nvidia-smi"):
        return CheckResult(OK, "the CPU; there is no NVIDIA driver")
    if torch.version.cuda:
        hint = f"Check CUDA_VISIBLE_DEVICES, and that `nvidia-smi` shows CUDA {torch.version.cuda} or later"
    else:
        hint = "Install a CUDA build of torch in place of this CPU build"
    return CheckResult(NOTE, "the CPU; there is an NVIDIA driver, but torch sees no GPU", hint)


def check_encoder(name: str) -> CheckResult:
    import huggingface_hub

    from crossree_allennlp.utils.pretrained import PretrainedEncoder

    directory, is_on_hub = name, not Path(name).is_dir()
    hint = "Set CROSSREE_ENCODER to a Hugging Face name, or to a directory that `save_pretrained` wrote"
    absent = CheckResult(
        PROBLEM if huggingface_hub.is_offline_mode() else NOTE,
        f"{name} is not on this machine; the first run downloads it",
        f"Without a network: run `hf download {shlex.quote(name)} --local-dir DIR` elsewhere, and set "
        "CROSSREE_ENCODER to a copy of DIR",
    )
    if is_on_hub:
        try:
            config_file = huggingface_hub.try_to_load_from_cache(name, "config.json")
        except ValueError:
            return CheckResult(PROBLEM, f"{name}: no such directory", hint)
        if not isinstance(config_file, str):
            return absent
        directory = str(Path(config_file).parent)
    try:
        PretrainedEncoder(directory).validate()
    except InputError as error:
        has_weights = any(Path(directory).glob("*.safetensors")) or any(Path(directory).glob("*.bin"))
        return absent if is_on_hub and not has_weights else CheckResult(PROBLEM, str(error), hint)
    return CheckResult(OK, f"{name} is on this machine")


def check_trees(paths: str) -> CheckResult:
    entries = [paths] if paths.endswith(".tar.gz") else filter(None, paths.split(":"))
    missing = [entry for entry in entries if not Path(entry).expanduser().exists()]
    if not missing:
        return CheckResult(OK, f"trees come from {paths}")
    hint = "Set CROSSREE_TREES to CoNLL-U files or to a parser's archive, or unset it to use Stanza"
    return CheckResult(PROBLEM, f"{missing[0]}: no such file or directory", hint)


def check_stanza(lang: str) -> CheckResult:
    from crossree_allennlp.annotators.stanza_models import (
        RESOURCES_FILE,
        StanzaResources,
        get_model_directory,
    )

    directory = get_model_directory()
    resources_path = directory / RESOURCES_FILE
    try:
        resources = StanzaResources(directory, lang) if resources_path.is_file() else None
    except OSError, ValueError, AttributeError:
        return CheckResult(
            PROBLEM, f"{resources_path} is not readable", "Delete it; the next run downloads it"
        )
    missing = ""
    if resources:
        if "depparse" not in resources.default_packages:
            hint = "Check the code. If a config needs trees, put them in the documents or set CROSSREE_TREES"
            return CheckResult(NOTE, f"Stanza lists no parser for {lang}", hint)
        models = resources.list_models(trees=True)
        missing = ", ".join(model.processor for model in models if not resources.get_path(model).is_file())
        if not missing:
            return CheckResult(OK, f"Stanza's models for {lang} are in {directory}")
    code = resources.lang if resources else normalize_language_code(lang)
    command = shlex.join([sys.executable, "-c", f'import stanza; stanza.download("{code}")'])
    return CheckResult(
        NOTE,
        f"Stanza's models for {lang}{missing and f' ({missing})'} are not in {directory}; "
        "they are downloaded when text needs trees",
        f"To get them now, run: {command}",
    )


def _describe_error(error: Exception) -> str:
    return f"{type(error).__name__}: {get_first_line(error)}"
