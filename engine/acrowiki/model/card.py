"""The card of a model, or of a pre-trained encoder."""

from collections.abc import Mapping
from typing import Any

from acrowiki.layout import code_span
from acrowiki.model.config import wording
from acrowiki.model.folder import EVIDENCE

_UNKNOWN = "licence not known to acrowiki; its own terms apply"


def model_card(manifest: Mapping[str, Any]) -> str:
    use = (
        "It chooses an acronym's long form among a dictionary's candidates, and always chooses one, even where "
        "none is right. Use it with `acrowiki predict` or `acrowiki expand`."
    )
    held = ("the weak examples' sentences, and " if EVIDENCE in manifest["files"] else "") + "a copy of each dictionary"
    return _card(manifest, "A model for acronym disambiguation", use, f"The folder holds {held}:")


def encoder_card(manifest: Mapping[str, Any]) -> str:
    use = "It has had SimCLAD's contrastive pre-training. Name this folder with `acrowiki train --encoder`."
    return _card(manifest, "An encoder for acronym disambiguation", use, "It learned from these dictionaries:")


def _card(manifest: Mapping[str, Any], title: str, use: str, of_dictionaries: str) -> str:
    settings, training, data = manifest["settings"], manifest["training"], manifest["data"]
    sources = [
        f"- {code_span(entry['name'])} ({entry['role']}, {entry['rows']:,} rows): {entry['licence'] or _UNKNOWN}"
        for entry in data["sources"]
    ]
    dictionaries = [f"- {code_span(entry['name'])}: {entry['licence'] or _UNKNOWN}" for entry in data["dictionaries"]]
    if best := training["best"]:
        kept = (
            f"The weights are those of step {best['step']:,}, which had the best validation F1: "
            f"{100 * best['valid']['f1']:.2f}, with accuracy {100 * best['valid']['accuracy']:.2f}, on "
            f"{best['valid']['rows']:,} rows. They were chosen on those rows, so the figures flatter."
        )
    else:
        kept = "The weights are those of the last step. There was no validation."
    lines = [
        f"# {title}",
        "",
        use,
        "",
        f"acrowiki {manifest['acrowiki']} trained it from {code_span(settings['encoder'])} for "
        f"{training['steps']:,} steps{' in a second stage' if manifest['first_stage'] else ''}, with seed "
        f"{manifest['seed']}, on {training['device']}. {kept}",
        "",
        "## Data and licences",
        "",
        "The encoder's own licence applies, and so may those below. Weak examples were labelled by a rule, and no "
        "person checked them.",
        "",
        *sources,
        "",
        of_dictionaries,
        "",
        *dictionaries,
        "",
        "## Settings",
        "",
        *(f"- {name}: {code_span(wording(name, value))}" for name, value in settings.items()),
    ]
    return "\n".join(lines) + "\n"
