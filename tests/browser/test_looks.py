"""Every page and state, checked by axe and measured on small screens."""

import re
import zlib
from itertools import groupby, product
from urllib.parse import urlencode

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from benchmarks.servers import gunicorn
from blackjack_web.odds.chart import chart
from blackjack_web.rules.options import all_rules

PHONE, DESKTOP = (320, 640), (1280, 800)

# To preload, axe copies each imported stylesheet into an inline style, which our policy refuses.
AXE_OPTIONS = {"resultTypes": ["violations"], "preload": False}

AXE = """async (options) => {
    for (const button of document.querySelectorAll("button")) button.ariaDisabled = null;
    for (const animation of document.getAnimations()) animation.finish();
    const { violations } = await axe.run(options);
    return violations.map(({ id, nodes }) => [id, nodes[0].html]);
}"""


def boxes(tab, selector):
    return tab.read(selector, "one.getBoundingClientRect().toJSON()")


def check(tab, sizes=(DESKTOP, PHONE)):
    page = tab.page
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    for size in tab.at_each(*sizes):
        assert page.evaluate(AXE, AXE_OPTIONS) == [], (page.url, size)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), (page.url, size)


def test_every_state_of_the_tables(open_tab):
    check(tab := open_tab())
    check(tab.coach("before").press("deal"))
    check(tab.press("hit " * 7))
    check(tab.press("stand"))
    tab.page.goto("/casino?notice=stale")
    check(tab)
    tab.page.get_by_role("textbox").fill("x")
    tab.button("deal").click()
    for _ in tab.at_each(DESKTOP, PHONE):
        expect(tab.page.get_by_role("alert")).to_be_visible()
    tab.forgive("400")
    check(tab)
    tab.page.get_by_role("textbox").fill("500")
    tab.page.locator(".count summary").click()
    check(tab.press("deal"))
    check(tab.press("decline split"))
    check(tab.press("stand stand"))
    assert all(tab.button("rebuy").is_visible() for _ in tab.at_each(DESKTOP, PHONE))
    tab.page.goto("/practice")
    check(tab)
    check(tab.press("deal"))
    check(tab.press("hit"))
    tab.page.goto("/today")
    check(tab, [PHONE])
    check(tab.hurry("deal stand " * 9).press("deal stand"), [PHONE])
    tab.page.locator(".about summary").click()
    check(tab, [PHONE])
    tab.page.goto("/strategy")  # with the marks of that practice
    check(tab)


@pytest.fixture(scope="module")
def shuffling(tmp_path_factory):
    """A server with no stacked cards of its own, so that its deals can be checked."""
    with gunicorn(tmp_path_factory.mktemp("looks"), SEED=1, TEST_MODE=1) as server:
        yield server


def test_every_other_page(open_tab, shuffling):
    check(tab := open_tab("/history", at=shuffling))
    for path in ("/", "/casino"):
        tab.page.goto(path)
        tab.press("deal stand")
    for path in (
        *("/history", "/history/1", "/history/2", "/history/forget", "/history/checker"),
        *("/casino/rules", "/casino/how-to-play", "/strategy", "/nowhere"),
    ):
        tab.page.goto(path)
        check(tab)
    tab.forgive("404")


@pytest.mark.parametrize(("path", "moves"), [("/", "hit hit stand"), ("/casino", "decline hit")])
def test_no_control_moves_and_each_is_large_enough_for_a_finger(open_tab, path, moves):
    tab = open_tab(path).coach("before").press("deal")
    sizes = PHONE, (360, 640), DESKTOP
    before = {size: boxes(tab, ".moves, .rail") for size in tab.at_each(*sizes)}
    for move in moves.split():
        for size in tab.press(move).at_each(*sizes):
            assert boxes(tab, ".moves, .rail") == before[size]
            for box in boxes(tab, ".felt :is(button, summary, .sound)"):
                assert min(box["width"], box["height"]) >= 44


def test_each_move_has_its_own_icon_and_colour(open_tab):
    moves = open_tab("/casino").press("deal decline").page.locator(".move:enabled")
    looks = moves.evaluate_all("""all => all.map(button =>
        [getComputedStyle(button).backgroundColor, button.querySelector("svg").innerHTML])""")
    assert [len(set(each)) for each in zip(*looks, strict=True)] == [5, 5]


def test_forced_colours_keep_the_cards_and_mark_the_main_button(open_tab):
    tab = open_tab(forced_colors="active").coach("before").press("deal")
    expect(tab.page.locator(".card.red").first).to_have_css(
        "background-color", "rgb(255, 254, 251)"
    )
    expect(tab.button("hit")).to_have_css("border-top-width", "4px")
    expect(tab.button("stand")).to_have_css("border-top-width", "1px")


def test_the_chart_prints_on_one_page_in_colour(open_tab):
    def most_rows(rules):
        return max(len(list(groupby(grid.values()))) for grid in chart(rules)[:3])

    page = open_tab(f"/strategy?{urlencode(max(all_rules(), key=most_rows).written())}").page
    margins = dict.fromkeys(["top", "right", "bottom", "left"], "15mm")
    for paper, sideways in product(["A4", "Letter"], [False, True]):
        printed = page.pdf(format=paper, landscape=sideways, margin=margins)  # without backgrounds
        assert len(re.findall(rb"/Type\s*/Page\b", printed)) == 1, (paper, sideways)
    streams = re.findall(rb"/FlateDecode.*?stream\n(.*?)\nendstream", printed, re.DOTALL)
    fills = re.findall(rb"\s([\d.]+) ([\d.]+) ([\d.]+) rg", b"".join(map(zlib.decompress, streams)))
    assert (0x8F, 0xE3, 0xA4) in {tuple(round(255 * float(n)) for n in fill) for fill in fills}


def test_a_wide_table_shows_the_whole_up_card_and_a_split_hand_moves_no_button(open_tab):
    tab = open_tab("/casino").press("deal decline")
    up, hole = boxes(tab, "[data-hand=house] .card")
    assert up["left"] + 0.9 * up["width"] < hole["left"]
    before = boxes(tab.press("split"), ".controls")
    tab.page.locator("[data-active] .fan").evaluate("f => f.innerHTML = f.innerHTML.repeat(4)")
    assert boxes(tab, ".controls") == before


def test_a_hash_and_a_pairs_five_values_fit_a_small_phone(open_tab, shuffling):
    def assert_within(selector):
        assert tab.page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
        assert tab.page.locator(selector).evaluate("one => one.scrollWidth <= one.clientWidth")
        assert all(box["left"] >= 0 for box in boxes(tab, f"{selector} > *"))

    tab = open_tab(size=PHONE, at=shuffling).press("deal stand")
    tab.page.goto(f"/history/1?hash={'0' * 64}")
    assert_within("[data-check=failed]")
    for path in ("/casino", "/practice"):
        tab.stack(path, "KS 6S KH 9D")
        tab.page.goto(path)
        tab.press("deal hit")
    assert_within(".values")
    tab.page.goto("/history/2")
    assert_within(".values")
