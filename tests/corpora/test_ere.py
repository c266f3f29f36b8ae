import pytest

from crossree_allennlp.corpora.ere_layout import find_ere_files
from crossree_allennlp.utils.errors import InputError
from tests.corpora.ace_files import get_covered_text
from tests.corpora.ere_aida_files import Ere, arguments, read_all, relations

THREAD = (
    '<?xml version="1.0"?>\n<doc id="T">\n<post author="kit" id="p1">Hi 🙂</post>\n'
    '<post author="zuri" id="p2"><quote orig_author="kit">Hi</quote>\n'
    'I <3 <a href="b.example">B&amp;Q</a>  too > all</post>\n</DOC'
)


def span(text, part):
    return text.rindex(part), text.rindex(part) + len(part)


@pytest.mark.parametrize(("spans", "expected"), [("head", "clerk"), ("extent", "the old clerk")])
def test_head_or_extent(tmp_path, spans, expected):
    document, _ = Ere("the old clerk").entity("E", (0, 13), head=(8, 13)).read(tmp_path, spans=spans)
    assert get_covered_text(document, document.entities) == [expected]


def test_chinese_word_across_a_line_break(tmp_path):
    document, _ = Ere("工人抗\n议了。他们走了。").event("V", (2, 5)).read(tmp_path, "zh")
    assert document.text == "工人抗议了。他们走了。"
    assert get_covered_text(document, document.events) == ["抗议"]


def test_authors_are_text_and_other_mentions_in_tags_are_counted(tmp_path):
    files = Ere(THREAD)
    for number, part in enumerate(["zuri", "B&amp;Q", "b.example"]):
        files.entity(f"E{number}", span(THREAD, part))
    document, drop_counts = files.read(tmp_path)
    assert document.text == "kit\n\nHi 🙂\n\nzuri\n\nkit\n\nHi\n\nI <3 B&Q  too > all"
    assert get_covered_text(document, document.entities) == ["zuri", "B&Q"]
    assert drop_counts == {"mentions outside the document's text": 1}


@pytest.mark.parametrize(("release", "quote"), [("LDC2016E31_DEFT", ""), ("LDC2016E34", "kit\n\nHi\n\n")])
def test_each_part_of_a_thread_is_a_document(tmp_path, release, quote):
    for post, name in [("p1", "kit"), ("p2", "zuri")]:
        start = THREAD.index(f'<post author="{name}" id="{post}"')
        last = THREAD.index("</post>", start) + len("</post")
        files = Ere(THREAD).entity("E", (start + 14, start + 14 + len(name)))
        files.write(tmp_path / release, "source/T.xml", f"ere/T_{start}-{last}.rich_ere.xml")
    documents, drop_counts = read_all("ere", tmp_path)
    assert {document.text for document in documents} == {
        "kit\n\nHi 🙂",
        f"zuri\n\n{quote}I <3 B&Q  too > all",
    }
    assert {get_covered_text(document, document.entities)[0] for document in documents} == {"kit", "zuri"}
    assert not drop_counts


def test_rich_relations_and_fillers(tmp_path):
    files = Ere("Chief Ana shot rockets").entity("A", (6, 9))
    files.add(files.format_span("filler", (0, 5), 'id="T" type="title"'))
    files.add(files.format_span("filler", (15, 22), 'id="W" type="weapon"')).add(
        '<relation id="r" type="personalsocial" subtype="role"><relation_mention id="r1" realis="true">'
        '<rel_arg2 filler_id="T" role="role"/><rel_arg1 entity_mention_id="A" role="per"/></relation_mention>'
        '<relation_mention id="r2"><rel_arg1 entity_mention_id="A" role="per"/></relation_mention></relation>'
        f'<hopper id="h"><event_mention id="v" type="conflict" subtype="attack" realis="other">'
        f'{files.format_span("trigger", (10, 14))}<em_arg filler_id="W" role="instrument" realis="false"/>'
        "</event_mention></hopper>"
    )
    document, drop_counts = files.read(tmp_path)
    (event,) = document.events
    assert relations(document) == [("Ana", "Personal-Social:Role", "Chief")]
    assert (event.realis, event.coreference, event.arguments[0].realis) == ("other", "h", "false")
    assert drop_counts == {"relations that lack an argument": 1}
    document, drop_counts = files.read(tmp_path, subtypes=False, values_and_times=False)
    assert [entity.type for entity in document.entities + document.events] == ["PER", "WEA", "Conflict"]
    assert drop_counts == {"values and times left out as configured": 1, "relations that lack an argument": 2}


def test_light_ere(tmp_path):
    files = Ere("Ana of Orr wrote in Arvin today")
    for name, at, label in [("A", (0, 3), "PER"), ("O", (7, 10), "ORG"), ("G", (20, 25), "GPE")]:
        mention = files.format_span("entity_mention", at, f'id="{name}" noun_type="NA"')
        files.add(f'<entity id="e{name}" type="{label}">{mention}</entity>')
    files.add(
        '<relation id="r" type="affiliation" subtype="employment"><relation_mention id="r1"><trigger/>'
        '<arg entity_mention_id="O" type="org"/><arg entity_mention_id="A" type="employee"/>'
        '</relation_mention></relation><events><event id="e">'
        f'<event_mention id="v" type="contact" subtype="communicate">{files.format_span("trigger", (11, 16))}'
        '<args><arg entity_mention_id="A" type="entity"/></args>'
        '<places><place entity_mention_id="G"/></places>'
        f"<date>{files.format_span('date_extent', (26, 31))}"
        "<normalized_date>2031-04-07</normalized_date></date>"
        "</event_mention></event></events>"
    )
    document, drop_counts = files.read(tmp_path)
    (event,) = document.events
    assert (document.ere, event.type, drop_counts) == ("light", "Contact:Correspondence", {})
    assert arguments(document, event) == [("Entity", "Ana"), ("Place", "Arvin"), ("Time", "today")]
    assert relations(document) == [("Ana", "Org-Affiliation:Employment-Membership", "Orr")]


