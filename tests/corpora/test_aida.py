import zipfile
from collections import Counter

import pytest

from crossree_allennlp.corpora.aida_layout import find_aida_files
from crossree_allennlp.corpora.inventory import LabelMapper
from crossree_allennlp.utils.errors import InputError
from tests.corpora.ace_files import get_covered_text
from tests.corpora.ere_aida_files import (
    Aif,
    Phase1,
    Seedling,
    arguments,
    ltf,
    read_all,
    relations,
    write_file,
)

TEXT = "Ana saw Orr.\n\nOrr hired Ana."


@pytest.mark.parametrize(
    ("event", "role", "expected"),
    [
        ("conflict.attack", "attacker", "Conflict:Attack Attacker"),
        ("conflict.attack", "perorggpe", "Conflict:Attack Attacker"),
        ("Conflict.Attack.Bombing", "Target", "Conflict:Attack Target"),
        ("life.die", "per", "Life:Die Victim"),
        ("Life.Die.NonviolentDeath", "Killer", "Life:Die Agent"),
        ("business.startbus", "org", "Business:Start-Org Org"),
        ("Business.End", "Organization", "Business:End-Org Org"),
        ("Personnel.StartPosition", "Organization", "Personnel:Start-Position Entity"),
        ("personnel.elect.winelection", "candidate", "Personnel:Elect Person"),
        ("justice.fine", "dfdn", "Justice:Fine Entity"),
        ("justice.tryholdhearing", "defendant", "Justice:Trial-Hearing Defendant"),
        ("Justice.JudicialConsequences.Extradite", "Defendant", "Justice:Extradite Person"),
        ("contact.negotiate.meet", "participant", "Contact:Meet Entity"),
        ("Contact.MediaStatement.Broadcast", "Recipient", "Contact:Broadcast Audience"),
        ("movement.transper.unspecified", "plcto", "Movement:Transport-Person Destination"),
    ],
)
def test_labels_map_to_one_inventory(event, role, expected):
    drop_counts = Counter()
    labels, levels = LabelMapper(drop_counts, subtypes=True), event.split(".")
    assert f"{labels.map_type('events', levels)['type']} {labels.map_role(levels, role)['role']}" == expected
    assert not drop_counts


def test_labels_with_no_counterpart_are_kept_and_counted():
    drop_counts = Counter()
    labels = LabelMapper(drop_counts, subtypes=True)
    for levels in (["existence", "damagedestroy"], ["ArtifactExistence", "DamageDestroy", "Damage"]):
        assert labels.map_type("events", levels)["type"] == "Existence:Damage-Destroy"
    assert labels.map_role(["contact", "broadcast"], "perorggpe")["role"] == "Entity-Or-Audience"
    assert labels.map_entity(["sid"])["type"] == "Sides"
    assert labels.map_type("relations", ["persoc", "unspecified"])["type"] == "Personal-Social:Unspecified"
    assert (
        LabelMapper(drop_counts, subtypes=False).map_type("events", ["justice", "investigate"])["type"]
        == "Justice"
    )
    assert sorted(drop_counts.values()) == [1, 1, 2]


def test_seedling_slot_takes_the_nearest_mention_of_its_entity(tmp_path):
    files = Seedling(TEXT).entity("A", (0, 3)).entity("A", (24, 27)).entity("O", (14, 17), "org")
    files.event("V", (18, 23), ("per", "A"), ("orggpe", "O"), label="personnel.startpos")
    files.event("R", (14, 27), ("orggpe", "O"), ("per", "A"), label="orgafl.empmem", table="rel")
    document, drop_counts = files.read(tmp_path)
    assert document.entities_by_id()[document.events[0].arguments[0].entity].span == (24, 27)
    assert relations(document) == [("Ana", "Org-Affiliation:Employment-Membership", "Orr")]
    assert (document.text, drop_counts) == (TEXT, {})
    assert [len(sentence.tokens) for sentence in document.sentences] == [3, 3]


