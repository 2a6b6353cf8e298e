"""What the text beside a term in a glossary is: its long form, a long form with a remark, or an explanation."""

import re
from collections.abc import Iterator

from acrowiki.acronyms.ordinary_words import listed_words
from acrowiki.acronyms.shape import LONGEST_ACRONYM, is_a_word
from acrowiki.acronyms.spelling import abbreviates, any_language_speller, spells
from acrowiki.languages.folding import bare_letters
from acrowiki.languages.words import WORD

_REMARK_START = re.compile(
    r"""\ [(\[] | \ (?:--?|–)\ | \ ?—\ ? | [:;]\ | (?<=[a-zà-ÿ]{4})\.:?\ (?=[A-ZÀ-Þ])
    | ,\ (?=(?:an?|the|which|also|aka|see|formerly|i\.e\.|e\.g\.)\ )""",
    re.VERBOSE,
)
_IN_BRACKETS = re.compile(r" \([^()]*\)| \[[^\[\]]*\]")
_SLUG = re.compile(r"[a-z\d]+(?:[-_/.:]+[a-z\d]+)+")
_LONGEST_NAME = 200
_FEWEST_WORDS_AFTER_THE_FIRST = 3


def explains_a_word(term: str, text: str) -> bool:
    """Whether a row is a word with its explanation, and not an acronym that is written like a word, as "Unesco" is."""
    if _reads_as_an_explanation(term, text):
        return True
    if not is_a_word(term) or is_spelt_out(term, text):
        return False
    is_small = any_language_speller().is_small
    words = WORD.findall(text[:_LONGEST_NAME].replace("-", ""))
    if not words or is_small(words[0]):  # "The list of ..."
        return True
    starts = "".join(word[0] for word in words if not is_small(word))
    codes = [part for part in term.replace("-", " ").split() if len(part) > 1 and part.isupper()]
    if any(_missing_letters(code, starts) <= len(code) // 3 for code in codes):  # "CT Scan"
        return False
    if term.islower() and len(term) == 3 and len(words) <= 4:  # a unit, such as "mil"
        return False
    may_be_missing = int(len(term) > 3)
    if not any(map(str.islower, starts[1:])):  # a name, or one word: "Xtal" is "crystal"
        return _missing_letters(term, text) > may_be_missing
    if len(words) == 2:  # "Patm" is "atmospheric pressure"
        return _missing_letters(term, text) > 0
    # A translation has much the same initials, in another order.
    return len(starts) > len(term) + 1 or _missing_letters(term, starts) > may_be_missing


def _reads_as_an_explanation(term: str, text: str) -> bool:
    """As "A site that hosts code" does. The text is no name, and its initials are not the term's letters."""
    name = next(remark_cuts(text), (text,))[0]
    first, *others = WORD.findall(name[:_LONGEST_NAME]) or [""]
    if len(others) < _FEWEST_WORDS_AFTER_THE_FIRST or not "".join(others).islower():
        return False
    has_a_clause = not listed_words("relatives").isdisjoint(others)
    if has_a_clause and is_a_word(term):
        return True
    return (has_a_clause or first.lower() in listed_words("indefinite")) and not spells(term, name)


def _missing_letters(term: str, text: str) -> int:
    return len(set(bare_letters(term)) - set(bare_letters(text)))


def remark_cuts(text: str) -> Iterator[tuple[str, str]]:
    """Each way to cut the text into a name and a remark that follows it, the shortest name first."""
    for start in _REMARK_START.finditer(text, 0, _LONGEST_NAME):
        yield text[: start.start()].rstrip(), text[start.start() :]


def without_brackets(text: str) -> str:
    return _IN_BRACKETS.sub("", text)


def evidence(acronym: str, text: str) -> float:
    """From 0 to 1: how much the text looks like the acronym's long form, and not like a note or a link."""
    letters = bare_letters(acronym)
    written = bare_letters(text)
    if not letters or len(acronym) > LONGEST_ACRONYM or len(written) <= len(letters) or text.startswith("http"):
        return 0.0
    if spells(acronym, text):
        return 0.5 if _SLUG.fullmatch(text) else 1.0
    if any(spells(acronym, name) for name, _ in remark_cuts(text)):
        return 0.7
    is_name = len(letters) > 1 and text.count(" ") <= len(letters)
    return 0.4 if is_name and written[0] == letters[0] and abbreviates(acronym, text) else 0.0


def is_spelt_out(acronym: str, text: str) -> bool:
    """Whether the text spells the acronym, with or without a remark after it."""
    return evidence(acronym, text) >= 0.5
