"""`--dictionary mined`: a pass that mines the source before the scan, and is saved and resumed as the scan is."""

from collections.abc import Sequence
from contextlib import closing
from functools import partial
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from acrowiki.dictionary.choose import MINED
from acrowiki.dictionary.read import Dictionary
from acrowiki.dictionary.write import write_dictionary
from acrowiki.errors import AcrowikiError
from acrowiki.io.text_layout import few_of
from acrowiki.languages.read import Language
from acrowiki.mine.collect import Collector
from acrowiki.mine.selection import select_for_training
from acrowiki.mine.sheet import COLUMNS, Sheet
from acrowiki.monitor import Monitor
from acrowiki.occurrences.definitions.counts import DEFINITIONS_TABLE, DefinitionCounts, Meaning, joined
from acrowiki.runtime.code_stamp import code_stamp
from acrowiki.sources.article import Tally
from acrowiki.sources.inputs import Input
from acrowiki.weak.scan.dispatch import Dispatcher, Pass, PieceTask
from acrowiki.weak.scan.ledger import Ledger, open_ledger
from acrowiki.weak.scan.sample import digest

_MODULES = ("acrowiki.mine.collect", "acrowiki.weak.scan.dispatch", "acrowiki.runtime.parallel.worker")
_LICENCE = "mined from the source, and under the same terms"


class _Miner:
    """Mines pieces. A worker builds one, and calls it with each of its tasks."""

    def __init__(self, language: Language) -> None:
        self._collect = Collector(language, only=None, known={})

    def __call__(self, task: PieceTask) -> tuple[DefinitionCounts, Tally]:
        return self._collect(task.piece)


def check_mining(inputs: Sequence[Input], other_dictionaries: Sequence[Dictionary]) -> None:
    if any(dictionary.name == MINED for dictionary in other_dictionaries):
        raise AcrowikiError(f"Two dictionaries would be named {MINED!r}. Name the file's, as in: NAME=PATH")
    if pipe := next((entry for entry in inputs if entry.size is None), None):
        raise AcrowikiError(
            f"{pipe.label}: a pipe can be read only once, and --dictionary mined reads its source twice. "
            "Save the text to a file, and give that to --dump."
        )


def mine_source(
    work: Path, language: Language, dispatcher: Dispatcher, others: Sequence[Dictionary], merge: bool
) -> tuple[Dictionary, Path]:
    """The dictionary, and its sheet in `work`. It is what `dictionary mine` writes with no options, less its junk.

    But a meaning that the `others` list keeps their wording, since a model would choose among the words of both.
    With `merge`, it holds all of their entries.
    """
    sources = [(entry.fingerprint, entry.title, Path(entry.label).name) for entry in dispatcher.inputs]
    key = digest(sources, language.fingerprint, code_stamp(*_MODULES)).hex()
    sheet = work / f"mined-{key}.csv"
    with open_ledger(work, "mined", key) as ledger:
        if ledger.is_complete:
            dispatcher.monitor.notice("This source was mined before: using the saved definitions.")
        else:
            _count_definitions(ledger, language, dispatcher)
        meanings = _meanings(ledger, others, merge, dispatcher.monitor)
    write_dictionary(sheet, meanings, COLUMNS[2:])
    by_acronym = groupby(meanings, key=attrgetter("acronym"))
    candidates = {acronym: tuple(meaning.long_form for meaning in own) for acronym, own in by_acronym}
    licences = [f"from {other.name}: {other.licence}" for other in others if merge and other.licence]
    return Dictionary(MINED, candidates, "; ".join([_LICENCE, *licences])), sheet


def _count_definitions(ledger: Ledger, language: Language, dispatcher: Dispatcher) -> None:
    database = ledger.database
    database.execute(DEFINITIONS_TABLE)
    mining = Pass("Mining", partial(_Miner, language), PieceTask, _MODULES)
    with closing(dispatcher.results(mining, ledger)) as results:
        for task, (counts, tally) in results:
            with database:
                counts.save(database)
                ledger.note_piece(task.input, task.piece, tally)
    with database:
        ledger.mark_complete()


def _meanings(ledger: Ledger, others: Sequence[Dictionary], merge: bool, monitor: Monitor) -> list[Meaning]:
    listed = joined(dictionary.candidates for dictionary in others)
    sheet = Sheet(ledger.database, listed, min_count=1, only_defined=not merge)
    meanings = select_for_training(sheet.rows(), listed, monitor)
    if not meanings:
        articles = ledger.tally().pages["articles"]
        raise AcrowikiError(
            f'No dictionary could be mined: the source ({articles:,} articles) holds no definition such as "World Bank '
            '(WB)". Try a larger source, or give a dictionary with --dictionary FILE (DICT=FILE for make).'
        )
    if sheet.slips:
        monitor.warning(
            f"Not mined, since they only reword a listed long form: {few_of([f'[{slip}]' for slip in sheet.slips])}. "
            "Correct each slip in its document, or list it if it is a meaning of its own. `acrowiki dictionary mine` "
            "with --merge names them all."
        )
    return meanings
