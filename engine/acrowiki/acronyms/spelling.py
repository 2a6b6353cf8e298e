"""How well a glossary's text spells the acronym beside it, in a language that is not known."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from acrowiki.acronyms.initials import Initials
from acrowiki.languages.folding import bare_letters
from acrowiki.languages.read import of_any_language

_REMARK_START = re.compile(
    r"""\ [(\[] | \ (?:--?|–)\ | \ ?—\ ? | [:;]\ | (?<=[a-zà-ÿ]{4})\.:?\ (?=[A-ZÀ-Þ])
    | ,\ (?=(?:an?|the|which|also|aka|see|formerly|i\.e\.|e\.g\.)\ )""",
    re.VERBOSE,
)
_SLUG = re.compile(r"[a-z\d]+(?:[-_/.:]+[a-z\d]+)+")
_CONSONANTS = frozenset("bcdfghjklmnpqrstvwxz")
_LONGEST_NAME = 200
_LONGEST_ACRONYM = 24


@cache
def initials() -> Initials:
    return Initials(of_any_language("definitions", "small_words"), of_any_language("definitions", "roots"))


@lru_cache(maxsize=1 << 12)
def spells(acronym: str, text: str) -> bool:
    """Strictly, word by word. An acronym does not spell itself."""
    if len(text) > _LONGEST_NAME or len(acronym) > _LONGEST_ACRONYM or bare_letters(acronym) == bare_letters(text):
        return False
    return initials().spells(acronym, text)


def abbreviates(acronym: str, text: str) -> bool:
    """Whether the acronym's letters stand anywhere in the text, in order."""
    letters = iter(bare_letters(text))
    return all(letter in letters for letter in bare_letters(acronym) if letter.isalpha())


@lru_cache(maxsize=1 << 10)
def looks_like_an_acronym(text: str) -> bool:
    capitals = sum(map(str.isupper, text))
    is_short = len(text) <= _LONGEST_ACRONYM and text.count(" ") < 3
    is_code = capitals == 1 and any(map(str.isdigit, text))
    return is_short and (capitals > 1 or is_code) and 2 * capitals >= sum(map(str.islower, text))


@lru_cache(maxsize=1 << 10)
def is_a_word(term: str) -> bool:
    """Whether the term is written as a word or has one in it, as "Backlog" and "API key" do, but not "Hz" or "K8s"."""
    words = (part for part in term.replace("-", " ").split() if len(part) > 2 and part[1:].islower())
    return any(word.isalpha() and not _CONSONANTS.issuperset(word.lower()) for word in words)


def explains_a_word(term: str, text: str) -> bool:
    """Whether a row is a word with its explanation, and not an acronym that is written like a word, as "Unesco" is."""
    if not is_a_word(term) or is_spelt_out(term, text):
        return False
    words = initials().words(text[:_LONGEST_NAME])
    if not words or words[0].is_small:  # "The list of ..."
        return True
    starts = "".join(text[word.start] for word in words if not word.is_small)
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


def _missing_letters(term: str, text: str) -> int:
    return len(set(bare_letters(term)) - set(bare_letters(text)))


def remark_cuts(text: str) -> Iterator[tuple[str, str]]:
    """Each way to cut the text into a name and a remark that follows it, the shortest name first."""
    for start in _REMARK_START.finditer(text, 0, _LONGEST_NAME):
        yield text[: start.start()].rstrip(), text[start.start() :]


def evidence(acronym: str, text: str) -> float:
    """From 0 to 1: how much the text looks like the acronym's long form, and not like a note or a link."""
    letters = bare_letters(acronym)
    written = bare_letters(text)
    if not letters or len(acronym) > _LONGEST_ACRONYM or len(written) <= len(letters) or text.startswith("http"):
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
