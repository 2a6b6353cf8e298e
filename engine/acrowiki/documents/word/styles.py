"""The styles of a Word document: what a paragraph is, and whether a run is hidden, in capitals, or code."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from acrowiki.documents.blocks import Kind
from acrowiki.documents.word.package import Element, attribute, is_on, name_of, properties

_HEADING = re.compile(r"heading|title")
_CODE = re.compile(r"\bcode\b|verbatim|preformatted|source text|macro")
_CONTENTS = re.compile(r"toc \d|table of figures|contents \d")
_BODY_TEXT_LEVEL = "9"
_TOGGLES = "w:vanish", "w:caps", "w:smallCaps"


class Look(NamedTuple):
    """How a run is shown."""

    is_hidden: bool = False
    is_in_capitals: bool = False
    is_in_small_capitals: bool = False
    is_code: bool = False


class _Style(NamedTuple):
    """One style. Its name is English in every language's Word, which its id is not."""

    name: str
    based_on: str
    toggles: dict[str, bool]


_NO_STYLE = _Style("", "", {})


class Styles:
    """The styles of one document, by id."""

    def __init__(self, elements: Iterable[Element]) -> None:
        """`elements` are the w:style and w:rPrDefault of its styles part."""
        self._styles: dict[str, _Style] = {}
        self._defaults: dict[str, bool] = {}
        self._default_paragraph = ""
        for element in elements:
            if name_of(element) == "w:rPrDefault":
                self._defaults = _toggles(properties(element, "w:rPr"))
            else:
                self._add(element)
        self._inherit()

    def _add(self, element: Element) -> None:
        style_id = attribute(element, "styleId")
        values = {name_of(child): attribute(child, "val") for child in element}
        name = values.get("w:name", "").lower()
        if properties(element, "w:pPr").get("w:outlineLvl", _BODY_TEXT_LEVEL) != _BODY_TEXT_LEVEL:
            name = "heading"
        if attribute(element, "type") == "paragraph" and is_on(attribute(element, "default")):
            self._default_paragraph = style_id
        if style_id:
            self._styles[style_id] = _Style(name, values.get("w:basedOn", ""), _toggles(properties(element, "w:rPr")))

    def _inherit(self) -> None:
        """Give each style the toggles that it leaves to its base. Bases may form a circle."""
        waiting = dict(self._styles)
        for style_id in self._styles:
            lineage = []
            while style_id in waiting:
                lineage.append(waiting.pop(style_id))
                style_id = lineage[-1].based_on
            for style in reversed(lineage):
                style.toggles.update(self._styles.get(style.based_on, _NO_STYLE).toggles | style.toggles)

    def _of_paragraph(self, paragraph: dict[str, str]) -> _Style:
        default = self._styles.get(self._default_paragraph, _NO_STYLE)
        return self._styles.get(paragraph.get("w:pStyle", ""), default)

    def kind(self, paragraph: dict[str, str]) -> Kind | None:
        """What a paragraph with these properties is, or None for code and the table of contents."""
        name = self._of_paragraph(paragraph).name
        if _CODE.search(name) or _CONTENTS.match(name):
            return None
        if _HEADING.match(name):
            return Kind.HEADING
        if "list" in name or "w:numPr" in paragraph:
            return Kind.ITEM
        return Kind.PROSE

    def look(self, paragraph: dict[str, str], run: dict[str, str]) -> Look:
        """How a run with these properties is shown in its paragraph.

        The run's own word is final. A toggle that both its styles turn on is off again (ECMA-376, 17.7.3).
        """
        outer = self._defaults | self._of_paragraph(paragraph).toggles
        style = self._styles.get(run.get("w:rStyle", ""), _NO_STYLE)
        toggles = outer | {name: not outer.get(name) for name, is_set in style.toggles.items() if is_set}
        toggles |= _toggles(run)
        return Look(
            is_hidden=toggles.get("w:vanish", False),
            is_in_capitals=toggles.get("w:caps", False),
            is_in_small_capitals=toggles.get("w:smallCaps", False),
            is_code=bool(_CODE.search(style.name)),
        )


def _toggles(run: dict[str, str]) -> dict[str, bool]:
    return {name: is_on(run[name]) for name in _TOGGLES if name in run}
