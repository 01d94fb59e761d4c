"""The pace of the cards, and that nothing runs ahead of them."""

import pytest
from playwright.sync_api import expect

HOUSE_DRAWS_TWICE = "6S 6H 5S 7S 9S 2S KS"

# Each state that the table passes through, and the pause that the script then asks for.
WATCH = """() => {
    const text = (selector) => document.querySelector(selector)?.textContent.trim() ?? "-";
    const cards = (who) => [...document.querySelectorAll(`[data-hand=${who}] [data-card]`)]
        .map((card) => card.dataset.card).join(" ");
    const hand = (who) => `${cards(who)} = ${text(`[data-hand=${who}] .score`)}`;
    window.states = [];
    window.pauses = [];
    const now = () => [hand("you"), hand("house"), text("[data-bankroll]"), text(".outcome p")];
    let last = String(now());
    new MutationObserver(() => {
        const state = now();
        if (String(state) !== last) states.push(state);
        last = String(state);
    }).observe(document.body, { childList: true, attributes: true, subtree: true });
    const setTimeout = window.setTimeout;
    window.setTimeout = (then, pause, ...more) => {
        if (then.name === "layNext") pauses.push(pause);
        return setTimeout(then, pause, ...more);
    };
}"""


@pytest.fixture
def tab(open_tab):
    tab = open_tab("/casino", cards=HOUSE_DRAWS_TWICE, reduced_motion="no-preference")
    tab.page.evaluate(WATCH)
    return tab


def test_a_card_counts_once_it_has_landed_and_the_chips_and_the_result_come_last(tab):
    dealt = tab.press("deal").page.evaluate("states.splice(0)")
    assert dealt[0][:3] == ["6S = ", " = ", "1,000"]
    states = tab.press("double").page.evaluate("states")
    last_card_landed = ["6S 5S 9S = 20", "6H 7S 2S KS = 25", "990", "-"]  # as the result comes
    assert [state for state in states if state != last_card_landed] == [
        ["6S 5S 9S = 11", "6H ? = 6", "990", "-"],
        ["6S 5S 9S = 20", "6H ? = 6", "990", "-"],
        ["6S 5S 9S = 20", "6H 7S = 6", "990", "-"],
        ["6S 5S 9S = 20", "6H 7S = 13", "990", "-"],
        ["6S 5S 9S = 20", "6H 7S 2S = 13", "990", "-"],
        ["6S 5S 9S = 20", "6H 7S 2S = 15", "990", "-"],
        ["6S 5S 9S = 20", "6H 7S 2S KS = 15", "990", "-"],
        ["6S 5S 9S = 20", "6H 7S 2S KS = 25", "1,020", "You win 20 chips."],
    ]
    assert tab.page.evaluate("pauses.slice(4)") == [700] * 4
    sliding = "document.getAnimations().map((animation) => animation.animationName)"
    assert "paid" in tab.page.evaluate(sliding)


def test_quick_shortens_the_pauses(tab):
    tab.setting("Quick dealing").check()
    assert set(tab.press("deal double").page.evaluate("pauses")) == {70, 200}  # the last must land


def test_a_press_skips_to_the_end_and_does_nothing_else(tab):
    tab.press("deal").button("double").click()
    expect(tab.page.locator("[data-card='9S']")).to_be_visible()
    tab.page.keyboard.press("Enter")
    assert (tab.data("outcome"), len(tab.page.evaluate("pauses")) < 8) == ("win", True)
    assert tab.wait_until_ready().posts == 2


def test_nothing_is_staged_under_reduced_motion(open_tab):
    tab = open_tab("/casino", cards=HOUSE_DRAWS_TWICE)
    tab.page.evaluate(WATCH)
    assert len(tab.press("deal double").page.evaluate("states")) == 2
    assert tab.wait_until_ready().page.evaluate("document.getAnimations().length") == 0
