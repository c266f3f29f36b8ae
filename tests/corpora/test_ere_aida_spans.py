"""What must hold in every form of ERE and AIDA."""

import codecs
import os
import random
import shutil
import subprocess
import sys

import pytest

from crossree_allennlp.corpora.releases import SAMPLES
from crossree_allennlp.corpora.splits import split_ids
from crossree_allennlp.utils.errors import InputError
from tests.corpora.ace_files import get_covered_text
from tests.corpora.ere_aida_files import Aif, Ere, Phase1, Seedling, arguments, read_all, write_file

every_form = pytest.mark.parametrize("form", [Ere, Seedling, Phase1, Aif])


@every_form
@pytest.mark.parametrize(
    ("text", "mention", "triggers", "expected"),
    [
        ("Orr Co. Ltd. hired Ana.", (0, 12), [(13, 18)], ["Orr Co. Ltd.", "hired"]),
        ("واعتقلوه أمس", (7, 8), [(1, 7)], ["ه", "اعتقلو"]),
        ("Ana  left", (0, 4), [(5, 9)], ["Ana", "left"]),
        ("an ex-mayor spoke", (6, 11), [(12, 17)], ["mayor", "spoke"]),
        ("Ana stood down.", (0, 3), [(4, 14)], ["Ana", "stood down"]),
        ("I met Bo Lind SR.", (6, 17), [(2, 5)], ["Bo Lind SR.", "met"]),
        ("Bo quit and sued.", (0, 2), [(3, 7), (12, 16)], ["Bo", "quit", "sued"]),
        ("Bo shot Al.", (0, 2), [(3, 7), (3, 7)], ["Bo", "shot", "shot"]),
    ],
)
def test_edge_case_spans_are_kept(tmp_path, form, text, mention, triggers, expected):
    files = form(text).entity("E", mention)
    for number, trigger in enumerate(triggers):
        files.event(f"V{number}", trigger, ("attacker", "E"))
    document, drop_counts = files.read(tmp_path)
    assert get_covered_text(document, document.entities + document.events) == expected
    assert all(arguments(document, event) == [("Attacker", expected[0])] for event in document.events)
    assert not drop_counts


@every_form
def test_repeated_sentence_is_annotated_once(tmp_path, form):
    document, _ = form("Ana left.\n\nAna left.").entity("E", (11, 14)).read(tmp_path)
    assert [entity.span for entity in document.entities] == [(11, 14)]


def test_locale_does_not_matter_and_torch_is_not_imported(tmp_path):
    for form in (Ere, Phase1, Aif):
        form("Café Noé shut.").entity("E", (0, 8)).write(tmp_path / form.__name__)
    script = (
        "import collections, sys\n"
        "from crossree_allennlp.corpora.releases import RELEASES\n"
        "assert 'rdflib' not in sys.modules\n"
        "for name, directory in [('ere', 'Ere'), ('aida', 'Phase1'), ('aida', 'Aif')]:\n"
        "    document = RELEASES[name].read(RELEASES[name].find(directory, None)['D'], "
        "collections.Counter())\n"
        "    assert document.text[slice(*document.entities[0].span)] == 'Caf\\xe9 No\\xe9'\n"
        "assert 'torch' not in sys.modules\n"
    )
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=os.environ | locale, check=True)


@every_form
def test_deeper_files_are_found_and_none_is_an_error(tmp_path, form):
    with pytest.raises(InputError, match=r"no (ERE|AIDA)"):
        read_all(form.corpus, tmp_path)
    form("Ana left").entity("E", (0, 3)).write(tmp_path)
    (tmp_path / "deeper").mkdir()
    (tmp_path / "source").rename(tmp_path / "deeper/source")
    assert len(read_all(form.corpus, tmp_path)[0]) == 1


@pytest.mark.parametrize(
    ("form", "names"),
    [
        (Ere, r"D\.rich_ere\.xml.*D\.cmp\.txt"),
        (Seedling, r"ent_mentions.*D\.ltf"),
        (Phase1, r"arg_mentions.*D\.ltf"),
    ],
)
def test_added_first_line_is_an_error_that_names_both_files(tmp_path, form, names):
    files = form("Ana met Bo").entity("A", (0, 3)).entity("B", (8, 10)).event("V", (4, 7))
    files.source = "Saved on Monday\n" + files.source
    with pytest.raises(InputError, match=names):
        files.read(tmp_path)


@pytest.mark.parametrize("form", [Ere, Seedling, Phase1])
def test_one_wrong_span_is_counted_with_what_needs_it(tmp_path, form):
    files = form("Ana met Bo").entity("A", (0, 3)).entity("B", (8, 10))
    files.event("V", (4, 7), ("attacker", "A"), ("target", "B")).source = "Ana met Al"
    document, drop_counts = files.read(tmp_path)
    assert arguments(document, document.events[0]) == [("Attacker", "Ana")]
    assert drop_counts == {
        "mentions that do not match the source text": 1,
        "event arguments whose mention is missing": 1,
    }


