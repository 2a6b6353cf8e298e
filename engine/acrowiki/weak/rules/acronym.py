"""Where a sentence already holds the acronym: in a definition, which is removed, or elsewhere."""

import re
from collections.abc import Iterator
from functools import cached_property

from acrowiki.languages.folding import bare_letters, without_accents
from acrowiki.languages.words import WORD

_WORD_START = re.compile(r"(?<![\w-])\w")
_FOLLOWING_PARENTHESIS = re.compile(r"((?: ?[»”\"])?) ?[(\[]([^()\[\]]{1,40})[)\]]")
_OPENED = re.compile(r" ?[(\[][«„“\"‘' ]{0,2}$")
_CLOSING = re.compile(r"[»”\"’' ]{0,2}[)\]]")
_CLOSING_QUOTE = re.compile(r" ?[»”\"]$")
_LONGEST_SMALL_WORD = 3


class AcronymFinder:
    """Finds one acronym in the text around a mention, however it is written."""

    def __init__(self, text: str) -> None:
        self.letters = bare_letters(text)
        self._reach = 3 * len(text) + 8
        self._written = {text.strip(), *(gap.join(self.letters.upper()) for gap in ("", ".", ". ", "-", "/", "&"))}

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        """Compiled late: that costs more than all the mentions of most acronyms."""
        return re.compile(rf"(?<!\w){'[-./& ]{0,2}'.join(self.letters)}s?(?!\w)", re.IGNORECASE)

    def _is(self, text: str) -> bool:
        """In any case, with or without accents, full stops, quotes or a plural s."""
        letters = bare_letters(text)
        return bool(letters) and (letters in (self.letters, self.letters + "s") or letters + "s" == self.letters)

    def remove_definition(self, before: str, after: str) -> tuple[str, str] | None:
        """The text around "long form (ACRONYM)" or "ACRONYM (long form)", if the mention is in one."""
        if (follows := _FOLLOWING_PARENTHESIS.match(after)) and self._is(follows[2]):
            return before, follows[1] + after[follows.end() :]
        if (closed := _CLOSING.match(after)) and (opened := _OPENED.search(before[-5:])):
            head = before[: -len(opened[0])]
            for word in _WORD_START.finditer(head, max(len(head) - self._reach, 0)):
                if self._is(head[word.start() :]):
                    rest = after[closed.end() :]
                    if quote := _CLOSING_QUOTE.search(head):
                        rest = quote[0] + rest
                    return head[: word.start()], rest
        return None

    def is_repeated(self, before: str, after: str, sentence_letters: str) -> bool:
        """Whether the swap gives "IDH, ou IDH" or the like. Many short acronyms are also small words, so
        one of those counts only next to the mention, or where its capitals mark it."""
        own = self.letters
        if not own or sentence_letters.count(own) < 2:
            return False
        is_long = len(own) > _LONGEST_SMALL_WORD
        is_twice = own + own in sentence_letters or f"{own}s{own}" in sentence_letters
        if not (is_long or is_twice or any(map(f"{before}\n{after}".__contains__, self._written))):
            return False
        return any(
            is_long or not WORD.search(between) or sum(map(str.isupper, written)) > 1
            for written, between in self._others(without_accents(before), without_accents(after))
        )

    def _others(self, before: str, after: str) -> Iterator[tuple[str, str]]:
        """Each other place where the acronym stands: how it is written, and the text between it and the mention."""
        for found in self._pattern.finditer(before):
            yield found[0], before[found.end() :]
        for found in self._pattern.finditer(after):
            yield found[0], after[: found.start()]
