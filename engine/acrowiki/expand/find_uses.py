"""Step 2: find a document's acronyms, and its definitions of them. `audit` does so by the same `Surveyor`."""

from collections.abc import Collection

from acrowiki.datasets.lookup import IndexedCandidates
from acrowiki.documents.opening import OpenDocument
from acrowiki.expand.knowledge import Knowledge
from acrowiki.expand.sources.table import ANSWER_SOURCES
from acrowiki.occurrences.survey import Survey, Surveyor


def surveyor_for(knowledge: Knowledge, ignored: Collection[str]) -> Surveyor:
    """Prepare, once for all documents, to find each acronym that some source can answer for."""
    listed = knowledge.dictionary
    pinned = {acronym: (*listed.get(acronym, ()), long_form) for acronym, long_form in knowledge.pins.items()}
    finds_unknown = knowledge.writes_long_forms or any(source.answers_unknown for source in ANSWER_SOURCES.values())
    options = ignored, knowledge.pins, knowledge.has_examples, finds_unknown
    if isinstance(listed, IndexedCandidates):
        return Surveyor(pinned, *options, listed, listed.by_first_word)
    return Surveyor({**listed, **pinned}, *options)


def find_uses(document: OpenDocument, surveyor: Surveyor) -> Survey:
    """Read the document once for its definitions. Its uses are found as its parts are asked for."""
    return Survey(document, surveyor)
