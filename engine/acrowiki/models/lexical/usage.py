"""What usage says of an acronym where a small corpus gives profiles little to go by. See docs/models.md.

The weights of profiles were fitted on large corpora of many authors, who mean different things by one acronym. A team
means one thing, and never spells out those that everyone knows.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from acrowiki.languages.read import of_any_language, of_each_language
from acrowiki.models.lexical.features import FeatureMaker
from acrowiki.models.lexical.profiles import Counts
from acrowiki.models.lexical.views import Reading
from acrowiki.models.lexical.words import stems

_HOUSE_BONUS = 6
"""For a defined meaning, if all the corpus's definitions agree. If half of them do, there is none."""
_FOREIGN = 0.2
_AT_HOME = 0.5
"""A document's likeness to the whole corpus, against that of the corpus's own articles."""
_WELL_KNOWN_LEAD = 3.2
"""Over "none of these". It gives an only meaning a confidence of 96%."""
_SMALL_WORDS_BY_CHANCE = 2


class Usage:
    """Raises the logits of a corpus's own meanings, and of well-known ones."""

    def __init__(self, maker: FeatureMaker) -> None:
        self._maker = maker
        agreement = _agreement(maker.counts)
        self._has_many_voices = agreement < 0.5
        self._house_bonus = _HOUSE_BONUS * (2 * agreement - 1)

    def adjusted(
        self, acronym: str, candidates: tuple[str, ...], reading: Reading, logits: Sequence[float]
    ) -> list[float]:
        """The last logit is that of "none of these"."""
        adjusted = list(logits)
        if self._has_many_voices:
            return adjusted
        places = range(len(candidates))
        defined = [place for place in places if self._maker.commonness(acronym, candidates, place).defining]
        if defined and self._house_bonus:
            at_home = (self._maker.likeness_to_corpus(reading) - _FOREIGN) / (_AT_HOME - _FOREIGN)
            for place in defined:
                adjusted[place] += self._house_bonus * min(max(at_home, 0), 1)
        known = [place for place in places if _outline(candidates[place]) in _well_known().get(acronym, ())]
        has_rivals = len(known) < len(candidates)
        if known and set(defined) <= set(known) and not (has_rivals and _is_in_another_language(reading)):
            best = max(known, key=adjusted.__getitem__)
            adjusted[best] = max(adjusted[best], logits[-1] + _WELL_KNOWN_LEAD)
            for place in set(known) - {best}:  # another wording of it must not take its confidence
                adjusted[place] = min(adjusted[place], logits[-1])
        return adjusted


def _agreement(counts: Counts) -> float:
    """Of the acronyms that several articles define, the share with one meaning. With few, it stays near a half."""
    definitions = defaultdict[str, list[int]](list)
    for (acronym, _), commonness in counts.items():
        if commonness.defining:
            definitions[acronym].append(commonness.defining)
    repeated = [own for own in definitions.values() if sum(own) > 1]
    return (sum(len(own) == 1 for own in repeated) + 0.5) / (len(repeated) + 1)


def _is_in_another_language(reading: Reading) -> bool:
    """Than those that list well-known meanings, to judge by its small words. In French, AES need not be the cipher."""
    most = {True: 0, False: 0}
    for small_words, lists_meanings in _languages():
        most[lists_meanings] = max(most[lists_meanings], sum(reading.whole[word] for word in small_words))
    return most[False] > most[True] + _SMALL_WORDS_BY_CHANCE


@cache
def _languages() -> list[tuple[set[str], bool]]:
    """For each, the stems of its small words, and whether it lists well-known meanings."""
    small_words = of_each_language("definitions", "small_words")
    well_known = of_each_language("words", "well_known")
    return [(set(stems(" ".join(own))), bool(listed)) for own, listed in zip(small_words, well_known, strict=True)]


@cache
def _well_known() -> dict[str, set[str]]:
    meanings = defaultdict[str, set[str]](set)
    for entry in ";".join(of_any_language("words", "well_known")).split(";"):
        acronym, _, long_form = entry.partition("=")
        meanings[acronym.strip()].add(_outline(long_form))
    return dict(meanings)


def _outline(long_form: str) -> str:
    """The same for "Graphic User Interface" and "graphical user-interfaces"."""
    return " ".join(stem for stem in stems(long_form) if len(stem) > 2 and stem not in ("and", "the"))
