import codecs
import os
import random
import re
import subprocess
import sys
from collections import Counter

import pytest

from crossree_allennlp.corpora.ace import find_ace_files, read_ace_document
from crossree_allennlp.utils.errors import InputError
from tests.corpora.ace_files import SAMPLE, Apf, get_covered_text, read_only_document


@pytest.fixture
def apf():
    counted = "\n X_1.0 \n 20310407 \n\n\nOrr &amp; Vale hired a new\nclerk on Monday for $5.\n\n"
    source = (
        "<DOC>\n<DOCID> X_1.0 </DOCID>\n<DATETIME> 20310407 </DATETIME>\n<BODY><TEXT>\n"
        '<QUOTE PREVIOUSPOST="any\nnews?">\nOrr &amp; Vale hired a new\nclerk on Monday for $5.\n'
        "</TEXT></BODY>\n</DOC>"
    )
    return (
        Apf(counted, source)
        .event("EV", (37, 42), ("Person", "E2"), ("Time-Within", "T"), ("Money", "V"))
        .relation("R", ("Time-Within", "T"), ("Arg-2", "E1"), ("Arg-1", "E2"))
        .entity("E1", (22, 36), label="ORG", quoted="Orr &amp; Vale")
        .entity("E2", (49, 54), extent=(43, 54))
        .time("T0", (10, 18))
        .time("T", (58, 64))
        .value("V", (69, 71))
    )


def test_reads_every_layer(apf, tmp_path):
    document, drop_counts = apf.read(tmp_path)
    assert drop_counts == {}
    assert (document.id, document.lang, document.sentences) == ("D_1.0", "en", None)
    assert document.text == "X_1.0\n\n20310407\n\nOrr & Vale hired a new\nclerk on Monday for $5."
    assert get_covered_text(document, document.entities) == [
        "20310407",
        "Orr & Vale",
        "clerk",
        "Monday",
        "$5",
    ]
    assert [entity.type for entity in document.entities] == ["Time", "ORG", "PER", "Time", "Numeric"]
    assert document.entities[1].model_extra == {
        "coreference": "E1",
        "subtype": "Group",
        "class": "SPC",
        "mention_type": "NAM",
        "apf_offsets": [22, 35],
    }
    (relation,) = document.relations
    assert (relation.head, relation.tail, relation.type) == ("E2-1", "E1-1", "ORG-AFF:Employment")
    assert (relation.tense, relation.times) == ("Past", [{"entity": "T-1", "role": "Time-Within"}])
    (event,) = document.events
    assert get_covered_text(document, [event]) == ["hired"]
    assert (event.type, event.polarity, event.apf_offsets) == ("Conflict:Attack", "Negative", [37, 41])
    assert [(argument.role, argument.entity) for argument in event.arguments] == [
        ("Person", "E2-1"),
        ("Time-Within", "T-1"),
        ("Money", "V-1"),
    ]


def test_options(apf, tmp_path):
    document, drop_counts = apf.read(tmp_path, spans="extent", subtypes=False, values_and_times=False)
    assert get_covered_text(document, document.entities) == ["Orr & Vale", "a new\nclerk"]
    assert (document.relations[0].type, document.events[0].type) == ("ORG-AFF", "Conflict")
    assert drop_counts == {
        "values and times left out as configured": 3,
        "event arguments left out with values and times": 2,
        "relation time arguments left out with values and times": 1,
    }
    with pytest.raises(InputError, match="'head' or 'extent'"):
        apf.read(tmp_path, spans="heads")


@pytest.mark.parametrize(
    ("lang", "text", "spans", "expected"),
    [
        ("en", "Café Noé shut.", [(0, 8)], ["Café Noé"]),
        ("en", "Orr Co. Ltd. hired Ana.", [(0, 12), (13, 18)], ["Orr Co. Ltd.", "hired"]),
        ("zh", "工人抗\n议了。他们走了。", [(2, 5)], ["抗议"]),
        ("ar", "واعتقلوه أمس", [(1, 7), (7, 8)], ["اعتقلو", "ه"]),
        ("en", "Ana  left", [(0, 4), (4, 9)], ["Ana", "left"]),
        ("en", "an ex-mayor spoke", [(6, 11)], ["mayor"]),
        ("en", "Ana stood down.", [(4, 14)], ["stood down"]),
        ("en", "I met Bo Lind SR.", [(6, 17)], ["Bo Lind SR."]),
        ("en", "Bo quit and sued.", [(3, 7), (12, 16)], ["quit", "sued"]),
        ("en", "A&AMP;T &notable; R&D &#233;", [(0, 7), (8, 28)], ["A&T", "&notable; R&D é"]),
        ("en", "&amp;lt; ???? _", [(0, 8), (9, 13)], ["&lt;", "????"]),
    ],
)
def test_spans_that_other_readers_lose(tmp_path, lang, text, spans, expected):
    apf = Apf(text)
    for number, span in enumerate(spans):
        apf.entity(f"E{number}", span).event(f"EV{number}", span, ("Agent", "E0"))
    document, drop_counts = apf.read(tmp_path, lang)
    assert (
        get_covered_text(document, document.entities)
        == get_covered_text(document, document.events)
        == expected
    )
    assert all(len(event.arguments) == 1 for event in document.events)
    assert drop_counts == {}


