"""Profiles: the config `lexical`, "none of these", the accuracy that `train` reports, and the join with an encoder."""

import json
import math
import random
import subprocess
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

import acrowiki
import tiny
from acrowiki.models.evidence.weights import shipped_weights
from acrowiki.models.lexical import held_out
from acrowiki.models.lexical.profiles import Sighting, build_profiles
from places import RELEASES
from runs import Recorder, write_json, write_text

FIELDS = {
    "central bank": "money loans rates inflation currency lenders credit bonds",
    "citizens band": "radio trucks aerial channel drivers static handle receiver",
    "heart rate": "pulse beats doctor exercise monitor resting patient cardiac",
    "home run": "bat inning pitcher stadium season league batter fence",
    "solar cell": "sunlight silicon panel voltage roof watts photons wafer",
    "stem cell": "tissue marrow embryo culture donor graft tumour niche",
}
GLOSSARY = {
    "CB": ["central bank", "citizens band"],
    "HR": ["heart rate", "home run"],
    "SC": ["solar cell", "stem cell"],
}
ACRONYMS = {form: acronym for acronym, forms in GLOSSARY.items() for form in forms}
PLAIN = "people often found that some other things were rather useful there today before after many".split()
WITHOUT_TORCH = "import sys; sys.modules['torch'] = None; from acrowiki.cli.main import main; main()"


def about(field, seed=0, sentences=12):
    """Prose with the words of a field, and no acronym."""
    rng = random.Random(f"{field} {seed}")
    own = [[*rng.sample(FIELDS[field].split(), 2), *rng.sample(PLAIN, 5)] for _ in range(sentences)]
    return " ".join(f"The {' '.join(rng.sample(words, len(words)))}." for words in own)


def article(form, seed, field=None):
    """It defines its acronym and uses it, in sentences that tell nothing."""
    acronym, rng = ACRONYMS[form], random.Random(f"{form} {seed}")
    first, second = (" ".join(rng.sample(PLAIN, 6)) for _ in range(2))
    around = [about(field or form, (seed, part), 5) for part in range(3)]
    return f"{around[0]} The {form} ({acronym}) {first}. {around[1]} The {acronym} {second}. {around[2]}"


def weak_data(folder, texts, glossary=GLOSSARY, rules="swap,defined"):
    lines = (json.dumps({"title": f"{Path(folder).name} {number}", "text": text}) for number, text in enumerate(texts))
    source = write_text(f"{folder}.jsonl", "\n".join(lines))
    dictionary = write_json(f"{folder}.json", glossary)
    options = {"lang": "en", "ns": 50, "max_occurrences": None, "rules": rules, "workers": 1}
    return acrowiki.build_weak_data(dumps=source, dictionaries=dictionary, out=folder, **options).folder


@pytest.fixture(scope="module")
def weak(tmp_path_factory):
    return weak_data(
        tmp_path_factory.mktemp("lexical") / "weak", [article(form, n) for form in FIELDS for n in range(10)]
    )


@pytest.fixture(scope="module")
def model(weak):
    return acrowiki.train(weak=weak, config="lexical", out=weak.with_name("model")).folder


def memo(field, acronym="CB"):
    """The field's words stand far from the acronym."""
    padding = "And so on. " * 60
    return f"{about(field, 'new')}\n\n{padding}Ask the {acronym} first. {padding}Then {acronym}s met."


def answer(model, text, **options):
    (found,) = {(row.long_form, row.confidence) for row in acrowiki.expand(model, text, **options)}
    return found


@pytest.mark.parametrize("form", FIELDS)
def test_the_whole_document_decides_and_all_uses_agree(model, form):
    assert answer(model, memo(form, ACRONYMS[form]))[0] == form


def test_a_definition_still_comes_first_and_a_new_one_takes_over(model):
    text = f"{memo('central bank')} Our citizens band (CB) is old. A CB. The code book (CB) is new. A CB."
    found = acrowiki.expand(model, text)
    assert [row.long_form for row in found] == ["citizens band"] * 4 + ["code book"] * 2
    assert {(row.source, row.confidence) for row in found} == {("document", 1)}


@pytest.mark.parametrize("listed", [["central bank"], ["central bank", "citizens band"]])
def test_confidence_falls_where_the_dictionary_lacks_the_meaning(model, listed):
    dictionary = write_json("terms.json", {"CB": listed})
    fitting = answer(model, about("central bank", "new") + " Ask the CB.", dictionaries=dictionary)
    strange = answer(model, about("stem cell", "new") + " Ask the CB.", dictionaries=dictionary)
    assert (fitting[0], strange[0] in listed) == ("central bank", True)
    assert strange[1] < 0.5 < 0.9 < fitting[1]


def test_one_listed_meaning_shows_its_confidence(model, command):
    words = (
        "expand",
        model,
        "Send it by UDP to port 80.",
        "--dictionary",
        write_json("a.json", {"UDP": ["Usual Dock Plan"]}),
    )
    assert "[Usual Dock Plan, " in command(*words).stdout
    assert "[don't know]" in command(*words, "--min-confidence", 0.8).stdout


