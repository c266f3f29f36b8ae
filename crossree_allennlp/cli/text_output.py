"""Formats a document's annotation as a text listing."""

import regex

from crossree_allennlp.documents import Document
from crossree_allennlp.documents.layers import get_clusters
from crossree_allennlp.formats.event_attributes import format_attributes

# Control characters would be executed by the terminal, and direction overrides would reorder the line.
_WHITESPACE_OR_CONTROL = regex.compile(r"[\s\p{Cc}\p{Bidi_Control}]+")


def format_document(document: Document) -> str:
    quoted = {entity.id: _quote_text(document.text_of(entity)) for entity in document.entities or []}
    sections = {
        "Entities": [(item.score, item.type or "", quoted[item.id]) for item in document.entities or []],
        "Relations": [
            (item.score, item.type, f"{quoted[item.head]} -> {quoted[item.tail]}")
            for item in document.relations or []
        ],
        "Events": [],
    }
    for event in document.events or []:
        trigger = _quote_text(document.text_of(event))
        if attributes := format_attributes(event):
            trigger += f"  [{_sanitize_text(attributes)}]"
        sections["Events"].append((event.score, event.type, trigger))
        sections["Events"] += [
            (item.score, f"· {item.role}", quoted[item.entity]) for item in event.arguments or []
        ]

    lines = [_sanitize_text(document.source_location if document.id is None else str(document.id))]
    for heading, rows in sections.items():
        if rows:
            width = max(len(label) for _, label, _ in rows)
            lines.append(f"  {heading}")
            for score, label, text in rows:
                score_text = "given" if score is None else f"{score:5.2f}"
                lines.append(f"    {score_text}  {_sanitize_text(label):{width}}  {text}")
    if clusters := [cluster for cluster in get_clusters(document) if len(cluster) > 1]:
        lines.append("  Coreference")
        lines += ("    " + " = ".join(quoted[entity.id] for entity in cluster) for cluster in clusters)
    return "\n".join(lines if len(lines) > 1 else [*lines, "  Nothing found"])


def _sanitize_text(text: str) -> str:
    return _WHITESPACE_OR_CONTROL.sub(" ", text)


def _quote_text(text: str) -> str:
    return f'"{_sanitize_text(text)}"'
