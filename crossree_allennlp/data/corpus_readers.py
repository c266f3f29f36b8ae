"""The readers of the LDC corpora: `ace`, `ere` and `aida`."""

from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, ClassVar

from allennlp.data import DatasetReader

from crossree_allennlp.corpora.releases import RELEASES, SAMPLES
from crossree_allennlp.corpora.splits import split_ids
from crossree_allennlp.data.document_reader import DocumentReader, log_counts
from crossree_allennlp.documents import Document
from crossree_allennlp.utils.errors import InputError


class CorpusReader(DocumentReader):
    """Reads an LDC corpus as unpacked. Also takes the parameters of `documents`.

    A data path is a document file, a directory of the corpus (read whole), or an object with any of the keys
    `corpus` (directories joined with ":"; by default the sample), `lang`, `split`, `splits` (a directory
    of id lists) and `format` (`ace`, `ere` or `aida`; by default the reader's own).
    A `DOCID.conllu` beside a document's source gives its sentences and trees.

    Args:
        spans: `head` or `extent`: which span of an entity mention is read.
        subtypes: Whether labels include their subtypes.
        values_and_times: Whether values and time expressions are read as entities.
    """

    format: ClassVar[str]

    def __init__(
        self, spans: str = "head", subtypes: bool = True, values_and_times: bool = True, **kwargs: Any
    ) -> None:
        super().__init__(**kwargs)
        self._options = {"spans": spans, "subtypes": subtypes, "values_and_times": values_and_times}

    def describe_path(self, data_path: Any) -> str:
        if not isinstance(data_path, Mapping):
            return super().describe_path(data_path)
        parts = [data_path.get("corpus") or "the sample", data_path.get("lang"), data_path.get("split")]
        return " ".join(filter(None, parts))

    def _read_corpus(self, data_path: Any) -> Iterator[Document]:
        if not isinstance(data_path, Mapping):
            if not Path(data_path).is_dir():
                yield from super()._read_corpus(data_path)
                return
            data_path = {"corpus": str(data_path)}
        if unknown := data_path.keys() - {"corpus", "format", "lang", "split", "splits"}:
            raise InputError(f"{data_path}: unknown keys in a data path: {', '.join(sorted(unknown))}")
        name = data_path.get("format", self.format)
        if name not in RELEASES:
            raise InputError(f"{data_path}: the format must be one of {', '.join(RELEASES)}")

        files = RELEASES[name].find(data_path.get("corpus") or str(SAMPLES / name), data_path.get("lang"))
        ids = list(files)
        if split := data_path.get("split"):
            ids = split_ids(ids, data_path.get("lang", ""), split, data_path.get("splits"))
        drop_counts: Counter[str] = Counter()
        for document_id in ids:
            yield RELEASES[name].read_with_trees(files[document_id], drop_counts, **self._options)
        log_counts(f"{self.describe_path(data_path)}: left out or merged in reading", drop_counts)


@DatasetReader.register("ace")
class AceReader(CorpusReader):
    """Reads ACE 2005."""

    format = "ace"


@DatasetReader.register("ere")
class EreReader(CorpusReader):
    """Reads Light and Rich ERE."""

    format = "ere"


@DatasetReader.register("aida")
class AidaReader(CorpusReader):
    """Reads AIDA."""

    format = "aida"
