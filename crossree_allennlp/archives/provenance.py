"""What an archive records about its training: the languages, the scores and the data's credit."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError

from crossree_allennlp.archives.config import Config, iter_strings
from crossree_allennlp.archives.layout import CONFIG, CREDITS, SUMMARY, read_object
from crossree_allennlp.documents.files import describe_validation_error, read_documents
from crossree_allennlp.evaluation.scorer import F1_NAMES
from crossree_allennlp.utils.errors import InputError, translate_read_errors
from crossree_allennlp.utils.run_records import read_record

# Strict, so that a private file name such as `my_client.train.jsonl` is not recorded as a language.
_LANGUAGE = r"[a-z]{2,3}(?:[-_][A-Z][a-z]{3})?(?:[-_][A-Z]{2})?"
_DATA_FILE = re.compile(rf"({_LANGUAGE})\.(?:train|dev|test|unlabeled)\.jsonl")
_SCORE = r"(?:best_validation|test)_(?:[\w-]+_)?(?:f1|las|uas|accuracy)"
_SCORE_NAMES = (*F1_NAMES, "argument_with_gold_triggers_f1", "las", "uas", "upos_accuracy")
_TARGET_SECTIONS = ("data_loader", "test_data_path")

type _Language = Annotated[str, Field(pattern=f"^{_LANGUAGE}$")]


class TrainingSummary(BaseModel):
    """The content of an archive's `summary.json`. It holds no path and no free text.

    Args:
        source_languages: The languages of the training data.
        target_languages: The other languages that the run adapted to, or was tested on.
        scores: The dev and test scores, under their keys in `metrics.json`.
        uses_sample: Whether the data was the package's invented sample.
    """

    source_languages: list[_Language] = []
    target_languages: list[_Language] = []
    scores: dict[Annotated[str, Field(pattern=f"^{_SCORE}$")], float] = {}
    uses_sample: bool = False


def uses_sample(config: Config) -> bool:
    """Return True if `config` trains on the sample, which an LDC data path without a `corpus` selects."""
    data_path = config.get("train_data_path")
    data_paths = data_path if isinstance(data_path, list) else [data_path]
    return any(isinstance(path, dict) and not path.get("corpus") for path in data_paths)


def read_summary(directory: Path) -> TrainingSummary:
    """Read the summary of an unpacked archive, which may have none, or summarize a run directory."""
    try:
        fields = read_object(directory, SUMMARY) if (directory / SUMMARY).exists() else {}
        recorded = TrainingSummary.model_validate(fields)
    except ValidationError as error:
        raise InputError(f"{SUMMARY}: {describe_validation_error(error)}") from None
    config = read_object(directory, CONFIG)
    if "train_data_path" not in config:
        return recorded
    # A continued run adds to the summary that it inherited.
    sources = dict.fromkeys([*recorded.source_languages, *_find_languages(config["train_data_path"])])
    target_paths = [config.get(section) for section in _TARGET_SECTIONS]
    targets = dict.fromkeys([*recorded.target_languages, *_find_languages(target_paths)])
    metrics = read_record(directory / "metrics.json")
    # With several data files, the key of a file's own score has its name, which may be private.
    prefixes = ("", *(f"{lang}_" for lang in sources | targets))
    score_keys = {
        f"{split}_{prefix}{name}"
        for split in ("best_validation", "test")
        for prefix in prefixes
        for name in _SCORE_NAMES
    }
    return TrainingSummary(
        source_languages=list(sources),
        target_languages=[lang for lang in targets if lang not in sources],
        scores={key: value for key, value in metrics.items() if key in score_keys},
        uses_sample=uses_sample(config) if config["train_data_path"] else recorded.uses_sample,
    )


def summarize_run(run_directory: Path) -> TrainingSummary:
    """As `read_summary`, with the languages of the target labels, whose file name does not show them."""
    summary = read_summary(run_directory)
    languages = dict.fromkeys(summary.target_languages)
    for key, path in iter_strings(read_object(run_directory, CONFIG).get("data_loader")):
        if key == "target_labels_path" and Path(path).is_file():
            with suppress(InputError):  # a file that was edited during training must not prevent the archive
                for document in read_documents(path):
                    if document.lang and re.fullmatch(_LANGUAGE, document.lang):
                        languages[document.lang] = None
    summary.target_languages = [lang for lang in languages if lang not in summary.source_languages]
    return summary


def write_summary(summary: TrainingSummary, directory: Path) -> None:
    (directory / SUMMARY).write_text(summary.model_dump_json(indent=2) + "\n", encoding="utf-8")


def _find_languages(data_paths: Any) -> Iterator[str]:
    for key, text in iter_strings(data_paths):
        if key == "lang" and re.fullmatch(_LANGUAGE, text):
            yield text
        elif match := _DATA_FILE.fullmatch(Path(text).name):
            yield match[1]


def read_credits(directory: Path) -> str:
    """Return the Markdown of the `CREDITS.md` in `directory`, or an empty string if there is none."""
    path = directory / CREDITS
    with translate_read_errors(path):
        return path.read_text(encoding="utf-8-sig").strip() if path.is_file() else ""


def add_credits(credits: Iterable[str], directory: Path) -> None:
    """Append the new sections of the Markdown texts `credits` to the `CREDITS.md` in `directory`."""
    content = read_credits(directory)
    for credit in (section for text in credits for section in re.split(r"\n\n(?=# )", text)):
        if f"\n{credit}\n" not in f"\n{content}\n":
            content = f"{content}\n\n{credit}".strip()
    if content:
        (directory / CREDITS).write_text(content + "\n", encoding="utf-8", errors="replace")


def copy_data_credits(config: Config, run_directory: Path) -> None:
    """Copy the `CREDITS.md` beside each document file of `config` to `run_directory`."""
    data_paths = [config.get(key) for key in ("train_data_path", "validation_data_path", *_TARGET_SECTIONS)]
    files = (Path(text) for _, text in iter_strings(data_paths) if text.endswith(".jsonl"))
    add_credits((read_credits(file.parent) for file in files), run_directory)


def inherit_provenance(initial_directory: Path, run_directory: Path) -> None:
    """Give a run the languages and the credits of the archive that it continues from."""
    write_summary(read_summary(initial_directory), run_directory)
    add_credits([read_credits(initial_directory)], run_directory)
