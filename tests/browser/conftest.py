"""Chromium against a real server. Any console error or policy violation fails the test."""

import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from benchmarks.servers import gunicorn

from ..helpers import need
from .tab import Tab

DECK = "10S 9H AH AC AD AS 2C 2D 2H 10H 10D"  # room for nine cards; the House stands on 19
SHOE = "8S AS 8H 6S 8D 8C 3S 2H 4D 10D 10C AD"  # insurance, then four hands against soft 17

# No page lives long enough to repay the optimising compilers.
FLAGS = ["--disable-quic", "--js-flags=--no-opt --no-maglev"]
FLAGS += ["--disable-gpu", "--disable-software-rasterizer"]  # or Chromium emulates a GPU
FLAGS += ["--force-gpu-mem-available-mb=0"]  # so it lays pages out, but fills in no pixels

# After a deal, a page fetches the deck's faces one by one, which is more work than most tests are.
# If one is never ready, it stops there.
STALL_THE_PREFETCH = """{
    const { decode } = Image.prototype;
    Image.prototype.decode = function () {
        return this.src.includes("/3C.svg") ? new Promise(() => {}) : decode.call(this);
    };
}"""


@pytest.fixture(scope="package")
def browser():
    chromium = shutil.which("chromium-headless-shell") or need("chromium")  # the first is lighter
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    settings = {"STACKED_DECK": DECK, "STACKED_SHOE": SHOE, "TEST_MODE": 1, "TABLE_PATIENCE": 0}
    with gunicorn(tmp_path_factory.mktemp("browser"), SEED=1, **settings) as running:
        yield running


@pytest.fixture
def open_tab(browser, server):
    tabs = []

    def open_tab(
        path="/", size=(1280, 800), at=server, beside=None, cards=None, prefetch=False, **options
    ):
        viewport = {"width": size[0], "height": size[1]}
        options = {"viewport": viewport, "reduced_motion": "reduce", "base_url": at.url, **options}
        context = (
            beside.page.context if beside else stack.enter_context(browser.new_context(**options))
        )
        tabs.append(tab := Tab(context.new_page()))
        if not prefetch:
            tab.page.add_init_script(STALL_THE_PREFETCH)
        if cards:
            tab.stack(path, cards)
        tab.page.goto(path)
        return tab

    with ExitStack() as stack:
        yield open_tab
    assert [error for tab in tabs for error in tab.errors] == []
