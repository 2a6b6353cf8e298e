"""The ways to print a finding of `audit`, each on one line. A key is a value of `--format`."""

import json
from collections.abc import Callable
from pathlib import PurePath

import acrowiki

_IN_A_MESSAGE = {"%": "%25", "\r": "%0D", "\n": "%0A"}
_IN_A_PROPERTY = _IN_A_MESSAGE | {":": "%3A", ",": "%2C"}


def _as_json(finding: "acrowiki.AuditFinding") -> str:
    return json.dumps(vars(finding), ensure_ascii=False)


def _as_annotation(finding: "acrowiki.AuditFinding") -> str:
    """Write a workflow command of GitHub Actions, which shows the finding beside its line."""
    file = PurePath(finding.file).as_posix().translate(str.maketrans(_IN_A_PROPERTY))
    title = finding.kind.translate(str.maketrans(_IN_A_PROPERTY))
    message = finding.message.translate(str.maketrans(_IN_A_MESSAGE))
    return f"::error file={file},line={finding.line},col={finding.column},title={title}::{message}"


FINDING_FORMATS: dict[str, Callable[["acrowiki.AuditFinding"], str]] = {
    "text": str,
    "json": _as_json,
    "github": _as_annotation,
}
