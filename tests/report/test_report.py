"""`report`, as a browser shows it. Without Chromium and its driver on the PATH, those tests are skipped."""

import json
import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver

import acrowiki
import dumps
from acrowiki.report import facts
from runs import write_text

ATTACK = "</script><img src=x onerror=alert(1)>&amp;"
TERMS = {"CB": ["central bank", "Central Bank", "citizens band"], "HR": ["heart rate"], "PT": ["part time", "pint"]}


@pytest.fixture(scope="module")
def browser():
    program, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not (program and driver):
        pytest.skip("needs chromium and chromedriver")
    options = webdriver.ChromeOptions()
    options.binary_location = program
    flags = "headless disable-gpu disable-background-networking disable-component-update no-proxy-server".split()
    for flag in flags + ["no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0):
        options.add_argument(f"--{flag}")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    with pytest.MonkeyPatch.context() as patch:
        for name in "NO_PROXY", "no_proxy":
            patch.setenv(name, "localhost,127.0.0.1")
        with webdriver.Chrome(options, webdriver.ChromeService(driver)) as running:
            yield running


def texts(browser, selector):
    return browser.execute_script(
        "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)", selector
    )


def test_the_page_can_be_paged_and_searched(browser, build, command):
    pages = dumps.pages(*(f"The 😀 central bank met {n} times." for n in range(30)), "Zoé's heart rate rose.")
    run = build([dumps.write(Path("dump.xml"), pages)], TERMS, ns=28)
    browser.get(Path(command("report", run.folder).stdout.strip()).resolve().as_uri())
    assert texts(browser, "#examples [role=status]") == ["1–25 of 29"]
    assert set(texts(browser, "#examples mark")) == {"CB"}
    assert texts(browser, "#lopsided td") == ["CB", "central bank", "citizens band (unseen)", "terms"]
    assert texts(browser, "rect title") == ["CB = central bank: 28", "HR = heart rate: 1"]
    assert texts(browser, ".columns section:last-child td")[1] == "2"
    browser.find_element("css selector", "#examples .next").click()
    assert texts(browser, "#examples [role=status]") == ["26–29 of 29"]
    browser.find_element("css selector", "#examples input").send_keys("ROSE zoe")
    assert texts(browser, "#examples td") == ["HR", "heart rate", "Zoé's HR rose.", "swap", "Page 31"]
    link = browser.find_element("css selector", "#examples a").get_attribute("href")
    assert link == "https://en.wiki.example/wiki/Page_31?oldid=310"
    assert browser.execute_script("return performance.getEntriesByType('resource').length") == 0
    assert not browser.get_log("browser")


def test_a_team_sees_what_it_uses_most_and_what_its_glossary_lacks(browser, build):
    write_text("docs/a.md", "# Money\n\nThe central bank met. The CB and the CB and `CB` saw the WKD and HR.\n")
    write_text("docs/b/c.md", "The control box (CB) broke.\n\n| PT | part time |\n|---|---|\n| QZ | WKD |\n")
    unseen = {f"U{n}": [f"unseen {n}"] for n in range(100)}
    run = build(["docs"], TERMS | unseen)
    browser.get(acrowiki.write_report(run.folder).resolve().as_uri())
    assert texts(browser, "h2")[0] == "The acronyms that your documents use most"
    assert texts(browser, "#most-used td")[:10] == [
        *("CB", "3", "2", "One of several has rows", "central bank (1); citizens band (0)"),
        *("WKD", "2", "2", "Not in the glossary", ""),
    ]
    assert texts(browser, "#unlisted-meanings td")[::3] == ["CB", "b/c.md"]
    assert texts(browser, "#unlisted-acronyms td:first-child") == ["WKD", "QZ"]
    assert texts(browser, "#examples td:last-child") == ["a.mdMoney"]
    assert float(browser.find_element("css selector", "rect").get_attribute("width")) > 400
    assert not browser.get_log("browser")
    defined = acrowiki.query(run.folder, "SELECT long_form FROM long_forms WHERE defining_articles = 1")
    assert defined.to_pylist() == [{"long_form": "part time"}]


def test_users_text_stays_text(browser, build):
    record = {"text": "The central bank met.", "title": ATTACK, "url": "javascript:alert(1)"}
    run = build([write_text("a.jsonl", json.dumps(record))], {ATTACK: ["central bank", f"<!--{ATTACK}"]})
    browser.get(acrowiki.write_report(run.folder, out="page.html").resolve().as_uri())
    assert texts(browser, "#examples td") == [ATTACK, "central bank", f"The {ATTACK} met.", "swap", ATTACK]
    assert texts(browser, "rect title") == [f"{ATTACK} = central bank: 1"]
    assert not texts(browser, "img, a")


def test_a_large_folder_shows_the_lowest_ranks_and_says_so(build, monkeypatch):
    monkeypatch.setattr(facts, "MOST_EXAMPLES", 5)
    run = build(" ".join(f"The central bank and its heart rate rose {n}." for n in range(9)), TERMS)
    assert "These are 4 of the rows, with at most 2 for" in acrowiki.write_report(run.folder).read_text("utf-8")


def test_no_rows_is_a_report_and_the_data_is_never_replaced(build, refused):
    run = build("Nothing is here.", TERMS)
    assert "<b>0</b> rows" in acrowiki.write_report(run.folder).read_text("utf-8")
    assert "one of the inputs" in refused("report", run.folder, "--out", run.folder / "manifest.json")
    assert "no such folder" in refused("report", "absent")
