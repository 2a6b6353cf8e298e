"""What `weak-data` prints at its end."""

import textwrap
from collections.abc import Iterator, Mapping
from itertools import chain, count, groupby
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from acrowiki.io.text_layout import shell_command
from acrowiki.languages.read import has_bundled_rules
from acrowiki.shards.names import LONG_FORMS_FILE

if TYPE_CHECKING:
    from acrowiki.weak.build import WeakData

_FIRST_QUERY = "SELECT acronym, long_form, sentence FROM examples LIMIT 10"
_CONTEXT = 60
_MEANINGS_SHOWN = 5


def summarise(data: "WeakData") -> Iterator[str]:
    counts, drops = data.manifest["counts"], data.manifest["drops"]
    skipped = {"redirects": counts["redirects"], "pages of other namespaces": counts["other_namespaces"]}
    yield f"Articles read  {counts['articles']:,}" + (
        f" (passed over: {_listed(skipped)})" if any(skipped.values()) else ""
    )
    yield "Long forms     " + ", ".join(f"{total:,} {status}" for status, total in counts["long_forms"].items())
    yield describe_coverage("Found          ", data.manifest)
    yield f"Rows           {data.rows:,} in {data.folder}"
    if single := _rows_with_one_candidate(data.folder):
        yield f"One candidate  {single:,} of them ({single / data.rows:.0%}), which teach profiles but no encoder"
    reasons = {"over the cap": counts["over_cap"]} | {name.replace("_", " "): n for name, n in drops.items()}
    yield f"Not kept       {_listed(reasons) or 'none'}"
    if data.rows:
        yield "\nExamples"
        yield from _examples(data)
    yield from _unlisted(data.manifest["diagnostics"])
    if data.rows:
        yield f"\nNext: {_next_command(data)}"


def describe_coverage(label: str, manifest: Mapping[str, Any]) -> str:
    """The share of the dictionary that the source spells out, and why it may be low."""
    statuses = manifest["counts"]["long_forms"]
    total = sum(statuses.values())
    found = total - statuses["unseen"]
    text = f"{found:,} of the dictionary's {total:,} long forms ({found / total:.0%})"
    lang = manifest["settings"]["lang"]
    if not has_bundled_rules(lang):
        text += (
            f". Only a long form's listed wording is found, and acrowiki has no rules for {lang!r}. If that language "
            "inflects, most mentions may be missed: list the inflected forms too"
        )
    elif found < total / 2:
        text += ". The source never spells the others out as they are listed, which is usual for a large dictionary"
    return textwrap.fill(text, 100, initial_indent=label, subsequent_indent=" " * len(label))


def _rows_with_one_candidate(folder: Path) -> int:
    from acrowiki.shards.rows import read_parquet

    entries = read_parquet(folder / LONG_FORMS_FILE, ["dictionary", "acronym", "kept"])
    by_acronym = (list(own) for _, own in groupby(entries, key=itemgetter("dictionary", "acronym")))
    return sum(own[0]["kept"] for own in by_acronym if len(own) == 1)


def _next_command(data: "WeakData") -> str:
    """A team goes on to train on its documents. A researcher first looks at the rows of a dump."""
    if data.manifest["diagnostics"]["used_acronyms"] or "defined" in data.manifest["settings"]["rules"]:
        model = Path("models", data.folder.resolve().name)
        return shell_command("acrowiki", "train", "--weak", data.folder, "--config", "lexical", "--out", model)
    return shell_command("acrowiki", "query", data.folder, _FIRST_QUERY)


def _listed(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{total:,} {name}" for name, total in counts.items() if total)


def _unlisted(diagnostics: Mapping[str, Any]) -> Iterator[str]:
    if not (total := diagnostics["unlisted_meaning_count"]):
        return
    yield f"\nThe documents define meanings that the dictionary lacks: {total:,}"
    # A listed acronym comes first, since it will be given a wrong meaning.
    meanings = sorted(diagnostics["unlisted_meanings"], key=lambda meaning: not meaning["acronym_is_listed"])
    for meaning in meanings[:_MEANINGS_SHOWN]:
        yield f"  {meaning['acronym']} = {meaning['long_form']} ({meaning['file']})"
    yield f"To add them: {_merge_command(click.get_current_context().params)}"


def _merge_command(options: Mapping[str, Any]) -> str:
    """`options` are those of the `weak-data` that is running."""
    paths = [path for path in options["dumps"] if path == "-" or Path(path).expanduser().exists()]
    words = ["acrowiki", "dictionary", "mine", *paths, "--lang", options["lang"]]
    for glob in options["exclude"]:
        words += ["--exclude", glob]
    if options["language_file"]:
        words += ["--language-file", options["language_file"]]
    for dictionary in options["dictionaries"] or ["starter"]:
        words += ["--merge", dictionary]
    names = chain(["glossary.csv"], (f"glossary-{number}.csv" for number in count(2)))
    return shell_command(*words, "--out", next(name for name in names if not Path(name).exists()))


def _examples(data: "WeakData") -> Iterator[str]:
    import pyarrow.parquet as pq

    with pq.ParquetFile(data.folder / data.manifest["shards"][0]["file"]) as shard:
        rows = shard.read_row_group(0, columns=["acronym", "long_form", "sentence", "start", "end"])
    for place in sorted({rows.num_rows * part // 6 for part in (1, 3, 5)}):
        (row,) = rows.slice(place, 1).to_pylist()
        before, after = row["sentence"][: row["start"]], row["sentence"][row["end"] :]
        before = before if len(before) <= _CONTEXT else "…" + before[-_CONTEXT:].partition(" ")[2]
        after = after if len(after) <= _CONTEXT else after[:_CONTEXT].rpartition(" ")[0] + "…"
        yield f"  {row['acronym']} = {row['long_form']}\n    {before}[{row['acronym']}]{after}"


def why_no_rows(manifest: Mapping[str, Any]) -> str:
    from acrowiki.weak.rules.drops import DROPS, SWAP_OFF  # not at start-up, since it brings the tests with it

    counts = manifest["counts"]
    settings = manifest["settings"]
    if not counts["articles"]:
        return "No rows, because the source holds no articles. Use a pages-articles dump, or text of your own."
    if manifest["drops"].get(SWAP_OFF):
        return (
            "No rows: long forms are spelled out here, but --rules has no swap, and no real use of an acronym gave a "
            "row. Add swap to --rules. The rule link needs a dump, with its wikitext."
        )
    if counts["long_forms"]["all dropped"]:
        commonest = next(iter(manifest["drops"]))
        return (
            f"No rows: the {settings['recipe']} recipe dropped every mention under the threshold, for the reasons "
            f"above. The commonest is {commonest} ({DROPS[commonest].explanation}). "
            "Try a larger source, or --recipe paper."
        )
    if counts["long_forms"]["frequent"]:
        return (
            f"No rows: every long form that was found has at least {settings['max_occurrences']:,} mentions, and so "
            "is frequent. Raise --max-occurrences, or set it to none."
        )
    return (
        "No rows, because no long form stands in a whole sentence of this source. Check that the dictionary and the "
        "source are in the same language, or try a larger source. `acrowiki sentences` shows what was searched."
    )
