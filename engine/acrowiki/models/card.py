"""The card of a model, or of a pre-trained encoder. Its front matter is the Hugging Face Hub's metadata."""

import json
from collections.abc import Mapping
from typing import Any

from acrowiki.datasets.mixture import ACRONYMS_OF_L, ARTICLES_OF_W
from acrowiki.datasets.trained_on import DICTIONARIES_FILE
from acrowiki.io.text_layout import code_span
from acrowiki.languages.iso_codes import iso_code
from acrowiki.models.config import ENCODERS, Config
from acrowiki.models.config_checks import NOT_FOR_CAUSAL_MODELS, SETTINGS
from acrowiki.models.encoder.network.formats import FORMATS
from acrowiki.models.lexical.held_out import describe_held_out

_UNKNOWN = "licence not known to acrowiki; its own terms apply"

_TASK = "acronym-disambiguation"
_REVEALED_BY_PROFILES = (
    "For each meaning, and each article or labelled row that shows it, the profiles hold the words around the "
    "examples and in the title or file name: their first six letters, how often each stands there, and whether it is "
    "near the acronym. They hold no sentence, no number and no order of words. But a reader can tell what each article "
    "is about, see the starts of the names in it, and guess at a short sentence. They also say how many articles "
    "mention and define each meaning, and which pages of a wiki were read."
)
_REVEALED_BY_AN_ENCODER = "An encoder's weights hold no text as such, but they may have memorised some of its examples."
_REVEALED_BY_A_CAUSAL_MODEL = "The language model may have memorised some of its examples, and can write them out."
_ABOUT_A_CAUSAL_MODEL = (
    "It is a causal language model, and scores a candidate by its log likelihood after the text and a question. "
    "`AutoModelForCausalLM` and `AutoTokenizer` of transformers load this folder too."
)
_VALIDATION = {
    ACRONYMS_OF_L: "Their acronyms had no labelled row in training.",
    ARTICLES_OF_W: "They are weak examples from held-out articles, and real uses of an acronym may be harder.",
    None: "They were given as a file.",
}


def model_card(manifest: Mapping[str, Any]) -> str:
    use = "It chooses an acronym's long form among a dictionary's candidates. "
    if "held_out" in manifest:
        use += "Its confidence allows for a meaning that the dictionary lacks. "
    else:
        use += "It always chooses one, even where none is right. "
    use += "Use it with `acrowiki predict` or `acrowiki expand`."
    if _is_causal(manifest):
        use += f" {_ABOUT_A_CAUSAL_MODEL}"
    if "held_out" in manifest:
        use += f"\n\n{describe_held_out(manifest['held_out'])}"
    if at_chance := describe_if_at_chance(manifest):
        use += f"\n\n**{at_chance}**"
    metadata = {"library_name": "acrowiki"} | _validation_results(manifest)
    return _card(manifest, metadata, "A model for acronym disambiguation", use, "It holds these dictionaries:")


def describe_if_at_chance(manifest: Mapping[str, Any]) -> str | None:
    """Say so if the check after training could not tell the encoder from guessing."""
    check = manifest.get("against_chance")
    if not check or check["is_better"]:
        return None
    subject = "This model's encoder" if "held_out" in manifest else "This model"
    return (
        f"{subject} is not clearly better than chance: it is right in {check['accuracy']:.0%} of {check['rows']:,} "
        f"{check['of']} rows, where guessing gives {check['chance']:.0%}."
    )


def encoder_card(manifest: Mapping[str, Any]) -> str:
    use = "It has had SimCLAD's contrastive pre-training. Name this folder with `acrowiki train --encoder`."
    metadata = {"library_name": "transformers", "pipeline_tag": "fill-mask"}
    return _card(
        manifest, metadata, "An encoder for acronym disambiguation", use, "It learned from these dictionaries:"
    )


def _has_encoder(manifest: Mapping[str, Any]) -> bool:
    return Config(**manifest["settings"]).has_encoder


def _is_causal(manifest: Mapping[str, Any]) -> bool:
    return FORMATS[manifest["settings"]["format"]].is_causal


def _validation_results(manifest: Mapping[str, Any]) -> dict[str, Any]:
    best = manifest["training"]["best"]
    if not best:
        return {}
    result = {
        "task": {"type": _TASK, "name": "Acronym disambiguation"},
        "dataset": {"type": "validation", "name": "The validation rows of its training", "split": "validation"},
        "metrics": [{"type": name, "value": round(best["valid"][name], 4)} for name in ("f1", "accuracy")],
    }
    return {"model-index": [{"name": f"acrowiki-{manifest['settings']['base']}", "results": [result]}]}


