"""`write_report`: one HTML file that needs no network."""

import hashlib
import json
from base64 import b64encode
from collections import Counter
from itertools import islice
from pathlib import Path

import jinja2

from acrowiki.io.files import StrPath, read_text, writing
from acrowiki.io.locations import bundled
from acrowiki.io.outputs.overwriting import check_same_kind, check_writable, head_of
from acrowiki.report import facts
from acrowiki.report.usage import usage
from acrowiki.shards.folder import read_manifest
from acrowiki.shards.names import CARD, LONG_FORMS_FILE, MANIFEST, SHARDS
from acrowiki.shards.rows import read_long_forms
from acrowiki.weak.rules.drops import DROPS, OVER_CAP


def write_report(folder: StrPath, *, out: StrPath | None = None, force: bool = False) -> Path:
    """Describe a folder of weak data, by default in its report.html. Give the file."""
    folder = Path(folder).expanduser()
    manifest, target = read_manifest(folder), folder / "report.html" if out is None else Path(out).expanduser()
    own = [folder / MANIFEST, folder / CARD, folder / LONG_FORMS_FILE, *(folder / SHARDS).iterdir()]
    check_writable([target], own)
    if not force:
        check_same_kind(target, _is_report, "a report on weak data")
    long_forms = list(read_long_forms(folder))
    acronyms, rank = facts.acronyms(long_forms), facts.highest_rank(long_forms)
    lopsided = [
        [
            entry.acronym,
            entry.covered[0]["long_form"],
            "; ".join(f"{other['long_form']} ({other['status']})" for other in entry.lacking),
            entry.dictionary,
        ]
        for entry in acronyms
        if entry.coverage == "one"
    ]
    examples = list(islice(facts.examples(folder, rank), facts.MOST_EXAMPLES))
    used = usage(manifest["diagnostics"], acronyms)
    tables = {
        "examples": examples,
        "lopsided": lopsided,
        "most-used": used.most_used,
        "unlisted-acronyms": used.unlisted_acronyms,
        "unlisted-meanings": used.unlisted_meanings,
    }
    data = json.dumps(tables, ensure_ascii=False, separators=(",", ":"))
    template, style, script = (read_text(bundled("report", f"page.{kind}")) for kind in ("html", "css", "js"))
    script = script.replace("\r\n", "\n")  # as a browser reads it, for the hash
    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True)
    environment.filters["figure"] = "{:,}".format
    page = environment.from_string(template).generate(
        name="/".join(folder.resolve().parts[1:][-2:]),
        manifest=manifest,
        used=used,
        coverage=Counter(entry.coverage for entry in acronyms),
        bars=facts.bars(long_forms),
        drops={OVER_CAP: manifest["counts"]["over_cap"]} | manifest["drops"],
        reasons={reason: drop.explanation for reason, drop in DROPS.items()},
        shown=len(examples),
        rank=rank,
        data=data.replace("<", "\\u003c"),  # so that no text can end the element that holds it
        style=style,
        script=script,
        script_hash=b64encode(hashlib.sha256(script.encode("utf-8")).digest()).decode("ascii"),
    )
    with writing(target) as file:
        file.writelines(page)
    return target


def _is_report(path: Path) -> bool:
    return "<title>Weak data: " in head_of(path)
