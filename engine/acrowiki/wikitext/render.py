"""From one passage to its whole sentences, with the places of links and of templates' own words."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from acrowiki.languages.folding import plain_spaces
from acrowiki.languages.sentence_splitter import Splitter
from acrowiki.languages.whole_sentences import MAX_SENTENCE, PARENTHESIS, is_whole
from acrowiki.wikitext.links import resolve_links
from acrowiki.wikitext.marks import ANY_HOLE, ASIDE, BETWEEN, BREAK, HOLE, JOINT, LINK, SUPPLIED
from acrowiki.wikitext.tags import decode_entities

Span = tuple[int, int]

_SPACE_BEFORE_STOP = re.compile(rf"\s{{1,9}}+{JOINT}[ {JOINT}]{{0,20}}+(?=[,.)](?!\.))")
_SPACES = re.compile(f" [ {LINK}{SUPPLIED}]++")


class Sentence(NamedTuple):
    text: str
    links: Sequence[Span] = ()
    supplied: Sequence[Span] = ()
    """Words that a template supplied itself, which are never part of a mention."""


def render_sentences(
    passage: str, splitter: Splitter, hidden_link: re.Pattern[str], unknown_templates: Counter[str]
) -> list[Sentence]:
    """`unknown_templates` gains one for each template in a sentence that is lost to it."""
    whole, holes = _read_marks(resolve_links(passage, hidden_link))
    sentences = []
    for start, end in splitter.spans(whole.text):
        text = whole.text[start:end]
        if len(text) > MAX_SENTENCE:
            continue
        sentence = Sentence(text, _within(whole.links, start, end), _within(whole.supplied, start, end))
        if ASIDE in text:
            sentence = _without_parentheses(sentence)
        if is_whole(sentence.text):
            sentences.append(sentence)
        elif HOLE in sentence.text and len(text.replace(HOLE, " ").split()) >= 3:  # a lone banner costs none
            blamed = {holes.get(start + found.start(), "") for found in re.finditer(HOLE, text)}
            unknown_templates.update(blamed - {""})
    return sentences


def render_text(passage: str, hidden_link: re.Pattern[str]) -> str:
    """All that a passage shows, whole sentences or not. Where words are missing stands a control character."""
    return _without_marks(resolve_links(passage, hidden_link))


def render_paragraphs(paragraphs: str, hidden_link: re.Pattern[str]) -> str:
    """The same for a stretch of an outline, as one line."""
    blocks = paragraphs.replace(BETWEEN, BREAK).split(BREAK)  # markup left open costs only the rest of its block
    marked = " ".join([resolve_links(block, hidden_link) for block in blocks])
    return _without_marks(marked)


def render_heading(heading: str, hidden_link: re.Pattern[str]) -> str | None:
    text = _read_marks(resolve_links(heading.replace(BREAK, " "), hidden_link))[0].text
    return " ".join(text.replace(HOLE, "").replace(ASIDE, "").split()).strip("= ") or None


def _without_marks(marked: str) -> str:
    return _read_marks(marked.replace(LINK, "").replace(SUPPLIED, ""))[0].text


def _read_marks(marked: str) -> tuple[Sentence, dict[int, str]]:
    """The text with plain spaces and no marks but one character for each hole; and the holes' templates."""
    marked = decode_entities(marked).replace("\u00a0", " ").replace("\u202f", " ")
    marked = (_SPACE_BEFORE_STOP.sub("", marked) if f" {JOINT}" in marked else marked).replace(JOINT, "")
    names = ANY_HOLE.findall(marked) if HOLE in marked else []
    marked = (ANY_HOLE.sub(HOLE, marked) if names else marked).strip()
    text = marked.replace(LINK, "").replace(SUPPLIED, "")
    if not (text.replace(HOLE, "") if names else text).isprintable() or "  " in text or text.startswith(" "):
        marked = _SPACES.sub(lambda run: " " + run[0].replace(" ", ""), " " + plain_spaces(marked))[1:]
        text = marked.replace(LINK, "").replace(SUPPLIED, "")
    holes = dict(zip((found.start() for found in re.finditer(HOLE, text)), names, strict=False)) if names else {}
    return Sentence(text.rstrip(" "), _spans(marked, LINK, SUPPLIED), _spans(marked, SUPPLIED, LINK)), holes


def _spans(marked: str, mark: str, other: str) -> list[Span]:
    if mark not in marked:
        return []
    edges = list(accumulate(map(len, marked.replace(other, "").split(mark))))
    return list(zip(edges[0::2], edges[1::2], strict=False))


def _within(spans: Sequence[Span], start: int, end: int) -> Sequence[Span]:
    if not spans:
        return ()
    inside = spans[bisect_left(spans, (start, 0)) : bisect_left(spans, (end, 0))]
    return [(first - start, last - start) for first, last in inside]


def _without_parentheses(sentence: Sentence) -> Sentence:
    """Leave out every parenthesis, so that what remains is the sentence without its asides."""
    cuts = [match.span() for match in PARENTHESIS.finditer(sentence.text)]

    def place(offset: int) -> int:
        return offset - sum(min(offset, end) - start for start, end in cuts if start < offset)

    def moved(spans: Sequence[Span]) -> list[Span]:
        return [(place(start), place(end)) for start, end in spans if place(start) < place(end)]

    return Sentence(PARENTHESIS.sub("", sentence.text), moved(sentence.links), moved(sentence.supplied))
