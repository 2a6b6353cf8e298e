"""The folder that a run writes: knowing a finished one, and writing a new one."""

import json
import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from acrowiki.datasets.trained_on import MODEL, write_trained_on
from acrowiki.errors import AcrowikiError
from acrowiki.io.files import write_json, write_text
from acrowiki.io.outputs.folders import sha256_of
from acrowiki.models.card import encoder_card, model_card
from acrowiki.models.folder import CARD, METRICS, WITHOUT_EXAMPLES, is_by_current_code
from acrowiki.models.manifest import check_manifest
from acrowiki.models.origin import stored_origin
from acrowiki.models.plan import Plan
from acrowiki.monitor import Monitor

_NOTES = CARD, WITHOUT_EXAMPLES


@contextmanager
def claim(plan: Plan, monitor: Monitor) -> Iterator[dict[str, Any]]:
    """Hold the folder against other runs. Give its manifest if this plan has already written it, and else nothing."""
    with plan.kind.claim(plan.out, plan.force, unfinished=[METRICS]):
        manifest = plan.kind.own_manifest(plan.out)
        if plan.force or not manifest:
            yield {}
            return
        check_manifest(plan.kind, plan.out, manifest)
        if _is_finished(plan, manifest):
            _say_it_is_finished(plan, manifest, monitor)
            yield manifest
            return
        plan.kind.refuse_another_origin(plan.out, plan.origin, stored_origin(manifest))
        changed = plan.kind.changed_files(plan.out, manifest)
        plan.kind.refuse_edits(plan.out, changed + plan.kind.edited_notes(plan.out, manifest, _NOTES))
        yield {}


def _is_finished(plan: Plan, manifest: Mapping[str, Any]) -> bool:
    if manifest["key"] != plan.key:
        return False
    try:
        plan.kind.check_files(plan.out, manifest)
    except AcrowikiError:
        return False
    return True


def _say_it_is_finished(plan: Plan, manifest: Mapping[str, Any], monitor: Monitor) -> None:
    if is_by_current_code(manifest):
        monitor.notice(f"{plan.out} is already trained with this data and these settings.")
    else:
        monitor.warning(
            f"{plan.out} was trained with this data and these settings, but by other code, from before an edit or an "
            f"upgrade. It is left as it is. To train it with today's code, add --force, and lose {plan.kind.content} "
            "and any changes to its card."
        )


def publish(
    plan: Plan, fill: Callable[[Path], None], facts: Mapping[str, Any], metrics: Sequence[Mapping[str, object]] = ()
) -> dict[str, Any]:
    """Replace the folder's content, and give the manifest, which gains the `facts`.

    `fill` writes the files that are loaded. The model still opens if the user edits the others.
    """
    with plan.kind.replacing(plan.out) as staged:
        fill(staged)
        if plan.kind is MODEL:
            write_trained_on(plan.trained_on(), staged)
        for path in staged.rglob("*.safetensors"):  # safetensors lets only the owner read its files
            shutil.copymode(path.with_name("config.json"), path)
        files = sorted(filter(Path.is_file, staged.rglob("*")))
        hashes = {path.relative_to(staged).as_posix(): sha256_of(path) for path in files}
        manifest = plan.manifest(hashes) | dict(facts)
        if plan.kind is MODEL:
            names = "dictionary", "acronym", "long_form"
            lacking = [dict(zip(names, row, strict=True)) for row in plan.mixture.without_examples()]
            write_json(staged / WITHOUT_EXAMPLES, lacking)
        write_text(staged / METRICS, "".join(json.dumps(line) + "\n" for line in metrics))
        card = model_card if plan.kind is MODEL else encoder_card
        write_text(staged / CARD, card(manifest))
        plan.kind.seal(staged, manifest, plan.origin, _NOTES)
    return manifest
