"""The source `dictionary`: a look-up that leaves a model no choice."""

from acrowiki.datasets.meanings import has_one_meaning
from acrowiki.expand.sources.base import AnswerSource
from acrowiki.occurrences.survey import AcronymUse


class DictionarySource(AnswerSource):
    """Gives the listed long forms where they are one meaning, or there is no model. The first is the answer."""

    def candidates(self, use: AcronymUse) -> tuple[str, ...]:
        listed = self.knowledge.dictionary.get(use.spot.acronym, ())
        if listed and self.knowledge.model and not has_one_meaning(listed):
            return ()
        return listed
