"""The `trees` predictor: documents in, the same documents out with the parser's trees."""

from collections.abc import Collection, Iterable, Iterator
from itertools import tee
from typing import Any

from allennlp.predictors import Predictor

from crossree_allennlp.annotators import RuleAnnotator
from crossree_allennlp.documents import Document
from crossree_allennlp.inference.predictor import DocumentPredictor


@Predictor.register("trees")
class TreePredictor(DocumentPredictor):
    """Replaces any trees that the documents have. Text without sentences is tokenized by rule."""

    def predict_documents(
        self,
        documents: Iterable[Document],
        name: str = "input",
        batch_size: int | None = None,
        keep: Collection[str] = (),
    ) -> Iterator[Document]:
        """Entities, relations and events stay, whether or not they are in `keep`."""
        return self._parse_documents(RuleAnnotator().annotate(documents, trees=False), False, batch_size)

    def evaluate(self, data_path: Any, batch_size: int | None = None) -> Iterator[Document]:
        return self._parse_documents(self._dataset_reader.read_treebank(data_path), True, batch_size)

    def _parse_documents(
        self, documents: Iterable[Document], is_labelled: bool, batch_size: int | None
    ) -> Iterator[Document]:
        to_parse, to_write = tee(documents)
        instances = self._dataset_reader.create_instances(to_parse, is_labelled)
        trees = (
            {column: output[column] for column in ("upos", "heads", "deprels")}
            for _, output in self._iter_outputs(instances, batch_size)
        )
        for document in to_write:
            sentences = [
                sentence.model_copy(update=next(trees)) if sentence.tokens else sentence
                for sentence in document.sentences or []
            ]
            yield document.replace(sentences=sentences)
