"""A press acts only on what the player has seen. These presses have a person's timing."""

import time

import pytest
from playwright.sync_api import expect

MOVING = {"reduced_motion": "no-preference"}
HIT_MAKES_21 = "KS 7H 5C 6D KD 9D"
HIT_MAKES_SOFT_20 = "AS 10H 4D 7C 5S 6H"
HIT_BUSTS_A_SPLIT_HAND = "8S 6S 8H 10S 10H 10D 10C 9S"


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
    tab.page.clock.pause_at(time.time() + 10)


def repeat(tab, press, apart, times=2):
    """Each answer comes in no time by the page's clock, which leaves a guard the least help."""
    stop_the_clock(tab)
    for count in range(1, times + 1):  # a browser counts one long multiple click
        press(count)
        tab.wait_for("#table[data-sending]", present=False)
        tab.page.clock.run_for(apart)
    tab.page.clock.run_for(3000)


@pytest.mark.parametrize("apart", [100, 300])
@pytest.mark.parametrize(("path", "before", "turn"), [("/", "", 1), ("/practice", "deal stand", 3)])
def test_enter_twice_on_deal_is_a_deal(open_tab, path, before, turn, apart):
    tab = open_tab(path).press(before).wait_until_ready()
    repeat(tab, lambda _: tab.page.keyboard.press("Enter"), apart)
    assert (tab.turn, tab.posts) == (turn, turn)


@pytest.mark.parametrize("options", [{}, MOVING], ids=["still", "moving"])
@pytest.mark.parametrize("apart", [350, 450])
def test_two_taps_on_deal_are_a_deal(open_tab, apart, options):
    tab = open_tab(**options)
    repeat(tab, tapper(tab, "deal"), apart)
    assert (tab.turn, tab.posts) == (1, 1)


@pytest.mark.parametrize("options", [{}, MOVING], ids=["still", "moving"])
@pytest.mark.parametrize(("by", "apart"), [("key", 154), ("tap", 400), ("double click", 130)])
def test_two_presses_on_a_hit_that_cannot_bust_are_one_card(open_tab, by, apart, options):
    tab = open_tab("/casino", cards=HIT_MAKES_SOFT_20, **options).press("deal")
    tap, keys = tapper(tab, "hit"), tab.page.keyboard
    presses = {"key": lambda _: keys.press("h"), "tap": lambda _: tap(), "double click": tap}
    repeat(tab, presses[by], apart)
    assert (tab.cards, tab.posts) == ("AS 4D 5S", 2)


def test_taps_that_are_over_half_a_second_apart_all_count(open_tab):
    tap = tapper(tab := open_tab(**MOVING).press("deal"), "hit")
    repeat(tab, lambda _: tap(), 520, times=3)
    assert (tab.cards, tab.posts) == ("AH AC AD AS 2C", 4)


@pytest.mark.parametrize("options", [{}, MOVING], ids=["still", "moving"])
def test_two_taps_on_a_hit_that_could_bust_are_one(open_tab, options):
    tab = open_tab(cards=HIT_MAKES_21, **options).press("deal")
    repeat(tab, tapper(tab, "hit"), 480)
    assert (tab.cards, tab.posts) == ("5C 6D KD", 2)


def test_enter_twice_is_one_move_though_the_hint_moves_the_focus(open_tab):
    tab = open_tab(cards=HIT_MAKES_21).coach("before").press("deal").wait_until_ready()
    repeat(tab, lambda _: tab.page.keyboard.press("Enter"), 400)
    assert (tab.turn, tab.focus) == (2, "stand")


@pytest.mark.parametrize("letter", ["s", "h"])
def test_a_letter_twice_does_not_reach_the_next_split_hand(open_tab, letter):
    tab = open_tab("/casino", cards=HIT_BUSTS_A_SPLIT_HAND).press("deal split").wait_until_ready()
    repeat(tab, lambda _: tab.page.keyboard.press(letter), 150)
    assert tab.turn == 3


def test_enter_twice_on_the_coach_is_one_switch(open_tab):
    tab = open_tab().press("deal").wait_until_ready()
    tab.page.locator("[value=before]").focus()
    repeat(tab, lambda _: tab.page.keyboard.press("Enter"), 200)
    assert (tab.turn, tab.posts) == (1, 2)


