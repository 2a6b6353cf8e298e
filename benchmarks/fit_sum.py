"""Fit the shipped weights of the sum again: those of lexical, of general, and of the long forms that general writes.

python benchmarks/fit_sum.py --work DIR --corpus PATH... --foreign DICT... --labeled FILE...

Each half of a corpus is asked about with the profiles of the other half. A question is put with several glossaries:
the team's own, which lists every meaning; a part of that; the ambiguous acronyms of the other half, which lack some
meanings; and foreign ones. A corpus that is a folder is taken for one team's.
Labelled rows, such as GLADIS's, add single sentences. It prints the last tables of
models/evidence/weights.toml. DIR keeps the language model's answers, which take half an hour of one core.
"""

import argparse
import json
import random
import shelve
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import acrowiki
from acrowiki.acronyms.twins import are_twins
from acrowiki.acronyms.wordings import are_wordings
from acrowiki.datasets.dictionary_set import DictionarySet
from acrowiki.datasets.meanings import has_one_meaning, same_meaning
from acrowiki.datasets.read import read_labelled
from acrowiki.dictionary.read import read_candidates
from acrowiki.documents.opening import of_text
from acrowiki.expand.doubts import doubts_in
from acrowiki.expand.gather_candidates import gather_candidates
from acrowiki.expand.knowledge import Knowledge
from acrowiki.io.files import write_json, write_text
from acrowiki.models.config import Config
from acrowiki.models.evidence.dictionary_fit import FIT_FEATURES, well_known_meanings
from acrowiki.models.evidence.doubt import Doubt, doubt_of
from acrowiki.models.evidence.join import Columns, Joiner
from acrowiki.models.evidence.own_answers import own_candidates, own_features
from acrowiki.models.evidence.weights import LENGTHS, Case, fit_weights
from acrowiki.models.folder import open_model
from acrowiki.models.general.features import LANGUAGE_MODEL_FEATURES, language_model_columns
from acrowiki.models.general.language_model import LanguageModel
from acrowiki.models.predictor import Predictor
from acrowiki.monitor import Monitor
from acrowiki.occurrences.survey import Survey, Surveyor
from sum_questions import (
    Article,
    Glossary,
    HiddenDefinitions,
    glossary_of,
    hide_some,
    left_undefined,
    read_corpus,
    single_sentences,
    with_an_invented_acronym,
)

_GENERAL = open_model("general")
_ARTICLES_ASKED = 150
"""Of each half of a corpus. The language model reads fewer, and writes for fewer still."""
_ARTICLES_READ = 36
_ARTICLES_WRITTEN_FOR = 16
_MOST_CANDIDATES_READ = 8
_SHARES = {"own, one meaning": 0.5, "own, several": 0.03, "other half": 0.24, "foreign": 0.08, "undefined": 0.15}
_SHARES |= {"defined": 0.6, "usual": 0.4}
"""Of the questions with a glossary, as we expect them in use. They decide how far a glossary is trusted.
The last two divide the questions with none."""
_PULL = 1
_TIE = 10
_SUM = "profiles", "none", *FIT_FEATURES, *LANGUAGE_MODEL_FEATURES
_FREE = {
    "lexical": FIT_FEATURES,
    "general": tuple(
        name for name in _SUM if name not in ("house_meaning", "none_of_one_unseen_at_home", "none_of_one_unseen")
    ),
    "general_with_profiles": _SUM,
    "written": ("profiles", "none", "mentions", "well_known", *LANGUAGE_MODEL_FEATURES),
}
_Glossaries = list[tuple[str, Glossary, Joiner]]
"""Each with its kind, and the profiles to ask it with."""
Cases = dict[str, dict[str, list[Case]]]
"""By the table of weights, and by the kind of glossary."""


class Corpus(NamedTuple):
    articles: list[Article]
    joiners: list[Joiner]
    """With the profiles of the even articles, and of the odd ones."""
    is_of_a_team: bool


class RememberingModel(LanguageModel):
    """The default language model. It keeps its answers in a file, and is loaded only for a new question."""

    def __init__(self, store: shelve.Shelf) -> None:
        self._store = store

    @cached_property
    def _model(self) -> LanguageModel:
        return LanguageModel(_GENERAL.language_model, None, Monitor())

    def _remembered(self, method, passages, *question):
        key = json.dumps([method, passages.text, passages.last_use, *question])
        if key not in self._store:
            self._store[key] = getattr(self._model, method)(passages, *question)
        return self._store[key]

    def likelihoods(self, passages, acronym, candidates):
        return self._remembered("likelihoods", passages, acronym, candidates)

    def write(self, passages, acronym):
        return self._remembered("write", passages, acronym)


