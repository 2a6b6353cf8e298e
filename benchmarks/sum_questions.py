"""The questions that fit_sum.py fits on: acronyms that a document defines, asked with the definition hidden."""

import json
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from acrowiki.acronyms.spelling import spells
from acrowiki.acronyms.twins import Spellings
from acrowiki.acronyms.wordings import are_wordings
from acrowiki.documents.opening import find_documents, of_text
from acrowiki.expand.read import open_each
from acrowiki.languages.folding import bare_letters
from acrowiki.models.evidence.dictionary_fit import well_known_meanings
from acrowiki.monitor import Monitor
from acrowiki.occurrences.survey import Survey, Surveyor

Glossary = Mapping[str, tuple[str, ...]]
_SENTENCE = re.compile(r".+?(?:[.!?;](?= +[A-Z])|$)", re.MULTILINE)
_MOST_ARTICLES = 3000
_MOST_CHARACTERS = 16_000_000
_KEEPS_THE_LONG_FORM = 0.15
"""The share of articles that lose only the brackets, as where an author never tied the two together."""


class Article(NamedTuple):
    text: str
    definitions: dict[str, str]


class HiddenDefinitions(NamedTuple):
    """A text that no longer defines some acronyms, and what it meant by them."""

    text: str
    meanings: dict[str, str]


def read_corpus(path: Path) -> list[Article]:
    """Read a folder of documents, or JSON Lines with a `text`. A large corpus is sampled."""
    if path.is_dir():
        opened = open_each(find_documents([path], (), Monitor()), Monitor())
        texts = ["".join(prose.text for prose, _ in Survey(own, Surveyor({})).parts()) for _, own in opened]
    else:
        texts = [json.loads(line)["text"] for line in path.read_text(encoding="utf-8").split("\n") if line]
    random.Random(0).shuffle(texts)
    count = min(_MOST_ARTICLES, _MOST_CHARACTERS * len(texts) // sum(map(len, texts)))
    surveyor = Surveyor({})
    return [Article(text, _definitions(text, surveyor)) for text in texts[:count]]


def _definitions(text: str, surveyor: Surveyor) -> dict[str, str]:
    defined = Survey(of_text(text), surveyor).first_definitions
    return {name: own.long_form for name, own in defined.items() if name.isupper() and spells(name, own.long_form)}


def glossary_of(articles: Sequence[Article]) -> Glossary:
    """List each meaning that the articles define, in its commonest wording."""
    counts = defaultdict[str, Counter[str]](Counter)
    for article in articles:
        for acronym, long_form in article.definitions.items():
            counts[acronym][long_form] += 1
    glossary = {}
    for acronym, own in counts.items():
        meanings: list[str] = []
        for long_form, _ in own.most_common():
            if not any(are_wordings(long_form, other) for other in meanings):
                meanings.append(long_form)
        glossary[acronym] = tuple(meanings)
    return glossary


def hide_some(article: Article, most: int, chance: random.Random) -> HiddenDefinitions:
    """Hide at most so many definitions, of acronyms that the article goes on to use."""
    used = [name for name in article.definitions if len(re.findall(rf"\b{re.escape(name)}s?\b", article.text)) > 1]
    meanings = {name: article.definitions[name] for name in chance.sample(used, min(most, len(used)))}
    text = article.text
    if meanings and chance.random() < _KEEPS_THE_LONG_FORM:
        return HiddenDefinitions(re.sub(rf" \((?:{'|'.join(map(re.escape, meanings))})s?\)", "", text), meanings)
    for long_form in meanings.values():
        text = _without(text, Spellings([long_form]))
    return HiddenDefinitions(text, meanings)


def _without(text: str, spellings: Spellings) -> str:
    return _SENTENCE.sub(lambda found: "" if spellings.stand_in(found[0], bare_letters(found[0])) else found[0], text)


def left_undefined(article: Article, team: Glossary, chance: random.Random) -> HiddenDefinitions:
    """Label some acronyms that a team's article never defines, by a rule.

    One means what the team's other articles all define it as, or else what everyone knows it as. Authors define the
    unusual, so their definitions alone would teach that the usual is rare.
    """
    well_known = {name: forms[:1] for name, forms in well_known_meanings().items()}
    usual = {name: forms[0] for name, forms in (well_known | dict(team)).items() if len(forms) == 1}
    used = sorted(set(re.findall(r"\b[A-Z]{2,6}\b", article.text)) & usual.keys() - article.definitions.keys())
    return HiddenDefinitions(article.text, {name: usual[name] for name in chance.sample(used, min(3, len(used)))})


def single_sentences(hidden: HiddenDefinitions) -> Iterator[HiddenDefinitions]:
    """Give each acronym's first sentence as a text of its own."""
    for acronym, long_form in hidden.meanings.items():
        use = re.compile(rf"\b{re.escape(acronym)}s?\b")
        sentence = next(filter(use.search, _SENTENCE.findall(hidden.text)), None)
        if sentence:
            yield HiddenDefinitions(sentence.strip(), {acronym: long_form})


def with_an_invented_acronym(text: str, acronym: str, chance: random.Random) -> HiddenDefinitions:
    """Put other letters in the acronym's place. No long form is right for those."""
    invented = "".join(chance.choices("AABCCDEEFGHIKLMMNOPPRRSSTTUVW", k=chance.randint(3, 5)))
    return HiddenDefinitions(re.sub(rf"\b{re.escape(acronym)}(?=s?\b)", invented, text), {invented: ""})
