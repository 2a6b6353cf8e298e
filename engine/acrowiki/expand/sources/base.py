"""What a source of answers must do."""

from abc import ABC, abstractmethod

from acrowiki.expand.knowledge import Knowledge
from acrowiki.occurrences.survey import AcronymUse, Survey


class AnswerSource(ABC):
    """Proposes long forms for the uses in one document. To read all of that, do so when the source is made."""

    is_certain = False
    """If so, its first candidate is the answer, with a confidence of 1. If not, the model scores its candidates."""
    answers_unknown = False
    """If so, it is also asked about acronyms that are not listed, pinned or defined."""

    def __init__(self, survey: Survey, knowledge: Knowledge) -> None:
        self.survey = survey
        self.knowledge = knowledge

    @abstractmethod
    def candidates(self, use: AcronymUse) -> tuple[str, ...]:
        """Give what the use may stand for, or nothing, to leave it to the next source. It may be asked twice."""
