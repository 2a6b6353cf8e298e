"""The data card. Its front matter lets `datasets.load_dataset(DIR)` find the shards."""

from collections.abc import Mapping, Sequence
from typing import Any

from acrowiki.io.text_layout import code_span
from acrowiki.languages.iso_codes import iso_code

_WIKIPEDIA = (
    "Text from Wikipedia is by its authors, under [CC BY-SA 4.0](https://creativecommons.org/licenses/by-sa/4.0/). "
    "Rows made from it are under the same licence: when you share them, keep `title`, `url` and `revision_id`, "
    "which credit each article."
)
_SAMPLE = "The bundled sample is invented, model-written text. It is not Wikipedia's."
_OTHER = "Text from any other source stays under that source's own terms."
_MOST_INPUTS = 20


def _of_frequent(threshold: int | None) -> str:
    if not threshold:
        return "."
    return f", and one with {threshold:,} or more mentions has none. `frequent.parquet` has a sample of those."


def data_card(manifest: Mapping[str, Any], use_rules: Sequence[str]) -> str:
    """`use_rules` names the run's labelling rules that label real uses."""
    settings, counts, inputs = manifest["settings"], manifest["counts"], manifest["inputs"]
    sources = [f"- {code_span(entry['name'])}" for entry in inputs[:_MOST_INPUTS]]
    if len(inputs) > _MOST_INPUTS:
        sources.append(f"- and {len(inputs) - _MOST_INPUTS:,} more, listed in `manifest.json`")
    dictionaries = [
        f"- {code_span(entry['name'])}: {entry['licence'] or 'licence not known to acrowiki; its own terms apply'}"
        for entry in manifest["dictionaries"]
    ]
    licences = [_SAMPLE] if any(entry["sample"] for entry in inputs) else []
    threshold = settings["max_occurrences"]
    real_uses = ""
    if use_rules:
        real_uses = f"Rows whose `rule` is {' or '.join(map(code_span, use_rules))} had the acronym already. "
    lines = [
        "---",
        f'language: ["{iso_code(settings["lang"])}"]',
        "configs:",
        "- config_name: default",
        "  data_files: shards/*.parquet",
        "---",
        "",
        "# Weak data for acronym disambiguation",
        "",
        f"{counts['rows']:,} examples for {counts['long_forms']['kept']:,} long forms, from {counts['articles']:,} "
        f"articles, made by acrowiki {manifest['acrowiki']} with the `{settings['recipe']}` recipe. Each long form "
        f"has at most {settings['ns']:,} rows" + _of_frequent(threshold),
        "",
        "**The text was changed.** Markup was removed, and in `sentence` a long form was replaced with its "
        f"acronym; `original` is the sentence before that. {real_uses}"
        "The labels follow from a rule, and no person checked them.",
        "",
        "## Source",
        "",
        *sources,
        "",
        " ".join([*licences, _WIKIPEDIA, _OTHER]),
        "",
        "## Dictionaries",
        "",
        "The rows quote these dictionaries, so their licences apply too.",
        "",
        *dictionaries,
    ]
    return "\n".join(lines) + "\n"
