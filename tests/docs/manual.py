"""The pages of the manual, and the fenced examples in them.

A fence's first word is its language. After it, `norun` marks commands that download or train for long,
`file=NAME` a file that the reader is told to save, and `extension` code that is added to acrowiki itself.
"""

import shlex
from typing import NamedTuple

from markdown_it import MarkdownIt

from places import ROOT

README = ROOT / "README.md"
PAGES = sorted((ROOT / "docs").glob("*.md"))


class Block(NamedTuple):
    language: str
    marks: list[str]
    text: str


class Step(NamedTuple):
    """A command, and what the page shows it to print. There, "..." stands for any text."""

    words: list[str]
    output: str = ""


def tokens(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text(encoding="utf-8"))


def blocks(page):
    for token in tokens(page):
        if token.type == "fence" and token.info:
            language, *marks = token.info.split()
            yield Block(language, marks, token.content)


def steps(block):
    """The commands of a shell block. One in another language has none."""
    text = block.text.replace("\\\n", "")
    if block.language == "sh":
        commands = [shlex.split(line, comments=True) for line in text.splitlines()]
        return [Step(words) for words in commands if words]
    if block.language == "console":
        exchanges = [exchange.partition("\n") for exchange in f"\n{text}".split("\n$ ")[1:]]
        return [Step(shlex.split(line, comments=True), output.rstrip()) for line, _, output in exchanges]
    return []
