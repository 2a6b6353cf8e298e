"""The finding `undefined`: the dictionary lists the acronym, and the document never defines it."""

from acrowiki.audit.audited_acronym import AuditedAcronym, Faults, quoted


def find(acronym: AuditedAcronym) -> Faults:
    if acronym.is_listed and not acronym.first_definition:
        yield acronym.first_in_prose, f"{acronym.name} is never defined. {acronym.as_listed()}"


def suggestion(acronym: str, long_form: str, confidence: float) -> str:
    """Write the message that takes that one's place when a model has an answer."""
    return f"{acronym} is never defined. It probably means {quoted(long_form)} ({confidence:.0%})."
