"""Writes a command's predictions: to standard output, or to a file that an interrupted run can resume."""

import logging
import os
import sys
from collections.abc import Collection, Iterable, Mapping
from contextlib import ExitStack
from itertools import chain, islice, zip_longest
from pathlib import Path
from typing import Any

from crossree_allennlp import __version__
from crossree_allennlp.documents import Document, write_atomically
from crossree_allennlp.documents.files import check_output, is_stream, save_lines, show_progress
from crossree_allennlp.inference.journal import Journal, get_journal_paths
from crossree_allennlp.inference.ranks import get_rank_count, join_process_group, synchronize_ranks
from crossree_allennlp.inference.streaming import Predict, predict_until_error
from crossree_allennlp.utils.errors import InputError, translate_disk_full_error

logger = logging.getLogger(__name__)


def check_destination(output: str | Path | None, inputs: Collection[str | Path], resume: bool) -> None:
    """Validate `output` before the model is loaded, which is slow."""
    if output is None or is_stream(Path(output)):
        if resume or get_rank_count() > 1:
            raise InputError(f"{'--resume' if resume else 'torchrun'} needs --output-file, a plain file")
        return
    if get_rank_count() > 1 and any(str(path) == "-" or is_stream(Path(path)) for path in inputs):
        raise InputError("under torchrun each process reads the input, so it must be a plain file")
    journal_paths = (
        file
        for rank in range(get_rank_count())
        for file in get_journal_paths(_resolve_symlink(Path(output)), rank)
    )
    for path in (Path(output), *journal_paths):
        check_output(path, inputs)


def print_predictions(predict: Predict, documents: Iterable[Document]) -> None:
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    with translate_disk_full_error("standard output"):
        for _, result in predict_until_error(predict, documents):
            print(result)
        sys.stdout.flush()


def save_predictions(
    predict: Predict, documents: Iterable[Document], output: Path, run: Mapping[str, Any], resume: bool
) -> int | None:
    """Write predictions to `output`. `run` holds every option that affects the results, as JSON values.

    Returns the number of documents in `output`; under torchrun, in the first process only.
    """
    if is_stream(output):
        return save_lines((result for _, result in predict_until_error(predict, documents)), output)
    output = _resolve_symlink(output)
    with join_process_group() as rank, ExitStack() as stack:
        shard = islice(documents, rank, None, get_rank_count())
        run = {
            "version": __version__,
            "number of processes": get_rank_count(),
            "CROSSREE_VECTORS": os.environ.get("CROSSREE_VECTORS"),
            **run,
        }
        with synchronize_ranks(), translate_disk_full_error(output):
            journal = Journal(output, rank)
            stack.callback(journal.close)
            journal.resume(run, shard) if resume else journal.start(run)
        if journal.count:
            logger.info("Resuming after the %d documents in %s", journal.count, journal.partial)
        try:
            with synchronize_ranks(), translate_disk_full_error(output):
                for document, result in show_progress(predict_until_error(predict, shard), journal.count):
                    journal.add(document, result)
                journal.sync()
            with synchronize_ranks():
                return None if rank else _publish_output(journal, output)
        except BaseException:
            if journal.count:
                logger.warning(
                    "Saved %d documents in %s; continue with --resume", journal.count, journal.partial
                )
            raise


def _resolve_symlink(output: Path) -> Path:
    """Return a symlink's target: it is replaced, so the partial file must be on its file system."""
    return output.resolve() if output.is_symlink() else output


def _publish_output(journal: Journal, output: Path) -> int:
    if get_rank_count() == 1:
        journal.partial.replace(output)
        return journal.count
    files, count = [get_journal_paths(output, rank) for rank in range(get_rank_count())], 0
    if missing := [partial for partial, _ in files if not partial.exists()]:
        raise InputError(f"{missing[0]}: no such file; all processes must see the output's directory")
    with (
        translate_disk_full_error(output),
        write_atomically(output) as temporary_path,
        temporary_path.open("wb") as merged,
        ExitStack() as stack,
    ):
        shards = [stack.enter_context(partial.open("rb")) for partial, _ in files]
        for line in filter(None, chain.from_iterable(zip_longest(*shards))):
            merged.write(line)
            count += 1
    for file in chain.from_iterable(files):
        file.unlink()
    return count
