"""The rule `link`: in [[World Bank|WB]], the target says what the acronym stands for."""

import re
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from acrowiki.languages.folding import plain_spaces
from acrowiki.sentences.reader import Passage, TextReader
from acrowiki.weak.match.picker import Pick
from acrowiki.weak.rules.uses import KnownPairs, Use, stands_alone
from acrowiki.wikitext.marks import BETWEEN, JOINT, SUPPLIED
from acrowiki.wikitext.outline import Outline
from acrowiki.wikitext.render import Sentence
from acrowiki.wikitext.tags import decode_entities

_PIPED_LINK = re.compile(r"\[\[([^\[\]|\n]++)\|([^\[\]|\n]{1,40}+)\]\]")
_PIPED_LABEL = re.compile(r"\|([^\[\]|\n]++)\]")
_ANY_LINK = re.compile(r"\[\[(?:[^\[\]|\n]++\|)?([^\[\]|\n]++)\]\]")
_QUALIFIER = re.compile(r" \([^()]*\)$")


class AcronymLink(NamedTuple):
    """A link whose label is an acronym, or its plural."""

    place: int
    acronym: str
    target: str


class LinkFinder:
    """Finds the acronyms that link to one of their long forms."""

    def __init__(self, pairs: KnownPairs) -> None:
        self._pairs = pairs
        self._labels = {acronym + ending for acronym in pairs.long_forms for ending in ("", "s")}

    def uses(self, outline: Outline, reader: TextReader, picks: Sequence[Pick]) -> Iterator[Use]:
        if not reader.has_links or self._labels.isdisjoint(_piped_labels(outline.text)):
            return
        paragraphs = {
            outline.text.count(BETWEEN, 0, link.place)
            for link in acronym_links(outline.text, self._pairs.long_forms)
            if self._pairs.entries(link.acronym, link.target)
        }
        for passage in reader.passages(outline, sorted(paragraphs)):
            for link in acronym_links(passage.text, self._pairs.long_forms):
                if entries := self._pairs.entries(link.acronym, link.target):
                    for number, sentence, start in _rendered_places(link, passage, reader):
                        yield from (Use(entry, passage, number, sentence, start) for entry in entries)


def acronym_links(wikitext: str, acronyms: Container[str]) -> Iterator[AcronymLink]:
    for link in _PIPED_LINK.finditer(wikitext):
        acronym = _shown(link[2])
        if acronym not in acronyms:
            acronym = acronym.removesuffix("s")
        if acronym in acronyms:
            target = _shown(link[1].replace("_", " "))
            yield AcronymLink(link.start(), acronym, _QUALIFIER.sub("", target))


def _piped_labels(wikitext: str) -> Iterator[str]:
    """As they are shown. This takes no step in Python for each link, so it is a quick first look at a page."""
    labels = _shown("[[".join(_PIPED_LABEL.findall(wikitext)))  # no label holds a bracket
    return map(str.strip, labels.split("[["))


def _rendered_places(link: AcronymLink, passage: Passage, reader: TextReader) -> Iterator[tuple[int, Sentence, int]]:
    """The number of the link's sentence, that sentence, and the acronym's start in it."""
    # Rendering keeps a link's place but not its target, so this one is left as the only link.
    alone = passage._replace(text=_only_link(passage.text, link))
    for number, sentence in enumerate(reader.sentences(alone, Counter())):
        for start, end in sentence.links:
            shown = sentence.text[start:end]
            start += len(shown) - len(shown.lstrip())
            if _is_label(shown, link.acronym) and stands_alone(sentence.text, start, link.acronym):
                yield number, sentence, start


def _only_link(wikitext: str, kept: AcronymLink) -> str:
    """With every other link of this label as plain text."""

    def plain(link: re.Match[str]) -> str:
        if link.start() != kept.place and _is_label(_shown(link[1]), kept.acronym):
            return link[1]
        return link[0]

    return _ANY_LINK.sub(plain, wikitext)


def _shown(wikitext: str) -> str:
    return plain_spaces(decode_entities(wikitext).replace(JOINT, "").replace(SUPPLIED, ""))


def _is_label(shown: str, acronym: str) -> bool:
    return shown.strip() in (acronym, f"{acronym}s")
