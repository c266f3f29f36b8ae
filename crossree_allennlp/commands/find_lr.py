"""`allennlp find-lr`, with the model and the trainer built as `allennlp train` builds them."""

import argparse
from pathlib import Path

from allennlp.commands import find_learning_rate
from allennlp.common import logging as allennlp_logging
from allennlp.common.checks import ConfigurationError
from allennlp.training import GradientDescentTrainer

from crossree_allennlp.commands.run_directory import SEARCH_PLOT_FILE, lock_directory, open_run
from crossree_allennlp.commands.teachers import prepare_teachers
from crossree_allennlp.commands.train import is_crossree_config, read_config
from crossree_allennlp.commands.workers import (
    build_training_loop,
    complete_trainer_sections,
    get_first_device,
)
from crossree_allennlp.models import AlignedModel
from crossree_allennlp.training import SizedTrainer
from crossree_allennlp.utils.devices import use_annotator_device

_SMOOTHING_FACTOR = 0.98  # AllenNLP's


def run_search(args: argparse.Namespace) -> None:
    """Run AllenNLP's search, for any `GradientDescentTrainer` and with the alignments started."""
    allennlp_logging.FILE_FRIENDLY_LOGGING = args.file_friendly_logging
    params, directory = read_config(args.param_path, args.overrides), Path(args.serialization_dir)
    if params.params.get("distributed"):
        raise ConfigurationError("find-lr does not support the `distributed` key")
    with (
        lock_directory(directory),
        open_run(directory, params, force=args.force),
        use_annotator_device(get_first_device(params.params)),
    ):
        if is_crossree_config(params):
            complete_trainer_sections(params)
            prepare_teachers(params, directory, args.include_package)
        trainer = build_training_loop(params, directory).trainer
        if not isinstance(trainer, GradientDescentTrainer):
            raise ConfigurationError(f"find-lr needs a GradientDescentTrainer, got {type(trainer).__name__}")
        if isinstance(trainer, SizedTrainer):  # the search calls neither `train` nor any callback
            trainer.begin_training()
            trainer.begin_epoch(0)
        elif isinstance(trainer.model, AlignedModel):
            trainer.model.begin_training(1, trainer.data_loader)
        learning_rates, losses = find_learning_rate.search_learning_rate(
            trainer, args.start_lr, args.end_lr, args.num_batches, args.linear, args.stopping_factor
        )
        smoothed_losses = find_learning_rate._smooth(losses, _SMOOTHING_FACTOR)
        find_learning_rate._save_plot(learning_rates, smoothed_losses, str(directory / SEARCH_PLOT_FILE))
