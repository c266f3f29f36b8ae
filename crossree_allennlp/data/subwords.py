"""The `word_pieces` indexer, and the collation of its output."""

import logging
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np
import torch
from allennlp.common.checks import ConfigurationError
from allennlp.data import Token, TokenIndexer, Vocabulary
from allennlp.data.token_indexers.token_indexer import IndexedTokenList
from tokenizers import Tokenizer
from torch import Tensor

from crossree_allennlp.data.indexers import LanguageIndexer
from crossree_allennlp.data.layout import Packing
from crossree_allennlp.data.running_text import UNSPACED_CHARACTER, build_running_text
from crossree_allennlp.utils.pretrained import PretrainedEncoder

logger = logging.getLogger(__name__)

# SentencePiece and byte-level tokenizers put a space before each word, often as a subword of its own.
_SPACE_SUBWORDS = ("▁", "Ġ")
_MAX_UNKNOWN_FRACTION = 0.1
MEMBER_PREFIX = "member_"

# The subword ids of a segment, and the range of them that each word overlaps.
type _Tokenization = tuple[list[int], list[range]]


class SubwordBatch(NamedTuple):
    """The encoder windows of a batch, and the links between their subwords and the batch's words."""

    input_ids: Tensor  # `(windows, max_length)`
    packing: Packing
    subword_indices: Tensor  # of each link, among the packed subwords
    word_indices: Tensor  # of each link, in the flattened padded batch of words
    cache_keys: tuple[bytes, ...]  # of each window

    @classmethod
    def collate(cls, segments: Sequence[IndexedTokenList], max_word_count: int) -> SubwordBatch:
        ids, lengths, subwords, words = (
            np.fromiter(chain.from_iterable(segment[key] for segment in segments), np.int64)
            for key in ("input_ids", "window_lengths", "subword_indices", "word_ids")
        )
        packing = Packing.from_lengths(lengths)
        segment_indices = np.repeat(
            np.arange(len(segments)), [len(segment["word_ids"]) for segment in segments]
        )
        offsets = np.cumsum([0, *(len(segment["input_ids"]) for segment in segments)])
        return cls(
            packing.pad(torch.from_numpy(ids)),
            packing,
            torch.from_numpy(subwords + offsets[segment_indices]),
            torch.from_numpy(words - 1 + max_word_count * segment_indices),
            tuple(ids[start:stop].tobytes() for start, stop in pairwise([0, *lengths.cumsum().tolist()])),
        )

    @classmethod
    def from_padded(cls, tensors: dict[str, Tensor], max_word_count: int) -> SubwordBatch:
        """Collate the tensors of AllenNLP's own `TextField`. This reads from the device."""
        segments = []
        for values in zip(*(tensor.tolist() for tensor in tensors.values()), strict=True):
            padded = dict(zip(tensors, values, strict=True))
            word_ids = list(filter(None, padded["word_ids"]))
            segments.append(
                {
                    "input_ids": padded["input_ids"][: sum(padded["window_lengths"])],
                    "window_lengths": list(filter(None, padded["window_lengths"])),
                    "subword_indices": padded["subword_indices"][: len(word_ids)],
                    "word_ids": word_ids,
                }
            )
        return cls.collate(segments, max_word_count)


class _Template(NamedTuple):
    tokenizer: Tokenizer
    prefix: list[int]
    suffix: list[int]
    unknown_id: int
    window_size: int


def get_indexer_name(member: int) -> str:
    """Return the name of the reader's indexer for the encoder with this index in an ensemble."""
    return f"{MEMBER_PREFIX}{member}" if member else "words"


