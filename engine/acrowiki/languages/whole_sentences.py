"""Whether a sentence is whole: no hole, no leftover markup, a start and an end."""

import re

PARENTHESIS = re.compile(r" ?\((?:[^()\n]++|\([^()\n]*+\))*+\)")
MAX_SENTENCE = 2000

_CLOSED = re.compile(r"[.!?…:।؟][ »«”“’‘\"')\]]*$")
_STRAY = re.compile("[{}|\x00-\x1f\x7f-\x9f\ufffd\ud800-\udfff]")
_MARKUP = re.compile(r"\[\[|\]\]|''|==|__|</?[A-Za-z!]|/>|-->|&#?\w+;|://|\( ?[,;:]? ?\)|\( ?[,;] |« ?»|“ ?”|„ ?“")
_BAD_START = frozenset("*#:;,.!?=)]»”")
# What other extractors leave where they deleted a template: "founded on , it employs ."
_SCAR = re.compile(r"\w [,.](?: |$)|\w \)|\( \w|[,;] ?[,;.)](?!\.)|(?<!\S)\"\"|\b(?:formula|codice)_\d")


def is_whole(sentence: str) -> bool:
    return (
        len(sentence) <= MAX_SENTENCE
        and sentence.count(" ") >= 2
        and not sentence[0].islower()
        and sentence[0] not in _BAD_START
        and _CLOSED.search(sentence[-12:]) is not None
        and _STRAY.search(sentence) is None
        and _MARKUP.search(sentence) is None
    )


def has_scar(sentence: str) -> bool:
    return _SCAR.search(sentence) is not None
