"""Running text, its subwords and their windows."""

import logging
import unicodedata
from functools import cache

import pytest
import transformers
from allennlp.data import Token, Vocabulary
from hypothesis import given, settings
from hypothesis import strategies as st

from crossree_allennlp.data import DocumentReader, ScoringLoader, WordPieceIndexer, get_example
from crossree_allennlp.data.running_text import build_running_text
from crossree_allennlp.data.subwords import iter_windows
from crossree_allennlp.data.words import Word
from crossree_allennlp.documents import Document
from tests.running import save
from tests.tiny_encoder import build_architecture

ORDINARY = {
    "en": "Orr's ex-mayor (aged 61) paid $3,400.50 in the U.S., didn't she?",
    "es": "¿Llegó la niña a Logroño, «por fin»?",
    "ko": "기자는 어제 부산에서 열린 회의를 취재했다.",
    "vi": "Người dân đã rời khỏi thị trấn Quảng Yên.",
    "ar": "غادر الوزير المدينة، ثم عاد.",
    "zh": "记者昨天到了北京，见了3位市长（含Orr）。",
    "th": "ผู้นำเดินทางถึงเมือง",
    "hi": "मंत्री कल दिल्ली पहुँचे।",
}
# WordPiece, Unigram with Metaspace, and byte-level BPE.
ARCHITECTURES = ["bert", "xlm-roberta", "roberta"]


@pytest.fixture(scope="module")
def get_encoder(tmp_path_factory):
    texts = list(ORDINARY.values()) * 2
    return cache(lambda name: str(build_architecture(name, tmp_path_factory.mktemp(name), texts, 512)))


@pytest.fixture(scope="module")
def get_tokenizer(get_encoder):
    return cache(
        lambda name: transformers.AutoTokenizer.from_pretrained(get_encoder(name), add_prefix_space=True)
    )


@pytest.fixture(scope="module")
def get_indexer(get_encoder):
    return cache(lambda name, **options: WordPieceIndexer(get_encoder(name), **options))


def read_words(text, lang):
    (instance,) = DocumentReader("entities").create_unlabelled_instances(
        [Document(text=text, lang=lang)], "text"
    )
    return instance["tokens"].tokens, get_example(instance).segment.tokens


def index_words(indexer, words):
    return indexer.tokens_to_indices(words, Vocabulary())


@pytest.mark.parametrize("name", ARCHITECTURES)
# Korean particles are tokens of their own, so the subword that spans a noun and its particle is split.
@pytest.mark.parametrize("lang", sorted(ORDINARY.keys() - {"ko"}))
def test_ordinary_text_gets_the_tokenizers_ids(name, lang, get_indexer, get_tokenizer):
    words, _ = read_words(ORDINARY[lang], lang)
    assert index_words(get_indexer(name), words)["input_ids"] == get_tokenizer(name)(ORDINARY[lang]).input_ids


@pytest.mark.parametrize("name", ARCHITECTURES)
@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("ko", unicodedata.normalize("NFD", ORDINARY["ko"])),
        ("vi", unicodedata.normalize("NFD", ORDINARY["vi"])),
        ("ar", "ﻏﺎﺩﺭ ﺍﻟﻮﺯﻳﺮ ﺍﻟﻤﺪﻳﻨﺔ، ﺛﻢ ﻋﺎﺩ."),
        ("ar", "غَادَرَ الْوَزِيرُ الْمَدِينَةَ، ثُمَّ عَادَ."),
        ("ar", "غـــادر الوزيـر المدينة، ثم عاد."),
        ("es", "¿Llegó ｌａ niña ａ Ｌｏｇｒｏño, «ｐｏｒ ｆｉｎ»?"),
        ("es", "\ufeff¿Llegó la \u200e niña a Logroño,\u00a0«por ﬁn»?"),
    ],
    ids=["NFD ko", "NFD vi", "presentation forms", "vowel marks", "tatweel", "full-width", "invisible"],
)
def test_unicode_forms_are_indexed_as_the_ordinary_text(name, lang, text, get_indexer):
    (words, spans), (ordinary_words, _) = read_words(text, lang), read_words(ORDINARY[lang], lang)
    assert text != ORDINARY[lang]
    actual, expected = (index_words(get_indexer(name), tokens) for tokens in (words, ordinary_words))
    assert actual == expected
    assert [text[start:end] for start, end in spans] == [word.text for word in words]
    assert spans[-1][1] == len(text)


