"""How `expand` chooses a meaning that the document does not define: by the whole document, each sentence, or none."""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from acrowiki.datasets.example import Example
from acrowiki.datasets.meanings import has_one_meaning, same_meaning
from acrowiki.dictionary.read import Dictionary
from acrowiki.documents.plain_parts import sentence_spans
from acrowiki.evaluation.confidence import ChosenMeaning, likeliest_meaning
from acrowiki.languages.folding import plain_spaces
from acrowiki.languages.read import load_language, of_any_language
from acrowiki.languages.sentence_splitter import Splitter
from acrowiki.models.lexical.views import Reading, Terms, Uses
from acrowiki.models.lexical.words import stems
from acrowiki.models.predictor import Doubt, Predictor
from acrowiki.occurrences.find_acronyms import Spot

_REACH = 1000
"""Characters of its sentence that an encoder is given on each side of an acronym."""
_SENTENCES_FOR_AN_ENCODER = 5
"""Of each acronym in a document, where profiles read the rest."""


class Chooser(ABC):
    """Chooses the meanings of one document."""

    reads_whole_document = False
    """If so, `read` is called with each part, and then `decide`, before any meaning is asked for."""

    def read(self, part: str, spots: Sequence[Spot]) -> None:  # noqa: B027
        pass

    def decide(self) -> None:  # noqa: B027
        pass

    @abstractmethod
    def meanings(self, part: str, spots: Sequence[Spot]) -> list[ChosenMeaning]: ...


class FirstChooser(Chooser):
    """For `rule/first`. Its confidence is the chance of a guess."""

    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary

    def meanings(self, part: str, spots: Sequence[Spot]) -> list[ChosenMeaning]:
        listed = (self._dictionary.candidates[spot.acronym] for spot in spots)
        return [ChosenMeaning(0, len(same_meaning(candidates, 0)) / len(candidates)) for candidates in listed]


class DocumentChooser(Chooser):
    """For a model with profiles. It reads all the parts, and then gives each acronym one meaning."""

    reads_whole_document = True

    def __init__(self, predictor: Predictor, dictionary: Dictionary) -> None:
        self._predictor = predictor
        self._dictionary = dictionary
        self._whole = Terms()
        self._uses = defaultdict[str, Uses](Uses)
        self._sentences = defaultdict[str, list[Example]](list)
        self._meanings: dict[str, ChosenMeaning] = {}

    def read(self, part: str, spots: Sequence[Spot]) -> None:
        self._whole.update(stems(part))
        for spot in spots:
            self._uses[spot.acronym].add(part, spot.start, spot.end)
        if self._predictor.config.has_encoder:
            for example in _examples(part, spots, self._dictionary):
                kept = self._sentences[example.acronym]
                if len(kept) < _SENTENCES_FOR_AN_ENCODER and example not in kept:
                    kept.append(example)

    def decide(self) -> None:
        doubts = [
            Doubt(acronym, self._dictionary.candidates[acronym], Reading(self._whole, uses), self._sentences[acronym])
            for acronym, uses in self._uses.items()
        ]
        for doubt, logits in zip(doubts, self._predictor.weigh_in_a_document(doubts), strict=True):
            self._meanings[doubt.acronym] = likeliest_meaning(doubt.candidates, logits, 1)

    def meanings(self, part: str, spots: Sequence[Spot]) -> list[ChosenMeaning]:
        return [self._meanings[spot.acronym] for spot in spots]


class SentenceChooser(Chooser):
    """For a model with no profiles. Each use is judged by its own sentence, and a listed meaning is taken for sure."""

    def __init__(self, predictor: Predictor, dictionary: Dictionary, temperature: float) -> None:
        self._predictor = predictor
        self._dictionary = dictionary
        self._temperature = temperature

    def meanings(self, part: str, spots: Sequence[Spot]) -> list[ChosenMeaning]:
        doubtful = [spot for spot in spots if not has_one_meaning(self._dictionary.candidates[spot.acronym])]
        examples = dict(zip(doubtful, _examples(part, doubtful, self._dictionary), strict=True))
        asked = list(dict.fromkeys(examples.values()))
        logits = self._predictor.encoder_logits(asked) if asked else []
        found = {
            example: likeliest_meaning(example.candidates, own, self._temperature)
            for example, own in zip(asked, logits, strict=True)
        }
        return [found[examples[spot]] if spot in examples else ChosenMeaning(0, 1.0) for spot in spots]


@cache
def _splitter() -> Splitter:
    """For a document in any of our languages."""
    lists = "titles", "abbreviations", "numbered", "starters"
    sentences = {name: list(of_any_language("sentences", name)) for name in lists}
    english = load_language("en")
    return Splitter(replace(english, sentences={**english.sentences, **sentences}))


def _examples(part: str, spots: Sequence[Spot], dictionary: Dictionary) -> list[Example]:
    """Each use in its sentence."""
    sentences = sentence_spans(part, _splitter()) if spots else []
    examples = []
    for acronym, start, end in spots:
        candidates = dictionary.candidates[acronym]
        first, last = sentences[max(bisect_right(sentences, (start, len(part))) - 1, 0)]
        before = part[max(min(first, start), start - _REACH) : start]
        after = part[end:last][:_REACH]
        # The s of a plural is read with each candidate, unless that would misspell one.
        if part[start:end].endswith(f"{acronym.strip()[-1]}s") and not any(form.endswith("s") for form in candidates):
            after = f"s{after}"
        before = plain_spaces(f"{before}.")[:-1]  # the full stop keeps a space beside the acronym
        after = plain_spaces(f".{after}")[1:]
        place = len(before), len(before) + len(acronym)
        examples.append(Example("", dictionary.name, acronym, None, candidates, before + acronym + after, *place))
    return examples
