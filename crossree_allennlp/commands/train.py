"""`allennlp train`, with an optional `-s`, the `CROSSREE_*` variables, and concise terminal output."""

import argparse
import json
import logging
import os
import re
from pathlib import Path
from typing import Any

from allennlp.commands import train
from allennlp.common import Params
from allennlp.common.params import parse_overrides, with_overrides
from allennlp.models import Model
from allennlp.models.archival import verify_include_in_archive
from allennlp.training.util import make_vocab_from_params

from crossree_allennlp.archives import write_archive
from crossree_allennlp.archives.layout import FORMAT_VERSION, read_format_version, write_manifest
from crossree_allennlp.archives.provenance import copy_data_credits, uses_sample
from crossree_allennlp.commands.continuation import INIT_KEY, adopt_architecture
from crossree_allennlp.commands.options import get_option
from crossree_allennlp.commands.run_directory import (
    create_default_directory,
    is_unused,
    lock_directory,
    open_run,
)
from crossree_allennlp.commands.teachers import prepare_teachers
from crossree_allennlp.commands.terminal import configure_terminal_logging, filter_progress_bars
from crossree_allennlp.commands.training_errors import archive_if_interrupted, translate_training_errors
from crossree_allennlp.commands.workers import (
    get_first_device,
    run_worker,
    spawn_workers,
    start_logging,
    validate_distributed_config,
)
from crossree_allennlp.documents.layers import TASKS
from crossree_allennlp.utils.devices import use_annotator_device
from crossree_allennlp.utils.errors import InputError
from crossree_allennlp.utils.run_records import INPUTS_FILE
from crossree_allennlp.utils.variables import get_config_variables, translate_config_errors

logger = logging.getLogger(__name__)

SAMPLE_NOTICE = (
    "This run uses the invented sample that ships with the package, so its scores mean nothing. "
    "Set CROSSREE_DATA, or CROSSREE_ACE, CROSSREE_ERE or CROSSREE_AIDA, to train on real data."
)


def edit_options(parser: argparse.ArgumentParser) -> None:
    action = get_option(parser, "--serialization-dir")
    action.required, action.help = False, f"{action.help} (default = a new directory under runs/)"


def read_config(path: str, config_overrides: str = "") -> Params:
    """Evaluate a config. Overrides apply last, also to the sections that come from its `init_archive`."""
    variables = get_config_variables(os.environ)
    with translate_config_errors(path):
        config = Params.from_file(path, ext_vars=variables).params
        changes = parse_overrides(config_overrides, dict(os.environ) | variables)
    if archive := changes.get(INIT_KEY, config.get(INIT_KEY)):
        config = adopt_architecture(config | {INIT_KEY: archive}, variables["CROSSREE_ENCODER"])
    with translate_config_errors(path):
        return Params(with_overrides(config, changes))


def is_crossree_config(params: Params) -> bool:
    """Return True if the config's model is one of this package's, or a subclass of one."""
    model = params.params.get("model")
    if not (isinstance(model, dict) and "type" in model):
        return False
    model_class, _ = Model.resolve_class_name(model["type"])
    if model_class.default_predictor == "wrapped":  # an upstream model, with its own reader and predictor
        return False
    return any(base.__module__.startswith("crossree_allennlp.") for base in model_class.__mro__)


def run_training(args: argparse.Namespace) -> None:
    """Train this package's models with `workers`, and all others with AllenNLP's `train_model`."""
    params = read_config(args.param_path, args.overrides)
    if args.recover and not args.serialization_dir:
        raise InputError("--recover needs -s, the directory of the run to recover")
    if args.recover and args.force:
        raise InputError("--recover continues a run and --force replaces it; pass only one of them")
    if is_crossree := is_crossree_config(params):
        validate_distributed_config(params.params, args.node_rank)
    verify_include_in_archive(params.params.get("include_in_archive"))
    directory = Path(args.serialization_dir or create_default_directory(Path(args.param_path).stem))
    if is_crossree and args.node_rank and args.serialization_dir:
        directory = Path(f"{directory}.node{args.node_rank}")  # the nodes may share a file system
    train_model = _train_crossree_model if is_crossree else _train_upstream_model
    with (
        lock_directory(directory, args.node_rank, is_new=not args.serialization_dir),
        use_annotator_device(get_first_device(params.params)),
    ):
        train_model(params, directory, args)


