"""Importing this extends AllenNLP's subcommands. Other configs and archives run as before."""

from crossree_allennlp.commands import evaluate, find_lr, options, predict, train
from crossree_allennlp.commands.terminal import override_subcommand

override_subcommand("train", train.run_training, train.edit_options)
override_subcommand("find-lr", find_lr.run_search)
# These two import the plugins only if needed; see `options.import_packages`.
override_subcommand("evaluate", evaluate.run_evaluation, options.add_loading_options, requires_plugins=False)
override_subcommand("predict", predict.run_prediction, predict.edit_options, requires_plugins=False)
