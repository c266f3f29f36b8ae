"""Checks the spans of a document against the text that its annotation quotes."""

import logging

from crossree_allennlp.utils.errors import InputError

logger = logging.getLogger(__name__)

MISMATCHED = "spans that do not match the text that they quote, left out"


class MismatchCounter:
    """Counts the spans whose text differs from the text that their annotation quotes.

    Args:
        source_name: The name of the source text, for messages.
    """

    def __init__(self, source_name: object) -> None:
        self._source_name = source_name
        self._span_count = 0
        self._mismatch_count = 0
        self._first_error = ""

    def record_match(self) -> None:
        self._span_count += 1

    def record_mismatch(self, origin: str, quoted: str | None, actual: str) -> None:
        self._span_count += 1
        self._mismatch_count += 1
        if not self._first_error:
            cause = f"quotes {quoted[:80]!r}, but its offsets give {actual[:80]!r}" if quoted else None
            self._first_error = f"{origin}: {cause or 'a span is empty or outside the text'}"

    def finish(self) -> int:
        """Return the mismatch count. Warn if it exceeds 10% of the spans, and raise if it exceeds 50%."""
        message = (
            f"{self._first_error}; {self._mismatch_count} of {self._span_count} spans "
            f"do not match {self._source_name}"
        )
        # When most spans miss, the offsets count something else, and the rest match only by chance.
        if self._mismatch_count * 2 > self._span_count:
            raise InputError(f"{message}. Restore the files as they were annotated, or leave them out")
        if self._mismatch_count * 10 > self._span_count:
            logger.warning("%s, and are left out", message)
        return self._mismatch_count
