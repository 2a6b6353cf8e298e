"""What the directives and roles of Sphinx and MyST hold, and the named blocks of other site generators."""

import re
from enum import Enum, auto

from acrowiki.documents.blocks import Role


class Body(Enum):
    """What a directive holds."""

    PROSE = auto()
    GLOSSARY = auto()
    """Prose that takes no additions, since links lead to its terms."""
    CODE = auto()
    UNKNOWN = auto()
    """A site's own. Only paragraphs that are plainly sentences are read: to edit code is worse than to miss prose."""


NOTES = frozenset(
    "attention caution danger deprecated error hint important note seealso tip todo versionadded versionchanged "
    "versionremoved warning".split()
)
"""Their prose may start on their first line. Elsewhere that holds a title, a condition or a signature."""
_PROSE = NOTES.union(
    "admonition attribute card card-carousel class compound confval container data decorator describe div dropdown "
    "envvar epigraph exception exercise figure function grid grid-item grid-item-card group-tab highlights hlist "
    "ifconfig list-table margin method module only option property pull-quote sidebar solution tab tab-item tab-set "
    "table tabs toggle topic".split()
)
_WORDS_FOR_CODE = frozenset(
    "autosummary bash bibliography blockdiag capture chart code codeblock command comment console csv cypher diagram "
    "digraph ditaa doctest dot eval exec execute gherkin graph graphviz highlight html include index ipython "
    "javascript jinja json jupyter katex kroki latex listing literal literalinclude math mermaid meta output plantuml "
    "plot productionlist prompt python raw schema script seqdiag session shell snippet sourcecode sql stylesheet "
    "terminal testcleanup testcode testoutput testsetup tex tikz toctree uml verbatim xml yaml".split()
)
"""A name that has one of these as a part holds code, as remote-code-block does."""
_ELEMENTS_OF_CODE = frozenset(
    "code codeblock codehilite graphviz highlighter katex latex math mermaid plantuml sandpack terminal".split()
)
"""Fewer than for directives, since a page's classes are many: "index" and "comment" hold prose."""
_WORD_OF_A_NAME = re.compile(r"[A-Z]?[a-z]+")
_WORDY_ROLES = "ref", "doc", "term", "abbr", "dfn", "guilabel", "menuselection"
_CODE_SPAN = re.compile(r"`++[^`]*+`++|\]\([^()]*+\)")
_SIGN_OF_CODE = re.compile(r"[={}$#|\\]|->|//|;$|\w\(", re.MULTILINE)


def body_of(name: str) -> Body:
    """Tell from a directive's name what it holds. A domain, as in py:function, makes no difference."""
    name = name.lower().rpartition(":")[2]
    if name == "glossary":
        return Body.GLOSSARY
    if name in _PROSE:
        return Body.PROSE
    if _WORDS_FOR_CODE.intersection(name.replace("_", "-").split("-")):
        return Body.CODE
    return Body.UNKNOWN


def is_code_element(name: str) -> bool:
    """Tell whether a component of JSX or a class of HTML holds code, as SyntaxHighlighter and "mermaid" do."""
    return not _ELEMENTS_OF_CODE.isdisjoint(word.lower() for word in _WORD_OF_A_NAME.findall(name))


def role_of(name: str) -> Role:
    """Tell what may be done with the words of an inline role, such as :term:."""
    return Role.FIXED if name.rpartition(":")[2] in _WORDY_ROLES else Role.CODE


def is_plainly_prose(paragraph: str) -> bool:
    """Tell whether a paragraph, with its markup, starts and ends as sentences do and has no sign of code."""
    text = _CODE_SPAN.sub("X", paragraph).strip("*_[ \n")
    words = text.split()
    if len(words) < 3 or text.isupper() or _SIGN_OF_CODE.search(text):
        return False
    return text[0].isalpha() and not text[0].islower() and text.rstrip(')"”» ').endswith(tuple(".!?:"))
