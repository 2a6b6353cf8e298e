"""Whether a mention is only a piece of a longer name, as far as a link or the capitals show it."""

import re
from collections.abc import Sequence

from acrowiki.acronyms.spelling import Grade, spells
from acrowiki.languages.folding import bare_letters
from acrowiki.languages.read import Language
from acrowiki.languages.words import WORD
from acrowiki.wikitext.render import Sentence

_COMPOUND = re.compile(rf"{WORD.pattern}(?:-{WORD.pattern})*['’]?")
_OTHER_ACRONYM = re.compile(r"(?: [\w'’-]++){1,8}+ \((\w[A-Z][\w-]*+)\)")
_ENDS_IN_A_NAME = re.compile(r" [A-Z]\w++ $")
_REACH = 60


def any_word(words: Sequence[str]) -> str:
    """A pattern for one of the words and the space after it. One that ends in an apostrophe has no space."""
    spelt = [re.escape(word[:-1]) + "['’]" if word.endswith("'") else re.escape(word) + " " for word in words]
    return f"(?:{'|'.join(spelt) or '(?!)'})"


class NameFinder:
    """Tells where a name goes on beyond a mention, with the language's `[names]` lists."""

    def __init__(self, language: Language) -> None:
        joiners = language.names["joiners"]
        articles = language.names["articles"]
        conjunctions = language.names["conjunctions"]
        adjectives = language.names["adjectives"]
        joined = f"{any_word(joiners)}{any_word(articles)}?"
        conjunction = any_word(conjunctions)
        self._next = re.compile(rf" ({conjunction})?(?:{joined})?(\w[\w-]*+)")
        self._previous = re.compile(rf"(?<![\w-])([\w-]++) ({joined})?$")
        self._previous_but_one = re.compile(rf"(?<=\w )([\w-]++) {joined}[\w-]++ {joined}$")
        self._next_in_a_list = re.compile(rf", {joined}(\w)")
        self._previous_pair = re.compile(rf"(\w++) {joined}([\w-]++)(?: \w++)? {conjunction}(?:{joined})?$")
        self._shared_article = re.compile(rf"(?<!\w)(?i:{any_word(articles)})(\w)[a-zà-ÿ]++ {conjunction}$")
        self._inner_joiner = re.compile(f" {joined}")
        self._linking_words = frozenset({*joiners, *conjunctions})
        self._conjunctions = frozenset(conjunctions)
        self._articles = frozenset(articles)
        self._small_words = frozenset({*joiners, *articles, "s"})
        self._adjectives = frozenset(adjectives)
        self._adjective_endings = tuple(word[1:] for word in adjectives if word.startswith("*"))
        self._article = re.compile(f" {any_word(articles)}")
        self._plain_capitals = frozenset(language.names["plain_capitals"])
        self._starters = frozenset(language.sentences["starters"])

    def is_cut(self, long_form: str, acronym: str) -> bool:
        """Whether a linking word hangs on the entry, as in "World Bank of". One that the acronym accounts for
        belongs to it: "de facto" for DF, "single sign on" for SSO."""
        words = _COMPOUND.findall(long_form.replace("’", "'"))
        if len(words) < 2:
            return False
        hangs_in_front = words[0] in self._linking_words and words[0][0] != bare_letters(acronym)[:1]
        if hangs_in_front or words[-1] not in self._linking_words | self._articles:
            return hangs_in_front
        return len(words) == 2 or not spells(acronym, long_form, Grade.INITIALS)

    def is_part_of_a_name(self, sentence: Sentence, start: int, end: int) -> bool:
        text = sentence.text
        for link_start, link_end in sentence.links:
            if link_start < end and start < link_end and (link_start < start or end < link_end):
                rest = f"{text[link_start:start]} {text[end:link_end]}".lower().replace("’", "'")
                if not self._small_words.issuperset(_COMPOUND.findall(rest)):
                    return True
        is_first = not WORD.search(text, 0, start)
        has_capitals = not text[start + is_first : end].islower()
        if (has_capitals or is_first) and self._goes_on(text, start, end, has_capitals):
            return True
        return not is_first and self._began_before(text, start, end, has_capitals)

    def _goes_on(self, text: str, start: int, end: int, has_capitals: bool) -> bool:
        following = self._next.match(text, end)
        if not following:  # "ministère de la Santé, de la Famille et des Sports"
            listed = text[start].islower() and self._next_in_a_list.match(text, end)
            return bool(listed and listed[1].isupper())
        conjunction, word = following.groups()
        is_name = word not in self._plain_capitals and (
            word[0].isupper() or ("-" in word and not word.islower() and not word[0].isdigit())
        )
        if conjunction:  # "Department of Health and Human Services", but not "Norway and Sweden"
            is_title = start > 0 and text[start - 1] in '"„“«'
            if is_name and (is_title or self._inner_joiner.search(text, start, end)):
                return True
        elif is_name or (has_capitals and following.start(2) == end + 1 and self._is_adjective(following, start)):
            return True
        # "Groupe d'experts sur le climat (GEC)": the name runs up to its own acronym.
        defined = text.find(" (", end, end + _REACH) > 0 and _OTHER_ACRONYM.match(text, end)
        if not defined or defined[1][0] != text[start].upper():
            return False
        # After "and", the acronym is more often the next name's own, unless it is too long for that.
        return not conjunction or len(defined[1]) > defined[0].count(" ") - 1

    def _is_adjective(self, following: re.Match[str], start: int) -> bool:
        """An ending alone is weaker evidence. It does not count after one word, such as a country, nor before an
        article, where it is more likely a verb's."""
        word = following[2]
        text = following.string
        return word.rpartition("-")[2] in self._adjectives or (
            word[2:].endswith(self._adjective_endings)
            and " " in text[start : following.start()]
            and not self._article.match(text, following.end())
        )

    def _began_before(self, text: str, start: int, end: int, has_capitals: bool) -> bool:
        # A small word may come between: "Programme des Nations unies", "Agence de développement durable".
        words = text[max(start - _REACH, 0) : start].split(" ")[-6:]
        near = " ".join(words)
        if near.islower():
            return False
        is_paired = has_capitals and not self._conjunctions.isdisjoint(words)
        if is_paired and self._follows_its_pair(text[max(start - _REACH, 0) : start], text[start:end]):
            return True
        previous = self._previous.search(text, start - len(" ".join(words[-4:])), start)
        if previous and previous[2] and not has_capitals and previous[1].islower():
            further = self._previous_but_one.search(text, start - len(near), start)  # "Comité de liaison de la ..."
            return bool(further and further[1][0].isupper())
        if not previous or not previous[1][0].isupper() or previous[1] in self._plain_capitals:
            return False
        if previous[1] in self._starters and not _ENDS_IN_A_NAME.search(text[: previous.start()][-_REACH:]):
            return False
        if not WORD.search(text, 0, previous.start()):  # a sentence's first word has its capital anyway
            return has_capitals and not previous[2] and bool(self._starters)
        return has_capitals or bool(previous[2])

    def _follows_its_pair(self, before: str, surface: str) -> bool:
        """As after "the Ministry of Trade and", or "the Accident and"."""
        pair = self._previous_pair.search(before)
        if not pair and " " in surface:
            pair = self._shared_article.search(before)
        return pair is not None and all(word[0].isupper() for word in pair.groups())
