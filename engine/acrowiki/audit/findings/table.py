"""The kinds of finding. A key is the `kind` that `audit` prints."""

from collections.abc import Callable, Sequence

from acrowiki.audit.audited_acronym import AuditedAcronym, Faults
from acrowiki.audit.findings import conflict, defined_late, not_as_listed, undefined, unknown
from acrowiki.settings import unknown_name

NEVER_DEFINED = UNDEFINED, UNKNOWN = "undefined", "unknown"
"""The kinds for which a model can suggest a meaning."""


def chosen_kinds(given: str | Sequence[str], place: str = "--kinds") -> list[str]:
    """Read lists of kinds, where a hyphen may stand for a space. With none, every kind is chosen."""
    listed = given if isinstance(given, str) else ",".join(given)
    names = [name.replace("-", " ").replace("_", " ").strip().lower() for name in listed.split(",")]
    kinds = [name for name in names if name]
    for kind in kinds:
        if kind not in FINDING_KINDS:
            raise unknown_name(place, kind, FINDING_KINDS, "kind of finding")
    return kinds or list(FINDING_KINDS)


FINDING_KINDS: dict[str, Callable[[AuditedAcronym], Faults]] = {
    UNDEFINED: undefined.find,
    UNKNOWN: unknown.find,
    "defined late": defined_late.find,
    "conflict": conflict.find,
    "not as listed": not_as_listed.find,
}
