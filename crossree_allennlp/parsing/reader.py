"""The `treebank` reader: sentences with their trees, for training and scoring a parser."""

import logging
import random
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from pathlib import Path
from typing import Any

from allennlp.common.checks import ConfigurationError
from allennlp.data import DatasetReader, Instance, TokenIndexer

from crossree_allennlp.corpora.files import find_files_below
from crossree_allennlp.corpora.releases import SAMPLES
from crossree_allennlp.data.fields import WordsField
from crossree_allennlp.data.indexers import SyntaxIndexer
from crossree_allennlp.data.words import create_words
from crossree_allennlp.documents import Document, Sentence, read_documents
from crossree_allennlp.documents.universal import find_non_universal_tags
from crossree_allennlp.formats.treebank import read_conllu
from crossree_allennlp.parsing.decoding import MAX_SENTENCE_LENGTH
from crossree_allennlp.tasks import Segment
from crossree_allennlp.utils.errors import InputError
from crossree_allennlp.utils.warnings import warn_once

logger = logging.getLogger(__name__)


@DatasetReader.register("treebank")
class TreebankReader(DatasetReader):
    """A data path is a `.conllu` file, a directory of them, a document file, or a list of these.

    It may also be an object with such a path as `corpus` (by default the sample) and a `split`: `dev` is a
    seeded `dev_share` of each file's sentences, and `train` the rest. Files of equal length hold out the same
    positions, so a parallel treebank's dev sentences are not trained on in translation.
    """

    def __init__(
        self, token_indexers: dict[str, TokenIndexer], dev_share: float = 0.05, seed: int = 0
    ) -> None:
        # The data is not sharded: each worker scores the whole dev set.
        super().__init__(manual_distributed_sharding=True)
        if not 0 < dev_share < 1:
            raise ConfigurationError(f"dev_share must be in (0, 1), got {dev_share}")
        self._token_indexers = token_indexers
        self._dev_share = dev_share
        self._seed = seed

    def read_documents(self, data_path: Any) -> Iterator[Document]:
        if not isinstance(data_path, Mapping):
            for file in _list_files(data_path):
                yield from _read_file(file)
            return
        if data_path.keys() - {"corpus", "split"} or data_path.get("split") not in ("train", "dev"):
            raise InputError(f"{dict(data_path)}: a treebank's path has a corpus, and the split train or dev")
        for file in _list_files(data_path.get("corpus") or SAMPLES):
            yield from self._select_split(list(_read_file(file)), data_path["split"] == "dev")

    def _select_split(self, documents: list[Document], dev: bool) -> Iterator[Document]:
        size = sum(len(document.sentences or []) for document in documents)
        dev_size = max(1, round(self._dev_share * size)) if size > 1 else 0
        held_out = set(random.Random(self._seed).sample(range(size), dev_size))
        indices = count()
        for document in documents:
            if selected := [item for item in document.sentences or [] if (next(indices) in held_out) == dev]:
                yield document.replace(sentences=selected)

    def read_treebank(self, data_path: Any) -> Iterator[Document]:
        """Yield `read_documents`, checked to have Universal Dependencies trees throughout."""
        is_empty = True
        for document in self.read_documents(data_path):
            if document.sentences is None or any(s.tokens and not s.has_tree for s in document.sentences):
                raise InputError(
                    f"{document.source_location}: has a sentence without a tag, head and relation per word"
                )
            if unknown := sorted(set(find_non_universal_tags(document))):
                raise InputError(
                    f"{document.source_location}: has tags outside Universal Dependencies v2: "
                    + ", ".join(unknown)
                )
            is_empty = is_empty and not any(sentence.tokens for sentence in document.sentences)
            yield document
        if is_empty:
            name = dict(data_path) if isinstance(data_path, Mapping) else data_path
            raise InputError(f"{name}: no sentences")

    def _read(self, file_path: Any) -> Iterator[Instance]:
        return self.create_instances(self.read_treebank(file_path), is_labelled=True)

    def create_instances(self, documents: Iterable[Document], is_labelled: bool) -> Iterator[Instance]:
        """Yield one instance for each sentence that has tokens."""
        for document in documents:
            for sentence in document.sentences or []:
                if sentence.tokens:
                    yield self._create_instance(document, sentence, is_labelled)

    def _create_instance(self, document: Document, sentence: Sentence, is_labelled: bool) -> Instance:
        if len(sentence.tokens) > MAX_SENTENCE_LENGTH:
            raise InputError(
                f"{document.source_location}: the parser's limit is {MAX_SENTENCE_LENGTH} tokens, "
                f"and a sentence has {len(sentence.tokens)}; divide it"
            )
        words = create_words(document, Segment.from_sentence(sentence))
        fields = {"tokens": WordsField(words, self._token_indexers)}
        if is_labelled:
            fields["tree"] = WordsField(words, {"syntax": SyntaxIndexer()})
        return Instance(fields)


def _list_files(data_path: Any) -> list[Path]:
    if isinstance(data_path, list):
        return [file for path in data_path for file in _list_files(path)]
    path = Path(data_path).expanduser()
    return list(find_files_below(path, ".conllu")) if path.is_dir() else [path]


def _read_file(file: Path) -> Iterator[Document]:
    if file.is_file() and not file.stat().st_size:  # among several files, nothing else would show it
        warn_once(logger, f"{file}: is empty")
    return read_conllu(file, Counter()) if file.suffix.lower() == ".conllu" else read_documents(file)
