"""Text that passed for a sentence and makes no example: a list item, a reference, two sentences run together."""

import re

from acrowiki.languages.read import Language
from acrowiki.languages.words import WORD

OPENING = ' «„“"‘(¿¡'
_FEWEST_WORDS = 4
_PAIRS = ("(", ")"), ("«", "»"), ("“", "”")
_LOW_QUOTATION = re.compile("„([^„“”]*+)[“”]")
_LABEL = re.compile(r"(?:[^ :]++ ?){1,8}+: (?![«“\"])")
_YEAR_OF_PUBLICATION = re.compile(r", \d{4}\.$")
_FIRST_WORD = re.compile(rf"{WORD.pattern}'?")
# One alternation that starts with a set of characters, since `re` skips to those quickly.
_NOT_PROSE = re.compile(
    r"[\[\]=*_^~\\<>↑.;)](?:(?<![.;)])"  # an editor's mark, a formula or markup
    r"|(?<=[a-zà-ÿ]{5}\.) [A-Za-zÀ-ÿ]"  # a full stop in the middle
    r"|(?<=;) \d\d?\. "  # a numbered list
    r"|(?=[A-ZÀ-Ý])(?:(?<=[;)])|(?<=[a-zà-ÿ]{2}\.)|(?<=[)»\d]\.))"  # two lines, run together
    r"|(?= ?\d)(?:(?<= p\.)|(?<= pp\.)|(?<= [vV]ol\.)))"  # a reference
)
_CITATION = re.compile(r"(?<=\S) ?\[\d[\d,;–— -]*+\]")
_CITATION_BETWEEN_SENTENCES = re.compile(rf"[.!?][»”\"]?(?:{_CITATION.pattern},?)++ ?[A-ZÀ-Ý]")
# An editor's mark, such as [when?] or [citation needed], has no figure and no capital.
_SQUARE_PARENTHESIS = re.compile(r"(?<=[ (])\[(?=[^\[\]]*?(?:[\dA-Z]|mention))([^\[\]?]++)\]")
_COMPARISON = re.compile(r"[=<>~]{1,2}(?= ?[-−–+±$€£]? ?\.?\d)")
_PARENTHESIS = re.compile(r"\((?:[^()]++|\([^()]*+\))*+\)")
_PARENTHESIS_OR_ITEM = re.compile(rf"({_PARENTHESIS.pattern})|(?<= )(?:\d\d?|[a-h]|[ivx]{{1,4}})\) ")
_FIRST_ITEM = re.compile(r" [1ai]\) ")


def _without_notation(text: str) -> str:
    """Without what a paper's whole sentences hold: "[3-5]", "[95% CI]", "p < 0.05", "(SD: 9)", "to 1) see, 2) do"."""
    if "[" in text and not _CITATION_BETWEEN_SENTENCES.search(text):
        text = _CITATION.sub("", text)
        text = _SQUARE_PARENTHESIS.sub(r"(\1)", text)
    text = _COMPARISON.sub(" ", text)
    if _FIRST_ITEM.search(text):
        text = _PARENTHESIS_OR_ITEM.sub(r"\1", text)
    if ": " in text:
        text = _PARENTHESIS.sub(lambda aside: aside[0].replace(": ", " "), text)
    return text


class FragmentFinder:
    """Tells a whole sentence of prose from other text, with the language's word lists."""

    def __init__(self, language: Language) -> None:
        self._starters = frozenset(language.sentences["starters"])
        self._lead_ins = tuple(f" {word}." for word in language.sentences["titles"] if word.islower())  # "e.g."
        self._joiners = tuple(f" {word}" if word.endswith("'") else f" {word} " for word in language.names["joiners"])

    def is_fragment(self, before: str, after: str) -> bool:
        """Judge the text around a mention."""
        text = f"{before}mention{after}"
        if "„" in text:  # German closes a quotation with the mark that opens an English one
            text = _LOW_QUOTATION.sub(r"“\1”", text).replace("„", "“")
        if not before and after.startswith(self._joiners) and after.count(" ") <= 4:  # "Use of the data."
            return True
        if not self._looks_broken(text):
            return False
        plain = _without_notation(text)
        return plain == text or self._looks_broken(plain)

    def _looks_broken(self, text: str) -> bool:
        for opening, closing in _PAIRS:
            if (opening in text or closing in text) and text.count(opening) != text.count(closing):
                return True
        return bool(
            len(text.split(" ", _FEWEST_WORDS)) < _FEWEST_WORDS
            or not text.lstrip(OPENING)[:1].isalnum()
            or ('"' in text and text.count('"') % 2)
            or (":" in text and self._is_label(text))
            or _NOT_PROSE.search(text)
            or "ISBN" in text
            or text.endswith(self._lead_ins)
            or (_YEAR_OF_PUBLICATION.search(text[-8:]) and self._is_reference(text))
        )

    def _is_label(self, text: str) -> bool:
        """What stands before a colon introduces a list, or is the head of an item: "Orvale: a port" and the like."""
        if text.rstrip(' »”")').endswith(":"):
            return True
        return bool(_LABEL.match(text)) and not self._opens_well(text)

    def _is_reference(self, text: str) -> bool:
        """Author, title, publisher, year; but not a sentence that ends in a date with its day."""
        return text.count(",") > 2 and not text[-8].isdigit() and not self._opens_well(text)

    def _opens_well(self, text: str) -> bool:
        first = _FIRST_WORD.match(text[:30].replace("’", "'"))
        return first is not None and first[0] in self._starters
