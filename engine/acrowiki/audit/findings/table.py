"""The kinds of finding. A key is the `kind` that `audit` prints."""

from collections.abc import Callable

from acrowiki.audit.audited_acronym import AuditedAcronym, Faults
from acrowiki.audit.findings import conflict, defined_late, not_as_listed, undefined, unknown

NEVER_DEFINED = UNDEFINED, UNKNOWN = "undefined", "unknown"
"""The kinds for which a model can suggest a meaning."""

FINDING_KINDS: dict[str, Callable[[AuditedAcronym], Faults]] = {
    UNDEFINED: undefined.find,
    UNKNOWN: unknown.find,
    "defined late": defined_late.find,
    "conflict": conflict.find,
    "not as listed": not_as_listed.find,
}