@pytest.mark.parametrize(
    ("release", "source", "annotation", "name", "lang"),
    [
        ("LDC2015E29", "source/cmptxt/more/a1.cmp.txt", "ere/cmptxt/a1.rich_ere.xml", "a1", "en"),
        ("LDC2015E29", "source/mpdfxml/a1.mpdf.xml", "ere/mpdfxml/a1.xml", "a1", "en"),
        ("x", "source/NYT_ENG_01.02.xml", "ere/NYT_ENG_01.02-kbp.rich_ere.xml", "NYT_ENG_01.02", "en"),
        ("LDC2015E78", "cmn/source/a1.mp.txt", "cmn/ere/a1.rich_ere.xml", "a1", "zh"),
        ("LDC2015E78", "eng/translation/CMN_1.mp.txt", "eng/ere/CMN_1.rich_ere.xml", "CMN_1", "en"),
        ("LDC2015E107_V2", "source/newswire/a1.txt", "ere/newswire/a1.rich_ere.xml", "a1", "es"),
        ("LDC2015E105", "source/a1.cmp.txt", "ere/a1.rich_ere.xml", "a1", "zh"),
        ("LDC2023T04", "source/discussion_forum/a1.cmp.txt", "light_ere/df/a1.light_ere.xml", "a1", "en"),
        ("x", "source/a1.cmp.txt", "ere/a1.ere.xml", "a1", None),
    ],
)
def test_layouts(tmp_path, release, source, annotation, name, lang):
    Ere("Ana left").entity("E", (0, 3)).write(tmp_path / release / "data", source, annotation)
    (document,), _ = read_all("ere", tmp_path / release)
    assert (document.id, document.lang, get_covered_text(document, document.entities)) == (
        name,
        lang,
        ["Ana"],
    )


def test_two_copies_are_read_once_and_never_paired_across(tmp_path):
    Ere("Ana").entity("E", (0, 3)).write(tmp_path, "source/cmptxt/a.cmp.txt", "ere/cmptxt/a.rich_ere.xml")
    Ere("<doc>Ana").entity("E", (5, 8)).write(
        tmp_path, "source/mpdfxml/a.mpdf.xml", "ere/mpdfxml/a.rich_ere.xml"
    )
    assert len(read_all("ere", f"{tmp_path}:en={tmp_path}")[0]) == 1
    (tmp_path / "source/cmptxt/a.cmp.txt").unlink()
    with pytest.raises(InputError, match=r"a.rich_ere.xml: its source text"):
        find_ere_files(str(tmp_path))


def test_text_and_its_translation_share_a_name(tmp_path):
    Ere("安娜").entity("E", (0, 2)).write(tmp_path, "cmn/source/a.mp.txt", "cmn/ere/a.rich_ere.xml")
    Ere("Ana").entity("E", (0, 3)).write(tmp_path, "eng/translation/a.mp.txt", "eng/ere/a.rich_ere.xml")
    assert [(result.id, result.text) for result in read_all("ere", tmp_path)[0]] == [
        ("a.en", "Ana"),
        ("a.zh", "安娜"),
    ]
    assert list(find_ere_files(str(tmp_path), "zh")) == ["a"]
    with pytest.raises(InputError, match=r"only in en, zh.*es=PATH"):
        find_ere_files(str(tmp_path), "es")


def test_rich_is_preferred_to_light(tmp_path, caplog):
    for name in "ab":
        Ere("Ana").add("<events/>").write(tmp_path, f"source/{name}.txt", f"light_ere/{name}.light_ere.xml")
    Ere("Ana").write(tmp_path, "source/a.txt", "rich_ere/a.rich_ere.xml")
    assert [file.light for file in find_ere_files(str(tmp_path)).values()] == [False, True]
    assert "1 Rich ERE and 1 Light ERE documents (1 have both" in caplog.text
    assert list(find_ere_files(f"{tmp_path}/rich_ere:{tmp_path}/source")) == ["a"]


@pytest.mark.parametrize(
    ("element", "message"),
    [
        (
            '<filler id="f" type="time" offset="x" length="1"/>',
            "line 2: <filler> needs a whole number as offset and length",
        ),
        ('<filler type="time" offset="0" length="1"/>', "has no id"),
        ('<hopper><event_mention id="v"/></hopper>', "has no type"),
        ("<entities>", "not well-formed"),
    ],
)
def test_errors_name_the_file(tmp_path, element, message):
    with pytest.raises(InputError, match=f"D.rich_ere.xml.*{message}"):
        Ere("Ana").add(element).read(tmp_path)


def test_xml_entity_in_an_attribute_is_not_expanded(tmp_path):
    files = Ere("Ana met Bo").entity("A", (0, 3), "&name;")
    files.write(tmp_path, doctype='<!DOCTYPE deft_ere [<!ENTITY name "PER">]>')
    with pytest.raises(InputError, match=r"D\.rich_ere\.xml: declares XML entities"):
        read_all("ere", tmp_path)
