"""The words and signs around one use of an acronym, within its paragraph or its table's cell."""

import re
from dataclasses import dataclass

from acrowiki.acronyms.ordinary_words import listed_words
from acrowiki.documents.opening import BETWEEN_BLOCKS
from acrowiki.languages.folding import fold
from acrowiki.languages.vocabulary import is_small_word
from acrowiki.languages.words import WORD

_REACH = 400
_CLOSED_PAIR = re.compile(r'\([^()]*\)|\[[^\[\]]*\]|"[^"]*"|„[^„“”]*[“”]|“[^“”]*”|«[^«»]*»|»[^«»]*«')
_OPENING_QUOTES = frozenset('"“„«')
_WORDS_AT_THE_END = re.compile(r"(?:[^\W_]+(?:['’]|\s+)){1,2}$")
_WORD_AT_THE_START = re.compile(r"\s+([^\W_]+)")
_POSSESSIVE = re.compile(r"['’]s?(?!\w)")
_JOINED_BEFORE = re.compile(r"""(?:[^\s(\["“„«'’‘—–]|(?<!\w)['‘’]|\w\ [/&+]\ )$""")
_JOINED_AFTER = re.compile(r"""[^\s.,;:!?)\]"”“»…—–]|[.,:]\w|\ [/&+=]\ """)
_STARTS_A_SENTENCE = re.compile(r"(?:^\W*|(?:\w\w|[)\x1a])[.!?](?<!etc\.)(?<!vs\.)[\"”»)]?\s+)$")


@dataclass(frozen=True)
class Neighbours:
    """A use as its author wrote it, with the text on each side."""

    before: str
    written: str
    after: str

    @classmethod
    def of(cls, text: str, start: int, end: int) -> "Neighbours":
        before = text[max(start - _REACH, 0) : start]
        after = text[end : end + _REACH]
        for border in BETWEEN_BLOCKS, "\t":
            before = before.rpartition(border)[2]
            after = after.partition(border)[0]
        return cls(before, text[start:end], after)

    @property
    def words_before(self) -> list[str]:
        """Up to two words that lead straight to the use, as written. An elided one keeps its apostrophe."""
        found = _WORDS_AT_THE_END.search(self.before[-60:])
        if not found:
            return []
        return found[0].replace("’", "'").replace("'", "' ").split()

    @property
    def word_before(self) -> str:
        return fold("".join(self.words_before[-1:]))

    @property
    def word_after(self) -> str:
        found = _WORD_AT_THE_START.match(self.after)
        return found[1] if found else ""

    @property
    def word_count(self) -> int:
        return len(WORD.findall(self.before)) + len(WORD.findall(self.after))

    @property
    def starts_a_sentence(self) -> bool:
        return bool(_STARTS_A_SENTENCE.search(self.before))

    @property
    def follows_a_name(self) -> bool:
        """Whether a word with a capital stands before it, other than a sentence's first: "Apache HTTP Server"."""
        words = self.words_before
        if not words or not words[-1][0].isupper():
            return False
        is_an_acronym = words[-1][1:].isupper()
        return is_an_acronym or not _STARTS_A_SENTENCE.search(self.before.rstrip()[: -len(words[-1])])

    @property
    def is_before_a_name(self) -> bool:
        """Whether the next word has a capital, as in "the LSST Stack"."""
        return self.word_after[:1].isupper() and len(self.word_after) > 1 and not self.after.startswith("\n")

    @property
    def possessive(self) -> str:
        """The 's after it, or the apostrophe after a plural."""
        found = _POSSESSIVE.match(self.after)
        if found and (len(found[0]) == 2 or self.written.endswith("s")):
            return found[0]
        return ""

    @property
    def ends_its_phrase(self) -> bool:
        """Whether no noun follows it, as one does in "an HSB member"."""
        if self.is_joined_after and not self.possessive:
            return False
        word = self.word_after
        return not word or is_small_word(word) or word in listed_words("after_nouns")

    @property
    def through_next_word(self) -> str:
        """What follows it, to the end of the next word."""
        found = _WORD_AT_THE_START.match(self.after, len(self.possessive))
        return self.after[: found.end()] if found else ""

    @property
    def is_joined_before(self) -> bool:
        """Whether a sign joins it to what comes before, as in "non-ASCII" and "CI/CD"."""
        return bool(_JOINED_BEFORE.search(self.before[-3:]))

    @property
    def is_joined_after(self) -> bool:
        return bool(_JOINED_AFTER.match(self.after))

    @property
    def open_signs(self) -> str:
        """The text before it without its closed brackets and quotations, so that only the open ones are left."""
        text = self.before
        while _CLOSED_PAIR.search(text):
            text = _CLOSED_PAIR.sub("", text)
        return text

    @property
    def is_in_brackets(self) -> bool:
        return "(" in self.open_signs

    @property
    def is_quoted(self) -> bool:
        """Whether it is among someone else's words, or in square brackets, which mostly hold a label."""
        return "[" in self.open_signs or not _OPENING_QUOTES.isdisjoint(self.open_signs)

    @property
    def is_alone_in_brackets(self) -> bool:
        return self.before.endswith(("(", "[")) and self.after.startswith((")", "]"))

    @property
    def is_before_brackets(self) -> bool:
        return self.after.lstrip().startswith(("(", "["))
