"""The indexer of dependency trees, and the base class of indexers that cover only some languages."""

from allennlp.data import Token, TokenIndexer, Vocabulary
from allennlp.data.token_indexers.token_indexer import IndexedTokenList

from crossree_allennlp.data.words import Word
from crossree_allennlp.documents import Document
from crossree_allennlp.documents.universal import get_tag_id


class LanguageIndexer(TokenIndexer):
    """An indexer with a pretrained vocabulary, which covers only some languages or some of their words."""

    def count_vocab_items(self, token: Token, counter: dict[str, dict[str, int]]) -> None:
        pass

    def validate_document(self, document: Document) -> None:
        """Raise `InputError`, with the file and line, for a document that cannot be indexed."""

    def report_coverage(self, name: str) -> None:
        """Log the coverage of what was indexed since the last report. `name` describes that data."""
        raise NotImplementedError


@TokenIndexer.register("syntax")
class SyntaxIndexer(TokenIndexer):
    """Indexes each word's UPOS tag, relation and head. A reader with this indexer requires trees."""

    def count_vocab_items(self, token: Token, counter: dict[str, dict[str, int]]) -> None:
        pass

    def tokens_to_indices(self, tokens: list[Word], vocabulary: Vocabulary) -> IndexedTokenList:
        return {
            "upos": [get_tag_id("upos", word.pos_ or "") for word in tokens],
            "deprels": [get_tag_id("deprels", word.dep_ or "") for word in tokens],
            "heads": [word.head for word in tokens],
        }

    def get_empty_token_list(self) -> IndexedTokenList:
        return {"upos": [], "deprels": [], "heads": []}