@pytest.mark.parametrize("corpus", ["ere", "aida"])
def test_files_with_other_encodings_and_line_ends(tmp_path, corpus):
    shutil.copytree(SAMPLES / corpus, tmp_path, dirs_exist_ok=True)
    for path in [path for path in tmp_path.rglob("*") if path.is_file()]:
        content = path.read_bytes() + b"\n\n"
        if path.suffix != ".txt":
            content = b"\n" + content.replace(b"\n", b"\n\n")
        path.write_bytes(codecs.BOM_UTF8 + content.replace(b"\n", b"\r\n"))
        name, _, extension = path.name.partition(".")
        path.rename(path.with_name(f"{name}.{extension.upper()}"))
    saved, clean = (read_all(corpus, directory) for directory in (tmp_path, SAMPLES / corpus))
    assert [result.model_dump() for result in saved[0]] == [result.model_dump() for result in clean[0]]
    assert saved[1] == clean[1]


def test_split_lists_may_differ_from_the_release(tmp_path, caplog):
    for part, names in [("train", "A-kbp\nGONE\n"), ("dev", ""), ("test", "")]:
        write_file(tmp_path / f"en/{part}.txt", names)
    assert split_ids(["A", "B"], "en", "train", str(tmp_path)) == ["A"]
    assert "(1): B" in caplog.text
    assert "(1): GONE" in caplog.text


WORDS = ["قَالَ", "ـه", "工", "人", "👩‍🚀", "e\u0301", "𠮷", "Ана", '"', ">", "\x92", "< 3"]
SPACES = [" ", "\n", "\n\n", "\u3000", "\u2028"]
# Each is: as written in the source, and as shown in the document.
PLAIN = [(piece, piece) for piece in WORDS + SPACES]
IN_LTF = PLAIN + [(piece, piece) for piece in ["&amp;", "&", "<P>", "\t"]]
IN_ERE = PLAIN + [(tag, "") for tag in ["<P>", "</quote>", '<a href="x?a>b&c">', '<img src="a"\n/>']]
IN_ERE += [("&amp;", "&"), ("&lt;", "<"), ("&#x1F600;", "😀"), ('<post id="p" author="Zo&amp;é">', "Zo&é")]


@every_form
@pytest.mark.parametrize("seed", range(15))
def test_random_spans_map_to_the_same_characters(tmp_path, form, seed):
    def remove_spaces(parts):
        return "".join("".join(parts).split())

    rng = random.Random(seed)
    written, shown = zip(*rng.choices(IN_ERE if form is Ere else IN_LTF, k=60), strict=True)
    files = form("".join(written))
    expected = {}
    for number in range(12):
        first, last = sorted(rng.sample(range(61), 2))
        if inside := remove_spaces(shown[first:last]):
            span = len("".join(written[:first])), len("".join(written[:last]))
            files.entity(f"E{number}", span, f"T{number}").event(f"V{number}", span, ("target", f"E{number}"))
            expected[f"T{number}"] = remove_spaces(shown[:first]), inside
    document, drop_counts = files.read(tmp_path, "zh" if seed % 2 else "en")
    assert all("no counterpart" in cause for cause in drop_counts)
    entities = document.entities_by_id()
    assert all(event.span == entities[event.arguments[0].entity].span for event in document.events)
    assert len(document.events) == len(expected)
    assert expected == {
        entity.type: (
            remove_spaces(document.text[: entity.start]),
            remove_spaces(document.text[entity.start : entity.end]),
        )
        for entity in document.entities
    }


def count_items(documents):
    events = [event for document in documents for event in document.events]
    return {
        "documents": len(documents),
        "entities": sum(len(document.entities) for document in documents),
        "relations": sum(len(document.relations) for document in documents),
        "events": len(events),
        "arguments": sum(len(event.arguments) for event in events),
    }


def join_files(directory, pattern):
    return "".join(path.read_text("utf-8") for path in directory.rglob(pattern))


@pytest.mark.parametrize("spans", ["head", "extent"])
@pytest.mark.parametrize(("lang", "directory"), [("en", "eng"), ("es", "spa")])
def test_ere_sample_is_read_without_loss(lang, directory, spans):
    documents, drop_counts = read_all("ere", SAMPLES / "ere", lang, spans=spans)
    xml = join_files(SAMPLES / "ere" / directory, "*.xml")
    assert not drop_counts
    assert count_items(documents) == {
        "documents": xml.count("<deft_ere "),
        "entities": xml.count("<entity_mention ") + xml.count("<filler "),
        "relations": xml.count("<relation_mention "),
        "events": xml.count("<event_mention "),
        "arguments": xml.count("<em_arg "),
    }


def test_aida_sample_is_read_without_loss(caplog):
    def rows(pattern):
        return sum(len(path.read_bytes().splitlines()) - 1 for path in (SAMPLES / "aida").rglob(pattern))

    documents, drop_counts = read_all("aida", SAMPLES / "aida")
    turtle = join_files(SAMPLES / "aida", "*.ttl")
    assert all("no counterpart" in cause for cause in drop_counts)
    assert not caplog.records
    assert [document.lang for document in documents] == ["ru"] * 10 + ["uk"] * 10
    assert count_items(documents) == {
        "documents": 20,
        "entities": rows("*_ent_mentions.tab") + rows("*_arg_mentions.tab") + turtle.count("a aida:Entity"),
        "relations": rows("*_rel_mentions.tab") + turtle.count("a aida:Relation"),
        "events": rows("*_evt_mentions.tab") + turtle.count("a aida:Event"),
        "arguments": rows("*_evt_slots.tab") + turtle.count("rdf:subject :V") - turtle.count("a aida:Event"),
    }