def test_what_no_text_can_hold_is_counted(tmp_path, caplog):
    files = (
        Phase1(TEXT).entity("A", (0, 3)).entity("A2", (0, 3)).entity("O", (8, 11), "org").entity("N", None)
    )
    files.entity("I", None, source="IMAGE").entity("X", (0, 3), source="ABSENT")
    files.event("V", (4, 7), *(("evt001arg01target", name) for name in ("A2", "N", "I", "V2")))
    files.event("V2", (18, 23)).event("V2", (18, 23)).add(("evt_slots", "GONE", "target", "A"))
    slots = ("rel001arg02place", "O"), ("rel001arg01other", "A")
    files.event("R", None, *slots, label="physical.locatednear", table="rel")
    files.event("R2", (0, 7), slots[0], ("rel001arg01other", "V"), label="physical.locatednear", table="rel")
    document, drop_counts = files.read(tmp_path)
    assert arguments(document, document.events[0]) == [("Target", "Ana")]
    assert relations(document) == [("Ana", "Physical:Located-Near", "Orr")]
    assert drop_counts == {
        "duplicate mentions merged": 1,
        "repeated rows merged": 1,
        "mentions that have no offsets": 1,
        "event arguments whose mention is missing": 1,
        "event arguments with no mention in their event's text": 1,
        "event arguments that are events or relations": 1,
        "relations that lack an argument": 1,
    }
    for notice in (
        "1 mentions of entities in images",
        "whose text is missing",
        "ABSENT",
        "1 slots whose event",
    ):
        assert notice in caplog.text


def test_separate_packages_with_zipped_text(tmp_path):
    Phase1(TEXT).entity("A", (0, 3)).write(tmp_path)
    (tmp_path / "source/D.ltf.xml").unlink()
    with zipfile.ZipFile(tmp_path / "source/all.ltf.zip", "w") as archive:
        archive.writestr("ltf/D.ltf.xml", ltf(TEXT, 'lang="UKR"'))
        archive.writestr("ltf/UNANNOTATED.ltf.xml", ltf(TEXT))
    write_file(tmp_path / "data/T1/T1_kb_linking.tab", "mention_id\tkb_id\nA\tNIL1\n")
    (document,), _ = read_all("aida", f"{tmp_path}/data:{tmp_path}/source:{tmp_path}")
    assert (document.lang, [entity.coreference for entity in document.entities]) == ("uk", ["NIL1"])
    assert [result.events for result in read_all("aida", tmp_path / "source")[0]] == [None, None]
    with pytest.raises(InputError, match="name the source package too"):
        find_aida_files(str(tmp_path / "data"))


@pytest.mark.parametrize(
    ("table", "rows", "lang"),
    [
        ("parent_children", "child_uid\tlang_id\tlang_manual\nD\tukr\tRUS", "ru"),
        ("uid_info_v2", "uid\tderived_uid\tlang_id\tlang_manual\nP\tD\teng\tUND", "en"),
        ("parent_children", "parent_uid\tchild_uid\nP\tD", None),
    ],
)
def test_language_comes_from_the_lists_of_assets(tmp_path, table, rows, lang):
    Phase1(TEXT).entity("A", (0, 3)).write(tmp_path)
    write_file(tmp_path / f"docs/{table}.tab", rows)
    assert find_aida_files(str(tmp_path))["D"].lang == lang


def test_absent_table_is_a_layer_that_is_not_annotated(tmp_path):
    Phase1(TEXT).event("V", (4, 7)).write(tmp_path)
    for table in ("rel_mentions", "evt_slots"):
        (tmp_path / f"data/T1/T1_{table}.tab").unlink()
    (document,), _ = read_all("aida", tmp_path)
    assert (document.entities, document.relations, document.events[0].arguments) == ([], None, None)


