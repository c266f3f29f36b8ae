"""Reads a Light or Rich ERE document: a news story or a forum thread, and its annotation.

`spans="head"` reads the `nom_head` if there is one. Arguments with `realis="false"` and a relation's
`trigger` span are retained. Mentions inside tags are dropped, except in `author` and `orig_author`.
"""

from collections import Counter
from dataclasses import dataclass

from lxml.etree import _Element as Element

from crossree_allennlp.corpora.annotations import AnnotationBuilder, Fields, validate_spans_option
from crossree_allennlp.corpora.ere_layout import EreFile
from crossree_allennlp.corpora.ere_text import EreText
from crossree_allennlp.corpora.files import XmlValidator, get_text_content, read_source, read_xml
from crossree_allennlp.corpora.inventory import LabelMapper, get_head_rank, is_value
from crossree_allennlp.documents import Document, make_document
from crossree_allennlp.utils.errors import InputError

# The document format has its own keys for these.
_REPLACED_ATTRIBUTES = {
    "type",
    "subtype",
    "role",
    "source",
    "offset",
    "length",
    "entity_id",
    "entity_mention_id",
    "filler_id",
}


def read_ere_document(
    file: EreFile,
    drop_counts: Counter[str],
    spans: str = "head",
    subtypes: bool = True,
    values_and_times: bool = True,
) -> Document:
    """Read one document, counting dropped and merged items in `drop_counts`. `spans` is head or extent."""
    validate_spans_option(spans)
    ere = read_xml(file.annotation)
    if ere.tag != "deft_ere":
        raise InputError(f"{file.annotation}: not an ERE annotation file: its root is not <deft_ere>")
    source = EreText(read_source(file.source), file.part, file.quotes, unwrap=file.lang == "zh")
    builder = AnnotationBuilder(source, file.source, drop_counts)
    labels = LabelMapper(drop_counts, subtypes)
    reader = _EreReader(XmlValidator(file.annotation), builder, labels, values_and_times)
    reader.read_entities(ere, spans)
    reader.read_relations(ere)
    reader.read_events(ere)
    fields = {"id": file.id, "lang": file.lang, "text": source.text, "ere": "light" if file.light else "rich"}
    return make_document(fields | builder.build_fields(), str(file.annotation))


@dataclass
class _EreReader:
    """Reads the elements of both Light and Rich ERE, wherever they occur."""

    xml: XmlValidator
    builder: AnnotationBuilder
    labels: LabelMapper
    values_and_times: bool

    def read_entities(self, ere: Element, spans: str) -> None:
        for mention in ere.iter("entity_mention"):
            head = mention.find("nom_head") if spans == "head" else None
            label = self.xml.get_required(mention.getparent(), "type")
            name = self.xml.get_required(mention, "id")
            fields = _read_attributes(mention, mention.getparent())
            self._add_entity(name, label, mention if head is None else head, fields)
        for filler in ere.iter("filler"):
            name, label = (self.xml.get_required(filler, attribute) for attribute in ("id", "type"))
            self._add_entity(name, label, filler, _read_attributes(filler))

    def read_relations(self, ere: Element) -> None:
        for mention in ere.iter("relation_mention"):
            if arguments := mention.findall("arg"):
                arguments.sort(key=lambda argument: get_head_rank(_get_role(argument)))
            else:
                arguments = [mention.find("rel_arg1"), mention.find("rel_arg2")]
            head, tail, *extra_arguments = map(_get_filler_id, arguments + [None] * (2 - len(arguments)))
            self.builder.drop_counts.update("relation arguments after the second" for _ in extra_arguments)
            fields = _read_attributes(mention, mention.getparent())
            fields |= self.labels.map_type("relations", self._read_levels(mention))
            trigger = mention.find("trigger")
            if trigger is not None and trigger.get("offset"):
                if isinstance(span := self._read_span(trigger), str):
                    self.builder.drop_counts[f"relation triggers {span}"] += 1
                else:
                    fields["trigger"] = span
            self.builder.add_relation(head, tail, fields)

    def read_events(self, ere: Element) -> None:
        for mention in ere.iter("event_mention"):
            levels = self._read_levels(mention)
            arguments = [
                _read_attributes(argument)
                | {"entity": _get_filler_id(argument)}
                | self.labels.map_role(levels, self._read_event_role(argument))
                for argument in mention.iter("em_arg", "arg", "place")
            ]
            arguments += [{"entity": name, "role": "Time"} for name in self._add_dates(mention)]
            trigger = mention.find("trigger")
            self.builder.add_event(
                "that have no offsets" if trigger is None else self._read_span(trigger),
                _read_attributes(mention, mention.getparent()) | self.labels.map_type("events", levels),
                arguments,
            )

    def _add_dates(self, event: Element) -> list[str]:
        """Light ERE has no fillers: an event holds its own date. Adds it as a mention."""
        names = []
        for index, extent in enumerate(event.iter("date_extent"), 1):
            if extent.get("offset") or get_text_content(extent).strip():
                names.append(f"{self.xml.get_required(event, 'id')}-date-{index}")
                value = (extent.getparent().findtext("normalized_date") or "").strip()
                self._add_entity(names[-1], "time", extent, {"nom_time": value} if value else {})
        return names

    def _add_entity(self, name: str, label: str, span_element: Element, fields: Fields) -> None:
        if is_value(label) and not self.values_and_times:
            self.builder.exclude_value(name)
        else:
            self.builder.add_entity(
                name, self._read_span(span_element), fields | self.labels.map_entity([label])
            )

    def _read_span(self, element: Element) -> Fields | str:
        if not element.get("offset"):
            return "that have no offsets"
        offset, length = self.xml.parse_integers(element, "offset", "length")
        quoted = get_text_content(next(element.iter("mention_text"), element))
        span = self.builder.locate_span(offset, offset + length, quoted, self.xml.name, element.sourceline)
        return span if isinstance(span, str) else span | {"ere_offsets": [offset, length]}

    def _read_levels(self, mention: Element) -> list[str]:
        typed = mention if mention.get("type") else mention.getparent()
        if not typed.get("type"):
            raise self.xml.create_error(mention, "has no type")
        return [typed.get(name) for name in ("type", "subtype") if typed.get(name)]

    def _read_event_role(self, argument: Element) -> str:
        role = _get_role(argument)
        if argument.tag == "place" and role.lower() not in ("origin", "destination"):
            return "place"
        return role or self.xml.get_required(argument, "role")


def _get_role(argument: Element) -> str:
    return argument.get("role") or argument.get("type") or ""


def _get_filler_id(argument: Element | None) -> str | None:
    return None if argument is None else argument.get("entity_mention_id") or argument.get("filler_id")


def _read_attributes(mention: Element, parent: Element | None = None) -> Fields:
    fields = {} if parent is None else dict(parent.items())
    if "id" in fields:
        fields["coreference"] = fields.pop("id")
    fields.update(mention.items())
    if "noun_type" in fields:
        fields["mention_type"] = fields.pop("noun_type")
    return {name: value for name, value in fields.items() if name not in _REPLACED_ATTRIBUTES}
