"""The phrases of one entry of a disambiguation page that may be its name, as opposed to its description."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from acrowiki.languages.folding import bare_letters, plain_spaces
from acrowiki.languages.read import Language
from acrowiki.occurrences.definitions.brackets import any_of
from acrowiki.occurrences.definitions.long_forms import QUOTES
from acrowiki.wikitext.marks import ANY_HOLE, BREAK
from acrowiki.wikitext.outline import Outliner
from acrowiki.wikitext.render import render_text
from acrowiki.wikitext.tags import decode_entities
from acrowiki.wikitext.templates import lift_calls

_LINK = re.compile(r"\[\[([^\[\]|]+)(?:\|[^\[\]]*)?\]\]")
_ITALICS = re.compile(r"(?<!')''(?!').+?(?<!')''(?!')|(?<=\w')''(?!').+?(?<!')''(?!')")
_ARGUMENT = re.compile(r"\|(?:[^|=]*=)?([^|{}]+)")
_OPENING_SIGNS = re.compile(rf"\A(?:\s*{ANY_HOLE.pattern})+\s*")
"""Templates whose text is not known, such as a flag before a name."""
_QUALIFIER = re.compile(r" \([^()]*\)\Z")
_YEAR = re.compile(r" (?:[a-z]{2,3} )?\d{4}\Z")
_SEPARATOR = re.compile(r"[,;:()]|\s[-–—→=]\s|[—→]|\.\Z")


class Name(NamedTuple):
    """A phrase that may be a long form."""

    text: str
    is_in_passing: bool = False
    """Whether it is only a link or a title somewhere in the description."""


class _Marked(NamedTuple):
    """A link, words in italics, or a template: where it is shown, and what it shows or points to."""

    start: int
    end: int
    phrases: Sequence[str]
    is_plain_link: bool


def without_qualifier(title: str) -> str:
    return _QUALIFIER.sub("", title)


class EntryNames:
    """Finds names with the templates and the small words of one language."""

    def __init__(self, language: Language) -> None:
        self._outliner = Outliner(language)
        lead_ins = language.definitions["lead_ins"]
        definite_articles = language.names["articles"]
        articles = [*definite_articles, *language.definitions["articles"]]
        self._article = _run_of(articles)
        self._lead_in = _run_of([*lead_ins, *definite_articles])
        self._opening = _run_of([*lead_ins, *articles])

    def of_target(self, target: str) -> list[str]:
        """A page's title without its section and its qualifier, which may also follow a comma or be a year."""
        title = plain_spaces(decode_entities(target).partition("#")[0].replace("_", " "))
        title = without_qualifier(title.removeprefix(":"))
        return list(dict.fromkeys([_YEAR.sub("", title), title, title.partition(", ")[0]]))

    def of_entry(self, wikitext: str, acronym: str) -> Iterator[Name]:
        """The likeliest first."""
        text = self._shown(wikitext)
        head = _SEPARATOR.split(text, maxsplit=1)[0].strip(QUOTES)
        marked = sorted(self._marked(wikitext, text))
        opening = [span for span in marked if self._opens(span, text)]
        for span in opening:
            yield from map(Name, span.phrases)
        yield Name(self._lead_in.sub("", head, count=1))
        yield Name(head)
        yield from map(Name, self._announced(text))
        # In "[[AM (album)|AM]], ''Arctic Monkeys''" the acronym is the name, and all the rest describes it.
        is_named = bool(marked) and marked[0].start < len(head) and _holds(head, acronym)
        # An indefinite article starts a description, unless only a topic stands before it: "In law, a [[...]]".
        lead_in = self._lead_in if opening or _holds(head, acronym) else self._opening
        for span in marked:
            describes = is_named or (bool(opening) and span.is_plain_link)
            is_in_passing = describes or not _stands_alone(span, text, lead_in)
            yield from (Name(phrase, is_in_passing) for phrase in span.phrases)

    def _announced(self, text: str) -> Iterator[str]:
        """What follows words such as "short for" and "in English:"."""
        for separator in _SEPARATOR.finditer(text):
            rest = text[separator.end() :].lstrip()
            phrase = self._lead_in.sub("", rest, count=1)
            if len(phrase) < len(self._article.sub("", rest, count=1)):
                yield _SEPARATOR.split(phrase, maxsplit=1)[0].strip(QUOTES)

    def _opens(self, span: _Marked, text: str) -> bool:
        """Whether the entry starts with it, or with an article and it."""
        before = text[: span.start].lstrip(QUOTES)
        after = text[span.end :].lstrip(QUOTES)
        if not before and text.startswith(" ", span.end) and after[:1].islower():  # "[[Air mass]] in astronomy"
            return True
        is_complete = not _SEPARATOR.split(text[span.end :], maxsplit=1)[0].strip(QUOTES)
        return is_complete and bool(self._opening.fullmatch(before))

    def _marked(self, wikitext: str, text: str) -> Iterator[_Marked]:
        pieces = [(link[0], self.of_target(link[1])) for link in _LINK.finditer(wikitext)]
        pieces += [(italics[0], []) for italics in _ITALICS.finditer(wikitext)]
        for call in lift_calls(wikitext)[1]:  # a link to another language's wiki has that page's title as an argument
            pieces.append((call, [title for value in _ARGUMENT.findall(call) for title in self.of_target(value)]))
        for piece, targets in pieces:
            shown = self._shown(piece)
            if shown and shown.isprintable() and (start := text.find(shown)) >= 0:
                yield _Marked(start, start + len(shown), [*self.of_target(shown), *targets], piece.startswith("[["))

    def _shown(self, wikitext: str) -> str:
        text, calls = lift_calls(wikitext)
        text = self._outliner.hidden_link.sub("", text).replace("}}", "")  # these close a template around the list
        resolved = self._outliner.resolve(text, calls).replace(BREAK, " ")
        return render_text(_OPENING_SIGNS.sub("", resolved), self._outliner.hidden_link)


def _run_of(phrases: Sequence[str]) -> re.Pattern[str]:
    """Any number of them, at the start of a text."""
    return re.compile(rf"\A(?:(?:{any_of(phrases)})(?:[\s:«“„\"]+|(?<=['’])|\Z))*+", re.IGNORECASE)


def _stands_alone(span: _Marked, text: str, lead_in: re.Pattern[str]) -> bool:
    """Whether only words such as "in English" share its place between two commas or brackets."""
    before = _SEPARATOR.split(text[: span.start])[-1].lstrip(QUOTES)
    after = _SEPARATOR.split(text[span.end :])[0].strip(QUOTES)
    return bool(lead_in.fullmatch(before) and lead_in.fullmatch(after))


def _holds(phrase: str, acronym: str) -> bool:
    return bare_letters(acronym) in map(bare_letters, [phrase, *phrase.split()])
