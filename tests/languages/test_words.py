"""Words, their stems, and the lists of each language's words."""

import random
import unicodedata

import pytest
from spellchecker import SpellChecker

from acrowiki.languages import vocabulary
from acrowiki.languages.folding import bare_letters, without_accents
from acrowiki.languages.words import WORD, plain_words, singular, stem


def test_a_word_keeps_its_accents_and_ends_at_a_sign():
    assert WORD.findall("l'e\u0301te\u0301 sous-marin B12_x") == ["l", "e\u0301te\u0301", "sous", "marin", "B12", "x"]
    assert plain_words("L’Été  Sous‑Marin") == ("l", "ete", "sous", "marin")


@pytest.mark.parametrize("forms", ["city cities", "process processes", "reseau reseaux", "national nationaux"])
def test_a_plural_has_the_singular_of_its_word(forms):
    assert len(set(map(singular, forms.split()))) == 1


def test_a_stem_also_loses_a_last_e():
    assert singular("plane") != singular("plan")
    assert stem("nationales") == stem("nationaux") == "national"


def test_bare_letters_are_the_same_by_each_quick_way():
    chance = random.Random(0)
    alphabet = [*map(chr, range(256)), *"’œłİ\u0301–"]
    for text in [*alphabet, *("".join(chance.choices(alphabet, k=6)) for _ in range(2_000))]:
        plain = "".join(filter(str.isalnum, unicodedata.normalize("NFD", text).casefold()))
        assert bare_letters(text) == plain, ascii(text)


def test_a_list_is_read_as_its_own_package_reads_it():
    words = sorted(without_accents(word) for word in SpellChecker(language="es") if word.isalpha())
    assert all(vocabulary.is_word(word, "es") for word in [*words[::200], words[-1]])
    assert not any(vocabulary.is_word(word, "es") for word in ["0", "casq", "zzzz", "дом"])


def test_small_words_choose_the_one_list_that_is_loaded():
    vocabulary._word_list.cache_clear()
    assert vocabulary.language_of(plain_words("bureau des phares et des balises")) == "fr"
    assert vocabulary._word_list.cache_info().currsize == 1
