"""Finds the documents of an ACE 2005 release: their files, language and annotation pass.

The language is that of a directory named `English`, `Chinese` or `Arabic` (or `en`, `zh`, `ar`), or else of
`LANG=PATH`. Other documents are in no language's data. Files outside a pass directory are read too.
"""

import logging
import os
import sys
from collections.abc import Container, Iterator
from pathlib import Path
from typing import NamedTuple

from crossree_allennlp.corpora.files import Root, find_files_below, parse_roots
from crossree_allennlp.corpora.languages import validate_language
from crossree_allennlp.documents.languages import normalize_language_code
from crossree_allennlp.utils.errors import InputError
from crossree_allennlp.utils.warnings import warn_once

logger = logging.getLogger(__name__)

_LANGUAGES = {"english": "en", "chinese": "zh", "arabic": "ar", "en": "en", "zh": "zh", "ar": "ar"}
# Best first. Only English has timex2norm, and its adj lacks a tenth of the documents.
_ENGLISH_PASSES = ("timex2norm", "adj", "fp1", "fp2")
_OTHER_PASSES = ("adj", "timex2norm", "fp1", "fp2")


class _FilePattern(NamedTuple):
    """A directory and a file suffix. Many files share one, which keeps a large corpus's index small."""

    directory: Path
    suffix: str

    def get_path(self, name: str) -> Path:
        return self.directory / f"{name}{self.suffix}"


# The ids of the files that match each pattern.
type _IdsByPattern = dict[_FilePattern, set[str]]


class AceFile(NamedTuple):
    id: str
    apf_pattern: _FilePattern
    sgm_pattern: _FilePattern
    lang: str | None

    @property
    def apf(self) -> Path:
        return self.apf_pattern.get_path(self.id)

    @property
    def source(self) -> Path:
        return self.sgm_pattern.get_path(self.id)

    @property
    def name(self) -> str:
        return self.id


def find_ace_files(paths: str, lang: str | None = None) -> dict[str, AceFile]:
    """Return the documents under `paths` (`PATH:ar=PATH:...`), in the order of their ids.

    With `lang`, only the documents known to be in that language.
    """
    lang = lang and normalize_language_code(lang)
    files_by_id: dict[str, AceFile] = {}
    languages: set[str | None] = set()
    for root in parse_roots(paths):
        by_language = _group_annotations_by_language(root)
        languages.update(by_language)
        sources = _group_ids_by_pattern(root, ".sgm")
        for file_lang, annotations in by_language.items():
            if lang not in (None, file_lang):
                continue
            for file in _select_annotation_pass(annotations, sources, file_lang, root):
                first = files_by_id.setdefault(file.id, file)
                if first.lang and file_lang and first.lang != file_lang:
                    raise InputError(
                        f"{first.apf} ({first.lang}) and {file.apf} ({file_lang}) have the same document id; "
                        "read one language at a time"
                    )
    validate_language(paths, "ACE", lang, languages, "no directory is named English, Chinese or Arabic")
    return {name: files_by_id[name] for name in sorted(files_by_id)}


def _group_ids_by_pattern(root: Root, suffix: str) -> _IdsByPattern:
    names: _IdsByPattern = {}
    for path in find_files_below(root.directory, suffix):
        pattern = _FilePattern(path.parent, path.name[-len(suffix) :])
        names.setdefault(pattern, set()).add(sys.intern(path.name[: -len(suffix)]))
    return names


def _group_annotations_by_language(root: Root) -> dict[str | None, _IdsByPattern]:
    by_language: dict[str | None, _IdsByPattern] = {}
    for pattern, names in _group_ids_by_pattern(root, ".apf.xml").items():
        relative_parts = pattern.directory.relative_to(root.directory).parts
        # The root may itself lie inside LANGUAGE/GENRE/PASS; higher directories are ignored.
        root_parts = root.directory.parts[-max(1, 3 - len(relative_parts)) :]
        directory = _find_innermost_directory(
            relative_parts if root.lang else root_parts + relative_parts, _LANGUAGES
        )
        by_language.setdefault(_LANGUAGES[directory] if directory else root.lang, {})[pattern] = names
    if not by_language:
        raise InputError(f"{root.directory}: no ACE documents (*.apf.xml) in this directory or below it")
    return by_language


def _find_innermost_directory(directories: tuple[str, ...], names: Container[str]) -> str | None:
    return next(
        (directory.lower() for directory in reversed(directories) if directory.lower() in names), None
    )


def _select_annotation_pass(
    annotations: _IdsByPattern, sources: _IdsByPattern, lang: str | None, root: Root
) -> Iterator[AceFile]:
    passes = _ENGLISH_PASSES if lang in ("en", None) else _OTHER_PASSES
    pass_by_pattern = {
        pattern: _find_innermost_directory(pattern.directory.relative_to(root.directory.parent).parts, passes)
        for pattern in annotations
    }
    best_pass = next((name for name in passes if name in pass_by_pattern.values()), None)
    if lang and best_pass not in (None, passes[0]):
        warn_once(
            logger, f"{root.directory}: no {passes[0]} directory for {lang!r}; reading the pass {best_pass}"
        )
    for pattern, names in annotations.items():
        if pass_by_pattern[pattern] in (best_pass, None):
            yield from _pair_with_sources(pattern, names, sources, lang)


def _pair_with_sources(
    apf: _FilePattern, names: set[str], sources: _IdsByPattern, lang: str | None
) -> Iterator[AceFile]:
    """Yield each annotation file with the nearest source file of the same name."""

    def get_distance(sgm: _FilePattern) -> tuple[int, int]:
        return -len(os.path.commonpath([apf.directory, sgm.directory])), len(sgm.directory.parts)

    sibling_pattern = _FilePattern(apf.directory, ".sgm")
    source_patterns = (
        [sibling_pattern]
        if names <= sources.get(sibling_pattern, set())
        else sorted(sources, key=get_distance)
    )
    for name in sorted(names):
        sgm = next((sgm for sgm in source_patterns if name in sources[sgm]), None)
        if sgm is None:
            raise InputError(
                f"{apf.get_path(name)}: its source text, the .sgm file of the same name, is missing"
            )
        yield AceFile(name, apf, sgm, lang)
