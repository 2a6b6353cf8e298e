"""Which words of a text are an acronym's long form: a strict spelling, a listed long form, or else a loose spelling."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from math import inf

from acrowiki.acronyms.long_forms import LongForms
from acrowiki.acronyms.ordinary_words import listed_words
from acrowiki.acronyms.shape import Acronym, Definition, Known, Shape, as_typed, with_greek_letters
from acrowiki.acronyms.spelling import Grade, Listed, Speller, abbreviates
from acrowiki.acronyms.twins import are_twins
from acrowiki.languages.folding import bare_letters, fold, is_whole_word
from acrowiki.languages.read import by_name
from acrowiki.languages.words import WORD

QUOTES = "\"'«»„“”‘’*_` \u00a0\u202f\t\r\n"
_TERM = re.compile(rf"&|(?=[^\W_])(?:{WORD.pattern}|[-‐‑–/'’′+&\u00ad]|[,.](?=\d)|[(\[][\w,'′+-]+[)\]])++")
"""What may stand between two spaces of a long form, as "poly(ADP-ribose)" does."""
_TWO_LAST_WORDS = re.compile(rf"\b({WORD.pattern}['’]?) ?([\w-]+) \Z")
_TWO_WORDS_REACH = 40
_IDENTIFIER = re.compile(r"[a-z]+(?:[A-Z][a-z]+)+")
_POSSESSIVE = re.compile(r"(?<=\w)['’]s\Z")
_CITATION = re.compile(r"\[[\d,-]+\]\Z")
_AFTER_A_JOINT = re.compile(r"(?<=[-‐‑–/'’])(?=\w)")
_LOCANTS = re.compile(r"(?:(?:\d+|[a-zα-ω])['′]?[-‐‑,])+")
"""As in "2,4-dinitrophenyl" and "N-acetylcysteine". They belong to a long form, and give no letter."""
_WORDS_TO_A_LETTER = 3
_SPARE_WORDS = 4
_HIGHEST_PRICE = {Shape.CAPITALS: inf, Shape.MIXED: 2.5, Shape.CAPITALISED: 2.5, Shape.LOWER: 0}
"""The less it looks like an acronym, the better its long form must fit."""
_SMALL_FIRST_WORD = 1.75
"""What a long form such as "in vitro fertilisation" costs more, since a first preposition is mostly the sentence's."""


