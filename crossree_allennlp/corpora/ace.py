"""Reads an ACE 2005 document: an `.sgm` source and its `.apf.xml` annotation."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from lxml.etree import _Element as Element

from crossree_allennlp.corpora.ace_layout import AceFile, find_ace_files
from crossree_allennlp.corpora.annotations import AnnotationBuilder, Fields, validate_spans_option
from crossree_allennlp.corpora.files import XmlValidator, get_text_content, read_source, read_xml
from crossree_allennlp.corpora.markup import CleanText, strip_tags
from crossree_allennlp.documents import Document, make_document
from crossree_allennlp.utils.errors import InputError

__all__ = ["AceFile", "find_ace_files", "read_ace_document"]

_BREAK_TAGS = {
    *("DOC", "DOCID", "DOCTYPE", "DATETIME", "ENDTIME", "BODY", "TEXT", "P"),
    *("HEADLINE", "SLUG", "KEYWORD", "HEADER", "FOOTER", "TRAILER"),
    *("TURN", "SPEAKER", "POST", "POSTER", "POSTDATE", "SUBJECT", "QUOTE"),
}


def read_ace_document(
    file: AceFile,
    drop_counts: Counter[str],
    spans: str = "head",
    subtypes: bool = True,
    values_and_times: bool = True,
) -> Document:
    """Read one document, counting dropped and merged items in `drop_counts`. `spans` is head or extent."""
    validate_spans_option(spans)
    apf = read_xml(file.apf).find("document")
    if apf is None:
        raise InputError(f"{file.apf}: not an ACE annotation file: it has no <document> element")
    source = CleanText(*strip_tags(read_source(file.source), _BREAK_TAGS), unwrap=file.lang == "zh")
    builder = AnnotationBuilder(source, file.source, drop_counts)
    reader = _ApfReader(XmlValidator(file.apf), builder, subtypes)
    reader.read_entities(apf, spans, values_and_times)
    reader.read_relations(apf)
    reader.read_events(apf)
    fields = {"id": file.id, "lang": file.lang, "text": source.text}
    return make_document(fields | builder.build_fields(), str(file.apf))


@dataclass
class _ApfReader:
    xml: XmlValidator
    builder: AnnotationBuilder
    subtypes: bool

    def read_entities(self, apf: Element, spans: str, values_and_times: bool) -> None:
        for mention in apf.iter("entity_mention", "value_mention", "timex2_mention"):
            name = self.xml.get_required(mention, "ID")
            if mention.tag != "entity_mention" and not values_and_times:
                self.builder.exclude_value(name)
                continue
            span = self._read_span(mention, spans if mention.find(spans) is not None else "extent")
            is_time = mention.tag == "timex2_mention"
            label = "Time" if is_time else self.xml.get_required(mention.getparent(), "TYPE")
            self.builder.add_entity(name, span, _read_attributes(mention) | {"type": label})

    def read_relations(self, apf: Element) -> None:
        for relation in apf.iter("relation"):
            if relation.get("TYPE") == "METONYMY":
                self.builder.drop_counts["METONYMY relations skipped"] += 1
                continue
            for mention in relation.iter("relation_mention"):
                arguments = self._read_arguments(mention.findall("relation_mention_argument"))
                head, tail = (
                    next((argument["entity"] for argument in arguments if argument["role"] == role), None)
                    for role in ("Arg-1", "Arg-2")
                )
                fields = _read_attributes(mention) | {"type": self._read_label(relation)}
                fields.pop("times", None)  # this key is for the time arguments
                if added_relation := self.builder.add_relation(head, tail, fields):
                    time_arguments = (
                        argument for argument in arguments if argument["role"] not in ("Arg-1", "Arg-2")
                    )
                    for time in self.builder.resolve_arguments(time_arguments, "relation time"):
                        if time not in added_relation.setdefault("times", []):
                            added_relation["times"].append(time)

    def read_events(self, apf: Element) -> None:
        for mention in apf.iter("event_mention"):
            self.builder.add_event(
                self._read_span(mention, "anchor"),
                _read_attributes(mention) | {"type": self._read_label(mention.getparent())},
                self._read_arguments(mention.findall("event_mention_argument")),
            )

    def _read_span(self, mention: Element, tag: str) -> Fields | str:
        charseq = mention.find(f"{tag}/charseq")
        if charseq is None:
            raise self.xml.create_error(mention, f"has no <{tag}> with a <charseq>")
        first, last = self.xml.parse_integers(charseq, "START", "END")
        quoted = get_text_content(charseq)
        span = self.builder.locate_span(first, last + 1, quoted, self.xml.name, charseq.sourceline)
        return span if isinstance(span, str) else span | {"apf_offsets": [first, last]}

    def _read_arguments(self, elements: Iterable[Element]) -> list[Fields]:
        get_required = self.xml.get_required
        return [
            {"entity": get_required(element, "REFID"), "role": get_required(element, "ROLE")}
            for element in elements
        ]

    def _read_label(self, element: Element) -> str:
        label = self.xml.get_required(element, "TYPE")
        subtype = element.get("SUBTYPE")
        return f"{label}:{subtype}" if subtype and self.subtypes else label


def _read_attributes(mention: Element) -> Fields:
    """Return the attributes of `mention` and of its parent element, under lower-case names."""
    fields = {}
    for element, renamed in (mention.getparent(), {"ID": "coreference"}), (mention, {"TYPE": "mention_type"}):
        fields.update({renamed.get(name, name.lower()): value for name, value in element.items()})
    return fields
