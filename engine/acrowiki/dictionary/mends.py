"""The changes to one long form that are certain, and so the only ones that `--fix` makes. See docs/dictionaries.md."""

import html
import re
import unicodedata
from collections.abc import Container
from contextlib import suppress
from html.entities import html5

from acrowiki.acronyms.glossary_text import remark_cuts
from acrowiki.acronyms.spelling import any_language_speller, spells
from acrowiki.languages.folding import INVISIBLE, bare_letters, fold, plain_spaces
from acrowiki.languages.words import WORD

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")
_MISREAD_UTF8 = re.compile("[ÃÂ][\x80-\xbf]|â€")
_TAG = re.compile(r"</?(?:a|b|i|u|p|em|strong|span|abbr|sub|sup)(?: [^<>]*)?/?>", re.IGNORECASE)
_LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_ENTITY = re.compile(r"&(#?\w+;)")
_LOOSE_START = re.compile(r"^(?:[,;:•·)\]|]+ *|[.*=–—-] +)+")
_LOOSE_END = re.compile(r"(?:[,;:•·(\[|]|(?:(?<=[^\W\d_]{4})|(?<= ))[.*/=–—-]+)[ ,;:.]*$")
_SHORTENED_WORD = re.compile(r"\b(?:corp|dept|assn|assoc|govt|admin|intl|natl|univ|inst|bros)\.$", re.IGNORECASE)
_FOOTNOTE = re.compile(r"(?<=[a-zà-ÿ]{4})\d{1,2}$")
_PAIRS = ("(", ")"), ("[", "]"), ("«", "»"), ("“", "”")
_ALTERNATIVES = r" ?[;|] ?", r" ?[;|] ?|,? (?:or|ou|o) ", r" ?[;|/] ?|,? (?:or|ou|o) |, "
"""From the surest sign of a list to the least sure, which is not trusted with an acronym of one letter."""
_AFTER_ITS_ACRONYM = re.compile(r"(?: [-–—=] |: )(.+)| \(([^()]+)\)")
_AFTER_BRACKETS = re.compile(r"[ .,;]*$|\.? ?[(\[]|[.:;] | [-–—] ")


def tidy(text: str) -> str:
    """Without odd spaces, control characters and HTML, and with UTF-8 that was read as Windows-1252 mended."""
    text = _ENTITY.sub(_character, _TAG.sub("", _LINE_BREAK.sub(" ", text)))
    if _MISREAD_UTF8.search(text):
        with suppress(UnicodeError):
            text = text.encode("cp1252").decode("utf-8")
    return plain_spaces(_CONTROL.sub(" ", INVISIBLE.sub("", unicodedata.normalize("NFC", text))))


def _character(entity: re.Match[str]) -> str:
    """Of a whole entity only: `html.unescape` would find one in "law&regulation;"."""
    return html.unescape(entity[0]) if entity[1] in html5 or entity[1].startswith("#") else entity[0]


def without_strays(long_form: str, acronym: str, siblings: Container[str]) -> str:
    """`siblings` are the acronym's long forms, folded. A sign that the acronym has too is no stray."""
    text = tidy(long_form)
    if len(text) > 2 and text[0] + text[-1] in ('""', "«»", "“”") and text.count(text[0]) + text.count(text[-1]) < 5:
        text = text[1:-1].strip()
    text = _without_loose(_LOOSE_START, text, acronym)
    if not _SHORTENED_WORD.search(text):
        text = _without_loose(_LOOSE_END, text, acronym)
    for opening, closing in _PAIRS:
        if text.endswith(f"{opening}s"):  # the start of "holder(s)"
            text = text[:-2].rstrip()
        elif text.endswith(closing) and opening not in text and spells(acronym, text[:-1]):
            text = text[:-1].rstrip()
    if text.count('"') == 1 and not re.search(r'\d ?"', text):  # not inches
        text = plain_spaces(text.replace('"', ""))
    bare = _FOOTNOTE.sub("", text)
    is_footnote = not any(map(str.isdigit, acronym)) and fold(bare) in siblings
    return bare if is_footnote else text


def _without_loose(signs: re.Pattern[str], text: str, acronym: str) -> str:
    found = signs.search(text)
    if not found or set(found[0]) & set(acronym) - set(" ."):
        return text
    return signs.sub("", text).strip()


def alternatives(long_form: str, acronym: str) -> list[str]:
    """The names in a cell that lists several, if each of them spells the acronym and the whole does not."""
    if not re.search(_ALTERNATIVES[-1], long_form) or spells(acronym, long_form):
        return []
    for separator in _ALTERNATIVES if len(acronym) > 1 else _ALTERNATIVES[:-1]:
        parts = [without_remark(part, acronym) for part in re.split(separator, long_form)]
        if len(parts) > 1 and all(_is_a_name(part, acronym) for part in parts):
            return parts
    return []


def without_remark(long_form: str, acronym: str) -> str:
    """Trimmed only if what is left spells the acronym, and the remark adds neither a letter nor another meaning."""
    if long_form.startswith(acronym) and (rest := _AFTER_ITS_ACRONYM.fullmatch(long_form, len(acronym))):
        long_form_alone = _without_last_remark(rest[1] or rest[2], acronym)
        if _is_a_name(long_form_alone, acronym):
            return long_form_alone
    return _without_last_remark(long_form, acronym)


def _without_last_remark(long_form: str, acronym: str) -> str:
    for name, remark in reversed(list(remark_cuts(long_form))):
        if not _is_a_name(name, acronym) or not _ends_the_name(remark, acronym):
            continue
        if bare_letters(remark) == bare_letters(acronym):
            return name
        if _adds_a_letter(name, remark, acronym) or _holds_a_meaning(remark, acronym):
            break
        return name
    return long_form


def _is_a_name(text: str, acronym: str) -> bool:
    """Not so another acronym, such as the "MUMPS" that M stands for: the words may be in what follows it."""
    is_balanced = all(text.count(opening) == text.count(closing) for opening, closing in _PAIRS)
    return is_balanced and (" " in text or not text.isupper()) and spells(acronym, text)


def _adds_a_letter(name: str, remark: str, acronym: str) -> bool:
    first = next((word for word in WORD.finditer(remark) if not any_language_speller().is_small(word[0])), None)
    return spells(acronym, name + remark) or (first is not None and spells(acronym, name + remark[: first.end()]))


def _ends_the_name(remark: str, acronym: str) -> bool:
    """Not so the brackets of "Human Resources (HR) Office". After one word, a dash may well join two."""
    if remark[1] not in "([":
        return len(acronym) > 1
    depth = 0
    for position, character in enumerate(remark):
        depth += (character in "([") - (character in ")]")
        if position and not depth:
            return _AFTER_BRACKETS.match(remark, position + 1) is not None
    return True


def _holds_a_meaning(remark: str, acronym: str) -> bool:
    if re.match(r"\W*(?:[oO]r|ou|o) ", remark):
        return True
    parts = re.split(r"[()\[\];:]| [-–—] |\b(?:[oO]r|ou|[aA]lso|aka) ", remark)
    return len(acronym) > 1 and any(spells(acronym, part.strip(" .,")) for part in parts)
