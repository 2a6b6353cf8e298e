"""The finding `conflict`: the document defines the acronym in two ways."""

from acrowiki.audit.audited_acronym import AuditedAcronym, Faults, where


def find(acronym: AuditedAcronym) -> Faults:
    if not acronym.meanings:
        return
    (first_use, first), *later = acronym.meanings
    for use, definition in later:
        yield use, f'{acronym.name} is "{definition.long_form}" here, but "{first.long_form}" at {where(first_use)}.'