def _train_upstream_model(params: Params, directory: Path, args: argparse.Namespace) -> None:
    if args.recover and is_unused(directory):
        raise InputError(f"{directory}: holds no run, so there is nothing to recover from")
    option_names = ("node_rank", "include_package", "dry_run", "file_friendly_logging")
    options = {name: getattr(args, name) for name in option_names}
    if args.recover and not (directory / INPUTS_FILE).exists():  # AllenNLP's Python API started the run
        train.train_model(params, str(directory), recover=True, **options)
        return
    with open_run(directory, params, args.recover, args.force):
        # Only with `recover` does `train_model` accept a directory that is not empty. It then expects
        # the vocabulary of a distributed run to exist, and otherwise starts a run without checkpoints anew.
        if params.params.get("distributed") is not None and not (directory / "vocabulary").exists():
            make_vocab_from_params(params.duplicate(), str(directory), print_statistics=args.dry_run)
        train.train_model(params, str(directory), recover=True, **options)


def _train_crossree_model(params: Params, directory: Path, args: argparse.Namespace) -> None:
    config = params.duplicate().params  # training consumes `params`
    is_distributed = config.get("distributed") is not None
    has_checkpoint = any(directory.glob("model_state_*.th"))
    if args.recover and has_checkpoint and read_format_version(directory) != FORMAT_VERSION:
        raise InputError(
            f"{directory}: an earlier version started this run; finish it with that version, or train again"
        )
    configure_terminal_logging()
    with (
        translate_training_errors(directory, config),
        open_run(directory, params, args.recover, args.force),
        archive_if_interrupted(directory, config),
        filter_progress_bars(),
    ):
        write_manifest(directory)
        copy_data_credits(config, directory)
        start_logging(directory, args)
        _warn_if_sample(config)
        logger.info("Log: %s", directory / ("out_worker0.log" if is_distributed else "out.log"))
        prepare_teachers(params, directory, args.include_package)
        (spawn_workers if is_distributed else run_worker)(params, directory, args)
        if not args.dry_run:
            write_archive(str(directory), include_in_archive=config.get("include_in_archive"))
    if not args.dry_run:
        _log_summary(directory)
    _warn_if_sample(config)


def _warn_if_sample(config: dict[str, Any]) -> None:
    if uses_sample(config):
        logger.warning(SAMPLE_NOTICE)


def _log_summary(directory: Path) -> None:
    metrics = json.loads((directory / "metrics.json").read_bytes())
    if "best_validation_f1" in metrics:
        logger.info(
            "Best epoch: %d, with source dev F1 %.3f",
            metrics["best_epoch"] + 1,
            metrics["best_validation_f1"],
        )
    tasks = [scores[0] for scores in TASKS.values() if f"test_{scores[0]}_precision" in metrics]
    for task in [*tasks, "argument_with_gold_triggers"] if tasks else [""]:
        prefix = f"test_{task}_" if task else "test_"
        if f"{prefix}f1" in metrics:
            scores = (metrics[prefix + name] for name in ("precision", "recall", "f1"))
            label = f", {task.replace('_', ' ')}" if task else ""
            logger.info("Target test%s: precision %.3f, recall %.3f, F1 %.3f", label, *scores)
    score_names = {score for scores in TASKS.values() for score in scores}
    scored_names = [match[1] for key in metrics if (match := re.fullmatch(r"test_([^_]+)_precision", key))]
    languages = [name for name in scored_names if name not in score_names]
    for name in (*languages, "coreference", "attribute"):
        if f"test_{name}_f1" in metrics:
            logger.info("Target test, %s: F1 %.3f", name, metrics[f"test_{name}_f1"])
    if "test_las" in metrics:
        scores = (metrics[f"test_{name}"] for name in ("las", "uas", "upos_accuracy"))
        logger.info("Test: LAS %.3f, UAS %.3f, UPOS %.3f", *scores)
    logger.info("Archive: %s", directory / "model.tar.gz")