class Collector:
    """Turns questions into cases."""

    def __init__(self, model: LanguageModel) -> None:
        self.cases: Cases = {table: defaultdict(list) for table in _FREE}
        self._model = model
        self._no_corpus = _joiner("general")
        self._chance = random.Random(0)

    def add_corpus(self, corpus: Corpus, stranger: Joiner, foreign: Sequence[Glossary]) -> None:
        """A foreign glossary comes by turns with the corpus's own profiles, and with those of a `stranger`."""
        own = glossary_of(corpus.articles)
        for half, joiner in enumerate(corpus.joiners):
            known, asked = corpus.articles[half::2], corpus.articles[1 - half :: 2]
            ambiguous = {acronym: forms for acronym, forms in glossary_of(known).items() if forms[1:]}
            hidden = (hide_some(article, 2, self._chance) for article in asked)
            for number, whole in enumerate(_first(hidden)):
                kept = self._chance.choice([0.1, 0.5, 1])
                part = {name: own[name] for name in own if name in whole.meanings or self._chance.random() < kept}
                glossaries = [("own", part, joiner), ("other half", ambiguous, joiner)]
                glossaries += [("foreign", each, (joiner, stranger)[number % 2]) for each in foreign]
                for place, text in enumerate([whole, *single_sentences(whole)]):
                    self._add_text(text, glossaries, is_read=number < _ARTICLES_READ and place < 2)
                    if number < _ARTICLES_WRITTEN_FOR and place <= number % 2:
                        self._add_written(text)
                if number < _ARTICLES_WRITTEN_FOR and number % 4 == 0:
                    self._add_written(with_an_invented_acronym(text.text, min(text.meanings), random.Random(number)))
            self._add_ambiguous(asked, ambiguous, joiner)
            if corpus.is_of_a_team:
                self._add_undefined(asked, own, [("undefined", each, joiner) for each in (own, *foreign)])

    def _add_ambiguous(self, articles: Sequence[Article], ambiguous: Glossary, joiner: Joiner) -> None:
        """Few of a document's acronyms are ambiguous, so those are asked about once more."""
        chance = random.Random(0)
        narrowed = (Article(text, {key: own[key] for key in own if key in ambiguous}) for text, own in articles)
        for number, whole in enumerate(_first(hide_some(article, 2, chance) for article in narrowed)):
            self._add_text(whole, [("other half", ambiguous, joiner)], is_read=number < _ARTICLES_READ)

    def _add_undefined(self, articles: Sequence[Article], team: Glossary, glossaries: _Glossaries) -> None:
        chance = random.Random(0)
        for number, whole in enumerate(_first(left_undefined(article, team, chance) for article in articles)):
            for place, text in enumerate([whole, *single_sentences(whole)]):
                is_read = number < _ARTICLES_WRITTEN_FOR // 2 and place < 2
                self._add_text(text, glossaries, is_read)
                if number < _ARTICLES_WRITTEN_FOR // 2 and (place or number % 2):
                    self._add_written(text, "usual")

    def _add_text(self, hidden: HiddenDefinitions, glossaries: _Glossaries, is_read: bool) -> None:
        questions = defaultdict(list)
        for kind, glossary, joiner in glossaries:
            if hidden.meanings.keys() & glossary.keys():
                for doubt in _doubts(hidden.text, glossary):
                    if doubt.acronym in hidden.meanings:
                        questions[doubt.acronym].append((kind, doubt, joiner))
        for acronym, own in questions.items():
            lists = [doubt.candidates for _, doubt, _ in own if len(doubt.candidates) <= _MOST_CANDIDATES_READ]
            read = tuple(dict.fromkeys(form for forms in lists for form in forms))
            for kind, doubt, joiner in own:
                if kind == "own":
                    kind = "own, one meaning" if has_one_meaning(doubt.candidates) else "own, several"
                right = _right(acronym, doubt.candidates, hidden.meanings[acronym], are_wordings)
                if kind == "undefined" and len(doubt.candidates) in right:  # only a foreign glossary lacks it
                    kind = "foreign"
                self._add("lexical", kind, joiner, doubt, {}, right)
                if is_read and doubt.candidates in lists:
                    found = self._model.likelihoods(doubt.reading.uses.passages, acronym, read)
                    found = found.only([read.index(form) for form in doubt.candidates])
                    columns = language_model_columns(acronym, doubt.candidates, found)
                    self._add("general_with_profiles", kind, joiner, doubt, columns, right)
                    self._add("general", kind, self._no_corpus, doubt, columns, right)

    def _add(self, table: str, kind: str, joiner: Joiner, doubt: Doubt, columns: Columns, right) -> None:
        self.cases[table][kind].append(Case(joiner.joined(doubt, joiner.of_profiles(doubt), columns), right))

    def _add_written(self, hidden: HiddenDefinitions, kind: str = "defined") -> None:
        for doubt in _doubts(hidden.text, dict.fromkeys(hidden.meanings, ("?",)), with_phrases=True):
            candidates = own_candidates(doubt, self._model)
            if candidates:
                features = own_features(doubt._replace(candidates=candidates), self._model, self._no_corpus)
                right = _right(doubt.acronym, candidates, hidden.meanings[doubt.acronym], are_twins)
                self.cases["written"][kind].append(Case(features, right))

    def add_labelled(self, path: Path) -> None:
        """The dictionary's counts are left out, since a prior has the weight 1. No row teaches "none of these"."""
        for row in read_labelled(path, DictionarySet(), [], Monitor()):
            doubt = doubt_of(row)._replace(counts=())
            columns = self._model.columns(doubt.reading.uses.passages, row.acronym, row.candidates)
            features = self._no_corpus.joined(doubt, self._no_corpus.of_profiles(doubt), columns)
            features = features._replace(table=features.table[:-1], offsets=features.offsets[:-1])
            for table in "general", "general_with_profiles":
                self.cases[table]["labelled"].append(Case(features, same_meaning(row.candidates, row.right)))


