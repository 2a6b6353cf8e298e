"""The recipes, which `--recipe` chooses among. A recipe decides what row a mention or a use gives, if any.

The command line reads this table as it starts, so a recipe's code is imported only when a scan needs it.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, Protocol

if TYPE_CHECKING:
    from acrowiki.languages.read import Language
    from acrowiki.weak.match.index import Index
    from acrowiki.weak.match.matcher import Mention
    from acrowiki.weak.rules.swap import MarkedSentence
    from acrowiki.wikitext.render import Sentence


class RowMaker(Protocol):
    """A recipe's part in a scan. `entry` is a number in the index, and a string answered is a reason in `DROPS`."""

    def from_mention(self, sentence: "Sentence", mention: "Mention", entry: int) -> "MarkedSentence | str":
        """The sentence with the acronym in place of the mention."""

    def from_use(self, sentence: "Sentence", start: int, entry: int) -> "MarkedSentence | str":
        """The sentence of a real use."""

    def wording(self, row: "MarkedSentence", title: str | None) -> bytes | None:
        """A key shared by the rows that repeat each other. None if no row counts as a repeat."""


class Recipe(NamedTuple):
    """One recipe."""

    explanation: str
    """Follows the recipe's name in `--help`."""
    row_maker: "Callable[[Language, Index], RowMaker]"
    spreads_rows: bool
    """Whether a wording counts once, and every article gives a long form one row before any gives a second."""
    masks_contexts: bool
    """Whether a row's context has the acronym in place of the long form and its twins."""


def _clean(language: "Language", index: "Index") -> RowMaker:
    from acrowiki.weak.rules.clean import CleanRecipe

    return CleanRecipe(language, index)


def _paper(language: "Language", index: "Index") -> RowMaker:
    from acrowiki.weak.rules.paper import PaperRecipe

    return PaperRecipe(index)


DEFAULT_RECIPE = "clean"

RECIPES = {
    DEFAULT_RECIPE: Recipe(
        "drops or mends rows that give their answer away", _clean, spreads_rows=True, masks_contexts=True
    ),
    "paper": Recipe("keeps every mention", _paper, spreads_rows=False, masks_contexts=False),
}
