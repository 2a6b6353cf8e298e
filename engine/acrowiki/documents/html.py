"""HTML: which elements of a page are read, and the blocks that they make."""

import re
from typing import NamedTuple

from turbohtml import Element, Node, Text, parse

from acrowiki.documents.blocks import Block, BlockWriter, Kind, Role, Stretch
from acrowiki.documents.directives import is_code_element
from acrowiki.documents.embedded import masked, unmasked
from acrowiki.documents.html_tree import VOID_TAGS, Markup
from acrowiki.io.decoding import xml_label

_UNREAD = frozenset(
    "button datalist dialog iframe menu nav noembed noframes noscript object pre rp rt script select style svg "
    "template textarea title xmp".split()
)
_ABBREVIATIONS = "abbr", "acronym"
_CODE = frozenset("code kbd math samp tt var".split())
_CONTENT = frozenset("article main section".split())
_CELLS = frozenset("td th dd".split())
_ROWS = frozenset("table tr dl dt".split())
_KINDS = dict.fromkeys("h1 h2 h3 h4 h5 h6".split(), Kind.HEADING) | dict.fromkeys(("li", "dd"), Kind.ITEM)
_BLOCKS = frozenset(
    "address aside blockquote caption center details div fieldset figcaption figure footer form header hr legend "
    "nav ol p pre summary ul".split()
).union(_CONTENT, _CELLS, _ROWS, _KINDS)
_INLINE = frozenset(
    "a abbr acronym b bdi big cite del dfn em font i ins label mark q s small span strike strong sub sup time u".split()
)
KNOWN_TAGS = VOID_TAGS | _UNREAD | _CODE | _BLOCKS | _INLINE | {"tbody", "tfoot", "thead", "picture", "video"}
_PAGE_ROLES = frozenset("banner complementary contentinfo menu menubar navigation search".split())
_NAVIGATION = re.compile(
    r"(?:(?:site|main|top|side|mw)[-_]?)?(?:nav|navbar|navbox|navigation|menu|sidebar|breadcrumbs?|toc|editsection)"
    r"|headerlink|sphinxsidebar|skip-link|cookie-(?:banner|notice|consent)"
)
_PAGE_EDGE = re.compile(r"(?:(?:site|page|main|global)[-_]?)?(?:header|footer)|masthead")
_NAMED_BY_CLASS = frozenset("a aside div ol p span table ul".split())
"""Elsewhere, as in <body class="sidebar">, a class tells of what the element holds."""
_LONGEST_HEAD = 1 << 18
_FRONT_MATTER = re.compile(r"---[ \r]*\n.*?^---", re.DOTALL | re.MULTILINE)
_INVISIBLE = re.compile(r"display\s*:\s*none")


class _Setting(NamedTuple):
    """What some words inherit from the elements around them."""

    kind: Kind
    role: Role = Role.FREE
    is_in_content: bool = False
    is_raised: bool = False


def declared_encoding(content: bytes) -> str | None:
    """The encoding that a page declares, found as a browser finds it."""
    page = parse(content[:_LONGEST_HEAD], positions=False)
    if page.encoding_confidence == "certain":
        return page.encoding
    return xml_label(content)


def read_html(text: str) -> list[Block]:
    front_matter = _FRONT_MATTER.match(text)
    markup = Markup(Stretch([(masked(text), 0)]))
    markup.add_html(front_matter.end() if front_matter else 0, len(text))
    writer = BlockWriter()
    write_markup(markup, writer, Kind.PROSE)
    return unmasked(writer.finish())


def write_markup(markup: Markup, writer: BlockWriter, kind: Kind) -> None:
    """Write the words that a reader of the page would see."""
    if markup.has_tags:
        _HtmlReader(markup, writer).read(markup.tree(), _Setting(kind))
        return
    for words in markup.words:
        writer.add(*words)


class _HtmlReader:
    """Walks a tree without recursion, since old pages open hundreds of elements and close none."""

    def __init__(self, markup: Markup, writer: BlockWriter) -> None:
        self._markup = markup
        self._writer = writer

    def read(self, root: Element, setting: _Setting) -> None:
        waiting: list[tuple[Node | None, _Setting]] = [(root, setting)]
        """The next is the last. None stands for the end of a block."""
        while waiting:
            node, outer = waiting.pop()
            if node is None:
                self._writer.start(outer.kind)
            elif isinstance(node, Text):
                for text, role, source, length in self._markup.words_in(node.data):
                    self._writer.add(text, max(role, outer.role), source, length)
            elif isinstance(node, Element):
                inner = _setting_in(node, outer)
                if node.tag in _BLOCKS:
                    waiting.append((None, outer))
                if not _is_unread(node, outer):
                    self._open(node, inner)
                    waiting += [(child, inner) for child in reversed(node.children)]

    def _open(self, element: Element, setting: _Setting) -> None:
        tag = element.tag
        if tag in _ABBREVIATIONS:
            acronym = "".join(words.text for words in self._markup.words_in(element.text))
            self._writer.declare(acronym, element.attr("title") or "")
        if tag == "br":
            self._writer.break_line()
        if tag in _CELLS:
            self._writer.start_cell()
        if tag in _ROWS:
            self._writer.end_row()
        if tag in _BLOCKS:
            self._writer.start(setting.kind)


def _setting_in(element: Element, outer: _Setting) -> _Setting:
    tag = element.tag
    return _Setting(
        kind=_KINDS.get(tag, outer.kind),
        role=max(outer.role, _role_of(element)),
        is_in_content=outer.is_in_content or tag in _CONTENT,
        is_raised=outer.is_raised or tag == "sup",
    )


def _role_of(element: Element) -> Role:
    if element.tag in _CODE or (element.tag in ("div", "span") and _holds_code(element)):
        return Role.CODE
    if element.tag in _ABBREVIATIONS or (element.tag == "a" and "href" in element.attrs):
        return Role.FIXED
    return Role.FREE


def _holds_code(element: Element) -> bool:
    """Tell by its class, unless it has paragraphs, as the "code-of-conduct" of a page has."""
    if not is_code_element(element.attr("class") or ""):
        return False
    return not any(isinstance(child, Element) and child.tag in _BLOCKS for child in element.children)


def _is_unread(element: Element, outer: _Setting) -> bool:
    tag = element.tag
    if tag in _UNREAD or "hidden" in element.attrs or element.attr("role") in _PAGE_ROLES:
        return True
    if _INVISIBLE.search(element.attr("style") or ""):
        return True
    if tag == "a" and outer.is_raised:  # a footnote's mark
        return True
    names = [tag]
    if tag in _NAMED_BY_CLASS:
        names += f"{element.attr('id') or ''} {element.attr('class') or ''}".lower().split()
    if any(map(_NAVIGATION.fullmatch, names)):
        return True
    return not outer.is_in_content and any(map(_PAGE_EDGE.fullmatch, names))