def test_a_meaning_with_no_rows_wins_by_its_own_words(model):
    dictionary = write_json("terms.json", {"CB": ["Central Banks", "circuit breaker"]})
    text = "A breaker guards each circuit. Reset the CB when the circuit trips, or fit a larger breaker."
    (found,) = acrowiki.expand(model, text, dictionaries=dictionary)
    assert (found.long_form, found.had_examples) == ("circuit breaker", False)
    found, _ = acrowiki.expand(model, memo("central bank"), dictionaries=dictionary)
    assert (found.long_form, found.had_examples) == ("Central Banks", True)


def test_the_commoner_meaning_wins_where_the_text_says_nothing():
    for common, rare in GLOSSARY["CB"], GLOSSARY["CB"][::-1]:
        texts = [
            f"The {form} (CB) met on day {n} of it." for form, count in ((common, 30), (rare, 1)) for n in range(count)
        ]
        model = acrowiki.train(weak=weak_data(common, texts), config="lexical", out=f"{common} model").folder
        assert answer(model, "Ask CB!")[0] == common


def test_more_weak_data_needs_no_training_and_a_second_stage_keeps_it(model):
    glossary = {"CB": ["central bank", "cold box"]}
    texts = [
        f"{about('stem cell', n)} The cold box (CB) was there {PLAIN[n]}. {about('stem cell', -n)}" for n in range(6)
    ]
    more = weak_data("more", texts, glossary)
    assert answer(model, memo("stem cell"), dictionaries="more.json")[1] < 0.5
    added = answer(model, memo("stem cell"), weak=more)
    assert (added[0], added[1] > 0.5) == ("cold box", True)
    later = acrowiki.train(init=model, weak=more, out="later").folder
    assert [answer(later, memo(field))[0] for field in ("stem cell", "citizens band")] == ["cold box", "citizens band"]


def test_the_same_weak_data_again_changes_nothing(model, weak):
    assert answer(model, memo("home run", "HR"), weak=weak) == answer(model, memo("home run", "HR"))


def test_it_takes_labels_and_predicts_single_sentences():
    valid = tiny.write_task("task", tiny.rows(10, seed=1), name="dev.json")
    trained = acrowiki.train(labeled=tiny.write_task("task", tiny.rows(20)), valid=valid, config="lexical", out="model")
    rows = acrowiki.predict("model", valid, out="output.json")
    accuracy = acrowiki.evaluate([(valid, "output.json")]).accuracy
    assert accuracy == trained.manifest["training"]["best"]["valid"]["accuracy"] > 0.95
    assert sum(rows[0].scores.values()) == pytest.approx(1)
    assert trained.manifest["held_out"]["of"] == "labeled rows"


def test_a_row_s_context_is_read(model):
    rows = [{"sentence": "Ask the CB first.", "acronym": "CB", "context": about(form)} for form in GLOSSARY["CB"]]
    assert [row.label for row in acrowiki.predict(model, write_json("rows.json", rows))] == GLOSSARY["CB"]


def test_rows_with_no_word_but_the_acronym():
    rows = [{"sentence": "CB", "acronym": "CB", "label": "central bank"}]
    acrowiki.train(labeled=tiny.write_task("task", rows), config="lexical", out="model")
    assert math.isfinite(answer("model", "CB")[1])


def test_train_reports_accuracy_on_held_out_articles(weak, command):
    printed = " ".join(command("train", "--weak", weak, "--config", "lexical", "--out", "model").stdout.split())
    assert "right in 100.0% (95% interval 94.0 to 100.0) of 60 real uses" in printed
    assert "The commonest meaning is right in 0.0%" in printed  # without its own article, it is the rarer one
    assert "of 60 real uses" in Path("model/README.md").read_text(encoding="utf-8")


def test_that_accuracy_owes_nothing_to_the_article_or_its_definition():
    """Each article has a field by chance, and words of its own. Only a leak could tell its meaning."""
    rng = random.Random(0)
    texts = []
    for number in range(120):
        form, own = rng.choice(list(FIELDS)), "".join(rng.choices("bcdfghklmnp", k=6))
        text = article(form, number, rng.choice(list(FIELDS))).replace("The ", f"The {own} ")
        texts.append(f"{text} They liked the {form} there, and every {form}s too.")
    held_out = acrowiki.train(weak=weak_data("weak", texts), config="lexical", out="model").manifest["held_out"]
    assert held_out["questions"] > 100
    assert held_out["accuracy"]["share"] < 0.65


@pytest.mark.parametrize(
    ("rules", "said"), [("swap", "no real uses of an acronym"), ("swap,defined", "About 3 times as much text would do")]
)
def test_too_few_uses_are_said_and_the_shipped_weights_serve(command, rules, said):
    weak = weak_data("weak", [article(form, n) for form in FIELDS for n in range(2)], rules=rules)
    assert said in " ".join(command("train", "--weak", weak, "--config=lexical", "--out=model").stdout.split())
    weights = json.loads(Path("model/weights.json").read_bytes())["profiles"]["document"]
    assert weights == pytest.approx(shipped_weights("profiles")["document"], abs=0.1)
    assert answer("model", memo("citizens band"))[0] == "citizens band"


