"""A table fits the screen with its buttons, nothing covers a card, and it takes few words."""

import re
from itertools import pairwise

import pytest

from benchmarks.servers import ROOT

from .tab import FOUR_HANDS
from .test_looks import boxes

PHONES = [(320, 568), (360, 640), (390, 664), (568, 320), (640, 320), (844, 340)]
SHORTEST = [(320, 454)]  # with a browser's bars
LARGER = [(1024, 600), (1280, 800)]

MEASURE = """() => {
    const shown = (selector) => [...document.querySelectorAll(selector)]
        .filter((element) => element.checkVisibility())
        .map((element) => [element.innerText || element.id, element.getBoundingClientRect()]);
    const controls = shown(".felt :is(button, a, summary, .bet, .bet-stack, .meaning)");
    const sights = shown(".card, .score, .outcome, .print, .coach, .hint");
    const overlaps = controls.flatMap(([control, a]) => sights
        .filter(([, b]) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5
            && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5)
        .map(([covered]) => `${control} on ${covered}`));
    const edge = (side) => Math.max(...[...controls, ...sights].map(([, box]) => box[side]));
    return [overlaps, edge("bottom") + scrollY - innerHeight, edge("right") - innerWidth];
}"""

# All text that can be seen without scrolling, the keys' labels included.
SEEN = """() => {
    const texts = [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const { parentElement: element, data } = walker.currentNode;
        const { width, top } = element.getBoundingClientRect();
        const visible = element.checkVisibility({ visibilityProperty: true });
        if (visible && width > 1 && top < innerHeight) texts.push(data);
    }
    for (const button of document.querySelectorAll(".move")) {
        if (getComputedStyle(button, "::after").content !== "none") texts.push(button.dataset.key);
    }
    return texts.join(" ");
}"""

LAID = "[one.offsetLeft, one.offsetWidth]"


def assert_fits(tab, sizes=(*PHONES, *SHORTEST, *LARGER)):
    for size in tab.at_each(*sizes):
        overlaps, below_the_fold, off_the_side = tab.page.evaluate(MEASURE)
        assert overlaps == [], size
        assert max(below_the_fold, off_the_side) <= 0, size


def without_the_banner(tab):
    """The tests' cards are stacked, which a real table's are not."""
    tab.read_one("[data-stacked]", "one.remove()")
    return tab


def test_one_hand_under_the_banner_with_the_coach_talking(open_tab):
    assert_fits(tab := open_tab())
    tab.coach("before")
    for move in ("deal", "hit", "stand"):
        assert_fits(tab.press(move))
    tab.page.goto("/casino")
    assert_fits(tab)
    for move in ("deal", "insure", "stand"):
        assert_fits(tab.press(move))


def test_without_the_coach_a_round_fits_the_smallest_phone_on_its_side(open_tab):
    tab = without_the_banner(open_tab("/casino"))
    for move in ("deal", "insure", "stand"):
        assert_fits(tab.press(move), [(568, 270), (480, 320)])


@pytest.mark.parametrize("system", ["chart", "hi-lo"])
def test_four_hands_with_hints_and_the_verdict_on_a_mistake(open_tab, server, system):
    tab = open_tab("/casino").press("deal")
    tab.page.request.post(f"{server.url}/coach", form={"system": system})
    without_the_banner(tab.coach("before")).press(FOUR_HANDS.removeprefix("deal"))
    for _ in range(4):
        assert_fits(tab.press("stand"), [*PHONES, *LARGER])
    assert tab.page.locator(".result:visible").all_inner_texts() == ["\u221210"] * 3 + ["+10"]


def test_the_end_of_todays_ten_fits(open_tab):
    tab = open_tab("/today").press("deal").hurry("stand deal " * 9)
    assert_fits(without_the_banner(tab).press("stand"), PHONES)
    assert tab.data("today-score")


def test_nine_cards_show_their_ranks_on_a_small_phone(open_tab):
    tab = open_tab(size=PHONES[0]).coach("before").press("deal" + " hit" * 7)
    laid = tab.read("[data-hand=you] .card", LAID)
    assert min(right[0] - left[0] for left, right in pairwise(laid)) >= 18
    assert tab.page.get_by_text("Aces score 1").is_visible()
    assert_fits(tab)


@pytest.mark.parametrize(
    ("path", "moves"), [("/", "deal"), ("/casino", "deal"), ("/casino", "deal decline")]
)
def test_a_round_shows_few_words_and_large_cards(open_tab, path, moves):
    tab = without_the_banner(open_tab(path)).press(moves)
    limits = {(390, 664): (24, 95), (1280, 800): (36, 126)}
    for size in tab.at_each(*limits):
        most_words, card_width = limits[size]
        words = [word for word in tab.page.evaluate(SEEN).split() if re.search("[A-Za-z]", word)]
        assert {"Simple", "House"} <= set(words)
        assert len(words) <= most_words, words
        assert min(width for _, width in tab.read(".card", LAID)) >= card_width


def test_the_layout_needs_few_size_queries():
    styles = "".join(sheet.read_text("utf-8") for sheet in (ROOT / "static/css").glob("*.css"))
    assert 0 < len(set(re.findall(r"@(?:media|container).*(?:width|height|aspect).*", styles))) <= 9


def test_each_split_hands_numbers_keep_to_themselves_and_cover_no_rank(open_tab):
    """In Portuguese, with a soft hand and a bust."""
    tab = open_tab("/casino", cards="8S 10S 8H 7S 8D 8C AS 10H 10D 10C 10H", locale="pt-BR")
    tab.page.locator(".languages [value=pt-BR]").click()
    tab.wait_for("[lang=pt-BR] #bet").page.locator("#bet").fill("125")
    for moves in ("deal split split split", "stand hit stand stand"):
        tab.press(moves)
        for size in tab.at_each(*PHONES):
            hands, labels, fans = (
                boxes(tab, f".several {part}") for part in (".hand", ".label", ".fan")
            )
            for hand, label, fan in zip(hands, labels, fans, strict=True):
                assert label["width"] <= hand["width"] - 6, size
                assert label["top"] >= fan["top"] + fan["height"] / 2, size
            assert all(box["top"] >= labels[0]["top"] - 2 for box in boxes(tab, ".result")), size
