"""Reading examples: one with its context, or all that the rows of an article show of it."""

import re
from collections.abc import Iterable, Sequence

from acrowiki.acronyms.twins import Spellings
from acrowiki.datasets.example import Example
from acrowiki.languages.folding import bare_letters
from acrowiki.models.general.passages import Passages
from acrowiki.models.lexical.views import Reading, Terms, Uses
from acrowiki.models.lexical.words import stems

_SENTENCE_END = re.compile(r" (?<=[.!?;] )(?=[A-ZÀ-Ý])")
"""A rough cut. It only serves to tell what two contexts share, and to hide a definition."""
_LINES_OF_A_CONTEXT = 4
_MARGIN = 120
"""Characters on each side of a sentence. With it, they are about as long as what is near a use."""


def _in_context(example: Example) -> tuple[str, int, int]:
    """An example's sentence in the text around it, with the acronym's start and end there.

    The last line of a shard's context is what follows the sentence. Any other context is read as coming first.
    """
    before = example.context + "\n"
    after = ""
    if example.context.count("\n") == _LINES_OF_A_CONTEXT - 1:
        before, _, after = example.context.rpartition("\n")
    offset = len(before) + 1
    return f"{before} {example.sentence} {after}", offset + example.start, offset + example.end


def distinct_sentences(examples: Iterable[Example]) -> list[str]:
    """Of their sentences and contexts, which overlap where they come from one article."""
    text = "\n".join(_in_context(example)[0] for example in examples)
    return list(dict.fromkeys(_SENTENCE_END.sub("\n", text).split("\n")))


def read_example(example: Example) -> Reading:
    """Read a row with its context. Only the row's own acronym counts as a use."""
    text, start, end = _in_context(example)
    margin = len(text) - len(text.lstrip())
    uses = Uses(Passages(text.strip()))
    uses.add(text.strip(), start - margin, end - margin)
    return Reading(Terms(stems("\n".join(distinct_sentences([example])))), uses)


def read_to_learn(examples: Sequence[Example]) -> dict[str, Terms]:
    """The bags of one meaning in one article. All of a sentence is near, so the order of its words leaves no trace."""
    near = Terms()
    for example in examples:
        text, start, _ = _in_context(example)
        start -= example.start
        near.update(stems(text[max(start - _MARGIN, 0) : start]))
        near.update(stems(f"{example.sentence[: example.start]} {example.sentence[example.end :]}"))
        near.update(stems(text[start + len(example.sentence) :][:_MARGIN]))
    return {"whole": Terms(stems("\n".join(distinct_sentences(examples)))), "near": near}


class Excerpt:
    """What the rows of one article show of it. It stands in for the article, which shards do not hold."""

    def __init__(self, examples: Sequence[Example]) -> None:
        titles = {example.context.partition("\n")[0] for example in examples}  # a title often names the meaning
        sentences = [sentence for sentence in distinct_sentences(examples) if sentence not in titles]
        self._sentences = [(sentence, bare_letters(sentence)) for sentence in sentences]
        self._terms = Terms(stems("\n".join(sentences)))

    def without_definition(self, uses: Sequence[Example], long_forms: Sequence[str]) -> Reading:
        """It is read without the sentences that spell out the meaning of these uses.

        A context has the acronym where its article has the long form, and which is which cannot be told. So of the
        sentences with the acronym, only those of the `uses` stay.
        """
        spellings = Spellings(long_forms)
        known = "\n".join(use.sentence for use in uses)
        acronym = re.compile(rf"{re.escape(uses[0].acronym)}s?(?!\w)")
        whole = self._terms.copy()
        kept = []
        for sentence, letters in self._sentences:
            if (acronym.search(sentence) and sentence.strip() not in known) or spellings.stand_in(sentence, letters):
                whole.subtract(stems(sentence))
            else:
                kept.append(sentence)
        text = " ".join(kept)
        around = Uses(Passages(text))
        for use in acronym.finditer(text):
            if not text[use.start() - 1 : use.start()].isalnum():
                around.add(text, *use.span())
        return Reading(+whole, around)
