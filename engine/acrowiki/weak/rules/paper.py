"""The paper's recipe, to the letter."""

from acrowiki.weak.match.index import Index
from acrowiki.weak.match.matcher import Mention
from acrowiki.weak.rules.swap import MarkedSentence, swap
from acrowiki.wikitext.render import Sentence


class PaperRecipe:
    """Makes a row of every mention and use, and mends nothing."""

    def __init__(self, index: Index) -> None:
        self._index = index

    def from_mention(self, sentence: Sentence, mention: Mention, entry: int) -> MarkedSentence:
        text = sentence.text
        return swap(text[: mention.start], self._index.entry(entry).acronym, text[mention.end :])

    def from_use(self, sentence: Sentence, start: int, entry: int) -> MarkedSentence:
        return MarkedSentence(sentence.text, start, start + len(self._index.entry(entry).acronym))

    def wording(self, row: MarkedSentence, title: str | None) -> None:
        return None
