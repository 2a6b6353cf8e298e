"""The finding `defined late`: the document uses the acronym before it defines it."""

from acrowiki.audit.audited_acronym import AuditedAcronym, Faults, where
from acrowiki.documents.blocks import Kind
from acrowiki.occurrences.survey import AcronymUse

_A_WORD_OR_TWO = 30


def find(acronym: AuditedAcronym) -> Faults:
    first = acronym.own_definition
    if not first or first.kind in (Kind.ROW, Kind.DECLARATION) or acronym.has_an_entry:
        return
    defining = next((use for use in acronym.uses if use.defines), None)
    earliest = next((use for use in acronym.uses if use.kind is not Kind.HEADING or use.defines), None)
    if defining and earliest and not earliest.defines and not _is_just_before(earliest, defining):
        yield earliest, f"{acronym.name} is used here, but not defined until {where(defining)}."


def _is_just_before(use: AcronymUse, defining: AcronymUse) -> bool:
    """As in "your PIN number (PIN: personal identification number)"."""
    return use.place.line == defining.place.line and 0 < defining.spot.start - use.spot.end <= _A_WORD_OR_TWO
