"""What a language model reads of a document for one acronym: its opening, and the text around the first uses."""

import re

OPENING = 200
"""Characters. All of a document's acronyms share them, so they are read once."""
_REACH = 150
"""Characters on each side of a use."""
_ENOUGH = 900
_GAP = " ...\n"
_BREAK = re.compile(r"[.!?] |\n\n|\.\n")


class Passages:
    """Those pieces as one text. Pieces that overlap are joined."""

    def __init__(self, opening: str = "") -> None:
        self.text = opening[: _word_end(opening, OPENING)]
        self.last_use = 0, 0
        """Its start and end in the text."""
        self._read_to = len(self.text)

    @property
    def around_last_use(self) -> str:
        """Give the sentence or line of that use, as far as it was read."""
        start, end = self.last_use
        return _BREAK.split(self.text[:start])[-1] + self.text[start:end] + _BREAK.split(self.text[end:])[0]

    def add(self, part: str, start: int, end: int, offset: int = 0) -> None:
        """Take in a use at this place of a part, which itself starts at `offset` in the document."""
        if len(self.text) > _ENOUGH - _REACH:
            return
        first = self._read_to - offset
        if first < max(start - _REACH, 0):
            first = _word_start(part, start - _REACH, start)
            self.text += _GAP * bool(self.text)
        shift = len(self.text) - first
        last = max(_word_end(part, end + _REACH), end, first)
        self.text += part[first:last]
        self.last_use = start + shift, end + shift
        self._read_to = offset + last


def _word_start(text: str, place: int, limit: int) -> int:
    """Move a cut forward, out of the word that it falls in."""
    if place <= 0:
        return 0
    return max(text.find(" ", place, limit) + 1, place)


def _word_end(text: str, place: int) -> int:
    """Move a cut back likewise."""
    if place >= len(text):
        return len(text)
    space = text.rfind(" ", place - _REACH // 2, place)
    return place if space < 0 else space
