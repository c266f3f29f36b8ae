"""Writes small ERE and AIDA documents for tests."""

import re
from collections import Counter
from xml.sax.saxutils import escape

from crossree_allennlp.corpora.releases import RELEASES


def write_file(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())


def read_all(corpus, paths, lang=None, **options):
    drop_counts = Counter()
    files = RELEASES[corpus].find(str(paths), lang)
    return [RELEASES[corpus].read(file, drop_counts, **options) for file in files.values()], dict(
        +drop_counts
    )


def arguments(document, event):
    entities = document.entities_by_id()
    return [
        (argument.role, document.text[slice(*entities[argument.entity].span)]) for argument in event.arguments
    ]


def relations(document):
    text = {entity.id: document.text[entity.start : entity.end] for entity in document.entities}
    return [(text[relation.head], relation.type, text[relation.tail]) for relation in document.relations]


class _Format:
    """Spans are slices of `source`. `event` takes `(role, name)` pairs."""

    def __init__(self, source):
        self.source = source
        self.items = []

    def add(self, item):
        self.items.append(item)
        return self

    def read(self, directory, lang="en", **options):
        self.write(directory)
        (document,), drop_counts = read_all(self.corpus, f"{lang}={directory}", **options)
        return document, drop_counts


class Ere(_Format):
    corpus = "ere"

    def format_span(self, tag, span, attributes=""):
        # ERE squeezes the white space of what it quotes.
        quoted = escape(re.sub(r"\s+", " ", self.source[slice(*span)]))
        return f'<{tag} {attributes} offset="{span[0]}" length="{span[1] - span[0]}">{quoted}</{tag}>'

    def entity(self, name, span, label="PER", head=None):
        return self.add(
            f'<entities><entity id="ent-{name}" type="{label}">'
            f'<entity_mention id="{name}" noun_type="NOM" offset="{span[0]}" length="{span[1] - span[0]}">'
            f"<mention_text>{escape(self.source[slice(*span)])}</mention_text>"
            f"{self.format_span('nom_head', head) if head else ''}</entity_mention></entity></entities>"
        )

    def event(self, name, span, *roles):
        filled = "".join(f'<em_arg entity_mention_id="{filler}" role="{role}"/>' for role, filler in roles)
        return self.add(
            f'<hoppers><hopper id="h-{name}"><event_mention id="{name}" type="conflict" subtype="attack">'
            f"{self.format_span('trigger', span)}{filled}</event_mention></hopper></hoppers>"
        )

    def write(self, directory, source="source/D.cmp.txt", annotation="ere/D.rich_ere.xml", doctype=""):
        write_file(directory / source, self.source)
        write_file(
            directory / annotation,
            f'<?xml version="1.0"?>\n{doctype}<deft_ere>{"".join(self.items)}</deft_ere>',
        )


def ltf(text, attributes=""):
    """A segment for each line, and a token for each word."""

    def offsets(match):
        return f'start_char="{match.start()}" end_char="{match.end() - 1}"'

    segments = "".join(
        f"<SEG {offsets(line)}><ORIGINAL_TEXT>{escape(line[0])}</ORIGINAL_TEXT>"
        + "".join(
            f"<TOKEN {offsets(word)}>{escape(word[0])}</TOKEN>"
            for word in re.compile(r"\S+").finditer(text, *line.span())
        )
        + "</SEG>\n"
        for line in re.finditer(".+", text)
    )
    return (
        f'<?xml version="1.0"?>\n<LCTL_TEXT {attributes}><DOC id="D" raw_text_char_length="{len(text)}">'
        f"<TEXT>\n{segments}</TEXT></DOC></LCTL_TEXT>"
    )


class Phase1(_Format):
    corpus = "aida"
    SHARED = "child_uid textoffset_startchar textoffset_endchar text_string type subtype subsubtype"
    COLUMNS = {  # noqa: RUF012
        "arg_mentions": f"argmention_id {SHARED}",
        "evt_mentions": f"eventmention_id {SHARED}",
        "rel_mentions": f"relationmention_id {SHARED}",
        "evt_slots": "eventmention_id slot_type argmention_id",
        "rel_slots": "relationmention_id slot_type argmention_id",
    }

    def row(self, table, name, span, label, source="D", more=()):
        quoted = re.sub(r"\s", " ", self.source[slice(*span)]) if span else "EMPTY_NA"
        offsets = (span[0], span[1] - 1) if span else ("EMPTY_NA", "")
        return self.add((table, name, *more, source, *offsets, quoted, *label.split(".")))

    def entity(self, name, span, label="per", source="D"):
        return self.row("arg_mentions", name, span, label, source)

    def event(self, name, span, *roles, label="conflict.attack", table="evt"):
        for role, filler in roles:
            self.add((f"{table}_slots", name, role, filler))
        return self.row(f"{table}_mentions", name, span, label)

    def write(self, directory):
        write_file(directory / "source/D.ltf.xml", ltf(self.source))
        for table, columns in self.COLUMNS.items():
            rows = [columns.split(), *(item[1:] for item in self.items if item[0] == table)]
            write_file(
                directory / f"data/T1/T1_{table}.tab",
                "".join("\t".join(map(str, row)) + "\n" for row in rows),
            )


class Seedling(Phase1):
    SHARED = "provenance textoffset_startchar textoffset_endchar text_string type subtype"
    COLUMNS = {  # noqa: RUF012
        "ent_mentions": f"entitymention_id entity_id {SHARED}",
        "evt_mentions": f"eventmention_id {SHARED}",
        "rel_mentions": f"relationmention_id {SHARED}",
        "evt_slots": "eventmention_id slot_type arg_id",
        "rel_slots": "relationmention_id slot_type arg_id",
    }

    def entity(self, name, span, label="per", source="D"):
        return self.row("ent_mentions", f"M{len(self.items)}", span, label, source, more=[name])


class Aif(_Format):
    corpus = "aida"

    @staticmethod
    def format_justifications(*spans):
        return "".join(
            f'; aida:justifiedBy [ aida:source "D" ; aida:startOffset {start} ; '
            f"aida:endOffsetInclusive {end - 1} ]"
            for start, end in spans
        )

    def statement(self, name, predicate, value, more=""):
        return self.add(f"[] rdf:subject :{name} ; rdf:predicate {predicate} ; rdf:object {value} {more} .")

    def entity(self, name, span, label="PER"):
        self.add(f":{name} a aida:Entity {self.format_justifications(span)} .")
        return self.statement(name, "rdf:type", f"ont:{label}")

    def event(self, name, span, *roles, label="Conflict.Attack", kind="Event"):
        for role, filler in roles:
            self.statement(name, f"ont:{label}_{role}", f":{filler}")
        self.add(f":{name} a aida:{kind} .")
        return self.statement(
            name, "rdf:type", f"ont:{label}", self.format_justifications(span) if span else ""
        )

    def write(self, directory):
        write_file(directory / "source/D.ltf.xml", ltf(self.source))
        prefixes = (
            "@prefix aida: <http://example.org/InterchangeOntology#> . @prefix : <http://example.org/> .\n"
            "@prefix ont: <http://example.org/LDCOntology#> .\n"
            "@prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> .\n"
        )
        write_file(directory / "D.ttl", prefixes + "\n".join(self.items))
