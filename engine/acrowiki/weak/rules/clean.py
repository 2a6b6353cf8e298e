"""The clean recipe: a swap that leaves no hint of the long form, and then the tests of `drops`. See docs/shards.md."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from hashlib import blake2b

from acrowiki.acronyms.twins import Spellings
from acrowiki.languages.folding import bare_letters
from acrowiki.languages.read import Language
from acrowiki.weak.match.index import Index
from acrowiki.weak.match.matcher import Mention
from acrowiki.weak.rules.acronym import AcronymFinder
from acrowiki.weak.rules.drops import DROPS, Draft, Label
from acrowiki.weak.rules.fit import Fitter
from acrowiki.weak.rules.fragments import FragmentFinder
from acrowiki.weak.rules.names import NameFinder
from acrowiki.weak.rules.swap import MarkedSentence, swap
from acrowiki.wikitext.render import Sentence

_DAY_AND_MONTH = re.compile(r"[0-9](?<!\w\d)\d?[^\W\d]*+ (?:de )?[^\W\d]++(?: de)? (?=\d{4})")
_BARE_APOSTROPHE = re.compile(r"['’] \w")
_OPEN_QUOTE = re.compile(r"(?<!\w)['‘]")
_REMEMBERED = 1 << 14


class CleanRecipe:
    """Makes a mended row of each mention and use, unless a test of `DROPS` holds."""

    def __init__(self, language: Language, index: Index) -> None:
        self._index = index
        self._name_finder = NameFinder(language)
        self._fragment_finder = FragmentFinder(language)
        self._fitter = Fitter(language)
        self._acronym_finder = lru_cache(maxsize=_REMEMBERED)(AcronymFinder)
        self._spellings = lru_cache(maxsize=_REMEMBERED)(Spellings)
        self._label = lru_cache(maxsize=_REMEMBERED)(self._make_label)
        self._mention_tests = {reason: drop.test for reason, drop in DROPS.items() if drop.test}
        self._use_tests = {reason: test for reason, test in self._mention_tests.items() if DROPS[reason].real_uses}

    def _make_label(self, number: int) -> Label:
        entry = self._index.entry(number)
        return Label(
            acronym=entry.acronym,
            long_form=entry.long_form,
            is_cut=self._name_finder.is_cut(entry.long_form, entry.acronym),
            spellings=self._spellings(self._index.candidates(entry).family(entry.long_form)),
            acronym_finder=self._acronym_finder(entry.acronym),
            name_finder=self._name_finder,
            fragment_finder=self._fragment_finder,
        )

    def from_mention(self, sentence: Sentence, mention: Mention, entry: int) -> MarkedSentence | str:
        label = self._label(entry)
        text = sentence.text
        end = _end_of_words(text, mention.end)
        before = text[: mention.start]
        after = text[end:]
        if without_definition := label.acronym_finder.remove_definition(before, after):
            before, after = without_definition
        fitted = self._fitter.fit(before, label.acronym)
        mended_before = before if fitted is None else fitted
        mended_after = _mend_after(before, text[mention.start : end], label.acronym, after)
        row = swap(mended_before, label.acronym, mended_after)
        draft = Draft(
            label=label,
            sentence=row.sentence,
            start=row.start,
            end=row.end,
            letters=bare_letters(row.sentence),
            original=sentence,
            original_start=mention.start,
            original_end=end,
            before=before,
            after=after,
            had_definition=without_definition is not None,
            word_before_fits=fitted is not None,
        )
        return _first_reason(self._mention_tests, draft) or row

    def from_use(self, sentence: Sentence, start: int, entry: int) -> MarkedSentence | str:
        label = self._label(entry)
        text = sentence.text
        end = start + len(label.acronym)
        draft = Draft(
            label=label,
            sentence=text,
            start=start,
            end=end,
            letters=bare_letters(text),
            original=sentence,
            original_start=start,
            original_end=end,
            before=text[:start],
            after=text[end:],
            is_real_use=True,
        )
        return _first_reason(self._use_tests, draft) or MarkedSentence(text, start, end)

    def wording(self, row: MarkedSentence, title: str | None) -> bytes:
        """The same for sentences that differ only in numbers, dates and names, as a bot's do."""
        text = f"{row.sentence[: row.start]} acronym {row.sentence[row.end :]}"
        first, *words = _DAY_AND_MONTH.sub("", text).split()
        if first[0].isdigit() or (title and first.rstrip(",") in title.split()):
            first = ""
        plain = "".join(filter(str.islower, words))
        # A script with no case has no word in lower case, and nothing to tell its names by.
        if len(plain) > len("acronym"):
            text = first + plain
        return blake2b(bare_letters(text).encode("utf-8"), digest_size=12).digest()


def _first_reason(tests: Mapping[str, Callable[[Draft], bool]], draft: Draft) -> str | None:
    for reason, test in tests.items():
        if test(draft):
            return reason
    return None


def _end_of_words(text: str, end: int) -> int:
    """A dictionary entry may end in punctuation that is the sentence's own, and must stay."""
    last = text[end - 1]
    if last in ",;:" or (end == len(text) and not last.isalnum()):
        return end - 1
    return end


def _mend_after(before: str, surface: str, acronym: str, after: str) -> str:
    if after == "." and acronym.endswith("."):
        return ""
    loses_an_s = surface.endswith("s") and not acronym.endswith("s")
    if loses_an_s and _BARE_APOSTROPHE.match(after) and not _OPEN_QUOTE.search(before):
        return f"{after[0]}s{after[1:]}"  # "the UN' budget" would show that the long form ends in s
    return after
