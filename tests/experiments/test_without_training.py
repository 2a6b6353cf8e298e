"""`run table3`, which only counts, and `run --dry-run`, which only estimates."""

from pathlib import Path

import pytest

import acrowiki
import tiny
from acrowiki.experiments.estimates import Machine, cost_of_training
from acrowiki.io.locations import bundled
from acrowiki.models.config_files import load_config
from acrowiki.models.encoder.sizes import size_of
from tests.models.test_configs import example


def line(text, start):
    return [own.removeprefix(start).split() for own in text.splitlines() if own.startswith(start)]


def test_table3_counts_rows_and_unseen_acronyms_beside_the_published_ones(command, home):
    """L shows CB alone. The English dump has three mentions of each long form of CB, HR and PT, and none of XX."""
    for category in "english/legal", "english/scientific", "french", "spanish":
        dictionary = tiny.DICTIONARY | {"XX": [category, "other"]}
        tiny.write_task(home / "sdu22" / category, tiny.rows(1, acronyms=["CB"]), dictionary)
    english = tiny.write_dump("en.xml", 3)
    printed = command("run", "table3", "--set=weak.dumps=sample", f"--set=weak.en.dumps={english}").stdout
    assert line(printed, "sdu22/legal") == [["2", "9", "23", "23", "23"], ["75.0%", *["25.0%"] * 4]]
    assert line(printed, "sdu22/french") == [["2"] * 5, ["75.0%"] * 5]
    assert line(printed, "(total)") == [["8", "22", "50", "50", "50"], ["75.0%", *["50.0%"] * 4]]
    assert line(printed, "  published")[-2:] == [["24,599", "27,258", "34,843", "41,853", "52,709"], ["40.6%", "21.6%"]]
    assert not Path("runs/table3/models").exists()


def planned(pipeline="study/mine.toml", **settings):
    results = acrowiki.run_pipeline(pipeline, settings=settings, dry_run=True).results
    return {step["step"]: step for step in results["steps"]}, {
        own["name"]: own["bytes"] for own in results["downloads"]
    }


def test_a_dry_run_knows_what_is_finished_and_writes_nothing(command, run_words, encoder):
    def to_do(**settings):
        steps, downloads = planned(encoder=str(encoder()), device="cpu", **settings)
        assert downloads == {}
        return [step["to_do"] for step in steps.values()]

    before = set(Path().rglob("*"))
    printed = command(*run_words, "--dry-run").stdout
    assert line(printed, "train L+W_2")[0][:3] == ["2", "of", "2"]
    assert "?" not in printed.partition("(all)")[0]
    assert set(Path().rglob("*")) == before
    command(*run_words, "--set=seeds=0")
    assert to_do(seeds=0) == [0, 0, 0, 0, 0]
    assert to_do() == [0, 1, 1, 1, 1]
    assert to_do(seeds=0, **{"systems.L.epochs": 2}) == [0, 1, 1, 0, 0]
    tiny.write_dump("study/dump.xml", 4, seed=5)
    assert to_do(seeds=0) == [1, 0, 0, 1, 1]


def test_a_dry_run_finds_mistakes(refused, run_words):
    assert "asks for W_9" in refused(*run_words, "--dry-run", "--set=systems.L+W_2.ns=9")
    assert "gone.json: no such file" in refused(*run_words, "--dry-run", "--set=evaluate.dev=gone.json")


def test_with_nothing_downloaded_it_lists_the_downloads_and_asks_no_server(model_hub, home):
    _, downloads = planned("table5", device="cpu")
    assert [name.split()[0] for name in downloads] == ["SDU-22", "enwiki", "frwiki", "eswiki", "google-t5/t5-3b"]
    for path in bundled("pipelines").glob("*.toml"):
        if "GLADIS/" not in path.read_text(encoding="utf-8"):
            assert all(planned(path, device="cpu")[1].values()), f"{path.name} names something of unknown size"
    assert (model_hub.asked, list(home.iterdir()), list(Path().iterdir())) == ([], [], [])


def test_an_encoders_size_is_read_from_its_folder(encoder):
    weights = {name: weight.numel() for name, weight in tiny.weights(encoder()).items()}
    in_layers = sum(size for name, size in weights.items() if name.startswith("encoder.") and "embed" not in name)
    assert size_of(str(encoder())) == (2, in_layers, weights["shared.weight"], 0)


def test_the_estimate_follows_the_settings(model_hub):
    def cost(**settings):
        machine = Machine("two cards", 1e13, bf16=True, processes=2)
        rows = [example("bus fare", "pay", sentence="a long text " * 30 + "CB")]
        return cost_of_training(load_config("paper", settings), [size_of("google-t5/t5-3b")], 1600, rows, machine)

    assert cost(epochs=2).seconds == pytest.approx(2 * cost(epochs=1).seconds)
    assert cost(max_steps=100).seconds == pytest.approx(cost(epochs=1).seconds / 2)
    assert cost(layers=12).seconds == pytest.approx(cost().seconds / 2)
    assert cost(accumulation=2).memory > 24e9 > cost(accumulation=2, fsdp=True).memory
