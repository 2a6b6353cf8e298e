"""The source `model`: a choice among the dictionary's meanings."""

from acrowiki.expand.sources.base import AnswerSource
from acrowiki.occurrences.survey import AcronymUse


class ModelSource(AnswerSource):
    """Gives all the listed long forms, for the model to choose among."""

    def candidates(self, use: AcronymUse) -> tuple[str, ...]:
        return self.knowledge.dictionary.get(use.spot.acronym, ())
