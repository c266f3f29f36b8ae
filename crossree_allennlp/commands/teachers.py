"""Prepares a run's teachers: trains them if none is named, and runs each archive on the target text."""

import hashlib
import json
import logging
import subprocess
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from allennlp.common import Params
from allennlp.data import DatasetReader

from crossree_allennlp import __version__
from crossree_allennlp.archives import load_predictor, locate_model
from crossree_allennlp.archives.config import map_objects
from crossree_allennlp.data.subwords import MEMBER_PREFIX
from crossree_allennlp.documents import Document, open_output, write_documents
from crossree_allennlp.documents.files import show_progress
from crossree_allennlp.models import Extractor
from crossree_allennlp.tasks import SPAN_TASKS
from crossree_allennlp.utils.archive_files import is_model_name
from crossree_allennlp.utils.caches import create_cache_entry, get_cache_directory
from crossree_allennlp.utils.devices import get_annotator_device
from crossree_allennlp.utils.errors import InputError
from crossree_allennlp.utils.run_records import compute_digests

logger = logging.getLogger(__name__)

TEACHERS_DIRECTORY = "teachers"
# A teacher also reports the items that lose to "none" by up to this much log-probability.
_RECALL_MARGIN = 3.0


def prepare_teachers(params: Params, directory: Path, packages: Sequence[str]) -> None:
    """Replace the loader's `teacher_encoders`, and the archives in `teacher_paths`, by prediction files."""
    loader = params.params.get("data_loader", {})
    encoders, paths = loader.pop("teacher_encoders", []), loader.get("teacher_paths")
    if not (paths or encoders):
        return
    reader = DatasetReader.from_params(params.duplicate()["dataset_reader"])
    documents = [
        reader.task_set.remove_annotations(document, Counter())
        for document in reader.read_documents(loader["target_data_path"])
    ]
    paths = paths or [
        _train_teacher(params, encoder, directory / TEACHERS_DIRECTORY / str(index), packages)
        for index, encoder in enumerate(encoders)
    ]
    keep = [layer for layer in SPAN_TASKS if layer not in reader.task_set.tasks]
    loader["teacher_paths"] = [
        str(_predict_with_archive(locate_model(path), documents, keep)) if is_model_name(path) else path
        for path in paths
    ]


def _train_teacher(params: Params, encoder: str, directory: Path, packages: Sequence[str]) -> str:
    """Train the run's own config on `encoder` and the source data alone, in a process of its own."""

    def adapt_component(component: dict[str, Any]) -> dict[str, Any]:
        omitted = (
            "alignments",
            "task_alignments",
            "target_data_path",
            "teacher_paths",
            "test_data_path",
            "distributed",
            "ensemble",
        )
        component = {
            key: value
            for key, value in component.items()
            if key not in omitted and not key.startswith(MEMBER_PREFIX)
        }
        return component | {"model_name": encoder} if "model_name" in component else component

    archive, config_path = directory / "model.tar.gz", directory.with_suffix(".json")
    if not (archive.exists() and (directory / "metrics.json").exists()):
        logger.info("Training a teacher on %s", encoder)
        with open_output(config_path) as output:
            json.dump(map_objects(params.params, adapt_component), output)
        command = [
            sys.executable,
            "-m",
            "allennlp",
            "train",
            str(config_path),
            "-s",
            str(directory),
            "--recover",
        ]
        command += [f"--include-package={package}" for package in packages]
        if status := subprocess.run(command, check=False).returncode:
            raise InputError(
                f"{directory}: training the teacher on {encoder} failed with exit status {status}"
            )
    return str(archive)


def _predict_with_archive(archive: Path, documents: list[Document], keep: list[str]) -> Path:
    """Return the cached file of the archive's predictions. `keep` is what the student is given."""
    files = sorted(filter(Path.is_file, archive.glob("**/[!.]*"))) if archive.is_dir() else [archive]
    digest = hashlib.sha256(repr([__version__, keep, *compute_digests(files).values()]).encode())
    for document in documents:
        digest.update(document.model_dump_json().encode())
    path = get_cache_directory() / TEACHERS_DIRECTORY / f"{digest.hexdigest()}.jsonl"
    if path.exists():
        return path
    logger.info("Labelling the target text with %s", archive)
    predictor = load_predictor(archive, get_annotator_device())
    model, reader = predictor._model, predictor._dataset_reader
    if not isinstance(model, Extractor):
        raise InputError(f"{archive}: a teacher must be an extraction model")
    for head in model.heads.values():
        head.recall_margin = _RECALL_MARGIN
    predictions = predictor.predict_documents(
        documents, str(archive), keep=keep if reader.task_set.is_joint else ()
    )
    with create_cache_entry(path) as temporary_path, temporary_path.open("w", encoding="utf-8") as output:
        write_documents(show_progress(predictions), output)
    return path
