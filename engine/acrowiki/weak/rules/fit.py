"""Making the word before the acronym fit it ("an MP", "d'IDH"), so that it tells nothing of the long form."""

import re
from functools import lru_cache

from acrowiki.languages.folding import without_accents
from acrowiki.languages.read import Language
from acrowiki.weak.rules.names import any_word


class Fitter:
    """Mends the word before an acronym, by the language's `[fit]` rules."""

    def __init__(self, language: Language) -> None:
        self._rules = [
            (re.compile(rule["when"]), _Replacements(rule.get("then", {})), _Replacements(rule.get("otherwise", {})))
            for rule in language.fit.values()
        ]
        self._replacements_for = lru_cache(maxsize=1 << 12)(self._choose_replacements)

    def _choose_replacements(self, acronym: str) -> list["_Replacements"]:
        plain = without_accents(acronym).strip().upper()
        return [then if when.match(plain) else otherwise for when, then, otherwise in self._rules]

    def fit(self, before: str, acronym: str) -> str | None:
        """The text before the acronym, mended; or None where the right word is not known."""
        for replacements in self._replacements_for(acronym):
            if (fitted := replacements.replace(before)) is None:
                return None
            before = fitted
        return before


class _Replacements:
    """Words to replace at the end of a text. One that ends in an apostrophe has no space after it."""

    def __init__(self, replacements: dict[str, str]) -> None:
        self._replacements = replacements
        self._reach = max(map(len, replacements), default=0) + 3
        word = any_word(sorted(replacements, key=len, reverse=True))
        self._last = re.compile(rf"(?<![\w-])({word})((?:[«“\"‘(] ?)?)$", re.IGNORECASE)

    def replace(self, before: str) -> str | None:
        found = self._last.search(before, max(len(before) - self._reach, 0))
        if not found:
            return before
        head = before[: found.start()]
        word = found[1].strip()
        if len(word) == 1 and word.isupper() and head.rstrip()[-1:].isalnum():
            return before  # a letter, as in "vitamin A"
        new = self._replacements.get(word.lower().replace("’", "'"))
        if not new:
            return None
        if word[0].isupper():
            new = new[0].upper() + new[1:]
        if "’" in before:
            new = new.replace("'", "’")
        if new[-1] not in "'’":
            new += " "
        return head + new + found[2]