def _first(texts: Iterable[HiddenDefinitions]) -> Iterator[HiddenDefinitions]:
    return islice((text for text in texts if text.meanings), _ARTICLES_ASKED)


def open_corpus(path: Path, work: Path) -> Corpus:
    articles = read_corpus(path)
    glossary = glossary_of(articles)
    joiners = [_joiner(_train(articles[half::2], glossary, work / str(half))) for half in (0, 1)]
    return Corpus(articles, joiners, is_of_a_team=path.is_dir())


def _joiner(model: str | Path) -> Joiner:
    return Predictor(open_model(model), [], [], None, Monitor()).joiner


def _train(articles: Sequence[Article], glossary: Glossary, folder: Path) -> Path:
    """Train lexical as the guide does, unless an earlier run has."""
    if not (folder / "model").exists():
        folder.mkdir(parents=True, exist_ok=True)
        rows = ({"title": str(number), "text": article.text} for number, article in enumerate(articles))
        write_text(folder / "articles.jsonl", "\n".join(map(json.dumps, rows)))
        write_json(folder / "glossary.json", glossary)
        sources = {"dumps": folder / "articles.jsonl", "dictionaries": folder / "glossary.json"}
        options = {"lang": "en", "ns": 50, "max_occurrences": None, "rules": "swap,defined", "workers": 1}
        acrowiki.build_weak_data(**sources, **options, out=folder / "weak")
        acrowiki.train(weak=folder / "weak", config="lexical", out=folder / "model")
    return folder / "model"


def _doubts(text: str, glossary: Glossary, with_phrases: bool = False) -> list[Doubt]:
    """Read a text as `expand` does."""
    pairs = set(map(str.__add__, text, text[1:]))  # a quick first test, for a large glossary
    glossary = {acronym: forms for acronym, forms in glossary.items() if acronym[:2] in pairs and acronym in text}
    document = gather_candidates(Survey(of_text(text), Surveyor(glossary)), Knowledge(glossary, {}, None))
    config = _GENERAL.config if with_phrases else Config(encoder="none")
    return doubts_in(document, config)


def _right(acronym: str, candidates: tuple[str, ...], meant: str, are_one) -> frozenset[int]:
    """A well-known meaning may have several wordings, as ID has."""
    well_known = well_known_meanings().get(acronym, [])
    wordings = well_known if meant in well_known else filter(None, [meant])
    places = frozenset(place for own in wordings for place, form in enumerate(candidates) if are_one(form, own))
    return places or frozenset({len(candidates)})


def weighted(by_kind: dict[str, list[Case]]) -> Iterator[Case]:
    """Give each kind of glossary its share."""
    total = sum(len(cases) for kind, cases in by_kind.items() if kind in _SHARES)
    for kind, cases in by_kind.items():
        weight = _SHARES[kind] * total / len(cases) if kind in _SHARES else 1
        yield from (case._replace(weight=weight) for case in cases)


def fit(table: str, cases: Sequence[Case]):
    start = dict.fromkeys(_FREE[table], 0) | {"profiles": 1, "listed_count": 1}
    prior = dict.fromkeys(LENGTHS, start)
    fitted = fit_weights(cases, prior, _PULL, _FREE[table], _TIE)
    return {length: start | fitted[length] for length in LENGTHS}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, required=True)
    for name in "--corpus", "--foreign", "--labeled":
        parser.add_argument(name, type=Path, nargs="*", default=[])
    options = parser.parse_args()
    for table, by_kind in collect(options.work, options.corpus, options.foreign, options.labeled).items():
        for length, weights in fit(table, list(weighted(by_kind))).items():
            print(f"\n[{table}.{length}]")
            print("\n".join(f"{name} = {weight:.2f}" for name, weight in weights.items()))


def collect(work: Path, corpora: Sequence[Path], foreign: Sequence[Path], labelled: Sequence[Path]) -> Cases:
    glossaries = [read_candidates(path, Monitor()) for path in foreign]
    folders = {path: work / f"{path.parent.name}-{path.stem}" for path in (*corpora, *labelled)}
    opened = {path: open_corpus(path, folders[path]) for path in corpora}
    cases: Cases = {table: defaultdict(list) for table in _FREE}
    for path, folder in folders.items():
        folder.mkdir(parents=True, exist_ok=True)
        with shelve.open(str(folder / "answers")) as store:
            collector = Collector(RememberingModel(store))
            if path in labelled:
                collector.add_labelled(path)
            else:
                stranger = opened[corpora[corpora.index(path) - 1]].joiners[0]
                collector.add_corpus(opened[path], stranger, glossaries)
        for table, by_kind in collector.cases.items():
            for kind, own in by_kind.items():
                cases[table][kind] += own
    return cases


if __name__ == "__main__":
    main()
