"""The fixed inventories of Universal Dependencies v2. Number 0 is padding, and any tag outside them."""

from collections.abc import Iterator

from crossree_allennlp.documents.schema import Document

UPOS = "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X"
DEPRELS = (
    "acl advcl advmod amod appos aux case cc ccomp clf compound conj cop csubj dep det discourse dislocated "
    "expl fixed flat goeswith iobj list mark nmod nsubj nummod obj obl orphan parataxis punct reparandum "
    "root vocative xcomp"
)
INVENTORIES = {
    column: {tag: tag_id for tag_id, tag in enumerate(tags.lower().split(), 1)}
    for column, tags in (("upos", UPOS), ("deprels", DEPRELS))
}


def get_tag_id(column: str, tag: str) -> int:
    """Ignores letter case, and a relation's subtype (`nmod:poss`)."""
    return INVENTORIES[column].get(tag.partition(":")[0].strip().lower(), 0)


def find_non_universal_tags(document: Document) -> Iterator[str]:
    """The document's tags and relations that are not universal ones."""
    for sentence in document.sentences or []:
        for column in INVENTORIES:
            yield from (tag for tag in getattr(sentence, column) or [] if not get_tag_id(column, tag))
