"""The text around a sentence, as the article has it. It is cheap to take, and `context` renders it later."""

from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from acrowiki.sentences.reader import Passage, TextReader
from acrowiki.wikitext.marks import BETWEEN, JOINT
from acrowiki.wikitext.outline import Outline

OPENING = 250
"""The most characters of a context's opening."""
SIDE = 500
"""The most characters on each side of its sentence."""
_SPARE_IN_WIKITEXT = 1.7
"""So many times those are taken, since links lose their targets."""
_SPARE_IN_PLAIN_TEXT = 1.2
"""And since a long form may become its acronym."""
_SEPARATOR = b"\xff"
"""UTF-8 never holds this byte."""


class Surroundings(NamedTuple):
    """Stretches of one article, in its order. Their outer ends may be inside a word or a link."""

    markup: str
    """`WIKITEXT` or `PLAIN`. It says how to read the next two and the last."""
    opening: str
    """Empty if the next two start where the article does."""
    before: str
    """Up to the sentence's passage."""
    sentences_before: str
    """Those of the same passage, which are rendered already. Likewise the next."""
    sentences_after: str
    after: str

    def pack(self) -> bytes:
        return _SEPARATOR.join([part.encode("utf-8", errors="surrogatepass") for part in self])

    @classmethod
    def unpack(cls, packed: bytes) -> "Surroundings":
        return cls._make(part.decode("utf-8", errors="surrogatepass") for part in packed.split(_SEPARATOR))


WIKITEXT = "wikitext"
PLAIN = "plain"
CUT = "\x18"
"""Stands at an end of a stretch where the article goes on."""


def first_words(text: str, most: int) -> str:
    """As many as fit in so many characters. Likewise the next."""
    if len(text) <= most:
        return text
    return text[: most + 1].rpartition(" ")[0]


def last_words(text: str, most: int) -> str:
    if len(text) <= most:
        return text
    return text[-most - 1 :].partition(" ")[2]


class SurroundingsTaker:
    """Takes the surroundings of sentences from one article."""

    def __init__(self, outline: Outline, reader: TextReader) -> None:
        self._outline = outline
        self._reader = reader
        self._markup = WIKITEXT if reader.has_links else PLAIN
        spare = _SPARE_IN_WIKITEXT if reader.has_links else _SPARE_IN_PLAIN_TEXT
        self._opening = int(spare * OPENING)
        self._side = int(spare * SIDE)
        self._spans: dict[int, list[tuple[int, int]]] = {}

    def take(self, passage: Passage, sentences: list[str], number: int) -> Surroundings:
        """Those of `sentences[number]`, where `sentences` are the passage's."""
        text = self._outline.text
        start, end = self._span(passage)
        if start <= self._opening + self._side:
            opening = ""
            before = text[:start]
        else:
            opening = text[: self._opening] + CUT
            before = CUT + text[start - self._side : start]
        after = text[end : end + self._side]
        if end + self._side < len(text):
            after += CUT
        earlier = " ".join(sentences[:number])
        later = " ".join(sentences[number + 1 :])
        # A long passage is not saved whole for each of its sentences.
        if len(earlier) > self._opening + self._side:
            opening = opening or f"{before} {earlier}"[: self._opening] + CUT
            before = ""
            earlier = last_words(earlier, self._side)
        if len(later) > self._side:
            later = first_words(later, self._side)
            after = ""
        return Surroundings(self._markup, opening, before, earlier, later, after)

    @cached_property
    def _paragraph_starts(self) -> list[int]:
        lengths = (len(paragraph) + len(BETWEEN) for paragraph in self._outline.text.split(BETWEEN))
        return list(accumulate(lengths, initial=0))

    def _span(self, passage: Passage) -> tuple[int, int]:
        """Where it stands in the outline. Most are there letter for letter and only once, and need no second cut."""
        text = self._outline.text
        limit = self._paragraph_starts[passage.paragraph + 1]
        start = text.find(passage.text, self._paragraph_starts[passage.paragraph], limit)
        if start >= 0 and text.find(passage.text, start + 1, limit) < 0:
            return start, start + len(passage.text)
        return self._passage_spans(passage.paragraph)[passage.number]

    def _passage_spans(self, paragraph: int) -> list[tuple[int, int]]:
        """Those of all its passages. Cutting keeps a paragraph's lines, but for a JOINT before each."""
        if paragraph not in self._spans:
            text = self._outline.text
            end = self._paragraph_starts[paragraph]
            spans = []
            for passage in self._reader.cut(text[end : self._paragraph_starts[paragraph + 1] - len(BETWEEN)]):
                starts = []
                for line in passage.split("\n"):
                    line = line.lstrip(JOINT)
                    starts.append(text.index(line, end))
                    end = starts[-1] + len(line)
                spans.append((starts[0], end))
            self._spans[paragraph] = spans
        return self._spans[paragraph]
