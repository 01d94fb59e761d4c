"""A short run in Safari's engine, through WebKitGTK."""

from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from benchmarks.servers import Server, free_port

from ..helpers import need

# On a busy machine a second press comes late, and would rightly count. The Chromium tests, which
# can stop the clock, hold the guards to their real lengths.
SLOW_THE_CLOCK = """
    const now = performance.now.bind(performance), later = setTimeout;
    performance.now = () => now() / 4;
    window.setTimeout = (call, wait, ...rest) => later(call, 4 * wait, ...rest);
"""


@pytest.fixture(scope="module")
def webkit(tmp_path_factory):
    port, folder = free_port(), tmp_path_factory.mktemp("webkit")
    screen = [need("xvfb-run"), "--auto-servernum", "-s", "-screen 0 1280x900x24"]
    settings = [f"TMPDIR={folder}", "WEBKIT_DISABLE_COMPOSITING_MODE=1"]  # there is no GPU
    command = ["env", *settings, *screen, need("WebKitWebDriver"), f"--port={port}"]
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with (
        Server(command, port, folder) as driver,
        webdriver.Remote(driver.url, options=options) as browser,
    ):
        browser.set_window_size(500, 800)
        yield browser


class Table:
    def __init__(self, browser, url):
        self.browser = browser
        browser.get(url)  # which in WebKit may return before the page's script has run
        self.wait(lambda: self.read("html", "data-script") is not None)
        controls = browser.find_element(By.CLASS_NAME, "controls")
        self.wait(lambda: controls.value_of_css_property("pointer-events") != "none")

    def wait(self, until):
        WebDriverWait(self.browser, 15, 0.05).until(lambda _: until())

    def read(self, selector, attribute):
        script = "return document.querySelector(arguments[0])?.getAttribute(arguments[1])"
        return self.browser.execute_script(script, selector, attribute)

    @property
    def turn(self):
        return int(self.read(".moves [name=turn]", "value"))

    def settle_at(self, turn):
        """Hit is ready again before its card has landed, so the turn is awaited too."""
        self.wait(lambda: self.turn >= turn)
        self.wait(lambda: not self.read(".controls [aria-disabled]", "aria-disabled"))
        assert self.turn == turn

    def press(self, moves):
        for move in moves.split():
            self.settle_at(turn := self.turn)
            self.browser.find_element(By.ID, move).click()
            self.settle_at(turn + 1)
        return self


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # within Selenium itself
def test_both_tables_and_the_press_guards(webkit, server):
    table = Table(webkit, server.url)
    webkit.execute_script(SLOW_THE_CLOCK)
    ActionChains(webkit).send_keys(Keys.ENTER).pause(0.2).send_keys(Keys.ENTER).perform()
    table.settle_at(1)
    hit = webkit.find_element(By.ID, "hit")
    ActionChains(webkit, duration=0).click(hit).pause(0.1).click().perform()
    table.settle_at(2)
    ActionChains(webkit).send_keys("h").perform()
    table.settle_at(3)
    assert table.press("stand").read("[data-outcome]", "data-outcome") == "lose"
    deal = webkit.find_element(By.ID, "deal")
    ActionChains(webkit, duration=0).click(deal).pause(0.35).click().perform()
    table.settle_at(5)

    table = Table(webkit, f"{server.url}/casino")
    for chip in (25, 25, 5):
        webkit.find_element(By.CSS_SELECTOR, f"button[data-chip='{chip}']").click()
    table.press("deal decline split stand stand")
    assert table.read("[data-bankroll]", "data-bankroll") == "890.00"
    corner = "return getComputedStyle(document.querySelector('.card'), '::before').content"
    assert webkit.execute_script(corner) not in ("none", "normal")


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")
def test_a_page_that_back_takes_from_memory_is_brought_up_to_date(webkit, server):
    """Chromium keeps none of our pages, and WebKit does."""
    table = Table(webkit, server.url)
    webkit.get(f"{server.url}/casino/rules")
    table.wait(lambda: table.read("html", "data-can"))
    webkit.execute_script("document.querySelector('.preset:last-child').click()")
    table.wait(lambda: table.read("#table", "id"))
    webkit.execute_script("history.back()")
    table.wait(lambda: table.read(".preset:last-child", "aria-current"))
