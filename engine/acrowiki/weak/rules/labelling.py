"""The labelling rules, which `--rules` chooses among. Each is a way to know an acronym's long form in a sentence.

The command line reads this table as it starts, so a rule's code is imported only when a scan needs it.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from acrowiki.languages.read import Language
    from acrowiki.weak.rules.uses import KnownPairs, UseFinder


class LabellingRule(NamedTuple):
    """One labelling rule."""

    explanation: str
    """Follows the rule's name in `--help`."""
    use_finder: "Callable[[KnownPairs, Language], UseFinder] | None" = None
    """Builds what finds the real uses that the rule labels. None for `swap`, which labels mentions."""


def _link_finder(pairs: "KnownPairs", language: "Language") -> "UseFinder":
    from acrowiki.weak.rules.link import LinkFinder

    return LinkFinder(pairs)


def _defined_finder(pairs: "KnownPairs", language: "Language") -> "UseFinder":
    from acrowiki.weak.rules.defined import DefinedFinder

    return DefinedFinder(pairs, language)


SWAP = "swap"
DEFAULT_RULES = (SWAP,)

# Where two rules label the same use, the earlier one gives the row.
RULES = {
    SWAP: LabellingRule("writes the acronym for its long form"),
    "link": LabellingRule("labels a real use of it by a link's target", _link_finder),
    "defined": LabellingRule("labels one by the article's own definition", _defined_finder),
}
