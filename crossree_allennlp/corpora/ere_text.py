"""The text of an ERE source file, whose offsets count the tags too."""

import re
from itertools import accumulate, compress

from crossree_allennlp.corpora.markup import CleanText
from crossree_allennlp.documents import Span

# A forum's text can hold a bare `<`, and its file can end in the middle of the last tag.
_TAG = re.compile(
    r'<([/?]?)([A-Za-z]\w*+)(?=\s*+/?>|\s++[\w:-]++\s*+=)(?:="[^"<]*"|[^<>])*+>'
    r"|<!(?:--|DOCTYPE)[^<>]*>|</[A-Za-z]+\s*\Z"
)
_AUTHOR = re.compile(r"""\s(?:orig_)?author\s*=\s*(["'])(.*?)\1""", re.IGNORECASE | re.DOTALL)
_INLINE_TAGS = {"a", "b", "em", "i", "img", "span", "strong", "u"}


class EreText(CleanText):
    """An ERE source without its tags. Author names are annotated, so each becomes a paragraph.

    Args:
        source: The content of the source file.
        part: The annotated span of `source`, or None for all of it.
        quotes: Whether to retain the content of `<quote>` elements.
        unwrap: Whether to delete single line breaks.
    """

    def __init__(self, source: str, part: Span | None, quotes: bool, unwrap: bool) -> None:
        is_visible = [True] * len(source)
        breaks: list[int] = []

        def hide_range(start: int, end: int) -> None:
            is_visible[start:end] = [False] * len(is_visible[start:end])

        open_quotes: list[int] = []
        for tag in _TAG.finditer(source):
            name = (tag[2] or "").lower()
            if author := _AUTHOR.search(source, *tag.span()):
                hide_range(tag.start(), author.start(2))
                hide_range(author.end(2), tag.end())
            else:
                hide_range(*tag.span())
            if name not in _INLINE_TAGS:
                breaks += tag.span()
            if name == "quote" and not quotes and not tag[0].endswith("/>"):
                if not tag[1]:
                    open_quotes.append(tag.start())
                elif open_quotes:
                    hide_range(open_quotes.pop(), tag.end())
        if part:
            hide_range(0, part[0])
            hide_range(part[1], len(source))
        visible_offsets = list(accumulate(is_visible, initial=0))
        visible_text = "".join(compress(source, is_visible))
        super().__init__(visible_text, (visible_offsets[offset] for offset in breaks), unwrap)
        # The corpus's offsets refer to `source`, not to `visible_text`.
        self.raw_text = source
        self._offsets = [self._offsets[offset] for offset in visible_offsets]
