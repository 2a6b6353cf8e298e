"""The finding `unknown`: the acronym is neither in the dictionary nor defined in the document."""

from acrowiki.audit.audited_acronym import AuditedAcronym, Faults


def find(acronym: AuditedAcronym) -> Faults:
    if acronym.is_listed or acronym.first_definition:
        return
    if acronym.dictionary:
        yield acronym.first_in_prose, f"{acronym.name} is never defined, and is not in the dictionary."
    else:
        yield acronym.first_in_prose, f"{acronym.name} is never defined."
