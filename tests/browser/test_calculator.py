import pytest
from playwright.sync_api import expect

from .test_looks import check


def tap(page, keys):
    for key in keys.split():
        page.locator(f"[name=tap][value='{key}']").click()


def test_quick_taps_all_count_and_the_address_keeps_them(open_tab):
    page = (tab := open_tab("/odds", size=(320, 568))).page
    tap(page, "seen:2 clear hand:8 hand:8 hand:3 hand: up:5 up:6")
    expect(page.locator("#answer h2")).to_have_text("8, 8 (16) against 6")
    page.select_option("[name=surrender]", "none")
    expect(page.locator("[data-move]")).to_have_count(4)
    check(tab)
    page.goto("/strategy")
    page.go_back()
    expect(page.locator("[data-move]")).to_have_count(4)
    expect(page.locator("[name=hand]")).to_have_value("8 8")


def test_only_the_last_card_is_taken_from_cards_that_run_together(open_tab):
    page = open_tab("/odds?hand=8-10h&up=6").page
    tap(page, "hand:")
    expect(page.locator("[name=hand]")).to_have_value("8")


def test_a_late_answer_never_replaces_a_newer_one(open_tab):
    page, held = open_tab("/odds?hand=10+6&up=2").page, []
    page.route("**/odds?*up=5*", lambda route: held.append(route))
    tap(page, "up:5 up:9")
    expect(page.locator("#answer h2")).to_have_text("10, 6 (16) against 9")
    with page.expect_event("requestfinished"):
        held[0].continue_()
    page.evaluate("new Promise((resolve) => setTimeout(resolve, 100))")
    expect(page.locator("#answer h2")).to_have_text("10, 6 (16) against 9")


def test_enter_adds_no_card_without_the_script(open_tab):
    page = open_tab("/odds?tap=up:9", java_script_enabled=False).page
    page.fill("[name=hand]", "10 6")
    page.keyboard.press("Enter")
    expect(page.locator("#answer h2")).to_have_text("10, 6 (16) against 9")


@pytest.mark.parametrize("script", [True, False])
def test_the_keys_below_the_answer_stay_within_reach(open_tab, script):
    tab = open_tab("/odds?hand=5+5&up=5&decks=1", size=(390, 844), java_script_enabled=script)
    page, key = tab.page, tab.page.locator("[value='seen:5']")
    key.click()
    expect(page.locator("[name=seen]")).to_have_value("5")
    expect(key).to_be_in_viewport()
    top = key.bounding_box()["y"]
    key.click()
    expect(page.locator("#answer")).to_contain_text("Too many 5s")
    expect(key).to_be_in_viewport()
    assert not script or key.bounding_box()["y"] == pytest.approx(top, abs=1)
    tab.forgive("400")


def test_the_answer_follows_the_typing_and_copy_never_hands_on_the_last_hand(open_tab):
    page, held = open_tab("/odds?hand=10+6&up=9").page, []
    page.route("**/odds?*", lambda route: held.append(route))
    with page.expect_request("**/odds?hand=A7*"):
        page.fill("[name=hand]", "A7")
    assert "hand=A7&up=9" in page.locator("#answer [data-url]").get_attribute("data-url")
    assert "hand=A7&up=9" in page.get_by_text("Link to this hand").get_attribute("href")
    held[0].continue_()
    expect(page.locator("#answer h2")).to_contain_text("A, 7")
