"""The finding `not as listed`: the document defines the acronym with a long form that the dictionary lacks."""

from acrowiki.audit.audited_acronym import AuditedAcronym, Faults


def find(acronym: AuditedAcronym) -> Faults:
    if not acronym.dictionary:
        return
    for use, definition in acronym.meanings:
        if not definition.is_listed:
            yield use, f'{acronym.name} is defined as "{definition.long_form}". {acronym.as_listed()}'