@pytest.mark.parametrize(
    ("path", "old", "new", "message"),
    [
        ("data/T1/T1_arg_mentions.tab", "\t", ",", "no column argmention_id"),
        ("data/T1/T1_arg_mentions.tab", "Ana", "A\tn\ta\t!", "line 2: more cells than columns"),
        ("source/D.ltf.xml", 'length="28"', 'length="99999999999"', "above the limit"),
        ("source/D.ltf.xml", '<SEG start_char="14"', '<SEG start_char="4"', "starts before"),
        ("source/D.ltf.xml", "</DOC>", "", "not well-formed"),
        ("source/D.ltf.xml", "</DOC>", "</DOC><DOC/>", "2 <DOC> elements"),
        ("data/T1/T1_arg_mentions.tab", "\t2\t", "\t2,000\t", "line 2: textoffset_endchar is '2,000'"),
        ("D.ttl", ":A a", r"<http://example.org/\uD800> a", "half of a surrogate pair"),
        ("D.ttl", "ont:PER", "(" * 2000, "not valid Turtle"),
        ("D.ttl", "ont:PER", "nowhere:PER", "line 5: not valid Turtle"),
        ("D.ttl", "ont:PER  .", '"unfinished', "not valid Turtle"),
        ("D.ttl", "startOffset 0", 'startOffset "x"', "numbers as its startOffset"),
    ],
    ids=lambda value: value[-30:],
)
def test_errors_name_the_file(tmp_path, path, old, new, message):
    for form in (Phase1, Aif):
        form(TEXT).entity("A", (0, 3)).write(tmp_path)
    write_file(tmp_path / path, (tmp_path / path).read_text().replace(old, new))
    with pytest.raises(InputError, match=f"{path}.*{message}"):
        read_all("aida", tmp_path)


def test_wrong_tokens_are_left_to_the_annotator(tmp_path):
    Phase1(TEXT).entity("A", (0, 3)).write(tmp_path)
    write_file(tmp_path / "source/D.ltf.xml", ltf(TEXT).replace(">saw<", ">was<"))
    (document,), drop_counts = read_all("aida", tmp_path)
    assert (document.sentences, sum(drop_counts.values())) == (None, 1)


def test_graph_with_conflicting_labels_clusters_and_several_mentions(tmp_path, caplog):
    files = Aif(TEXT).entity("A", (0, 3)).entity("A", (24, 27)).entity("O", (14, 17), "ORG")
    files.statement("O", "rdf:type", "ont:GPE", "; aida:confidence [ aida:confidenceValue 0.2 ]")
    files.event("V", (4, 7)).event("V", (18, 23)).add(":V aida:attributes aida:Negated .")
    files.statement("V", "ont:Conflict.Attack_Target", ":A", files.format_justifications((18, 23), (0, 3)))
    files.event("R", None, ("Organization", "O"), ("Leader", "A"), label="OrgAfl.Leadership", kind="Relation")
    files.add("[] aida:cluster :C ; aida:clusterMember :O . :Unseen a aida:Event .")
    files.add(':O aida:justifiedBy [ a aida:ImageJustification ; aida:source "IMAGE" ] .')
    document, drop_counts = files.read(tmp_path)
    first, organisation, _ = document.entities
    assert (organisation.type, organisation.coreference) == ("ORG", "http://example.org/C")
    assert [[argument.entity for argument in event.arguments] for event in document.events] == [
        [],
        [first.id],
    ]
    assert relations(document) == [("Ana", "Org-Affiliation:Leadership", "Orr")]
    assert (document.events[0].attribute, drop_counts) == ("Negated", {})
    for notice in (
        "1 labels given up",
        "1 events with no mention in a text",
        "1 mentions of entities in images",
    ):
        assert notice in caplog.text


def test_offsets_written_as_doubles_in_a_compound_justification(tmp_path):
    text = '[ aida:source "D" ; aida:startOffset 8e0 ; aida:endOffsetInclusive 1.0e1 ]'
    files = Aif(TEXT).add(f"[] a aida:Entity ; aida:justifiedBy [ aida:containedJustification {text} ] .")
    document, _ = files.read(tmp_path)
    assert get_covered_text(document, document.entities) == ["Orr"]


