import random
import subprocess
import sys
import unicodedata

import pytest

from crossree_allennlp.annotators import RuleAnnotator
from crossree_allennlp.segmentation.segmenter import split_sentences
from crossree_allennlp.utils.errors import InputError
from tests.annotators.helpers import annotated, document, words


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ana left. Bo came!", "Ana left . | Bo came !"),
        ('"Go." He went\nhome', '" Go . " | He went home'),
        ("Headline\r\n\r\nBody", "Headline | Body"),
        ("Dr. J. Orr paid $1,200.50 in the U.S. Army.", "Dr . J . Orr paid $ 1,200.50 in the U.S. Army ."),
        ("an ex-mayor, e.g. Bo, at orr.example", "an ex - mayor , e.g. Bo , at orr . example"),
        ("工人抗\n议了。”他们3天走了。", "工 人 抗 议 了 。 ” | 他 们 3 天 走 了 。"),
        ("هل اعتُقِلَ أمس؟ نعم.", "هل اعتُقِلَ أمس ؟ | نعم ."),
        ("ის მოვიდა. ის წავიდა.", "ის მოვიდა . | ის წავიდა ."),
        ("Sie kam. über Nacht", "Sie kam . über Nacht"),
        ("Noe\u0301 👨‍👩‍👧\u200b", "Noe\u0301 👨‍👩‍👧"),
    ],
)
def test_tokens_and_sentences(text, expected):
    result = annotated(RuleAnnotator(), document(text), trees=False)
    assert " | ".join(map(" ".join, words(result))) == expected


def test_chinese_words_join_only_chinese_characters():
    text = "😀总统访问了北京，见Orr。\n\n葛\U000e0100城"
    actual = [
        [
            " ".join(text[start:end] for start, end in sentence.tokens)
            for sentence in split_sentences(text, words)
        ]
        for words in (True, False)
    ]
    assert actual[0] == ["😀 总统 访问 了 北京 ， 见 Orr 。", "葛\U000e0100 城"]
    assert actual[1] == ["😀 总 统 访 问 了 北 京 ， 见 Orr 。", "葛\U000e0100 城"]


def test_no_visible_character_is_lost():
    rng = random.Random(0)
    for _ in range(200):
        text = "".join(rng.choices("aZ9 \n.!\"'。工ب😀<&_", k=30))
        result = annotated(RuleAnnotator(), document(text), trees=False)
        assert "".join(map("".join, words(result))) == "".join(text.split())


def test_text_without_punctuation_is_cut():
    result = annotated(RuleAnnotator(), document("word " * 1200), trees=False)
    assert list(map(len, words(result))) == [500, 500, 200]


def test_it_makes_no_trees():
    with pytest.raises(InputError, match="line 1, document d: needs trees"):
        annotated(RuleAnnotator(), document("Ana left."))


def split_words(text, lang=None):
    return [
        text[start:end] for sentence in split_sentences(text, True, lang) for start, end in sentence.tokens
    ]


