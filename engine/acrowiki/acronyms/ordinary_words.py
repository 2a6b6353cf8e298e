"""Telling an acronym from an ordinary word, a file's name or an identifier that has the same letters."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from acrowiki.acronyms.spelling import abbreviates, spells
from acrowiki.languages.folding import fold, without_accents
from acrowiki.languages.read import of_any_language
from acrowiki.languages.vocabulary import is_word, language_of

ALSO_WORDS = frozenset({"US", "IT", "WHO"})
"""In capitals, these are acronyms far more often than words."""
_VOWEL = re.compile("[aeiouy]")
_CHUNK = re.compile(r"(?<!\S)\S*?[_:\\/.(@=$]\S+")
"""Text between two spaces that may be more than a word."""
_AROUND_A_CHUNK = "()[]{}<>\"'“”‘’«»,;:!?*_."
_NOT_PROSE = re.compile(
    r"""://|^www\.|\w@\w|^[~.]*/\w|^[$]\{?[A-Za-z]|^--?[A-Za-z]
    | [^\W_]_+[^\W_]|::|\w\\\w|\w\(\)|\w\($
    | \w\w\.(?:[a-z][a-z\d]{0,4}|PDF|TXT|MD|DOCX?|XLSX?|PNG|JPE?G|EXE|XML|CSV)\b
    | [a-z]\.[A-Z]{2,}\.\w | [a-z]{2}/\w+/\w*[a-z/]""",
    re.VERBOSE,
)
_CAPITALS = r"[A-ZÀ-Ý][A-ZÀ-Ý\d'’&-]{0,40}+"
_RUN_OF_CAPITALS = re.compile(rf"(?<!\w){_CAPITALS}(?:[ \n]++{_CAPITALS}(?!\w))+")
_LINE_IN_CAPITALS = re.compile(r"(?<![^\n\t])[^a-zß-ÿ\n\t]{5,}+(?![^\n\t])")
_LETTERS = re.compile(r"[^\W\d_]+")
_ENDINGS = "s", "es", "d", "ed", "ing"
_SHORTEST_LONG_WORD = 7
_LAST_WORDS = re.compile(r"(?:\b(\w+)\s)?\b(\w+)(?:\s|['’])\Z")
_NEXT_WORD = re.compile(r"\s\w")
_REACH = 30


@cache
def _common_words() -> frozenset[str]:
    lists = [of_any_language("definitions", name) for name in ("small_words", "everyday")]
    return (
        frozenset(fold(word) for words in lists for word in words) | listed_words("emphasised") | listed_words("short")
    )


@cache
def listed_words(name: str) -> frozenset[str]:
    """One of the lists under [words], in lower case, from all the languages."""
    return frozenset(" ".join(of_any_language("words", name)).lower().split())


def is_emphasis(word: str) -> bool:
    """Whether it is a word in capitals that is seldom an acronym, as "NOT" and "FATAL" are. "US" and "WHO" are not."""
    if not word.isupper():
        return False
    word = word.lower()
    stems = {word, *(word.removesuffix(ending) for ending in _ENDINGS if len(word) - len(ending) > 3)}
    return bool(stems & listed_words("emphasised") or stems & listed_words("short"))


def is_common(word: str) -> bool:
    if word.isupper() and word.lower() in listed_words("also_acronyms"):
        return False
    return fold(word) in _common_words()


def is_long_word(word: str) -> bool:
    """Whether it is long, and has the vowels of a word: "INTRODUCTION", but not "CCSDS"."""
    letters = without_accents(word.lower())
    return (
        len(letters) >= _SHORTEST_LONG_WORD and letters.isalpha() and 4 * len(_VOWEL.findall(letters)) >= len(letters)
    )


def is_ordinary(acronym: str, long_forms: Sequence[str]) -> bool:
    """Whether a dictionary's entry will mostly be something else in a text: "s", "In", "e.g.", "Log" for "logarithm".

    One that can be spoken is kept if it stands for several words and is no word itself, as "Unesco" does.
    """
    letters = _LETTERS.findall(acronym)
    bare = acronym.strip(". ")
    if len(bare) < 2 or not letters:
        return True
    if sum(map(str.isupper, acronym)) > 1:
        return False
    if is_common(bare) or bare in listed_words("latin"):
        return True
    if letters != [acronym] or not _VOWEL.search(without_accents(acronym.lower())):
        return False
    phrases = [form for form in long_forms if len(_LETTERS.findall(form)) > 1]
    if len(acronym) < 3 or not phrases:
        return True
    language = language_of(tuple(_LETTERS.findall(without_accents(fold(phrases[0])))))
    return is_word(without_accents(fold(acronym)), language)


@lru_cache(maxsize=1 << 10)
def is_spelt_by_any(word: str, long_forms: tuple[str, ...]) -> bool:
    """Whether a listed word is made of a phrase's initials, as "WAS" is of "wave alert system".

    For one of the `short` words it is enough that the long form has its letters: "ALT" for "altitude".
    """
    if word.lower() in listed_words("short"):
        return any(abbreviates(word, form) for form in long_forms)
    return any(" " in form.strip() and spells(word, form) for form in long_forms)


def words_before(text: str) -> tuple[str, str]:
    """The two words that end the text, in lower case. Each is empty if there is none, or if a sign follows it."""
    found = _LAST_WORDS.search(text)
    if not found:
        return "", ""
    return (found[1] or "").lower(), found[2].lower()


def stands_as_a_name(text: str, start: int, end: int, is_also_a_word: bool) -> bool:
    """Whether a word in capitals stands where an acronym would: "the WAS warned us", but not "it WAS late".

    `is_also_a_word` says that the text has it as a word too. "a START packet" is then likely to start something.
    """
    word = text[start:end].lower()
    earlier, last = words_before(text[max(start - _REACH, 0) : start])
    has_a_determiner = last in listed_words("determiners")
    if word in listed_words("stressed"):  # "children with ALL.", but not "with ALL children"
        is_after_a_preposition = last in of_any_language("definitions", "small_words")
        return has_a_determiner or (is_after_a_preposition and not _NEXT_WORD.match(text, end))
    if word in of_any_language("definitions", "clause_words"):  # it is a verb, if a subject comes before it
        has_a_subject = last in listed_words("pronouns") or earlier in listed_words("determiners")
        return has_a_determiner or not has_a_subject
    if is_also_a_word or word.upper() in of_any_language("definitions", "callouts"):
        return has_a_determiner and last not in listed_words("indefinite")
    return not text.startswith((":", "!", "_"), end)


def not_prose(text: str) -> Iterator[tuple[int, int]]:
    """The places of addresses, file names and identifiers, without the punctuation around them."""
    for chunk in _CHUNK.finditer(text):
        inner = chunk[0].strip(_AROUND_A_CHUNK)
        start = chunk.start() + chunk[0].index(inner)
        if chunk[0].startswith(f"{inner}()", start - chunk.start()):
            yield start, start + len(inner) + len("()")
        elif _NOT_PROSE.search(inner):
            yield start, start + len(inner)


def set_in_capitals(text: str) -> Iterator[tuple[int, int]]:
    """The places of lines that are set in capitals, and of the common words in a phrase that is."""
    for line in _LINE_IN_CAPITALS.finditer(text):
        words = _LETTERS.findall(line[0])
        ordinary = {word for word in words if len(word) > 1 and (is_common(word) or is_long_word(word))}
        if len(words) > 1 and len("".join(ordinary - ALSO_WORDS)) > 2:
            yield line.span()
    for run in _RUN_OF_CAPITALS.finditer(text):
        found = list(_LETTERS.finditer(text, *run.span()))
        common = [word for word in found if is_common(word[0])]
        if len(common) > 2 or any(is_emphasis(word[0]) or is_long_word(word[0]) for word in found):
            yield from (word.span() for word in common)
