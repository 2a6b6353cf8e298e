"""A cheap view of paragraphs, in which the prefilter searches.

Each letter becomes one byte, whatever its case or accent, and each run of anything else one space.
Whatever `render` can make a mention of stands here too, between spaces. The reverse need not hold.
"""

import re
import unicodedata
from collections.abc import Iterable

import numpy as np

from acrowiki.languages.folding import INVISIBLE, fold_letters, is_mark, plain_spaces
from acrowiki.wikitext.links import EXTERNAL_LINK
from acrowiki.wikitext.marks import ANY_HOLE, ASIDE, BETWEEN, HOLE, JOINT, SEPARATOR, SUPPLIED
from acrowiki.wikitext.tags import decode_entities

_LINK_START = re.compile(r"\[\[(?:[^\[\]|\n]*+\|| *+:|)")
_INNERMOST_PARENTHESIS = re.compile(r" ?\([^()]*+\)")
_LOOK_CLOSER, _DELETE, _SPACE = 0, 1, 32
_MOST_REPLACED = 50
"""One pass of `translate` costs about as much as this many of `replace`."""

# The byte of each code point, filled in as characters are met.
_bytes = np.zeros(0x110000, dtype=np.uint8)
_bytes[[ord(JOINT), ord(SUPPLIED)]] = _DELETE
_bytes[ord(SEPARATOR)] = ord("\n")


def _learn(character: str) -> str:
    """Enter the character in the table; or, if it folds to several letters, give those."""
    folded = unicodedata.normalize("NFD", fold_letters(INVISIBLE.sub("", character)))
    letters = "".join(letter for letter in folded if not is_mark(letter))
    if len(letters) > 1:
        return letters
    if not letters:
        _bytes[ord(character)] = _DELETE
    elif not letters.isalnum():
        _bytes[ord(character)] = _SPACE
    else:
        _bytes[ord(character)] = ord(letters) if letters.isascii() else 128 + ord(letters) % 128
    return character


def project_text(text: str) -> bytes:
    """Project plain text. BETWEEN becomes a line end, with a space on each side."""
    text = f" {text} "
    while True:
        points = np.frombuffer(text.encode("utf-32-le", errors="surrogatepass"), dtype="<u4")
        projected = _bytes.take(points, mode="clip")
        if projected.all():
            break
        unknown = map(chr, np.unique(points[projected == _LOOK_CLOSER]).tolist())
        spelled = {character: letters for character in unknown if (letters := _learn(character)) != character}
        if len(spelled) > _MOST_REPLACED:
            text = text.translate(str.maketrans(spelled))
        else:
            for character, letters in spelled.items():
                text = text.replace(character, letters)
    projected = np.frombuffer(projected.tobytes().replace(bytes([_DELETE]), b""), dtype=np.uint8)
    spaces = projected == _SPACE
    keep = np.ones(len(projected), dtype=bool)
    keep[1:] = ~(spaces[1:] & spaces[:-1])
    return projected[keep].tobytes()


def project_wikitext(texts: Iterable[str]) -> bytes:
    """Project the texts of outlines or passages, with a line for each paragraph or passage."""
    return project_text(BETWEEN.join(map(_without_markup, texts)))


def _without_markup(text: str) -> str:
    """A search for one character is far quicker than a pattern, and spares most articles most of these steps."""
    if HOLE in text:
        text = ANY_HOLE.sub(HOLE, text)
    if "/" in text:
        text = EXTERNAL_LINK.sub(r"\1", text)
    text = _LINK_START.sub("", text).replace("]]", 2 * JOINT)  # quicker than deleting, and these project to nothing
    text = decode_entities(text)
    return _with_asides_left_out(text) if ASIDE in text else text


def _with_asides_left_out(text: str) -> str:
    """A sentence with an aside loses its parentheses, two deep, which can join a mention's words.

    So its paragraph is repeated without them, a level at a time: the next level out may hold the whole sentence.
    """
    parts = []
    done = 0
    while (aside := text.find(ASIDE, done)) >= 0:
        start = text.rfind(SEPARATOR, done, aside) + 1
        end = text.find(SEPARATOR, aside)
        if end < 0:
            end = len(text)
        once = _INNERMOST_PARENTHESIS.sub("", plain_spaces(text[start:end].replace(JOINT, "")))
        twice = _INNERMOST_PARENTHESIS.sub("", once)
        parts += [text[done:end], f" {once} {twice} "]
        done = end
    return "".join([*parts, text[done:]])
