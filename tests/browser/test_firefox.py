"""One round at each kind of table in Firefox, by the mouse and with the cards in motion."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By

from benchmarks.servers import ROOT

from ..helpers import Insider, need
from .test_webkit import Table


@pytest.fixture(scope="module")
def firefox():
    driver = shutil.which("geckodriver", path=ROOT / ".tools/gecko/bin") or need("geckodriver")
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or need("firefox-esr")
    options.add_argument("-headless")
    options.set_preference("layout.frame_rate", 10)  # each frame is drawn with no GPU
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        browser.set_window_size(1024, 768)  # the WebKit tests have a narrow one
        yield browser


def test_the_simple_table_the_casino_and_practice(firefox, server):
    table = Table(firefox, server.url).press("deal hit stand")
    assert table.read("[data-outcome]", "data-outcome") == "lose"
    table = Table(firefox, f"{server.url}/casino").press("deal decline split stand stand")
    assert table.read("[data-bankroll]", "data-bankroll") == "980.00"
    for drill in ("practice", "today"):
        table = Table(firefox, f"{server.url}/{drill}").press("deal stand")
        assert table.read("[data-verdict]", "data-verdict")


def test_a_challenge(firefox, server):
    table = Table(firefox, Insider(server.url).post("/challenges", {}).url).press("deal")
    while not table.read("[data-outcome]", "data-outcome"):  # its cards cannot be stacked
        table.press("decline" if table.read("#decline", "id") else "stand")
    assert table.read("[data-round]", "data-round") == "1"


def test_a_friends_table_shows_the_others_moves_by_itself(firefox, server):
    sam = Insider(server.url).open_table()
    table = Table(firefox, sam.join(sam.url, "Sam").url)
    firefox.find_element(By.NAME, "name").send_keys("Ana")
    firefox.find_element(By.CSS_SELECTOR, "button[value=join]").click()
    table.wait(lambda: table.read("[data-mine]", "data-seat"))
    table.press("deal")
    sam.press("deal stand")
    table.wait(lambda: table.read("#stand:enabled", "id"))
    assert table.press("stand").read("[data-outcome]", "data-outcome")
    assert table.read("[data-hand=friend]", "data-result")
