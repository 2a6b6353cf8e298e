"""A model is read in part, and a large one is not hashed by `expand`. Here every file counts as large."""

import pickle

import pytest

import acrowiki
import tiny
from acrowiki.errors import AcrowikiError
from acrowiki.io import database
from acrowiki.models import folder
from acrowiki.models.lexical import profiles
from runs import write_json

TEXT = "The CBs and the HR of the XY, a CB-backed bank."


@pytest.fixture
def model(monkeypatch):
    monkeypatch.setattr(database, "LARGE", 0)
    monkeypatch.setattr(folder, "LARGE", 0)
    return acrowiki.train(labeled=tiny.write_task("task", tiny.rows(3)), config="lexical", out="model").folder


@pytest.mark.parametrize("pin", [{}, {"CBs": "cable boxes", "XY": "xylem yield", "HR": "hot rod"}])
def test_the_index_answers_as_the_whole_dictionary_does(model, pin):
    indexed = acrowiki.expand(model, TEXT, pin=pin)
    assert len(indexed) == 3 + bool(pin)
    assert indexed == acrowiki.expand(model, TEXT, pin=pin, dictionaries=write_json("same.json", tiny.DICTIONARY))


def test_another_process_gets_the_whole_dictionary(model):
    sent = pickle.loads(pickle.dumps(acrowiki.Expander(model).dictionary.candidates))
    assert sent == {acronym: tuple(forms) for acronym, forms in tiny.DICTIONARY.items()}


@pytest.mark.parametrize("name", ["profiles.sqlite", "lookup.sqlite"])
@pytest.mark.parametrize("damage", [lambda content: content[:-1], lambda content: bytes(len(content))])
def test_a_cut_or_blanked_database_is_named(model, name, damage):
    (model / name).write_bytes(damage((model / name).read_bytes()))
    with pytest.raises(AcrowikiError, match=f"{name}: .*opy it again"):
        acrowiki.expand(model, TEXT)


def test_predict_notices_one_changed_byte(model):
    path = model / "profiles.sqlite"
    content = bytearray(path.read_bytes())
    content[-1] ^= 1
    path.write_bytes(content)
    with pytest.raises(AcrowikiError, match=r"profiles\.sqlite: missing, or damaged"):
        acrowiki.predict(model, tiny.write_task("task", tiny.rows(1)))


def test_an_open_model_outlives_its_replacement(model):
    before = acrowiki.expand(model, TEXT)
    expander = acrowiki.Expander(model)
    acrowiki.train(labeled=tiny.write_task("task", tiny.rows(1)), config="lexical", out=model, force=True)
    assert list(expander.expand(TEXT)) == before != acrowiki.expand(model, TEXT)


def test_the_size_of_a_batch_changes_no_profile(model, monkeypatch):
    monkeypatch.setattr(profiles, "_SIGHTINGS_IN_A_BATCH", 1)
    other = acrowiki.train(labeled=tiny.write_task("task", tiny.rows(3)), config="lexical", out="other").folder
    assert (other / "profiles.sqlite").read_bytes() == (model / "profiles.sqlite").read_bytes()
