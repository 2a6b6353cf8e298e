"""`mine_dictionary`: count definitions in the workers, add them up on disk, and merge twins one acronym at a time."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path

from acrowiki.dictionary.choose import load_dictionaries, locate_dictionary
from acrowiki.dictionary.write import DictionaryOutput
from acrowiki.errors import AcrowikiError
from acrowiki.io.files import StrPath, as_list, unwritable
from acrowiki.io.outputs.overwriting import WrittenFiles
from acrowiki.languages.read import load_language
from acrowiki.mine.collect import Collector
from acrowiki.mine.sheet import COLUMNS, Sheet
from acrowiki.monitor import Monitor
from acrowiki.occurrences.definitions.counts import DEFINITIONS_TABLE, Meaning, Slip, defined_acronyms, joined
from acrowiki.runtime.parallel.pool import choose_workers, run_locally
from acrowiki.sources.article import Tally
from acrowiki.sources.inputs import check_input, cut_input, find_inputs, total_size, workers_for
from acrowiki.wikitext.templates import Templates

_COMMAND = "dictionary mine"


@dataclass(frozen=True)
class MinedDictionary:
    """A dictionary that `mine_dictionary` wrote, and its counts."""

    path: Path
    articles: int
    """That were read."""
    acronyms: int
    long_forms: int
    ambiguous: int
    """Acronyms with more than one long form."""
    added: int = 0
    """The long forms that came from the source, and not from `merge`."""
    commonest_added: tuple[Meaning, ...] = ()
    """A few of those."""
    slips: tuple[Slip, ...] = ()
    """The other wordings of `merge`'s long forms that were left out."""


def mine_dictionary(
    paths: StrPath | Sequence[StrPath],
    *,
    lang: str,
    out: StrPath,
    merge: StrPath | Sequence[StrPath] | None = None,
    min_count: int = 1,
    only: str | Sequence[str] | None = None,
    exclude: str | Sequence[str] = (),
    language_file: StrPath | None = None,
    workers: int | None = None,
    force: bool = False,
    monitor: Monitor | None = None,
) -> MinedDictionary:
    """Write the definitions in `paths` as a dictionary. The arguments are the options of `acrowiki dictionary mine`."""
    monitor = monitor or Monitor()
    target = Path(out).expanduser()
    if type(min_count) is not int or min_count < 1:
        raise AcrowikiError(f"--min-count is {min_count!r}, but counts articles. Give a whole number of at least 1.")
    wanted = None if only is None else _acronyms(only)
    language = load_language(lang, language_file, monitor)
    Templates(language)  # a mistake in a pattern is reported now
    inputs = find_inputs(as_list(paths), lang, monitor, exclude)
    if WrittenFiles(target.parent, _COMMAND).has_written(target):  # it may lie in a folder of the source
        inputs = [entry for entry in inputs if not (entry.may_be_skipped and entry.path == target.resolve())]
    choices = as_list(merge or ())
    merged = [path for choice in choices for _, path in locate_dictionary(choice, lang)]
    read = [*merged, *(entry.path for entry in inputs if entry.path)]
    output = DictionaryOutput(target, read, _COMMAND, "--out", force)
    listed = joined(dictionary.candidates for dictionary in load_dictionaries(choices, lang, monitor))
    for entry in inputs:
        check_input(entry)
    pieces = (piece for entry in inputs for piece in cut_input(entry, lang, monitor))
    workers = workers_for(inputs, choose_workers(workers))
    total = total_size(inputs)
    done = 0
    tally = Tally()
    try:
        with closing(sqlite3.connect("")) as database:  # a temporary file, which SQLite deletes
            database.execute(DEFINITIONS_TABLE)
            collector = partial(Collector, language, wanted, listed)
            with closing(run_locally(collector, pieces, workers, monitor)) as results:
                for piece, (counts, counted) in results:
                    counts.save(database)
                    tally.add(counted)
                    done += piece.weight
                    if done != total:
                        monitor.progress("Mining", done, total, "bytes")
            monitor.progress("Mining", total or done, total or done, "bytes")
            tally.warn(monitor)
            sheet = Sheet(database, listed, min_count)
            rows = sheet.rows()
            if (first := next(rows, None)) is None:
                raise _nothing_found(target, tally.pages["articles"], min_count, wanted)
            output.write(chain([first], rows), COLUMNS[2:])
            if wanted and (absent := wanted.difference(defined_acronyms(database))):
                monitor.warning(f"No definition was found for {', '.join(sorted(absent))}. Case matters.")
    except sqlite3.OperationalError as error:
        raise unwritable("The folder for temporary files", error) from None
    return MinedDictionary(
        path=target,
        articles=tally.pages["articles"],
        acronyms=sheet.acronyms,
        long_forms=sheet.long_forms,
        ambiguous=sheet.ambiguous,
        added=sheet.added,
        commonest_added=tuple(sheet.commonest_added),
        slips=tuple(sheet.slips),
    )


def _acronyms(only: str | Sequence[str]) -> frozenset[str]:
    if isinstance(only, str):
        only = only.split(",")
    names = frozenset(name.strip().replace(".", "") for name in only) - {""}
    if not names:
        raise AcrowikiError("--only names no acronym. Write, say, --only UN,WHO, or leave it out.")
    return names


def _nothing_found(target: Path, articles: int, min_count: int, only: frozenset[str] | None) -> AcrowikiError:
    advice = ["a larger source"]
    if min_count > 1:
        advice.append("a lower --min-count")
    if only:
        advice.append("no --only")
    wanted = 'definition such as "World Bank (WB)"'
    if len(advice) > 1:
        wanted += " that meets the options"
    return AcrowikiError(
        f"{target} was not written: the source ({articles:,} articles) holds no {wanted}. Try {', or '.join(advice)}."
    )
