"""Folding: the differences of spelling that matching ignores.

These are case, the shapes of apostrophes, hyphens and spaces, and Unicode normal form. Folding can
change a string's length (`ß`, `İ`, a letter and its accent), so `fold_with_offsets` maps back.
"""

import re
import unicodedata

INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_SHAPES = dict.fromkeys("’‘ʼ`´′＇", "'") | dict.fromkeys("‐‑‒–−﹣－", "-")
_SHAPE = re.compile(f"[{''.join(_SHAPES)}]")
_BEYOND_ASCII = re.compile("[^\x00-\x7f]")
_NOT_ALNUM = bytes(byte for byte in range(128) if not chr(byte).isalnum())
_ACCENTS = re.compile("[\u0300-\u036f]")


def _fold_shapes(text: str) -> str:
    if text.isascii():
        return text.replace("`", "'")
    return _SHAPE.sub(_plain_shape, text)


def _plain_shape(shape: re.Match[str]) -> str:
    return _SHAPES[shape[0]]


def fold_letters(text: str) -> str:
    """Fold everything but white space."""
    if text.isascii():
        return text.lower().replace("`", "'")
    if not _BEYOND_THE_TABLE.search(text):  # within Latin-1, no accent stands apart from its letter
        return text.lower().replace("`", "'").replace("´", "'")
    return _fold_shapes(unicodedata.normalize("NFC", unicodedata.normalize("NFD", text).casefold()))


def fold(text: str) -> str:
    return fold_letters(plain_spaces(text))


def plain_spaces(text: str) -> str:
    """Single, plain spaces, and no invisible characters."""
    if text.isprintable() and "  " not in text:
        return text.strip()
    return " ".join(INVISIBLE.sub("", text).split())


def fold_with_offsets(sentence: str) -> tuple[str, list[int] | None]:
    """Fold a sentence whose spaces are already plain and single.

    With it come the offsets in `sentence` of each folded position and of the end, or None where
    they are unchanged. A position inside what one letter became has the offset -1.
    """
    lowered = sentence.casefold()
    if len(lowered) == len(sentence) and unicodedata.is_normalized("NFC", lowered):
        return _fold_shapes(lowered), None
    starts = [place for place, character in enumerate(sentence) if not place or not _attaches(character)]
    parts, offsets = [], []
    for start, end in zip(starts, [*starts[1:], len(sentence)], strict=True):
        parts.append(fold_letters(sentence[start:end]))
        offsets += [start] + [-1] * (len(parts[-1]) - 1)
    return "".join(parts), [*offsets, len(sentence)]


def _attaches(character: str) -> bool:
    """Whether normalising can join the character to the one before: a mark, or a Hangul vowel or final."""
    return character >= "\u0300" and (is_mark(character) or "\u1160" <= character <= "\u11ff")


def is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M"


def without_accents(text: str) -> str:
    return text if text.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFD", text))


def bare_letters(text: str) -> str:
    """Only the letters and digits, folded and without accents."""
    text = text.replace("’", "").replace("ʼ", "")
    if not text.isascii() and _BEYOND_THE_TABLE.search(text):
        return _bare_letters_of_any_script(text)
    return text.encode("latin-1").translate(_BARE_TABLE, _NO_LETTER).decode("latin-1")


def _bare_letters_of_any_script(text: str) -> str:
    text = unicodedata.normalize("NFD", text).casefold()
    if any(map(str.isalnum, _BEYOND_ASCII.findall(text))):
        return "".join(filter(str.isalnum, text))
    return text.encode("ascii", errors="ignore").translate(None, _NOT_ALNUM).decode("ascii")


# Text within Latin-1 takes a fifth of the time by a table of bytes, and a scan needs that twice for each mention.
_BEYOND_THE_TABLE = re.compile("[ßµ\u0100-\U0010ffff]")
_BARE = [_bare_letters_of_any_script(chr(code)) for code in range(256)]
_BARE_TABLE = "".join(bare[:1] or " " for bare in _BARE).encode("latin-1", errors="replace")
_NO_LETTER = bytes(code for code, bare in enumerate(_BARE) if not bare)


def is_whole_word(folded: str, start: int, end: int) -> bool:
    """Whether `folded[start:end]` starts and ends with a word. An apostrophe ends a word; a hyphen does not."""
    return not _word_goes_on(folded, start - 1, -1) and not _word_goes_on(folded, end, 1)


def _word_goes_on(folded: str, place: int, step: int) -> bool:
    if 0 <= place < len(folded) and folded[place] == "-":
        place += step
    return 0 <= place < len(folded) and (folded[place].isalnum() or is_mark(folded[place]))