def test_graph_quotes_nothing_but_is_checked(tmp_path, caplog):
    Aif(TEXT).entity("A", (1, 4)).read(tmp_path)
    assert "D.ttl: 1 of 1 spans miss the edges of the tokens" in caplog.text
    with pytest.raises(InputError, match=r"D\.ttl.*D\.ltf\.xml"):
        Aif(TEXT).entity("A", (100, 104)).read(tmp_path)


def test_only_a_symmetric_relation_links_two_fillers_of_one_role(tmp_path):
    files = Aif("Ana Bo car gun").entity("A", (0, 3)).entity("B", (4, 6))
    files.entity("C", (7, 10), "VEH").entity("G", (11, 14), "WEA")
    owning = "GeneralAffiliation.ArtifactPoliticalOrganizationReligiousAffiliation.OwnershipPossession"
    for name, label, *roles in [
        ("R1", "Physical.LocatedNear", ("Place", "A"), ("Place", "B")),
        ("R2", "PersonalSocial.Family", ("Person", "A"), ("Person", "B")),
        ("R3", owning, ("Owner", "A"), ("Artifact", "C"), ("Artifact", "G")),
    ]:
        files.event(name, None, *roles, label=label, kind="Relation")
    document, drop_counts = files.read(tmp_path)
    assert sorted(relations(document)) == [
        ("Ana", "Personal-Social:Family", "Bo"),
        ("car", "General-Affiliation:APORA", "Ana"),
        ("gun", "General-Affiliation:APORA", "Ana"),
    ]
    assert drop_counts["relations that lack an argument"] == 1


@pytest.mark.parametrize(
    "row",
    [
        'A\tD\t4.0\t1.1E+01\t"Ай" Orr\tper',
        'A\tD\t4\t11\t"Аи\u0306" Orr\tper',
        '"A"\t"D"\t4\t"11"\t"""Ай"" Orr"\t"per"',
    ],
)
def test_table_that_was_saved_again(tmp_path, row):
    columns = Phase1.COLUMNS["arg_mentions"].split()
    header = "\t".join(f'"{name}"' if row.startswith('"') else name for name in columns)
    write_file(tmp_path / "T1_arg_mentions.tab", f"{header}\n{row}")
    write_file(tmp_path / "D.ltf.xml", ltf('Ana "Ай" Orr left'))
    (document,), drop_counts = read_all("aida", tmp_path)
    assert (get_covered_text(document, document.entities), drop_counts) == (['"Ай" Orr'], {})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_table_that_a_spreadsheet_saved_as_unicode_text(tmp_path, encoding):
    header = "\t".join(Phase1.COLUMNS["arg_mentions"].split())
    table = f"\ufeff{header}\r\nA\tD\t4\t5\tАй\tper\r\n\r\n"
    (tmp_path / "T1_arg_mentions.tab").write_bytes(table.encode(encoding))
    write_file(tmp_path / "D.ltf.xml", ltf("Ana Ай left"))
    (document,), drop_counts = read_all("aida", tmp_path)
    assert (get_covered_text(document, document.entities), drop_counts) == (["Ай"], {})


def test_zip_file_that_is_replaced_is_read_again(tmp_path):
    for text in "Ana left", "Bo stayed there":
        with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
            archive.writestr("D.ltf.xml", ltf(text))
        assert read_all("aida", tmp_path)[0][0].text == text


def test_propbank_roles_keep_their_whole_description(tmp_path):
    files = Aif(TEXT).entity("A", (0, 3)).entity("O", (14, 17), "ORG").event("V", (4, 7))
    files.statement("V", '"A1_ppt_thing_bought"', ":O").statement("V", "ont:A0_pag_attacker", ":A")
    document, _ = files.read(tmp_path)
    actual = [(argument.role, argument.original_role) for argument in document.events[0].arguments]
    assert actual == [("Attacker", "A0_pag_attacker"), ("Thing-Bought", "A1_ppt_thing_bought")]