def test_it_needs_no_torch_and_holds_no_pickle(weak):
    def run(*words):
        return subprocess.run([sys.executable, "-c", WITHOUT_TORCH, *words], capture_output=True, encoding="utf-8")

    assert "--config lexical" in run("train", "--weak", weak, "--out", "model").stderr
    assert run("train", "--weak", weak, "--config", "lexical", "--out", "model").returncode == 0
    assert "[home run, " in run("expand", "model", memo("home run", "HR")).stdout
    assert {path.suffix for path in Path("model").glob("?*.*")} == {".json", ".jsonl", ".md", ".sqlite"}


def test_a_folder_is_read_file_by_file(model, command, refused):
    for form in GLOSSARY["CB"]:
        write_text(f"memos/below/{form}.txt", memo(form))
    write_text("memos/.hidden/a.txt", "A CB.")
    Path("memos/film.mp4").write_bytes(b"\0\0\0 ftyp\0")
    result = command("expand", model, "--file", "memos", "--json")
    rows = list(map(json.loads, result.stdout.splitlines()))
    assert Counter((Path(row["file"]).stem, row["long_form"]) for row in rows) == {(f, f): 2 for f in GLOSSARY["CB"]}
    assert (result.exit_code, "film.mp4" in result.stderr) == (0, True)
    assert command("expand", model, "--file", "memos").stdout.count("==> memos") == 2
    Path("empty").mkdir()
    assert "holds no text file" in refused("expand", model, "--file", "empty")


def test_what_does_not_go_with_it_is_said(model, weak, refused):
    data = "--weak", weak, "--out", "out"
    assert "has no encoder" in refused("train", *data, "--config=lexical", "--encoder=bert")
    assert "no encoder to pre-train" in refused("pretrain", *data, "--config=lexical")
    assert "cannot become one of cpu" in refused("train", *data, "--config=cpu", "--init", model)
    acrowiki.train(weak=weak, config="lexical", epochs=3, out="out", monitor=(monitor := Recorder()))
    assert monitor.warnings == ["These settings are for an encoder, and this model has none: epochs."]
    Path("out/profiles.sqlite").write_bytes(b"PK")
    assert "profiles.sqlite: missing, or damaged" in refused("expand", "out", "A CB.")


def test_shards_of_format_1_train_it():
    release = RELEASES / "414e794"
    acrowiki.train(weak=release / "shards", config="lexical", out="model")
    assert answer("model", "The trucks have a CB radio.")[0] == "citizens band"


def test_an_encoder_gains_the_document_and_none_of_these(train, weak, encoder):
    train({"max_steps": 2}, config="cpu", weak=weak, encoder=encoder("bert"))
    assert [answer("model", memo(form))[0] for form in GLOSSARY["CB"]] == GLOSSARY["CB"]
    assert answer("model", memo("stem cell"))[1] < 0.5
    assert json.loads(Path("model/weights.json").read_bytes())["join"] != shipped_weights("encoder")
    acrowiki.train(weak=weak, config="lexical", out="model", force=True)
    assert not Path("model/model.safetensors").exists()


@pytest.mark.parametrize(("evidence", "files"), [("profiles", ["profiles.sqlite"]), (0, [])])
def test_evidence_chooses_the_method(train, weak, evidence, files):
    train({"max_steps": 0, "evidence": evidence}, config="cpu", weak=weak)
    assert [name for name in ("profiles.sqlite", "evidence.json") if Path("model", name).exists()] == files


def test_likeness_by_hand():
    """Of two bags, a term of both has the rarity ln(3 / 2.5), and a term of one ln(3 / 1.5)."""
    bags = Counter(b=3, a=1), Counter(a=1, c=1)
    bagged = [(Sighting(name, name, ""), {"whole": bag}) for name, bag in zip("xy", bags, strict=True)]
    vectors = build_profiles(bagged, [], ["whole"]).vectors["whole"]
    assert vectors.terms(0) == Counter(a=1, b=3)
    both, one = math.log(3 / 2.5), math.log(2)
    first, second = np.array([both, (1 + math.log(3)) * one, 0]), np.array([both, 0, one])
    first, second = first / np.linalg.norm(first), second / np.linalg.norm(second)
    assert vectors.centre == pytest.approx((first + second) / 2, rel=1e-5)
    found = vectors.likeness(vectors.of(Counter(b=1, unknown=5)), (0, 1))
    assert found == pytest.approx((first[1] / np.linalg.norm(first + second), first[1]), rel=1e-5)


@pytest.mark.parametrize(("ours", "advises"), [(0.8, True), (0.95, False)])
def test_profiles_that_lose_to_the_commonest_meaning_point_to_pins(ours, advises):
    figures = {"accuracy": {"share": ours, "low": 0.7, "high": 1}, "commonest": {"share": 0.9, "low": 0.8, "high": 1}}
    assert ("--pin" in held_out.describe_held_out({"questions": 60, "of": "real uses", **figures})) == advises
