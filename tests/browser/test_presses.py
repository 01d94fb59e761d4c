"""A press acts only on what the player has seen. These presses have a person's timing."""

import time

import pytest
from playwright.sync_api import expect

MOVING = {"reduced_motion": "no-preference"}


def tapper(tab, move):
    """Taps where the button now is, whatever lies there later, as a finger does."""
    box = tab.wait_until_ready().button(move).bounding_box()
    tab.page.mouse.move(box["x"] + 0.8 * box["width"], box["y"] + box["height"] / 2)

    def tap(count=1):
        tab.page.mouse.down(click_count=count)
        tab.page.mouse.up(click_count=count)

    return tap


def stop_the_clock(tab):
    """The page's clock then moves only as the test says, however busy the machine is."""
    tab.page.clock.install()
    tab.page.clock.pause_at(time.time() + 1)
    return tab.page.clock


def twice(press, milliseconds):
    started = time.monotonic()
    press()
    time.sleep(max(0, started + milliseconds / 1000 - time.monotonic()))
    press()
    time.sleep(0.2)  # for a second move to show itself, if there was one


@pytest.mark.parametrize("apart", [100, 300])
def test_enter_twice_on_deal_is_a_deal(open_tab, apart):
    tab = open_tab()
    twice(lambda: tab.page.keyboard.press("Enter"), apart)
    assert (tab.wait_until_ready().turn, tab.posts) == (1, 1)

    tab.page.goto("/practice")
    tab.press("deal stand").wait_until_ready()
    twice(lambda: tab.page.keyboard.press("Enter"), apart)
    assert tab.wait_until_ready().turn == 3


@pytest.mark.parametrize("options", [{}, MOVING], ids=["still", "moving"])
@pytest.mark.parametrize("apart", [350, 450])
def test_two_taps_on_deal_are_a_deal(open_tab, apart, options):
    tab = open_tab(**options)
    twice(tapper(tab, "deal"), apart)
    assert (tab.wait_until_ready().turn, tab.posts) == (1, 1)


@pytest.mark.parametrize(("apart", "cards"), [(130, 3), (350, 6)])
def test_a_double_click_on_hit_is_one_card_and_each_deliberate_tap_counts(open_tab, apart, cards):
    tab = open_tab(**MOVING).press("deal")
    tap, clock = tapper(tab, "hit"), stop_the_clock(tab)
    for count in range(1, 5 if apart == 350 else 3):  # a browser counts one long multiple click
        tap(count)
        tab.wait_for("#table[data-waiting]", present=False)
        clock.run_for(apart)
    clock.run_for(1000)
    assert (len(tab.cards.split()), tab.posts) == (cards, cards - 1)


@pytest.mark.parametrize("apart", [130, 400])
@pytest.mark.parametrize("move", ["hit", "stand"])
def test_without_the_script_a_double_click_is_one_move(open_tab, move, apart):
    tab = open_tab(java_script_enabled=False).press("deal", by="mouse")
    tab.button(move).hover()  # which waits, as automation does, until the button is ready
    twice(tapper(tab, move), apart)
    tab.page.wait_for_load_state()
    assert tab.turn == 2


def test_a_button_that_is_not_ready_looks_it_and_a_letter_is_not_slowed(open_tab):
    tab = open_tab()
    stop_the_clock(tab)
    tab.press("deal")
    expect(tab.button("hit")).to_be_disabled()
    expect(tab.button("hit")).to_have_css("opacity", "0.55")
    assert tab.press("hit", by="shortcut").cards == "AH AC AD"


@pytest.mark.parametrize(
    ("key", "code", "turn"),
    [
        ("\N{CYRILLIC SMALL LETTER ER}", "KeyH", 2),
        ("h", "KeyJ", 2),
        ("j", "KeyH", 1),
        (";", "KeyH", 1),
    ],
)
def test_a_latin_layout_goes_by_the_letter_and_another_by_the_key(open_tab, key, code, turn):
    tab = open_tab().press("deal")
    tab.page.dispatch_event("body", "keydown", {"key": key, "code": code})
    assert tab.wait_until_ready().turn == turn
