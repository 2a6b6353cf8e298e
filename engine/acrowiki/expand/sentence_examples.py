"""Turn uses into the examples that an encoder reads: each in its own sentence."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from acrowiki.datasets.example import Example
from acrowiki.documents.streaming import sentence_spans
from acrowiki.expand.gather_candidates import UseCandidates
from acrowiki.languages.folding import plain_spaces
from acrowiki.languages.read import load_language, of_any_language
from acrowiki.languages.sentence_splitter import Splitter

_REACH = 1000
"""Characters of its sentence that an encoder is given on each side of an acronym."""


@cache
def _splitter() -> Splitter:
    """Make the splitter for a document in any of our languages."""
    lists = "titles", "abbreviations", "numbered", "starters"
    sentences = {name: list(of_any_language("sentences", name)) for name in lists}
    english = load_language("en")
    return Splitter(replace(english, sentences={**english.sentences, **sentences}))


def in_their_sentences(part: str, uses: Sequence[UseCandidates]) -> list[Example]:
    """Make an example of each use in the text of a part."""
    if not uses:
        return []
    sentences = sentence_spans(part, _splitter())
    examples = []
    for use, candidates, *_ in uses:
        acronym, start, end = use.spot
        first, last = sentences[max(bisect_right(sentences, (start, len(part))) - 1, 0)]
        before = part[max(min(first, start), start - _REACH) : start]
        after = part[end:last][:_REACH]
        # The s of a plural is read with each candidate, unless that would misspell one.
        if part[start:end].endswith(f"{acronym.strip()[-1]}s") and not any(form.endswith("s") for form in candidates):
            after = f"s{after}"
        before = plain_spaces(f"{before}.")[:-1]  # the full stop keeps a space beside the acronym
        after = plain_spaces(f".{after}")[1:]
        place = len(before), len(before) + len(acronym)
        examples.append(Example("", "", acronym, None, candidates, before + acronym + after, *place))
    return examples
