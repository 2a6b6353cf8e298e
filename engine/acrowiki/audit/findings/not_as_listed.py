"""The finding `not as listed`: the document defines the acronym with a long form that the dictionary lacks."""

from acrowiki.acronyms.wordings import are_variants
from acrowiki.audit.audited_acronym import AuditedAcronym, Faults


def find(acronym: AuditedAcronym) -> Faults:
    if not acronym.dictionary:
        return
    listed = acronym.dictionary.get(acronym.name, ())
    for use, definition in acronym.meanings:
        if not definition.is_listed and not any(are_variants(definition.long_form, form) for form in listed):
            yield use, f'{acronym.name} is defined as "{definition.long_form}". {acronym.as_listed()}'