def test_repeated_sentence_keeps_its_own_mention(tmp_path):
    document, _ = Apf("Ana left.\n\nAna left.").entity("E", (11, 14)).read(tmp_path)
    assert document.entities[0].span == (11, 14)


def test_chinese_keeps_paragraphs(tmp_path):
    document, _ = Apf("", "<TEXT>\n工\n人\n\n抗议<TURN>他\n们<b>走</b></TEXT>").read(tmp_path, "zh")
    assert document.text == "工人\n\n抗议\n\n他们走"
    assert document.entities == document.relations == document.events == []


def test_reading_needs_no_utf8_locale_and_no_torch(tmp_path):
    Apf("Café Noé shut.").entity("E", (0, 8)).write(tmp_path)
    code = (
        "import sys, collections, crossree_allennlp.corpora.splits, crossree_allennlp.corpora.ace as ace\n"
        "(file,) = ace.find_ace_files(sys.argv[1]).values()\n"
        "document = ace.read_ace_document(file, collections.Counter())\n"
        "assert document.text[: document.entities[0].end] == 'Caf\\xe9 No\\xe9'\n"
        "assert not {'torch', 'allennlp'} & set(sys.modules)"
    )
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    subprocess.run([sys.executable, "-c", code, tmp_path], env=os.environ | locale, check=True)


def test_duplicates_are_merged_and_references_follow(tmp_path):
    apf = Apf("Ana of Orr quit").entity("A", (0, 3)).entity("B", (0, 4)).entity("O", (7, 10), label="ORG")
    apf.entity("G", (7, 10), label="GPE").add('<relation ID="M" TYPE="METONYMY"/>')
    apf.relation("R1", ("Arg-1", "A"), ("Arg-2", "O")).relation("R2", ("Arg-1", "B"), ("Arg-2", "O"))
    apf.event("EV1", (11, 15), ("Person", "B"), ("Person", "A")).event("EV2", (11, 15), ("Person", "B"))
    document, drop_counts = apf.read(tmp_path)
    assert [entity.id for entity in document.entities] == ["A-1", "G-1", "O-1"]
    assert [(relation.head, relation.tail) for relation in document.relations] == [("A-1", "O-1")]
    assert [[argument.entity for argument in event.arguments] for event in document.events] == [
        ["A-1"],
        ["A-1"],
    ]
    assert drop_counts == {
        "duplicate mentions merged": 1,
        "duplicate relations merged": 1,
        "duplicate event arguments merged": 1,
        "METONYMY relations skipped": 1,
    }


def test_few_mismatches_are_dropped_and_counted(apf, tmp_path, caplog):
    apf.entity("X", (900, 903), quoted="Ana").relation("RX", ("Arg-1", "X"), ("Arg-2", "E1"))
    apf.event("EX", (37, 42), ("Person", "E2"), quoted="fired").event("EY", (37, 42), ("Person", "X"))
    document, drop_counts = apf.read(tmp_path)
    assert (len(document.entities), len(document.relations), len(document.events)) == (5, 1, 2)
    assert re.search(r"D_1.0.apf.xml, line .*2 of 9 spans do not match .*D_1.0.sgm", caplog.text)
    assert drop_counts == {
        "mentions that do not match the source text": 1,
        "relations that lack an argument": 1,
        "triggers that do not match the source text": 1,
        "event arguments whose trigger is lost": 1,
        "event arguments whose mention is missing": 1,
    }


def test_shifted_offsets_are_an_error_that_names_both_files(apf, tmp_path):
    apf.source = "Saved from the archive\n" + apf.source
    with pytest.raises(InputError, match=r"D_1.0.apf.xml, line 6: .*6 of 6 spans .*D_1.0.sgm"):
        apf.read(tmp_path)


def test_files_saved_on_windows_read_the_same(apf, tmp_path):
    clean = apf.read(tmp_path)
    for path in list(tmp_path.iterdir()):
        path.write_bytes(codecs.BOM_UTF8 + path.read_bytes().replace(b"\n", b"\r\n"))
        path.rename(path.with_name(path.name.upper()))
    document, drop_counts = read_only_document(tmp_path)
    assert (document.model_dump(), drop_counts) == (clean[0].model_dump(), {})