@pytest.mark.parametrize(
    ("lang", "marked_text"),
    [
        ("en-US", "Gov. Tarn met Rep. Olin on Jan. 5 near Mt. Kale. |They argued."),
        ("en", "He left the U.S. |They stayed."),
        ("en", '"Stop!", he said. |"Go. |Now," she said.'),
        ("en", "Rebels shelled Arvin.[1] |The mayor fled.[2]"),
        ("en", "1. The port closed.\n|2. The ships left."),
        ("en", "Rebels shell Arvin, seven dead\n|Police said on Monday that rebels had shelled the town."),
        (
            "en",
            "Police said on Monday that the rebels who hold northern\nArvin had shelled it. |None died.",
        ),
        ("en", "They met in\nArvin on Monday, and talked until the evening."),
        ("DE", "Die Fähre sank am 3. Mai bei Dovik. |Er sagte: „Sie sank.“ |Es war 1990. |Alle lebten."),
        ("es", "Atacó la embajada de EE. UU. en Bogotá. |Luego huyó."),
        ("tr", "Kent M.Ö. 500 yılında kuruldu. |Sonra yıkıldı."),
        ("uk", "Війська атакували м. Довік дронами. |Загинули люди."),
        ("ru", "В 2014 г. отряд вошёл в г. Довик. |Бой был в 2015 г. |Он длился час."),
        ("ar", "زار د. سالم المدينة. |عاد أمس."),
        ("hi", "डॉ. वेल्म दिल्ली गए। |वे लौटे।"),
        ("am", "ፕሬዝዳንቱ ሄዱ፡፡ |ፖሊስ መጣ፡፡"),
        ("ko", "그가 왔다. |배가 떠났다."),
        ("ja", "市長は「港を閉鎖する。船は出ない。」と発表した。|被害は３．５億円に上った。"),
        ("zh", "工人罢工了!|公司关门了?|他们走了。"),
        ("zh", "叛军炮击多维克 致7人死亡\n|当地警方5日说，叛军袭击了居民楼。"),
    ],
)
def test_sentence_boundaries_with_and_without_a_language(lang, marked_text):
    text, expected = marked_text.replace("|", ""), [part.strip() for part in marked_text.split("|")]
    for code in (lang, None):
        sentences = annotated(RuleAnnotator(), document(text, lang=code), trees=False).sentences
        assert [text[sentence.tokens[0][0] : sentence.tokens[-1][1]] for sentence in sentences] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("وصل الوفد لدوفيك وتيسل.", "وصل الوفد ل دوفيك و تيسل ."),
        ("وزير لبنان في بيروت وبالقاهرة للبنك", "وزير لبنان في بيروت و ب القاهرة للبنك"),
        ("وَمِصْر", "وَ مِصْر"),
        ("ﻭﻣﺼﺮ", "ﻭ ﻣﺼﺮ"),
        ("وزیر بزرگ ایران بازگشت", "وزیر بزرگ ایران بازگشت"),
        ("도빅은 벨름에서 공장을 열었다.", "도빅 은 벨름 에서 공장 을 열었다 ."),
        ("警備局長に会った", "警 備 局 長 に 会 っ た"),
        ("ตำรวจปิดถนน", "ตำรวจ ปิด ถนน"),
        ("Do\u00advik \ufe0f won", "Do\u00advik won"),
        ("п'ятеро Ankara'da", "п'ятеро Ankara ' da"),
    ],
)
def test_token_boundaries(text, expected):
    assert split_words(text) == expected.split()


def test_decomposed_korean_has_the_same_tokens():
    text = "도빅은 서울에서 공장을 열었다."
    expected = [unicodedata.normalize("NFD", word) for word in split_words(text)]
    assert split_words(unicodedata.normalize("NFD", text)) == expected


def test_language_code_outranks_the_script():
    assert split_words("港湾局長", "ja") == list("港湾局長")
    assert split_words("ومصر", "fa") == ["ومصر"]


def test_long_thai_text_is_split_at_white_space():
    text = "ตำรวจปิดถนน " * 400
    sentences = split_sentences(text)
    assert len(sentences) == 3
    assert {text[sentence.tokens[-1][1]] for sentence in sentences} == {" "}


def test_mixed_scripts_are_covered_by_valid_tokens():
    rng = random.Random(0)
    parts = [
        "ومصر",
        "ب",
        "ـ",
        "\u064e",
        "ﻷ",
        "서울",
        "은",
        "\u1100",
        "ถนน",
        "\u0e48",
        "北京",
        "と",
        "3",
        "Dr",
    ]
    for _ in range(300):
        text = "".join(rng.choices([*parts, *" \n.。!「」…"], k=rng.randint(1, 20)))
        result = annotated(RuleAnnotator(chinese_words=True), document(text), trees=False)
        assert "".join("".join(map("".join, words(result))).split()) == "".join(text.split())


def test_english_text_loads_no_dictionary():
    program = (
        "import sys; from crossree_allennlp.segmentation.segmenter import split_sentences;"
        "split_sentences('Zoë left. Bo came.', True);"
        "assert not {'wordfreq', 'mecab_ko', 'icu4py', 'rjieba'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