class LongFormFinder:
    """Finds and checks long forms, with the word lists of one language."""

    def __init__(self, listed: Listed) -> None:
        self._speller = Speller(listed)
        self._places = by_name(listed("places"))
        self._clause_words = frozenset(listed("clause_words"))
        self._before_nouns = frozenset(map(fold, listed("before_nouns")))
        self._company_endings = tuple(f" {ending}" for ending in sorted(listed("companies"), key=len, reverse=True))
        self._everyday = frozenset(map(fold, [*listed("everyday"), *listed("small_words")]))

    def at_end(self, acronym: Acronym, text: str, known: Known, grade: Grade) -> str:
        """The long form that ends the text, or nothing."""
        own = _listed(acronym, known)
        found = _listed_end(acronym, text, own)
        if acronym.text.strip(".") in listed_words("latin"):  # "items (i.e., pens)"
            return found
        if text.endswith(self._company_endings):
            return found or self._company_at_end(acronym, text, known, grade)
        if acronym.shape >= Shape.CAPITALS or acronym.text in known:
            found = max(self._cheapest_end(acronym, text, Grade.STRICT), found, key=len)
        if found or grade > Grade.LOOSE:
            return found
        found = self._cheapest_end(acronym, text, Grade.LOOSE)
        shorter, _, last = found.rpartition(" ")
        if shorter and fold(shorter) in own.folded:  # "flight software time (FSW)", where "flight software" is listed
            return shorter
        last_of_a_name = shorter.rpartition(" ")[2] if " " in shorter and self.is_name(shorter) else ""
        is_after_a_name = last.islower() and last_of_a_name.istitle() and last_of_a_name.isalpha()
        if is_after_a_name and self._price(acronym, shorter, Grade.STRICT) < inf:  # "the Tide Board itself (TB)"
            return shorter
        if found and self._price(acronym, found, Grade.INITIALS) and self._is_cut_wrongly(text, found):
            return ""
        return found

    def closely_at_end(self, acronym: Acronym, text: str, known: Known, grade: Grade | None) -> str:
        """The long form that ends the text, if it is listed or has that grade. With none, it must be listed."""
        listed = _listed_end(acronym, text, _listed(acronym, known))
        if listed or not grade:
            return listed
        found = self.at_end(acronym, text, known, grade)
        return found if grade is Grade.STRICT or self._is_beyond_chance(acronym, found) else ""

    def closely_at_start(self, acronym: Acronym, text: str, known: Known, grade: Grade | None) -> str:
        """Likewise, the one that starts the text: the longest that is listed, or the shortest that spells best."""
        own = _listed(acronym, known)
        listed = [phrase for phrase in _openings(acronym, text) if fold(phrase) in own.folded] if own else []
        if listed or not grade or not self._speller.has_first_letter(acronym.text, text):
            return max(listed, key=len, default="")
        strict = ""
        for phrase in _openings(acronym, text):
            if self._speller.is_too_long(acronym.text, phrase):
                break
            if not self.is_whole(acronym, phrase, known, Grade.STRICT):
                continue
            if self._is_beyond_chance(acronym, phrase):
                return phrase
            strict = strict or phrase
        return strict if grade is Grade.STRICT else ""

    def _is_beyond_chance(self, acronym: Acronym, phrase: str) -> bool:
        """Whether it has plain initials, of which a small word gives one only in a name: not "ATP is added to pots"."""
        if self._price(acronym, phrase, Grade.INITIALS) == inf:
            return False
        words = [part for part in self._speller.parts(phrase) if not (part.is_small and part.is_whole_word)]
        return self.is_name(phrase) or len(words) >= sum(map(str.isupper, acronym.text))

    def _company_at_end(self, acronym: Acronym, text: str, known: Known, grade: Grade) -> str:
        """Its "Inc." is part of the long form only if it gives a letter."""
        ending = next(filter(text.endswith, self._company_endings))
        name = text.removesuffix(ending).removesuffix(",")
        plain_ending = ending.replace(".", "").replace(",", "")
        whole = self._cheapest_end(acronym, name + plain_ending, Grade.STRICT)
        if whole.endswith(plain_ending):
            return whole.removesuffix(plain_ending) + text.removeprefix(name)
        return self.at_end(acronym, name, known, grade)

    def is_whole(self, acronym: Acronym, phrase: str, known: Known, grade: Grade) -> bool:
        """Whether all of the phrase is the long form. A word may give no letter only in a name."""
        own = _listed(acronym, known)
        if own and not own.folded.isdisjoint(map(fold, [phrase, _without_ending(acronym, phrase)])):
            return True
        if phrase.endswith(self._company_endings):
            name = self._company_at_end(acronym, phrase, known, grade)
            return bool(name) and phrase.startswith(name)
        words = phrase.split()
        if acronym.shape <= Shape.LOWER or not all(_TERM.fullmatch(word.removesuffix(",")) for word in words):
            return False
        if acronym.shape >= Shape.CAPITALS and self._price(acronym, phrase, max(grade, Grade.STRICT)) < inf:
            return True
        if grade > Grade.LOOSE or self._price(acronym, phrase, grade) == inf:
            return False
        return (len(acronym.text) > 2 and self.is_name(phrase)) or self._has_no_idle_word(acronym, phrase)

    def is_name(self, phrase: str) -> bool:
        return all(not word.islower() or self._speller.is_small(word) for word in phrase.split())

    def definition(self, acronym: Acronym, long_form: str, start: int, known: Known) -> Definition | None:
        """The definition, unless its words say nothing new, lack the acronym's number, or only follow a place."""
        if not long_form or _IDENTIFIER.fullmatch(long_form):
            return None
        long_form = _CITATION.sub("", as_typed(long_form))
        letters = bare_letters(acronym.text)
        if len(bare_letters(long_form)) <= len(letters) + 2 or _holds(long_form, letters):
            return None
        own = _listed(acronym, known)
        if fold(long_form) not in own.folded:
            long_form = self._without_possessive(acronym, long_form)
            if any(number not in long_form for number in acronym.numbers) or _repeats(letters, long_form):
                return None
            if acronym.text.isupper() and long_form.startswith(acronym.text) and " " not in long_form:
                return None  # the acronym with a subscript, as in "HRmax (HR)"
        names = self._places.get(acronym.text)
        if names and not any(are_twins(long_form, name) for name in names) and not own.has_twin(long_form):
            return None
        return Definition(acronym.text, long_form, start, acronym.is_plural)

    def _without_possessive(self, acronym: Acronym, long_form: str) -> str:
        """As in "the Harbour Board's (HB) report", but not "Hale & Ward's", nor where the s gives a letter."""
        owner = _POSSESSIVE.sub("", long_form)
        if owner == long_form or "&" in long_form:
            return long_form
        needs_its_s = acronym.text.endswith(("S", "s")) and self._price(acronym, owner, Grade.STRICT) == inf
        return long_form if needs_its_s else owner

    def _price(self, acronym: Acronym, phrase: str, grade: Grade) -> float:
        """What the spelling costs, or infinity if the phrase looks like a piece of its sentence."""
        price = self._speller.price(acronym.text, phrase, grade)
        if price == inf:
            return inf
        first, *_ = parts = self._speller.parts(phrase)
        starts_small = first.is_small and first.is_whole_word
        if grade > Grade.LOOSE:
            # A comma stands in a long form only in a list: "Food, Drug and Cosmetic Act", not "Leeds, Yorkshire".
            _, comma, after = phrase.rpartition(", ")
            is_no_list = comma and not any(part.is_small for part in self._speller.parts(after))
            ends_small = parts[-1].is_small and parts[-1].is_whole_word
            return inf if is_no_list or ((starts_small or ends_small) and grade is Grade.STRICT) else price
        if ", " in phrase or not self._clause_words.isdisjoint(phrase.split()):
            return inf
        if acronym.shape < Shape.CAPITALS and fold(acronym.text) in self._everyday:
            return inf
        if acronym.shape is Shape.LOWER and len(phrase.split()) < len(acronym.text):
            return inf
        if starts_small:
            is_close = price <= 0.25 and len(first.letters) > 1
            is_before_a_name = phrase[0].islower() and phrase.split()[-1].istitle()  # "and Toby Price (ATP)"
            price += _SMALL_FIRST_WORD if is_close and not is_before_a_name else inf
        return price if price <= _HIGHEST_PRICE.get(min(acronym.shape, Shape.CAPITALS), -1) else inf

    def _has_no_idle_word(self, acronym: Acronym, phrase: str) -> bool:
        words = [part for part in self._speller.parts(phrase) if part.is_whole_word and not part.is_small]
        initials = "".join(word.letters[0] for word in words if len(word.letters) > 1)
        return sorted(initials) == sorted(bare_letters(acronym.text)) or abbreviates(initials, acronym.text)

    def _cheapest_end(self, acronym: Acronym, text: str, grade: Grade) -> str:
        """The end of the text that spells the acronym best, and of equals the shortest.

        Plain initials reach back as far as they can: DDB is "direction du dépôt des bouées", not "dépôt des bouées".
        """
        best = ""
        cheapest = inf
        for start, first_letter in self._starts(text, len(acronym.text), grade):
            if grade > Grade.LOOSE and self._speller.is_too_long(acronym.text, text[first_letter:]):
                break
            price = self._price(acronym, text[first_letter:], grade)
            is_plain = grade > Grade.LOOSE and price < inf and self._price(acronym, text[start:], Grade.INITIALS) < inf
            if price < cheapest or is_plain:
                cheapest = price
                best = text[start:]
        return best

    def _starts(self, text: str, letters: int, grade: Grade) -> Iterator[tuple[int, int]]:
        """Where a phrase that ends the text could start, nearest first, and where its first letter would stand."""
        most_words = letters + _SPARE_WORDS if grade is Grade.LOOSE else _WORDS_TO_A_LETTER * letters
        end = len(text)
        for chunk in reversed(text.rsplit(maxsplit=most_words)[-most_words:]):
            if end < len(text):
                chunk = chunk.removesuffix(",")
            if chunk.isalpha() and "\n" not in text:  # as most are
                end = text.rindex(chunk, 0, end)
                yield end, end
                continue
            word = ["", *_TERM.findall(chunk)][-1]
            start = text.rindex(word, 0, end)
            if not word or not chunk.endswith(word) or text.count("\n", start, end) > 1:
                return
            if grade is Grade.LOOSE and chunk.lstrip(QUOTES + "([") != word:  # it may be the end of a formula
                return
            for joint in reversed([found.start() for found in _AFTER_A_JOINT.finditer(word)]):
                if self._speller.is_small(word[:joint]):  # "l'École"
                    yield start + joint, start + joint
                elif grade > Grade.LOOSE:
                    continue
                elif _LOCANTS.fullmatch(with_greek_letters(word[:joint].lower())):
                    yield start, start + joint
                elif "(" not in word and "[" not in word and word[: joint - 1].lower() != "non":
                    yield start + joint, start + joint
            yield start, start
            if word != chunk:
                return
            end = start

    def _is_cut_wrongly(self, text: str, long_form: str) -> bool:
        return self._takes_in_its_sentence(long_form) or self._lacks_its_start(text.removesuffix(long_form), long_form)

    def _takes_in_its_sentence(self, phrase: str) -> bool:
        """As "joined the Harbour Board" and "share of the" do."""
        first, *rest = phrase.split()
        if not rest:
            return False
        if rest[-1].islower() and len(rest[-1]) > 1 and self._speller.is_small(rest[-1]):
            return True
        capitalised = [word for word in rest if word.isalpha() and word.istitle() and len(word) > 1]
        return first.isalpha() and first.islower() and len(capitalised) > 1 and rest[-1] in capitalised

    def _lacks_its_start(self, before: str, long_form: str) -> bool:
        """Whether it is only the end of a name: "Agencia Central de Inteligencia (CIA)" is not "Central de ..."."""
        found = _TWO_LAST_WORDS.search(before[-_TWO_WORDS_REACH:])
        if not found:
            return False
        earlier, last = found.groups()
        if self._speller.is_small(last) or fold(last) in self._before_nouns:
            return earlier.istitle() and long_form[0].isupper() and last in self._before_nouns
        is_in_a_name = last.istitle() and long_form.partition(" ")[0].istitle()
        return is_in_a_name or fold(earlier) in self._before_nouns


