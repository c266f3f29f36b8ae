"""Matching of language codes. A document's own `lang` is never rewritten."""

import re
from collections.abc import Iterable

# Chinese regions imply a script, which selects other models and word vectors.
_TRADITIONAL_CHINESE_SUBTAGS = {"hant", "tw", "hk", "mo"}


def normalize_language_code(code: str) -> str:
    """Return the lower-case primary subtag of `code`: `ar` for `AR`, `zh` for `zh-CN` or `zh_CN`."""
    return _split_subtags(code)[0]


def find_language_key(code: str, keys: Iterable[str]) -> str | None:
    """Return the element of `keys` that best matches `code`, or None.

    Letter case and the separator are ignored. `pt-BR` matches `pt-BR`, or else `pt`, but never `pt-PT`.
    `pt` matches `pt`, or else the only key with that primary subtag.
    """
    key_by_subtags = {_split_subtags(key): key for key in keys}
    subtags = _split_subtags(code)
    candidates = [subtags[:length] for length in range(len(subtags), 0, -1)]
    if subtags[0] == "zh" and len(subtags) > 1:
        is_traditional = "hans" not in subtags and not _TRADITIONAL_CHINESE_SUBTAGS.isdisjoint(subtags)
        candidates.insert(-1, ("zh", "hant" if is_traditional else "hans"))
    variants = [key_subtags for key_subtags in key_by_subtags if key_subtags[:1] == subtags]
    if len(variants) == 1:
        candidates += variants
    return next((key_by_subtags[candidate] for candidate in candidates if candidate in key_by_subtags), None)


def _split_subtags(code: str) -> tuple[str, ...]:
    return tuple(re.split("[-_]", code.strip().lower()))
