"""The source `pin`: the meanings that `--pin` fixes."""

from acrowiki.expand.sources.base import AnswerSource
from acrowiki.occurrences.survey import AcronymUse


class PinSource(AnswerSource):
    """Gives a pinned acronym its pinned meaning."""

    is_certain = True

    def candidates(self, use: AcronymUse) -> tuple[str, ...]:
        pinned = self.knowledge.pins.get(use.spot.acronym)
        if pinned:
            return (pinned,)
        return ()
