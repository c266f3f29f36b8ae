"""Streams one split of a corpus that has no split of its own."""

import hashlib
from collections.abc import Iterable, Iterator

from crossree_allennlp.documents import Document

_SPLIT_BY_BUCKET = ("dev", *["train"] * 8, "test")


def select_split(documents: Iterable[Document], split: str) -> Iterator[Document]:
    """Yield the documents of `split`: about 80/10/10 by a hash of the id, or of the text if there is no id.

    A repeated text follows its first occurrence, so that no text is in two splits.
    """
    split_by_digest: dict[bytes, str] = {}
    for document in documents:
        text_digest = hashlib.sha256(document.text.encode()).digest()
        digest = text_digest if document.id is None else hashlib.sha256(str(document.id).encode()).digest()
        hashed_split = _SPLIT_BY_BUCKET[int.from_bytes(digest) % len(_SPLIT_BY_BUCKET)]
        if split_by_digest.setdefault(text_digest, hashed_split) == split:
            yield document
