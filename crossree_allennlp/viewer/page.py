"""Puts the data, the style and the scripts into one HTML file."""

import html
import json
from base64 import b64encode
from collections.abc import Collection, Iterable, Sequence
from hashlib import sha256
from importlib.resources import files
from string import Template

from crossree_allennlp.documents import Document
from crossree_allennlp.viewer.content import PagePair, build_page_data

# They share one scope, and the last one starts the page.
_SCRIPTS = (
    "data.js",
    "search.js",
    "filters.js",
    "measure.js",
    "captions.js",
    "layout.js",
    "draw.js",
    "highlight.js",
    "list.js",
    "keyboard.js",
    "controls.js",
    "page.js",
)
_STYLES = ("page.css", "passage.css")


def documents_page(documents: Iterable[Document], title: str, symmetric: Collection[str] = ()) -> str:
    return render_comparison_page([(None, document) for document in documents], (), title, symmetric)


def render_comparison_page(
    pairs: Sequence[PagePair], tasks: Collection[str], title: str, symmetric: Collection[str] = ()
) -> str:
    """Render a page that marks each item of `tasks` as right, wrong or missed."""
    data = build_page_data(pairs, tasks, symmetric)
    script, style = _read_assets(*_SCRIPTS), _read_assets(*_STYLES)
    return Template(_read_assets("page.html")).substitute(
        title=html.escape(title),
        # Without a "<", nothing in the data can end its element or open a comment.
        data=json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
        script=script,
        script_hash=_compute_csp_hash(script),
        style=style,
        style_hash=_compute_csp_hash(style),
    )


def _read_assets(*names: str) -> str:
    return "\n".join((files(__package__) / "assets" / name).read_text(encoding="utf-8") for name in names)


def _compute_csp_hash(source: str) -> str:
    return f"sha256-{b64encode(sha256(source.encode()).digest()).decode()}"