@pytest.mark.parametrize(
    ("suffix", "old", "new", "message"),
    [
        ("apf.xml", b"</source_file>", b"", "not well-formed XML.*line"),
        ("apf.xml", b"document", b"page", "no <document>"),
        ("apf.xml", b'START="37"', b'START="x"', "line 4: <charseq> .*whole number"),
        ("apf.xml", b"anchor", b"trigger", "line 4: <event_mention> has no <anchor>"),
        ("apf.xml", b'TYPE="ORG" ', b"", "line 6: <entity> has no TYPE"),
        ("apf.xml", b'ID="T0-1"', b'ID="T-1"', "two entities have the id"),
        ("sgm", b"Monday", b"Mond\xe9y", "not UTF-8"),
    ],
)
def test_broken_file_is_reported(apf, tmp_path, suffix, old, new, message):
    apf.write(tmp_path)
    path = tmp_path / f"D_1.0.{suffix}"
    path.write_bytes(path.read_bytes().replace(old, new))
    with pytest.raises(InputError, match=f"{path.name}.*{message}"):
        read_only_document(tmp_path)


@pytest.mark.parametrize("declared", ['"Ana"', 'SYSTEM "{}/name.txt"'])
def test_xml_entities_are_rejected(tmp_path, declared):
    (tmp_path / "name.txt").write_text("Ana")
    apf = Apf("Ana met Bo").entity("A", (0, 3), quoted="&name;")
    apf.write(tmp_path, doctype=f"[<!ENTITY name {declared.format(tmp_path)}>]")
    with pytest.raises(InputError, match=r"D_1\.0\.apf\.xml: declares XML entities"):
        read_only_document(tmp_path)


def test_dtd_is_not_loaded(tmp_path):
    (tmp_path / "apf.dtd").write_text('<!ENTITY name "Ana"><!ATTLIST entity ADDED CDATA "yes">')
    apf = Apf("Ana met Bo").entity("B", (8, 10)).event("EV", (4, 7)).entity("A", (0, 3), quoted="&name;")
    apf.write(tmp_path, doctype=f'SYSTEM "{tmp_path}/apf.dtd"')
    document, drop_counts = read_only_document(tmp_path)
    assert drop_counts == {"mentions that do not match the source text": 1}
    assert "added" not in document.entities[0].model_extra


# Each is: as written in the source, as counted by the offsets, as shown in the document.
VISIBLE = [(word, word, word) for word in ["قَالَ", "ـه", "工", "人", "👩‍🚀", "e\u0301", "𠮷", "Ana", ">"]] + [
    (written, written, shown)
    for written, shown in [
        ("&amp;", "&"),
        ("&AMP;", "&"),
        ("&lt;", "<"),
        ("&quot;", '"'),
        ("&#x1F600;", "😀"),
    ]
]
BLANK = [(space, space, "") for space in [" ", "\n", "\n\n", "\u3000"]] + [
    (tag, "", "") for tag in ["<P>", "</TURN>", '<QUOTE PREVIOUSPOST="a &amp;\nb">', "<i>"]
]


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("seed", range(25))
def test_random_spans_map_to_the_same_characters(tmp_path, seed, lang):
    rng = random.Random(seed)
    written, counted, shown = zip(*rng.choices(VISIBLE + BLANK, k=60), strict=True)
    apf = Apf("".join(counted), "".join(written))
    expected = {}
    for number in range(15):
        first, last = sorted(rng.sample(range(61), 2))
        if inside := "".join(shown[first:last]):
            span = len("".join(counted[:first])), len("".join(counted[:last]))
            apf.entity(f"E{number}", span, label=f"T{number}")
            expected[f"E{number}-1"] = "".join(shown[:first]), inside
    document, drop_counts = apf.read(tmp_path, lang)
    assert drop_counts == {}
    assert all(text == text.strip() for text in get_covered_text(document, document.entities))
    assert expected == {
        entity.id: tuple("".join(document.text[a:b].split()) for a, b in [(0, entity.start), entity.span])
        for entity in document.entities
    }


@pytest.mark.parametrize("spans", ["head", "extent"])
@pytest.mark.parametrize(("lang", "directory"), [("en", "English"), ("ar", "Arabic"), ("zh", "Chinese")])
def test_sample_is_read_without_loss(lang, directory, spans):
    drop_counts = Counter()
    documents = [
        read_ace_document(file, drop_counts, spans) for file in find_ace_files(str(SAMPLE), lang).values()
    ]
    xml = "".join(path.read_text("utf-8") for path in (SAMPLE / directory).rglob("*.apf.xml"))
    events = [event for document in documents for event in document.events]
    assert not drop_counts
    assert len(documents) == xml.count("<document ") > 0
    assert sum(len(document.entities) for document in documents) == sum(
        xml.count(f"<{kind}_mention ") for kind in ("entity", "value", "timex2")
    )
    assert sum(len(document.relations) for document in documents) == xml.count("<relation_mention ")
    assert len(events) == xml.count("<event_mention ")
    assert sum(len(event.arguments) for event in events) == xml.count("<event_mention_argument ")
