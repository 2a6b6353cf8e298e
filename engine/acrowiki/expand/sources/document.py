"""The source `document`: the document's own definitions."""

from acrowiki.acronyms.twins import are_twins
from acrowiki.expand.sources.base import AnswerSource
from acrowiki.occurrences.survey import AcronymUse, DocumentDefinition


class DocumentSource(AnswerSource):
    """Gives a use the nearest definition above it, or else the document's first."""

    is_certain = True

    def candidates(self, use: AcronymUse) -> tuple[str, ...]:
        if use.latest_definition:
            return (use.latest_definition.long_form,)
        first = self.survey.first_definitions.get(use.spot.acronym)
        if first and self._holds_from_the_start(first):
            return (first.long_form,)
        return ()

    def _holds_from_the_start(self, definition: DocumentDefinition) -> bool:
        """Tell whether it covers the uses above it. Two letters fit too many names to overrule what is listed."""
        if len(definition.acronym) > 2 or definition.is_listed:
            return True
        pinned = self.knowledge.pins.get(definition.acronym)
        if pinned:
            return are_twins(pinned, definition.long_form)
        return definition.acronym not in self.knowledge.dictionary
