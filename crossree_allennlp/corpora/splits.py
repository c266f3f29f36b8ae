"""Splits a corpus into train, dev and test, by document."""

import hashlib
import logging
from collections.abc import Iterable
from pathlib import Path

from crossree_allennlp.corpora.files import read_text
from crossree_allennlp.documents.languages import find_language_key
from crossree_allennlp.utils.errors import InputError
from crossree_allennlp.utils.warnings import warn_once

logger = logging.getLogger(__name__)

SPLITS = ("train", "dev", "test")


def split_ids(ids: Iterable[str], lang: str, split: str, lists: str | None = None) -> list[str]:
    """Return the sorted ids of `split`, from `lists/LANG/SPLIT.txt` or else a fixed 80/10/10 split."""
    if split not in SPLITS:
        raise InputError(f"the split must be train, dev or test, not {split!r}")
    if lists:
        root = Path(lists).expanduser()
        key = lang and find_language_key(lang, (path.name for path in root.glob("*/")))
        return sorted(_read_listed_split(set(ids), root / (key or lang), split))
    return sorted(_compute_fixed_split(set(ids), split))


def _compute_fixed_split(ids: set[str], split: str) -> list[str]:
    # Unlike a shuffle, a hash gives the same order in every version of Python.
    ordered_ids = sorted(ids, key=lambda name: hashlib.sha256(name.encode()).digest())
    held_out_count = max(1, (len(ordered_ids) + 5) // 10) if len(ordered_ids) >= len(SPLITS) else 0
    ids_by_split = {
        "test": ordered_ids[:held_out_count],
        "dev": ordered_ids[held_out_count : 2 * held_out_count],
        "train": ordered_ids[2 * held_out_count :],
    }
    return ids_by_split[split]


def _read_listed_split(ids: set[str], directory: Path, split: str) -> set[str]:
    if not directory.is_dir():
        raise InputError(f"{directory}: no such directory; it must contain train.txt, dev.txt and test.txt")
    split_by_id: dict[str, str] = {}
    for listed_split in SPLITS:
        for line in read_text(directory / f"{listed_split}.txt").splitlines():
            # Some published lists give GENRE/PASS/ID, or the suffix of ERE's newswire.
            name = line.rpartition("/")[2].strip().removesuffix("-kbp")
            if name and split_by_id.setdefault(name, listed_split) != listed_split:
                raise InputError(
                    f"{directory}: {name} is in both {split_by_id[name]}.txt and {listed_split}.txt"
                )
    selected = {name for name in ids if split_by_id.get(name) == split}
    if not selected:
        example = f", whose ids look like {min(ids)}" if ids else ""
        raise InputError(f"{directory / split}.txt: names no document of the corpus{example}")
    problems = [
        f"{cause} ({len(names)}): {', '.join(sorted(names))}"
        for cause, names in [
            ("in no list, and so not read", ids - split_by_id.keys()),
            ("listed, but not in the corpus", split_by_id.keys() - ids),
        ]
        if names
    ]
    if problems:
        warn_once(logger, f"{directory}: documents {'; '.join(problems)}")
    return selected
