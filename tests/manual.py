"""Reads code, commands, links and anchors out of the manual's Markdown."""

import re
import shlex
from dataclasses import dataclass
from functools import cache
from itertools import dropwhile, pairwise, takewhile
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parent.parent
PAGES = ["README.md", *sorted(f"docs/{path.name}" for path in (ROOT / "docs").glob("*.md"))]
SHELL = ("", "bash", "sh")
PROGRAMS = ("allennlp", "crossree")


@dataclass
class Command:
    """`VARIABLE=value PROGRAM ARGUMENTS`, with the text of an `echo` that is piped into it."""

    line: str
    variables: dict[str, str]
    words: list[str]
    standard_input: str

    @classmethod
    def from_line(cls, line):
        words, piped = shlex.split(line, comments=True), ""
        if words[:1] == ["echo"]:
            piped, words = words[1] + "\n", words[3:]
        settings = list(takewhile(re.compile(r"\w+=").match, words))
        return cls(line, dict(word.split("=", 1) for word in settings), words[len(settings) :], piped)

    @property
    def own_words(self):
        """From `allennlp` or `crossree` on, so without a launcher. Empty for another program."""
        return list(dropwhile(lambda word: word not in PROGRAMS, self.words))


@cache
def _tokens(page):
    return MarkdownIt().enable("table").parse((ROOT / page).read_text("utf-8"))


def _inline(page):
    return [child for token in _tokens(page) for child in token.children or []]


def blocks(page):
    """The language and the text of each fenced or indented block."""
    return [(token.info, token.content) for token in _tokens(page) if token.type in ("fence", "code_block")]


def snippets(page, language):
    return [text for kind, text in blocks(page) if kind == language]


def commands_in(block):
    return [Command.from_line(line) for line in block.replace("\\\n", " ").splitlines()]


def commands(page):
    return [command for kind, text in blocks(page) if kind in SHELL for command in commands_in(text)]


def code_spans(page):
    return [token.content for token in _inline(page) if token.type == "code_inline"]


def links(page):
    return [target for token in _inline(page) if (target := token.attrGet("href") or token.attrGet("src"))]


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = [text.content for start, text in pairwise(_tokens(page)) if start.type == "heading_open"]
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}
