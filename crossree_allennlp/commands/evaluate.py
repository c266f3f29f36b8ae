"""`allennlp evaluate`: scores exactly what `allennlp predict` writes."""

import argparse
import json
import logging
from collections import Counter, deque
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from allennlp.commands import evaluate

from crossree_allennlp.archives import guards, open_archive
from crossree_allennlp.commands.options import import_packages, to_allennlp_args
from crossree_allennlp.commands.terminal import configure_terminal_logging
from crossree_allennlp.documents import save_documents, write_atomically
from crossree_allennlp.utils.errors import InputError, translate_disk_full_error

logger = logging.getLogger(__name__)


def run_evaluation(args: argparse.Namespace) -> None:
    with open_archive(args.archive_file) as archive:
        import_packages(args, not archive.is_crossree_archive)
        if not archive.is_crossree_archive:
            # AllenNLP also builds the archive's loader and evaluator.
            with guards.guard_construction(archive.directory):
                evaluate.evaluate_from_args(to_allennlp_args(args, archive))
            return
        if args.extend_vocab or args.auto_names != "NONE":
            raise InputError("--extend-vocab and --auto-names do not apply to this package's models")
        configure_terminal_logging()
        predictor = archive.load_predictor(args.cuda_device, args.overrides, args.weights_file)

    data_paths = _parse_data_paths(args.input_file)
    inputs = [path for path in (args.archive_file, args.weights_file, *data_paths) if isinstance(path, str)]
    metrics_files = _parse_output_paths(args.output_file, len(data_paths))
    predictions_files = _parse_output_paths(args.predictions_output_file, len(data_paths))
    _reject_duplicate_outputs([*metrics_files, *predictions_files])
    for data_path, metrics_file, predictions_file in zip(
        data_paths, metrics_files, predictions_files, strict=True
    ):
        with write_atomically(metrics_file, inputs) if metrics_file else nullcontext() as temporary_path:
            predicted = predictor.evaluate(data_path, args.batch_size)
            if predictions_file:
                count = save_documents(predicted, predictions_file, inputs)
                logger.info("Wrote %d documents to %s", count, predictions_file)
            else:
                deque(predicted, maxlen=0)
            report = json.dumps(predictor._model.get_metrics(reset=True), indent=2)
            if temporary_path:
                with translate_disk_full_error(metrics_file):
                    temporary_path.write_text(report + "\n", encoding="utf-8")
        print(report)


def _parse_data_paths(argument: str) -> list[Any]:
    """Split comma-separated JSON objects or paths, as AllenNLP does. An existing path is not split."""
    if argument.startswith("{"):
        try:
            return json.loads(f"[{argument}]")
        except json.JSONDecodeError as error:
            raise InputError(f"{argument}: not JSON: {error.msg}") from None
    return [argument] if Path(argument).exists() else argument.split(",")


def _reject_duplicate_outputs(outputs: list[str | None]) -> None:
    files = Counter(Path(output).resolve() for output in outputs if output)
    for file, count in files.items():
        if count > 1 and (file.is_file() or not file.exists()):  # a pipe can take both
            raise InputError(f"{file}: is named for two outputs, and one would replace the other")


def _parse_output_paths(argument: str | None, count: int) -> list[Any]:
    outputs = argument.split(",") if argument and count > 1 else [argument] * count
    if len(outputs) != count:
        raise InputError(f"{argument}: name one output for each of the {count} inputs")
    return outputs
