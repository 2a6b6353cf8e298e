"""Step 3: ask the sources, in their order, what each use may stand for. The first that has candidates gives them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from acrowiki.documents.prose import Prose
from acrowiki.expand.knowledge import Knowledge
from acrowiki.expand.sources.base import AnswerSource
from acrowiki.expand.sources.table import ANSWER_SOURCES
from acrowiki.models.general.name import GENERAL
from acrowiki.occurrences.survey import AcronymUse, Survey


class UseCandidates(NamedTuple):
    """The long forms that one use may stand for, and the name of the source that gave them."""

    use: AcronymUse
    candidates: tuple[str, ...]
    source: str
    is_certain: bool


@dataclass(frozen=True)
class DocumentCandidates:
    """The candidates of all a document's uses. A model may go through them more than once."""

    survey: Survey
    sources: Mapping[str, AnswerSource]
    knowledge: Knowledge

    def parts(self) -> Iterator[tuple[Prose, list[UseCandidates]]]:
        """Give each part with its uses. One with no candidate is left out, unless a language model will write some."""
        for prose, uses in self.survey.parts():
            yield prose, list(filter(None, map(self._ask, uses)))

    def _ask(self, use: AcronymUse) -> UseCandidates | None:
        for name, source in self.sources.items():
            candidates = source.candidates(use)
            if candidates:
                return UseCandidates(use, candidates, name, source.is_certain)
        if self.knowledge.writes_long_forms:
            return UseCandidates(use, (), GENERAL, is_certain=False)
        return None


def gather_candidates(survey: Survey, knowledge: Knowledge) -> DocumentCandidates:
    """Set each source to work on one document."""
    sources = {name: source(survey, knowledge) for name, source in ANSWER_SOURCES.items()}
    return DocumentCandidates(survey, sources, knowledge)
