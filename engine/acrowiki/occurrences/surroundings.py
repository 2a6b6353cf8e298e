"""What the text around a word in capitals says of it: that it is a name, emphasis, or part of an identifier."""

import re
from collections.abc import Iterator

from acrowiki.acronyms.ordinary_words import ALSO_WORDS, is_common, is_emphasis, is_long_word, listed_words
from acrowiki.languages.read import of_any_language
from acrowiki.languages.words import WORD

_CHUNK = re.compile(r"(?<!\S)\S*?[_:\\/.(@=$]\S+")
"""Text between two spaces that may be more than a word."""
_AROUND_A_CHUNK = "()[]{}<>\"'“”‘’«»,;:!?*_."
_NOT_PROSE = re.compile(
    r"""://|^www\.|(?:^|\w)@\w|^[~.]*/\w|^[$]\{?[A-Za-z]|^--?[A-Za-z]
    | [^\W_]_+[^\W_]|::|[\w:]\\\w|\w\(\)|\w\($
    | \w\w\.(?:[a-z][a-z\d]{0,4}|PDF|TXT|MD|DOCX?|XLSX?|PNG|JPE?G|EXE|XML|CSV)\b
    | [a-z]\.[A-Z]{2,}\.\w | [a-z]{2}/\w+/\w*[a-z/] | \w/[\w.-]+\#\d""",
    re.VERBOSE,
)
_CAPITALS = r"[A-ZÀ-Ý][A-ZÀ-Ý\d'’&-]{0,40}+"
_RUN_OF_CAPITALS = re.compile(rf"(?<!\w){_CAPITALS}(?:[ \n]++{_CAPITALS}(?!\w))+")
_LINE_IN_CAPITALS = re.compile(r"(?<![^\n\t])[^a-zß-ÿ\n\t]{5,}+(?![^\n\t])")
_LAST_WORDS = re.compile(rf"(?:\b({WORD.pattern})\s)?\b({WORD.pattern})[\s'’]\Z")
_NEXT_WORD = re.compile(rf"\s({WORD.pattern})")
_NUMBER_OR_ALTERNATIVE = re.compile(r"\s(?:\d\d?\b|(?:or|and)\s(?P<other>[A-Z]+)\b)")
"""As after the word in "STEP 3" and in "START or DATA"."""
_REACH = 30


def words_before(text: str) -> tuple[str, str]:
    """The two words that end the text, in lower case. Each is empty if there is none, or if a sign follows it."""
    found = _LAST_WORDS.search(text)
    if not found:
        return "", ""
    return (found[1] or "").lower(), found[2].lower()


def word_after(text: str) -> str:
    """The word that follows a space at the start of the text, or nothing."""
    found = _NEXT_WORD.match(text)
    return found[1] if found else ""


def stands_as_a_name(text: str, start: int, end: int, is_also_a_word: bool) -> bool:
    """Whether a word in capitals stands where an acronym would: "the WAS warned us", but not "it WAS late".

    `is_also_a_word` says that the text has it as a word too. "a START packet" is then likely to start something.
    """
    word = text[start:end].lower()
    earlier, last = words_before(text[max(start - _REACH, 0) : start])
    has_a_determiner = last in listed_words("determiners")
    if word in listed_words("stressed"):  # "children with ALL.", but not "with ALL children"
        is_after_a_preposition = last in of_any_language("definitions", "small_words")
        next_word = word_after(text[end : end + _REACH])
        if not next_word:
            return has_a_determiner or is_after_a_preposition
        is_before_a_verb = next_word in listed_words("verbs")  # "ALL is a cancer"
        return has_a_determiner or (is_before_a_verb and word not in listed_words("pronouns"))
    if word in of_any_language("definitions", "clause_words"):  # it is a verb, if a subject comes before it
        has_a_subject = last in listed_words("pronouns") or earlier in listed_words("determiners")
        return has_a_determiner or not has_a_subject
    following = _NUMBER_OR_ALTERNATIVE.match(text, end)
    if following and (not following["other"] or following["other"].lower() in listed_words("emphasised")):
        return False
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
        words = [word for word in WORD.findall(line[0]) if not word.isdigit()]
        ordinary = {word for word in words if len(word) > 1 and (is_common(word) or is_long_word(word))}
        if len(words) > 1 and len("".join(ordinary - ALSO_WORDS)) > 2:
            yield line.span()
    for run in _RUN_OF_CAPITALS.finditer(text):
        found = list(WORD.finditer(text, *run.span()))
        common = [word for word in found if is_common(word[0])]
        is_all_common = len(common) == len(found) and ALSO_WORDS.isdisjoint(word[0] for word in found)  # "GO TO"
        if len(found) == 2 and found[0][0] == "A":  # "A UN report"
            continue
        if len(common) > 2 or is_all_common or any(is_emphasis(word[0]) or is_long_word(word[0]) for word in found):
            yield from (word.span() for word in common)
