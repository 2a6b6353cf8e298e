"""Word documents: the body with its tables, text boxes and equations, and then the notes, a paragraph at a time.

Headers, footers, comments, the table of contents, and hidden and deleted text are left out.
"""

import zlib
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple
from zipfile import BadZipFile

from lxml import etree

from acrowiki.documents.blocks import Block, BlockWriter, Kind, Role, Unreadable
from acrowiki.documents.word.equations import DELETED, equation_text, symbol_text
from acrowiki.documents.word.package import Element, Package, TooLarge, attribute, forget, name_of, properties
from acrowiki.documents.word.styles import Look, Styles

LARGEST_UNPACKED = 256 << 20
"""The bytes of XML that are read. Pictures and other embedded files stay packed, and do not count."""
MOST_CHARACTERS = 40_000_000
"""Those of its text, which may be nearly all of the XML."""
_OLD_OR_ENCRYPTED = b"\xd0\xcf\x11\xe0"
_DAMAGE = BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError, etree.XMLSyntaxError
_UNREAD = DELETED | {"mc:Fallback", "w:rt", "w:pPr", "w:rPr"}
"""A fallback is a second copy, for older programs. A w:rt is a pronunciation, set over its word."""
_STRUCTURE = "body", "p", "tbl", "tr", "tc", "sdt", "footnote", "endnote", "del", "moveFrom", "Fallback"
_CHARACTERS = {"w:tab": " ", "w:ptab": " ", "w:noBreakHyphen": "-"}
_CODE = Look(is_code=True)
_PICTURED_EQUATION = "[…]"
"""It stands for one by MathType or the old Equation Editor, which holds no text."""
_HOLDS_OTHER_FILES = (
    "some of its text is in embedded files (altChunk), which are not read. Open it in Word, and save it again."
)


class _Words(NamedTuple):
    """Some of a paragraph's text. A forced break has no look."""

    text: str
    look: Look | None


def read_docx(content: bytes) -> list[Block]:
    if content.startswith(_OLD_OR_ENCRYPTED):
        raise Unreadable("it is encrypted, or in Word's old format. Save it as .docx, with no password.")
    try:
        return _read_package(Package(content, LARGEST_UNPACKED))
    except TooLarge:
        raise Unreadable(
            f"it unpacks to over {LARGEST_UNPACKED >> 20:,} MB, not counting its pictures. Split the document."
        ) from None
    except _DAMAGE as error:
        raise _damaged(error) from None


def _damaged(cause: object) -> Unreadable:
    return Unreadable(f"it is damaged, or no Word document ({cause}). Save it again as .docx.")


def _read_package(package: Package) -> list[Block]:
    mains = package.related("", "officeDocument")
    if not mains:
        raise _damaged("it has no main part")
    main = mains[0]
    styles = Styles(
        element
        for part in package.related(main, "styles")
        for event, element in package.stream(part, ["style", "rPrDefault"])
        if event == "end"
    )
    reader = _BodyReader(styles)
    for part in main, *package.related(main, "footnotes"), *package.related(main, "endnotes"):
        reader.read(package.stream(part, _STRUCTURE))
    if not reader.has_met_a_body:
        raise _damaged("it has no body")
    blocks = reader.writer.finish()
    if package.related(main, "aFChunk"):
        blocks.append(Block(Kind.UNREAD, _HOLDS_OTHER_FILES))
    return blocks


class _BodyReader:
    """Turns a document's paragraphs and tables into blocks."""

    def __init__(self, styles: Styles) -> None:
        self.writer = BlockWriter()
        self.has_met_a_body = False
        self._styles = styles
        self._characters = 0
        self._hidden_notes: set[tuple[str, str]] = set()

    def read(self, events: Iterable[tuple[str, Element]]) -> None:
        """Read the starts and ends of elements, and free each element that has ended."""
        awaited = None  # a paragraph, or something unread: what lies within it waits for its end
        for event, element in events:
            if awaited is not None and element is not awaited:
                continue
            name = name_of(element)
            if event == "end":
                awaited = None
                if name == "w:p":
                    self._read_paragraph(element)
                elif name == "w:tbl":
                    self.writer.end_row()
                forget(element)
            elif name == "w:p" or name in _UNREAD or (name, attribute(element, "id")) in self._hidden_notes:
                awaited = element
            elif name == "w:tr":
                self.writer.end_row()
            elif name == "w:tc":
                self.writer.start_cell()
            elif name == "w:body":
                self.has_met_a_body = True

    def _read_paragraph(self, element: Element) -> None:
        paragraph = properties(element, "w:pPr")
        kind = self._styles.kind(paragraph)
        if kind is None:
            return
        self.writer.start(kind)
        boxes: list[Element] = []
        words = self._words(element, paragraph, self._styles.look(paragraph, {}), boxes)
        for look, alike in groupby(words, lambda own: own.look):
            self._write("".join(own.text for own in alike), look)
        for box in boxes:
            self.read(list(etree.iterwalk(box, ("start", "end"), tag=[f"{{*}}{name}" for name in _STRUCTURE])))

    def _write(self, text: str, look: Look | None) -> None:
        """Small capitals with no large one among them are how a typographer sets an acronym."""
        self._characters += len(text)
        if self._characters > MOST_CHARACTERS:
            raise Unreadable(f"its text is over {MOST_CHARACTERS:,} characters. Split the document.")
        if look is None:
            self.writer.break_line()
        elif look.is_code:
            self.writer.add(text, Role.CODE)
        elif look.is_in_capitals or (look.is_in_small_capitals and text.islower()):
            self.writer.add(text.upper())
        else:
            self.writer.add(text)

    def _words(self, element: Element, paragraph: dict[str, str], look: Look, boxes: list[Element]) -> Iterator[_Words]:
        """The text that an element shows. `boxes` gains the text boxes, which may hang in the middle of a sentence."""
        for child in element:
            name = name_of(child)
            if name == "w:t":
                yield _Words(child.text or "", look)
            elif name == "w:r":
                run_look = self._styles.look(paragraph, properties(child, "w:rPr"))
                if run_look.is_hidden:
                    self._hide_notes(child)
                else:
                    yield from self._words(child, paragraph, run_look, boxes)
            elif name in _CHARACTERS:
                yield _Words(_CHARACTERS[name], look)
            elif name in ("w:br", "w:cr"):
                yield _Words("", None)
            elif name == "w:sym":
                yield _Words(symbol_text(child), Look())
            elif name in ("m:oMath", "m:oMathPara"):
                yield from self._equation(child, paragraph)
            elif name == "o:OLEObject" and child.get("ProgID", "").startswith("Equation"):
                yield _Words(_PICTURED_EQUATION, _CODE)
            elif name == "w:txbxContent":
                boxes.append(child)
            elif name not in _UNREAD:
                yield from self._words(child, paragraph, look, boxes)

    def _equation(self, equation: Element, paragraph: dict[str, str]) -> Iterator[_Words]:
        """An equation's text. One that is displayed has a line of its own, so no spaces are typed around it."""
        for run in list(equation.iter("{*}r")):
            if self._styles.look(paragraph, properties(run, "w:rPr")).is_hidden:
                run.clear()
        text = equation_text(equation)
        if name_of(equation) == "m:oMathPara":
            text = f" {text} "
        yield _Words(text, _CODE)

    def _hide_notes(self, run: Element) -> None:
        """A note is hidden with its mark."""
        for mark in run.iter("{*}footnoteReference", "{*}endnoteReference"):
            self._hidden_notes.add((name_of(mark).removesuffix("Reference"), attribute(mark, "id")))
