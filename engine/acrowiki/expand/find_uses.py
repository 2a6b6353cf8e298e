"""Step 2: find a document's acronyms, and its definitions of them. `audit` does so by the same `Surveyor`."""

from collections.abc import Collection

from acrowiki.documents.opening import OpenDocument
from acrowiki.expand.knowledge import Knowledge
from acrowiki.expand.sources.table import ANSWER_SOURCES
from acrowiki.occurrences.survey import Survey, Surveyor


def surveyor_for(knowledge: Knowledge, ignored: Collection[str]) -> Surveyor:
    """Prepare, once for all documents, to find each acronym that some source can answer for."""
    listed = dict(knowledge.dictionary)
    for acronym, long_form in knowledge.pins.items():
        listed[acronym] = (*listed.get(acronym, ()), long_form)
    finds_unknown = knowledge.writes_long_forms or any(source.answers_unknown for source in ANSWER_SOURCES.values())
    return Surveyor(listed, ignored, knowledge.pins, knowledge.has_examples, finds_unknown)


def find_uses(document: OpenDocument, surveyor: Surveyor) -> Survey:
    """Read the document once for its definitions. Its uses are found as its parts are asked for."""
    return Survey(document, surveyor)
