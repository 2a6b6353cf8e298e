"""The words and signs around one use of an acronym, within its paragraph or its table's cell."""

import re
from dataclasses import dataclass

from acrowiki.acronyms.ordinary_words import listed_words
from acrowiki.documents.opening import BETWEEN_BLOCKS
from acrowiki.languages.folding import fold
from acrowiki.languages.vocabulary import is_small_word
from acrowiki.languages.words import WORD

_REACH = 400
_OTHERS_IN_A_LIST = 3
_CLOSED_BRACKETS = re.compile(r"\([^()]*\)")
_QUOTATION = re.compile(
    r"""(?<!\w)"[^"]*"|„[^„“”]*[“”]|“[^“”]*”|«[^«»]*»|»[^«»]*«|\[[^\[\]]*\]
    |(?<![\w\x1a)])['‘](?:[^'‘’]|['’](?=\w))*+['’]""",
    re.VERBOSE,
)
_WORDS_AT_THE_END = re.compile(r"(?:[^\W_]+(?:['’]|\s+)){1,2}\Z")
_WORD_AT_THE_START = re.compile(r"\s+([^\W_]+)")
_POSSESSIVE = re.compile(r"['’]s?(?!\w)")
_JOINED_BEFORE = re.compile(r"""(?:[^\s(\["“„«'’‘—–¿¡]|\w\ [/&+]\ )\Z""")
_JOINED_AFTER = re.compile(r"""[^\s.,;:!?)\]"”“»…—–]|[.,:]\w|\ [/&+=]\ """)
_SENTENCE_END = re.compile(r"(?<=\w\w|.[)\x1a])[.!?](?<!etc\.)(?<!vs\.)[\"”»)]?\s+")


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
        above, _, own = before.rpartition(BETWEEN_BLOCKS)
        if not is_small_word(above.rpartition(" ")[2]):  # else a plain text's sentence goes on, after a short line
            before = own
        before = before.rpartition("\t")[2]
        after = after.partition(BETWEEN_BLOCKS)[0].partition("\t")[0]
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
        return not WORD.search(self.sentence[0]) and "\x1a" not in self.sentence[0]

    @property
    def sentence(self) -> tuple[str, str]:
        """What its own sentence has before it and after it."""
        rest = _SENTENCE_END.split(self.written + self.after)[0]
        return _SENTENCE_END.split(self.before)[-1], rest[len(self.written) :]

    @property
    def follows_a_name(self) -> bool:
        """Whether a word with a capital stands before it, other than a sentence's first: "Apache HTTP Server"."""
        words = self.words_before
        if not words or not words[-1][0].isupper():
            return False
        is_an_acronym = words[-1][1:].isupper()
        return is_an_acronym or len(WORD.findall(self.sentence[0])) > 1

    @property
    def is_before_a_name(self) -> bool:
        """Whether the next word has a capital, as in "the LSST Stack"."""
        if self.word_before in listed_words("before_plain_capitals"):
            return False
        return self.word_after[:1].isupper() and len(self.word_after) > 1 and not self.after.startswith("\n")

    @property
    def is_inside_a_name(self) -> bool:
        """As in "Mac OS" and "LSST DM". After a determiner, as in "our Linux VM", it is a noun of its own."""
        if not self.follows_a_name:
            return False
        *earlier, name = self.words_before
        has_a_determiner = fold("".join(earlier)) in listed_words("determiners")
        return self.is_before_a_name or name[1:].isupper() or not has_a_determiner

    @property
    def is_among_codes(self) -> bool:
        """Whether its sentence is largely a list of acronyms, which long forms would make hard to read."""
        words = WORD.findall(" ".join(self.sentence))
        others = sum(word[1:].isupper() for word in words)
        return others >= _OTHERS_IN_A_LIST and 4 * others > len(words)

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
    def is_in_brackets(self) -> bool:
        still_open = self.before
        while _CLOSED_BRACKETS.search(still_open):
            still_open = _CLOSED_BRACKETS.sub("", still_open)
        return "(" in still_open

    @property
    def is_quoted(self) -> bool:
        """Whether it is among someone else's words, or in square brackets, which mostly hold a label."""
        quotations = _QUOTATION.finditer(self.before + self.written + self.after)
        return any(found.start() < len(self.before) < found.end() for found in quotations)

    @property
    def is_the_word_itself(self) -> bool:
        """Whether the sentence speaks of the letters, as in "the abbreviation SLA"."""
        return self.word_before in listed_words("before_a_word")

    @property
    def is_alone_in_brackets(self) -> bool:
        return self.before.endswith(("(", "[")) and self.after.startswith((")", "]"))

    @property
    def is_before_brackets(self) -> bool:
        return self.after.lstrip().startswith("(")