def _front_matter(manifest: Mapping[str, Any], own: Mapping[str, Any]) -> list[str]:
    """Each value is JSON, which is YAML too."""
    encoders = filter(None, map(manifest["settings"].get, ENCODERS if _has_encoder(manifest) else ["language_model"]))
    languages = {iso_code(source["language"]) for source in manifest["data"]["sources"] if source.get("language")}
    metadata = {
        "language": sorted(languages),
        "license": "other",  # those of the encoder and of the data, which the card lists
        "base_model": [name for name in encoders if not name.startswith("./")],
        "tags": ["acrowiki", "acronym-disambiguation"],
        **own,
    }
    return ["---", *(f"{key}: {json.dumps(value)}" for key, value in metadata.items() if value), "---", ""]


def _lexical_training(manifest: Mapping[str, Any]) -> str:
    settings = Config(**manifest["settings"])
    how = f"acrowiki {manifest['acrowiki']} made it with the config {settings.base}: it has profiles, and no encoder."
    if settings.language_model:
        how += (
            f" They are joined with the language model {code_span(settings.language_model)}, which was not trained "
            "further, and whose own licence applies. Where no candidate fits, that writes a long form of its own."
        )
    if not (best := manifest["training"]["best"]):
        return how
    return (
        f"{how} It is right in {best['valid']['accuracy']:.1%} of {best['valid']['rows']:,} validation rows. "
        f"{_VALIDATION[manifest['data']['validation_held_out']]}"
    )


def _training(manifest: Mapping[str, Any]) -> str:
    if not _has_encoder(manifest):
        return _lexical_training(manifest)
    training = manifest["training"]
    stage = " in a second stage" if manifest["first_stage"] else ""
    how = (
        f"acrowiki {manifest['acrowiki']} trained it from {code_span(manifest['settings']['encoder'])} for "
        f"{training['steps']:,} steps{stage}, with seed {manifest['seed']}, on {training['device']}."
    )
    if not (best := training["best"]):
        return f"{how} The weights are those of the last step. There was no validation."
    return (
        f"{how} The weights are those of step {best['step']:,}, which had the best validation F1: "
        f"{100 * best['valid']['f1']:.2f}, with accuracy {100 * best['valid']['accuracy']:.2f}, on "
        f"{best['valid']['rows']:,} rows. {_VALIDATION[manifest['data']['validation_held_out']]} The weights were "
        "chosen on those rows, so the figures flatter."
    )


def _terms(manifest: Mapping[str, Any]) -> str:
    terms = "The licences below may apply."
    if _has_encoder(manifest):
        network = "language model" if _is_causal(manifest) else "encoder"
        terms = f"The {network}'s own licence applies, and so may those below."
    if any(source["role"].endswith("weak") for source in manifest["data"]["sources"]):
        terms += " Weak examples were labelled by a rule, and no person checked them."
    return terms


def _revealed(manifest: Mapping[str, Any]) -> str:
    parts = ["Whoever has this folder learns the names of its sources and dictionaries."]
    if DICTIONARIES_FILE in manifest["files"]:
        parts.append("It holds each dictionary whole, and tells which of the meanings had examples.")
    if "held_out" in manifest:
        parts.append(_REVEALED_BY_PROFILES)
    if _is_causal(manifest):
        parts.append(_REVEALED_BY_A_CAUSAL_MODEL)
    elif _has_encoder(manifest):
        parts.append(_REVEALED_BY_AN_ENCODER)
    return " ".join([*parts, "Share it only with those who may know that much."])


def _settings_in_effect(manifest: Mapping[str, Any]) -> dict[str, Any]:
    """The settings as a user would write them. A config may ask for more layers than its encoder has."""
    settings = dict(manifest["settings"])
    if _is_causal(manifest):
        settings = {name: value for name, value in settings.items() if name not in NOT_FOR_CAUSAL_MODELS}
    for name in "layers", "trained_layers":
        if settings[name]:
            settings[name] = min(settings[name], manifest["layers"])
    return {name: SETTINGS[name].word_for_none if value is None else value for name, value in settings.items()}


def _card(manifest: Mapping[str, Any], metadata: Mapping[str, Any], title: str, use: str, of_dictionaries: str) -> str:
    data = manifest["data"]
    sources = [
        f"- {code_span(entry['name'])} ({entry['role']}, {entry['rows']:,} rows): {entry['licence'] or _UNKNOWN}"
        for entry in data["sources"]
    ]
    dictionaries = [f"- {code_span(entry['name'])}: {entry['licence'] or _UNKNOWN}" for entry in data["dictionaries"]]
    lines = [
        *_front_matter(manifest, metadata),
        f"# {title}",
        "",
        use,
        "",
        _training(manifest),
        "",
        "## What it reveals",
        "",
        _revealed(manifest),
        "",
        "## Data and licences",
        "",
        _terms(manifest),
        "",
        *sources,
        "",
        of_dictionaries,
        "",
        *dictionaries,
    ]
    if _has_encoder(manifest):
        lines += ["", "## Settings", ""]
        lines += [f"- {name}: {code_span(value)}" for name, value in _settings_in_effect(manifest).items()]
    return "\n".join(lines) + "\n"
