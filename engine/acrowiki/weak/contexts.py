"""A row's `context`: four lines, rendered from the surroundings that the scan saved. See docs/shards.md."""

import re

from acrowiki.languages.folding import plain_spaces
from acrowiki.languages.read import Language
from acrowiki.sentences.surroundings import CUT, OPENING, SIDE, WIKITEXT, Surroundings, first_words, last_words
from acrowiki.weak.masking import Masker
from acrowiki.wikitext.marks import BETWEEN, HOLE, HOLE_END
from acrowiki.wikitext.outline import Outliner
from acrowiki.wikitext.render import render_paragraphs

_REST_OF_MARKUP = re.compile(rf"[^\[\]]*+\]++|[^{HOLE}{HOLE_END}]*+{HOLE_END}")
_UNREADABLE = re.compile("[\x00-\x1f\x7f-\x9f\ufffd\ud800-\udfff]")
# It starts with a set of characters, since `re` skips to those quickly.
_MARKUP = re.compile(r"[{}|\[\]'=_<>&](?:(?<=[{}|])|(?<=\[\[|\]\]|''|==|__|/>|->)|(?<=<)/?[A-Za-z!]|(?<=&)#?\w+;)")


class ContextWriter:
    """Makes the contexts of one language's rows."""

    def __init__(self, language: Language) -> None:
        self._hidden_link = Outliner(language).hidden_link

    def write(self, title: str | None, surroundings: Surroundings, masker: Masker | None) -> str:
        """The title, the opening, the text before the sentence and the text after it. Any may be empty."""
        is_wikitext = surroundings.markup == WIKITEXT
        title = _one_line(title or "")
        opening = self._render(surroundings.opening, is_wikitext)
        earlier = self._render(surroundings.before, is_wikitext)
        earlier = f"{earlier} {surroundings.sentences_before}".strip()
        later = self._render(surroundings.after, is_wikitext)
        later = f"{surroundings.sentences_after} {later}".strip()
        lines = _cut_to_length(title, opening, earlier, later)
        if masker and masker.holds_any("\n".join(lines)):
            lines = _cut_to_length(*map(masker.mask, (title, opening, earlier, later)))
            lines = masker.drop_what_is_left(lines)
        return "\n".join(lines)

    def _render(self, stretch: str, is_wikitext: bool) -> str:
        stretch = _without_broken_ends(stretch, is_wikitext)
        if not is_wikitext:
            return _one_line(stretch)
        text = _one_line(render_paragraphs(stretch, self._hidden_link))
        if _MARKUP.search(text):  # an editor left it open, or it is of a kind that the engine does not know
            text = " ".join(word for word in text.split() if not _MARKUP.search(word))
        return text


def _cut_to_length(title: str, opening: str, earlier: str, later: str) -> list[str]:
    before = last_words(earlier, SIDE)
    if not opening:  # the sentence is near the start, so the opening is what `before` leaves
        opening = earlier.removesuffix(before).rstrip()
    return [title, first_words(opening, OPENING), before, first_words(later, SIDE)]


def _without_broken_ends(stretch: str, is_wikitext: bool) -> str:
    """An end that was cut loses its last word, which may be half of one, and any link or hole that the cut is in."""
    if stretch.startswith(CUT):
        stretch = stretch[1:].partition(" ")[2]
        while is_wikitext and (rest := _REST_OF_MARKUP.match(stretch)):
            stretch = stretch[rest.end() :].partition(" ")[2]
    if stretch.endswith(CUT):
        stretch = stretch.rpartition(" ")[0]
        if is_wikitext and stretch.rfind(HOLE) > stretch.rfind(HOLE_END):
            stretch = stretch.rpartition(HOLE)[0]
        if is_wikitext and stretch.rfind("[") > stretch.rfind("]"):
            stretch = stretch.rpartition("[")[0].removesuffix("[")
    return stretch


def _one_line(text: str) -> str:
    text = text.replace(BETWEEN, " ")
    if not text.isprintable() or "\ufffd" in text:  # as few are
        text = _UNREADABLE.sub(" ", text)
    return plain_spaces(text)