@lru_cache(maxsize=1 << 14)
def _holds(long_form: str, letters: str) -> bool:
    """Whether the acronym itself is one of the words, as in "SB (SB's buffers)" and "STAI form (STAI-2)"."""
    words = {bare_letters(_POSSESSIVE.sub("", word)) for word in re.split("[ /-]", long_form)}
    return letters in words or (len(letters) > 3 and letters.rstrip("0123456789") in words)


@lru_cache(maxsize=1 << 14)
def _repeats(letters: str, long_form: str) -> bool:
    """Whether the acronym is just one of the words, as in "READ: Reads a document"."""
    words = [bare_letters(word) for word in long_form.split()]
    inflected = [word for word in words if len(word) <= len(letters) + 3]
    return len(letters) > 3 and len(words) > 1 and any(word.startswith(letters) for word in inflected)


def _listed(acronym: Acronym, known: Known) -> LongForms:
    return LongForms.of(known.get(acronym.text, ()))


def _openings(acronym: Acronym, text: str) -> Iterator[str]:
    """The text's first word, its first two, and so on, as far as a long form could reach."""
    for term in islice(_TERM.finditer(text), _WORDS_TO_A_LETTER * len(acronym.text)):
        yield text[: term.end()].rstrip(QUOTES)


def _without_ending(acronym: Acronym, text: str) -> str:
    """The text without a last 's, or without the s that it shares with its acronym."""
    if acronym.is_plural:
        return text.removesuffix("s")
    return text[:-2] if text.endswith(("'s", "’s")) else text


def _listed_end(acronym: Acronym, text: str, listed: LongForms) -> str:
    """The words at the end of the text that are a listed long form: the longest, or nothing."""
    if not listed:
        return ""
    whole = fold(text)
    forms = {form for form in listed.that_end(whole) if is_whole_word(whole, len(whole) - len(form), len(whole))}
    if not forms:
        shorter = _without_ending(acronym, text)
        return "" if shorter == text else _listed_end(acronym._replace(is_plural=False), shorter, listed)
    longest = max(forms, key=len)
    return next((text[start:] for start in reversed(range(len(text))) if fold(text[start:]) == longest), "")