def test_without_the_script_enter_twice_is_one_move_and_tab_leads_to_the_moves(open_tab):
    tab = open_tab(java_script_enabled=False).press("deal", by="tab")
    tab.wait_for("#live:focus").page.keyboard.press("Enter")
    tab.page.keyboard.press("Tab")
    assert (tab.focus, tab.posts) == ("hit", 1)


def test_two_presses_on_any_other_form_send_it_once(open_tab):
    tab = open_tab("/challenges")
    stop_the_clock(tab)
    tab.page.evaluate("""() => {
        window.sent = [];
        addEventListener("submit", (event) => {
            sent.push(!event.defaultPrevented);
            event.preventDefault();
        });
    }""")
    for pause in (450, 100, 0):
        tab.page.get_by_text("Make a challenge").press("Enter")
        tab.page.clock.run_for(pause)
    assert tab.page.evaluate("sent") == [True, False, True]


def test_a_double_click_opens_a_menu_and_ticks_a_box(open_tab):
    tab = open_tab()
    tab.setting("Sound").dblclick()
    tab.page.get_by_text("Quick dealing").dblclick()
    tab.page.locator("summary", has_text="Learn").dblclick()
    assert tab.page.locator(".menu[open], :checked").count() == 4  # the keys were on


def test_a_menu_works_by_the_keyboard(open_tab):
    stop_the_clock(tab := open_tab())
    menu, keys = tab.page.locator(".menu", has_text="Learn"), tab.page.keyboard
    menu.locator("summary").focus()
    for key in ("Enter", "Enter", "Tab"):
        keys.press(key)
    expect(menu.locator("a").first).to_be_focused()
    keys.press("Escape")
    expect(menu.locator("summary")).to_be_focused()
    expect(menu).not_to_have_attribute("open", "")
    tab.page.clock.run_for(600)
    keys.press("Enter")
    for _ in menu.locator("a").all():
        keys.press("Tab")
    expect(menu).to_have_attribute("open", "")
    keys.press("Tab")
    expect(menu).not_to_have_attribute("open", "")


@pytest.mark.parametrize("apart", [130, 400])
@pytest.mark.parametrize("move", ["hit", "stand"])
def test_without_the_script_a_double_click_is_one_move(open_tab, move, apart):
    tab = open_tab(cards=HIT_MAKES_21, java_script_enabled=False).press("deal", by="mouse")
    tab.button(move).hover()  # which waits, as automation does, until the button is ready
    tap, started = tapper(tab, move), time.monotonic()
    tap()
    time.sleep(max(0, started + apart / 1000 - time.monotonic()))
    tap()
    time.sleep(0.2)  # for a second move to show itself, if there was one
    tab.page.wait_for_load_state()
    assert tab.turn == 2


def test_a_button_that_is_not_ready_looks_it_and_a_letter_is_not_slowed(open_tab):
    tab = open_tab()
    stop_the_clock(tab)
    tab.press("deal")
    expect(tab.button("hit")).to_be_disabled()
    expect(tab.button("hit")).to_have_css("opacity", "0.55")
    tab.page.keyboard.press("h")
    tab.wait_for("#table[data-sending]", present=False)
    assert tab.cards == "AH AC AD"


def test_a_latin_layout_goes_by_the_letter_and_another_by_the_key(open_tab):
    tab = open_tab().press("deal")
    for key, code, turn in [
        ("j", "KeyH", 1),
        (";", "KeyH", 1),
        ("h", "KeyJ", 2),
        ("\N{CYRILLIC SMALL LETTER ER}", "KeyH", 3),
    ]:
        tab.page.dispatch_event("body", "keydown", {"key": key, "code": code})
        assert tab.wait_until_ready().turn == turn, key


def test_a_tap_makes_no_move_on_a_page_that_has_only_just_come(open_tab):
    tab = open_tab("/casino", size=(390, 664))
    tab.page.locator(".controls").evaluate("""(controls) => {
        controls.style.animation = "none"; // to start it again, as the page did
        controls.offsetWidth;
        controls.style.animation = "";
        controls.getAnimations()[0].pause();
    }""")
    tab.button("deal").click(force=True)
    tab.page.evaluate("document.getAnimations()[0].finish()")
    assert tab.posts == 0
    assert tab.press("deal", by="mouse").posts == 1
