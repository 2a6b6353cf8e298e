"""The finding `defined late`: the document uses the acronym before it defines it."""

from acrowiki.audit.audited_acronym import AuditedAcronym, Faults, where
from acrowiki.documents.blocks import Kind


def find(acronym: AuditedAcronym) -> Faults:
    first = acronym.own_definition
    if not first or first.kind in (Kind.ROW, Kind.DECLARATION) or acronym.has_an_entry:
        return
    defining = next((use for use in acronym.uses if use.defines), None)
    earliest = next((use for use in acronym.uses if use.kind is not Kind.HEADING or use.defines), None)
    if defining and earliest and not earliest.defines:
        yield earliest, f"{acronym.name} is used here, but not defined until {where(defining)}."