@pytest.mark.parametrize("name", ARCHITECTURES)
@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(
    forms=st.lists(
        st.tuples(
            st.booleans(),
            st.sampled_from(["paid", "the"]) | st.text("aé3.,'北京，غ기ሀ😀", min_size=1, max_size=4),
        ),
        min_size=1,
        max_size=8,
    )
)
def test_each_word_is_linked_to_the_subwords_that_overlap_it(name, get_indexer, get_tokenizer, forms):
    words, end = [], 0
    for has_space, form in forms:
        words.append(Word(form, (end + has_space, end := end + has_space + len(form))))
    text, spans = build_running_text(words)
    assert [text[start:end] for start, end in spans] == [form for _, form in forms]
    encoding = get_tokenizer(name)(text, return_offsets_mapping=True)
    expected = [
        (word_id, index)
        for word_id, (start, end) in enumerate(spans, 1)
        for index, (left, right) in enumerate(encoding.offset_mapping)
        if max(left, start) < min(right, end)
    ]
    actual = index_words(get_indexer(name), words)
    assert actual["input_ids"] == encoding.input_ids
    assert list(zip(actual["word_ids"], actual["subword_indices"], strict=True)) == expected


@pytest.mark.parametrize(
    ("text", "spans", "expected"),
    [
        ("وبغداد", [(0, 1), (1, 6)], "و بغداد"),
        ("北京 市长 Orr", [(0, 2), (3, 5), (6, 9)], "北京市长 Orr"),
        ("a,\n\n b", [(0, 1), (1, 2), (5, 6)], "a, b"),
        ("a \u200b b", [(0, 1), (2, 3), (4, 5)], "a b"),
        ("a \u200b,", [(0, 1), (2, 3), (3, 4)], "a ,"),
        ("a\u200bb", [(0, 1), (1, 2), (2, 3)], "a b"),
    ],
    ids=[
        "clitic",
        "unspaced script",
        "line break",
        "invisible word",
        "space before it",
        "invisible separator",
    ],
)
def test_spacing_of_the_running_text(text, spans, expected):
    assert build_running_text([Word(text[start:end], (start, end)) for start, end in spans])[0] == expected


@pytest.mark.parametrize("name", ARCHITECTURES)
@pytest.mark.parametrize("tokenization", ["running_text", "words"])
@pytest.mark.parametrize("forms", [["\u200b"], ["\u200b", "a", "\u200b"], ["[SEP]"]])
def test_invisible_words_and_special_tokens_are_ordinary_words(name, tokenization, forms, get_indexer):
    actual = index_words(get_indexer(name, tokenization=tokenization), list(map(Token, forms)))
    assert set(actual["word_ids"]) == set(range(1, len(forms) + 1))
    assert actual["input_ids"][-1] not in actual["input_ids"][:-1]


def test_separately_tokenized_words_of_unspaced_scripts_get_no_space(get_indexer, get_tokenizer):
    words = list(map(Token, ["a", "北京", "京", "。", ",", "น"]))
    actual = index_words(get_indexer("xlm-roberta", tokenization="words"), words)
    assert (
        "".join(get_tokenizer("xlm-roberta").convert_ids_to_tokens(actual["input_ids"]))
        == "<s>▁a北京京。▁,น</s>"
    )
    assert actual["word_ids"] == [1, 1, 2, 2, 3, 4, 5, 5, 6]
    actual = index_words(
        get_indexer("roberta", tokenization="words"), list(map(Token, ["the", "中", "，", "文"]))
    )
    assert get_tokenizer("roberta").decode(actual["input_ids"]) == "<s> the中，文</s>"


@pytest.mark.parametrize("size", [1, 2, 5, 8])
def test_central_ranges_tile_the_segment_inside_their_windows(size):
    for length in range(1, 40):
        windows = list(iter_windows(length, size))
        assert [index for _, central in windows for index in central] == list(range(length))
        assert all(set(central) <= set(window) and len(window) <= size for window, central in windows)


@pytest.mark.parametrize("name", ARCHITECTURES)
def test_windows_keep_each_words_subwords(name, get_indexer):
    words, _ = read_words(ORDINARY["en"], "en")
    whole, windowed = (index_words(get_indexer(name, max_length=length), words) for length in (None, 9))
    assert len(whole["window_lengths"]) == 1 < len(windowed["window_lengths"])
    assert set(windowed["window_lengths"]) == {9}
    assert windowed["word_ids"] == whole["word_ids"]
    actual, expected = (
        [entry["input_ids"][index] for index in entry["subword_indices"]] for entry in (windowed, whole)
    )
    assert actual == expected


@pytest.mark.parametrize("name", ["bert", "xlm-roberta"])
def test_a_large_unknown_fraction_is_reported_by_language(name, get_encoder, tmp_path, caplog):
    texts = [*[("en", ORDINARY["en"])] * 30, ("am", "ልጁ ወደ ትምህርት ቤት ሄደ")]
    path = save([Document(text=text, lang=lang, entities=[]) for lang, text in texts], tmp_path / "dev.jsonl")
    loader = ScoringLoader(DocumentReader("entities", {"words": WordPieceIndexer(get_encoder(name))}), path)
    with caplog.at_level(logging.WARNING):
        loader.index_with(Vocabulary())
    (message,) = (message for message in caplog.messages if "unknown to the encoder" in message)
    assert f"dev.jsonl: {100 if name == 'bert' else 50}% of the subwords in 'am'" in message
