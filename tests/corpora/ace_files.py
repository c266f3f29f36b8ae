"""Writes small ACE documents for tests."""

from collections import Counter
from pathlib import Path
from xml.sax.saxutils import escape

import crossree_allennlp
from crossree_allennlp.corpora.ace import find_ace_files, read_ace_document

SAMPLE = Path(crossree_allennlp.__file__).parent / "sample" / "ace"


class Apf:
    """Spans are slices of `counted`, the source without its tags."""

    def __init__(self, counted, source=None):
        self.counted = counted
        self.source = source or f"<DOC><TEXT>{counted}</TEXT></DOC>"
        self.elements = []

    def format_charseq(self, part, span, quoted=None):
        start, end = span
        quoted = escape(self.counted[start:end]) if quoted is None else quoted
        return f'<{part}><charseq START="{start}" END="{end - 1}">{quoted}</charseq></{part}>'

    def add(self, element):
        self.elements.append(element)
        return self

    def entity(self, name, head, extent=None, label="PER", quoted=None):
        return self.add(
            f'<entity ID="{name}" TYPE="{label}" SUBTYPE="Group" CLASS="SPC">'
            f'<entity_mention ID="{name}-1" TYPE="NAM">'
            f"{self.format_charseq('extent', extent or head, quoted)}"
            f"{self.format_charseq('head', head, quoted)}</entity_mention></entity>"
        )

    def value(self, name, span, tag="value", attributes='TYPE="Numeric" SUBTYPE="Money"'):
        mention = f'<{tag}_mention ID="{name}-1">{self.format_charseq("extent", span)}</{tag}_mention>'
        return self.add(f'<{tag} ID="{name}" {attributes}>{mention}</{tag}>')

    def time(self, name, span):
        return self.value(name, span, "timex2", 'VAL="2031-04-07"')

    def relation(self, name, *arguments):
        return self.add(
            f'<relation ID="{name}" TYPE="ORG-AFF" SUBTYPE="Employment" TENSE="Past">'
            f'<relation_mention ID="{name}-1">{_format_arguments("relation", arguments)}'
            "</relation_mention></relation>"
        )

    def event(self, name, span, *arguments, quoted=None):
        return self.add(
            f'<event ID="{name}" TYPE="Conflict" SUBTYPE="Attack" POLARITY="Negative">'
            f'<event_mention ID="{name}-1">{self.format_charseq("anchor", span, quoted)}'
            f"{_format_arguments('event', arguments)}</event_mention></event>"
        )

    def write(self, directory, name="D_1.0", doctype='SYSTEM "apf.v5.1.1.dtd"'):
        directory.mkdir(parents=True, exist_ok=True)
        body = "\n".join(self.elements)
        (directory / f"{name}.sgm").write_bytes(self.source.encode())
        (directory / f"{name}.apf.xml").write_bytes(
            f'<?xml version="1.0"?>\n<!DOCTYPE source_file {doctype}>\n'
            f'<source_file><document DOCID="{name}">\n{body}\n</document></source_file>'.encode()
        )

    def read(self, directory, lang="en", **options):
        self.write(directory)
        return read_only_document(directory, lang, **options)


def _format_arguments(kind, arguments):
    return "".join(f'<{kind}_mention_argument ROLE="{role}" REFID="{name}-1"/>' for role, name in arguments)


def read_only_document(directory, lang="en", **options):
    drop_counts = Counter()
    (file,) = find_ace_files(f"{lang}={directory}").values()
    return read_ace_document(file, drop_counts, **options), dict(drop_counts)


def get_covered_text(document, items):
    return [document.text[item.start : item.end] for item in items]
