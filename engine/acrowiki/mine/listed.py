"""The meanings that a wiki's editors have listed: on disambiguation pages, and as redirects.

An entry counts only if its name spells the acronym. A description is no name, for "American musician" spells AM too.
"""

import re
from collections.abc import Iterator

from acrowiki.acronyms.shape import Acronym, Shape, read_acronym
from acrowiki.acronyms.spelling import Grade, any_language_speller
from acrowiki.languages.folding import bare_letters
from acrowiki.languages.read import Language, of_any_language, template_key
from acrowiki.languages.words import WORD
from acrowiki.mine.entry_names import EntryNames, Name, without_qualifier
from acrowiki.mine.page_lists import Entry, PageLists
from acrowiki.occurrences.definitions.long_forms import LongFormFinder
from acrowiki.wikitext.tags import remove_extensions

_TITLE = re.compile(r"((?:[^\W\d_]\. ?){2,8}|[^\s:()]{2,14})(?: \(([^()]+)\))?")
_TEMPLATE_NAME = re.compile(r"\{\{([^{}|]{1,100})[|}]")
_BOLD = re.compile(r"'''([^']{2,24})'''")
_DOTTED = re.compile(rf"(?:{WORD.pattern}|[&.])+")
_LONGEST_WORD = 6
"""Of an ordinary word whose page may list an acronym too, as "Basic" lists BASIC."""
_LONGEST_BY_CHANCE = 2


class ListedMeanings:
    """Reads pairs of an acronym and a long form from one language's disambiguation pages and redirects."""

    def __init__(self, language: Language) -> None:
        marks = language.disambiguation
        self._templates = frozenset(map(template_key, marks["templates"]))
        self._namespaces = frozenset(map(template_key, language.wiki["template"]))
        self._switches = marks["switches"]
        self._qualifiers = frozenset(map(str.casefold, marks["qualifiers"]))
        self._lists = PageLists(language)
        self._names = EntryNames(language)
        # Many of the names are foreign. But Spanish "ante" must not spoil "ante meridiem", so these come second.
        foreign = {**language.definitions, "small_words": list(of_any_language("definitions", "small_words"))}
        self._finders = [LongFormFinder(lists.__getitem__) for lists in (language.definitions, foreign)]

    def is_acronym_title(self, title: str) -> bool:
        """Whether a page or a redirect with this title could list meanings."""
        if not (found := _TITLE.fullmatch(title)):
            return False
        name, qualifier = found.groups()
        if _acronym(name):
            return True
        is_a_short_word = name.isalpha() and len(name) <= _LONGEST_WORD
        return is_a_short_word and (qualifier is None or qualifier.casefold() in self._qualifiers)

    def on_page(self, title: str, wikitext: str) -> list[tuple[str, str]]:
        """Those of a disambiguation page, in its order. Any other page has none."""
        if not self.is_acronym_title(title) or not self._is_marked(title, wikitext):
            return []
        wikitext = remove_extensions("\n" + wikitext)
        if not self._is_marked(title, wikitext):  # the mark stood in a comment
            return []
        name = without_qualifier(title)
        titled = _acronym(name)
        of_the_page = titled or _in_capitals(name, wikitext)
        if not of_the_page:
            return []
        pairs = []
        for entry in self._lists.entries(wikitext):
            acronym = _introduced(entry.introduction, of_the_page)
            if acronym and (long_form := self._meaning(acronym, entry, is_of_a_word=not titled)):
                pairs.append((acronym.text, long_form))
        return list(dict.fromkeys(pairs))

    def of_redirect(self, title: str, target: str) -> list[tuple[str, str]]:
        """One pair if the title is an acronym and the target spells it, or else none."""
        found = _TITLE.fullmatch(title)
        if not found or not (acronym := _acronym(found[1])):
            return []
        for phrase in self._names.of_target(target):
            if long_form := self._spelt(acronym, phrase, Grade.STRICT):
                return [(acronym.text, long_form)]
        return []

    def _is_marked(self, title: str, wikitext: str) -> bool:
        qualifier = title.partition(" (")[2].removesuffix(")")
        if qualifier.casefold() in self._qualifiers or any(switch in wikitext for switch in self._switches):
            return True
        return any(map(self._is_a_mark, _TEMPLATE_NAME.findall(wikitext)))

    def _is_a_mark(self, template: str) -> bool:
        prefix, _, rest = template.partition(":")
        if rest and template_key(prefix) in self._namespaces:
            template = rest
        return template_key(template) in self._templates

    def _meaning(self, acronym: Acronym, entry: Entry, is_of_a_word: bool) -> str | None:
        for name in self._trusted_names(acronym, entry):
            # A letter from inside a word is often there by chance, as the M of "Aeroméxico" is.
            only_initials = entry.is_a_code or is_of_a_word or name.is_in_passing
            if long_form := self._spelt(acronym, name.text, Grade.INITIALS if only_initials else Grade.STRICT):
                return long_form
        return None

    def _trusted_names(self, acronym: Acronym, entry: Entry) -> Iterator[Name]:
        for name in self._names.of_entry(entry.wikitext, acronym.text):
            is_a_proper_name = self._finders[-1].is_name(name.text)
            if not name.is_in_passing or (is_a_proper_name and len(acronym.text) > _LONGEST_BY_CHANCE):
                yield name

    def _spelt(self, acronym: Acronym, phrase: str, grade: Grade) -> str | None:
        """The phrase as a long form, if all of it spells the acronym."""
        speller = any_language_speller()
        is_one_part = len(speller.parts(phrase)) == 1 and speller.price(acronym.text, phrase, Grade.STRICT) > 0
        is_only_shortened = is_one_part and bare_letters(phrase).startswith(bare_letters(acronym.text))
        if not bare_letters(phrase) or is_only_shortened:
            return None
        for finder in self._finders:
            fits = any(finder.is_whole(acronym, phrase, {}, least) for least in {Grade.INITIALS, grade})
            if fits and (definition := finder.definition(acronym, phrase, 0, {})):
                return definition.long_form
        return None


def _acronym(written: str) -> Acronym | None:
    acronym = read_acronym(written.replace(". ", "."), {})
    if acronym and acronym.shape >= Shape.CAPITALS and " " not in acronym.text:
        return acronym
    return None


def _in_capitals(word: str, wikitext: str) -> Acronym | None:
    """The acronym that shares a page with a word, if the page writes it anywhere: ADA, on the page "Ada"."""
    letters = word.casefold()
    spellings = [found for found in _DOTTED.findall(wikitext) if found.replace(".", "").casefold() == letters]
    acronyms = [acronym for spelling in spellings if (acronym := _acronym(spelling.replace(".", "")))]
    return min(acronyms, key=lambda acronym: not acronym.text.isupper(), default=None)


def _introduced(introduction: str, of_the_page: Acronym) -> Acronym | None:
    """A page may have a list for each spelling: "'''AfA''' stands for", and then "'''Afa''' is the name of"."""
    letters = bare_letters(of_the_page.text)
    spellings = [bold.strip() for bold in _BOLD.findall(introduction) if bare_letters(bold) == letters]
    acronyms = list(filter(None, map(_acronym, spellings)))
    if not spellings or of_the_page in acronyms:
        return of_the_page
    return next(iter(acronyms), None)