@TokenIndexer.register("word_pieces")
class WordPieceIndexer(LanguageIndexer):
    """Tokenizes words into an encoder's subwords, for the `pooled_transformer` embedder.

    A segment that exceeds the window is read in windows that overlap by half, and each subword is taken from
    the window in which it is most central.

    Args:
        model_name: A Hugging Face name or a directory.
        max_length: The maximum window, special tokens included; by default the encoder's.
        tokenization: `running_text` tokenizes the normalized text once and maps words to subwords by offset.
            `words` tokenizes each word alone, as it is written.
        member: That of its `pooled_transformer`. Above 0, the indexer's name is `member_N`.
        serialization_dir: Supplied by AllenNLP.
    """

    def __init__(
        self,
        model_name: str,
        max_length: int | None = None,
        tokenization: str = "running_text",
        serialization_dir: str | None = None,
        member: int = 0,
    ) -> None:
        super().__init__()
        self.member = member
        if tokenization not in ("running_text", "words"):
            raise ConfigurationError(f"tokenization must be running_text or words, got {tokenization!r}")
        self._tokenize = self._tokenize_words if tokenization == "words" else self._tokenize_running_text
        self._encoder = PretrainedEncoder(model_name, serialization_dir, member)
        self._max_length = max_length
        # The subwords since the last report, by language and by whether they are unknown.
        self.subword_counts: Counter[tuple[str | None, bool]] = Counter()
        if self._encoder.is_archived:  # the unpacked archive is deleted once it is loaded
            _ = self._template

    @cached_property
    def _template(self) -> _Template:
        config, (tokenizer, special_ids) = self._encoder.load_config(), self._encoder.load_tokenizer()
        tokenizer.no_truncation()
        tokenizer.no_padding()
        tokenizer.encode_special_tokens = True  # "[SEP]" in a user's text is text
        probe = tokenizer.encode("a")
        content = [index for index, sequence in enumerate(probe.sequence_ids) if sequence is not None]
        prefix, suffix = probe.ids[: content[0]], probe.ids[content[-1] + 1 :]
        # RoBERTa's positions, among others, start after the padding index.
        positions = getattr(config, "max_position_embeddings", 512) - (
            0 if config.model_type == "bert" else 2
        )
        window_size = min(positions, self._max_length or positions) - len(prefix) - len(suffix)
        return _Template(tokenizer, prefix, suffix, special_ids.get("unk_token", -1), window_size)

    def _tokenize_running_text(self, words: list[Token]) -> _Tokenization:
        text, spans = build_running_text(words)
        encoding = self._template.tokenizer.encode(text, add_special_tokens=False)
        if not (ids := encoding.ids):
            return [max(self._template.unknown_id, 0)], [range(1)] * len(words)
        starts, ends = zip(*encoding.offsets, strict=True)
        # A word without a subword, such as an invisible character, takes its neighbour's.
        last_index = len(ids) - 1
        return ids, [
            range(first := bisect_right(ends, start, 0, last_index), bisect_left(starts, end, first + 1))
            for start, end in spans
        ]

    def _tokenize_words(self, words: list[Token]) -> _Tokenization:
        forms = [word.text for word in words]
        encoding = self._template.tokenizer.encode(forms, is_pretokenized=True, add_special_tokens=False)
        ids_by_word: list[list[int]] = [[] for _ in words]
        for subword_id, subword, index in zip(encoding.ids, encoding.tokens, encoding.word_ids, strict=True):
            assert index is not None
            if not (subword in _SPACE_SUBWORDS and UNSPACED_CHARACTER.match(forms[index])):
                ids_by_word[index].append(subword_id)
        ids: list[int] = []
        ranges = []
        for word_ids in ids_by_word:
            start = len(ids)
            ids += word_ids or [max(self._template.unknown_id, 0)]
            ranges.append(range(start, len(ids)))
        return ids, ranges

    def tokens_to_indices(self, tokens: list[Token], vocabulary: Vocabulary) -> IndexedTokenList:
        """`subword_indices` (into `input_ids`) and `word_ids` (from 1) link each word to its subwords."""
        if not tokens:
            return self.get_empty_token_list()
        template, (ids, ranges) = self._template, self._tokenize(tokens)
        lang = getattr(tokens[0], "lang", None)
        self.subword_counts[lang, True] += (unknown_count := ids.count(template.unknown_id))
        self.subword_counts[lang, False] += len(ids) - unknown_count

        input_ids: list[int] = []
        positions: list[int] = []
        window_lengths = []
        for window, central in iter_windows(len(ids), template.window_size):
            shift = len(input_ids) + len(template.prefix) - window.start
            positions += range(central.start + shift, central.stop + shift)
            input_ids += template.prefix + ids[window.start : window.stop] + template.suffix
            window_lengths.append(len(template.prefix) + len(window) + len(template.suffix))
        return {
            "mask": [True] * len(tokens),
            "input_ids": input_ids,
            "window_lengths": window_lengths,
            "subword_indices": [positions[index] for indices in ranges for index in indices],
            "word_ids": [word_id for word_id, indices in enumerate(ranges, 1) for _ in indices],
        }

    def get_empty_token_list(self) -> IndexedTokenList:
        return {key: [] for key in ("mask", "input_ids", "window_lengths", "subword_indices", "word_ids")}

    def report_coverage(self, name: str) -> None:
        counts, self.subword_counts = self.subword_counts, Counter()
        for lang in dict.fromkeys(lang for lang, _ in counts):
            count = counts[lang, True] + counts[lang, False]
            if counts[lang, True] > max(_MAX_UNKNOWN_FRACTION * count, 2):
                logger.warning(
                    "%s: %.0f%% of the subwords%s are unknown to the encoder, so its results there are "
                    "unreliable; train with a CROSSREE_ENCODER that covers the language",
                    name,
                    100 * counts[lang, True] / count,
                    f" in {lang!r}" if lang else "",
                )


def validate_member_names(indexers: Mapping[str, TokenIndexer]) -> None:
    """In an archive, an indexer with the wrong `member` would load another encoder's tokenizer."""
    for name, indexer in indexers.items():
        if not isinstance(indexer, WordPieceIndexer):
            continue
        is_member = indexer.member != 0 or name.startswith(MEMBER_PREFIX)
        if is_member and name != get_indexer_name(indexer.member):
            raise ConfigurationError(
                f"the indexer {name!r} has member {indexer.member}; "
                f"the indexer of an ensemble's member N must have member N and the name {MEMBER_PREFIX}N"
            )


def iter_windows(length: int, size: int) -> Iterator[tuple[range, range]]:
    """Yield each window and its central part. The central parts tile `range(length)`."""
    starts = [*range(0, length - size, max(size // 2, 1)), max(length - size, 0)]
    boundaries = [0, *((left + size + right) // 2 for left, right in pairwise(starts)), length]
    for start, central in zip(starts, pairwise(boundaries), strict=True):
        yield range(start, min(start + size, length)), range(*central)
