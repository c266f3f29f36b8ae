"""The LDC corpora, behind one interface."""

from collections import Counter
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from crossree_allennlp.corpora.ace import AceFile, find_ace_files, read_ace_document
from crossree_allennlp.corpora.aida import read_aida_document
from crossree_allennlp.corpora.aida_layout import AidaFile, find_aida_files
from crossree_allennlp.corpora.conllu_files import FileRange, read_sentences
from crossree_allennlp.corpora.ere import read_ere_document
from crossree_allennlp.corpora.ere_layout import EreFile, find_ere_files
from crossree_allennlp.corpora.files import find_sibling
from crossree_allennlp.corpora.words import place_sentences
from crossree_allennlp.documents import Document
from crossree_allennlp.utils.errors import InputError, translate_read_errors

#: Holds an invented sample of each release, in a directory of its name.
SAMPLES = Path(__file__).parent.parent / "sample"


# Each has an `id`, a `lang`, the `source` file with its text, and the `name` by which split lists refer to
# it, which a text may share with its translation.
type ReleaseFile = AceFile | EreFile | AidaFile


class PublishedCounts(NamedTuple):
    """LDC's count of a whole `release`, before any mention is merged. `kind` is a document's `ere` key."""

    release: str
    lang: str
    totals: dict[str, int]
    kind: str | None = None


class Release(NamedTuple):
    """`find(paths, lang)` lists the documents by id, and `read(file, drop_counts, **options)` reads one.

    Every `read` takes the options `spans`, `subtypes` and `values_and_times`.
    """

    find: Callable[[str, str | None], Mapping[str, ReleaseFile]]
    read: Callable[..., Document]
    published: tuple[PublishedCounts, ...] = ()

    def read_with_trees(self, file: ReleaseFile, drop_counts: Counter[str], **options: Any) -> Document:
        """An `ID.conllu` beside the source gives the sentences, in place of any that the source has."""
        document = self.read(file, drop_counts, **options)
        trees = find_sibling(file.source, file.name, "conllu")
        if not trees:
            return document
        with translate_read_errors(trees):
            sentences = read_sentences(FileRange(trees, 0, trees.stat().st_size))
        if not sentences:
            raise InputError(f"{trees}: has no sentences")
        return document.replace(sentences=place_sentences(document, sentences, trees=True, tool=str(trees)))


def _build_ace_counts(lang: str, *totals: int) -> PublishedCounts:
    items = "documents", "entities", "relations", "events", "arguments"
    return PublishedCounts("LDC2006T06", lang, dict(zip(items, totals, strict=True)))


RELEASES = {
    "ace": Release(
        find_ace_files,
        read_ace_document,
        (
            _build_ace_counts("en", 599, 61321, 8738, 5349, 9793),
            _build_ace_counts("zh", 633, 40224, 9317, 3333, 8032),
            _build_ace_counts("ar", 403, 35278, 4731, 2270, 4975),
        ),
    ),
    "ere": Release(
        find_ere_files,
        read_ere_document,
        # Entities are mentions and fillers. LDC counts neither relation mentions nor Light ERE's dates.
        (
            PublishedCounts(
                "LDC2023T04", "en", {"documents": 288, "entities": 34606 + 2324, "events": 5763}, "rich"
            ),
            PublishedCounts("LDC2023T04", "en", {"documents": 902, "events": 4066}, "light"),
            PublishedCounts(
                "LDC2015E78 V1", "zh", {"documents": 172, "entities": 14227 + 630, "events": 1506}, "rich"
            ),
        ),
    ),
    "aida": Release(find_aida_files, read_aida_document),
}
