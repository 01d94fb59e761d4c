import gzip
import re

import pytest
from playwright.sync_api import expect

from benchmarks.servers import ROOT
from blackjack_web.web.language import LOCALES

from ..helpers import Insider


@pytest.mark.parametrize(
    ("script", "by"),
    [(True, "mouse"), (True, "shortcut"), (True, "tab"), (False, "mouse"), (False, "tab")],
)
def test_a_round_at_each_table(open_tab, script, by):
    tab = open_tab(java_script_enabled=script).press("deal hit stand", by)
    focus = "deal" if script else "live"
    assert (tab.cards, tab.data("outcome"), tab.focus) == ("AH AC AD", "lose", focus)
    tab.page.goto("/casino")
    tab.press("deal insure split double hit stand", by)
    assert (tab.data("bankroll"), tab.data("outcome"), tab.focus) == ("965.00", "lose", focus)
    tab.stack("/practice", "10S 9H 6D")
    tab.page.goto("/practice")
    tab.press("deal surrender", by)
    assert (tab.page.locator("[data-best]").count(), tab.focus) == (1, focus)


def test_a_move_is_one_request_and_no_reload(open_tab):
    tab = open_tab()
    tab.requests.clear()
    tab.press("deal hit")
    sent = [(r.method, r.resource_type) for r in tab.requests if "/static/" not in r.url]
    assert sent == [("POST", "fetch")] * 2


def test_presses_are_ignored_while_a_move_is_under_way(open_tab):
    tab, held = open_tab().press("deal"), []
    tab.intercept_moves(held.append)
    expect(tab.page.locator(".waiting")).to_be_hidden()
    with tab.page.expect_request("/"):
        tab.page.keyboard.type("hhs")
    tab.button("stand").click(force=True)
    expect(tab.page.get_by_text("Waiting for the table")).to_be_visible()
    (route,) = held
    route.continue_()
    tab.wait_for_turn(2)
    assert tab.posts == 2


def test_a_move_in_a_second_tab_that_has_fallen_behind_is_set_aside(open_tab):
    first = open_tab().press("deal")
    second = open_tab(beside=first)
    first.press("hit")
    second.press("stand")
    assert (second.data("notice"), second.cards) == ("stale", "AH AC AD")
    expect(second.press("stand").page.locator("[data-notice]")).to_have_count(0)


def test_back_forward_and_reload_show_the_true_table(open_tab):
    tab = open_tab().press("deal")
    tab.page.get_by_role("link", name="Casino").first.click()
    tab.wait_for("[data-script] .casino").press("deal")
    open_tab(beside=tab).press("hit")
    tab.page.go_back()
    tab.wait_for_turn(2)
    tab.page.go_forward()
    assert tab.cards == "8S 8H"
    tab.page.reload()
    assert (tab.turn, tab.posts) == (1, 2)


def test_keys_do_nothing_with_a_modifier_on_repeat_or_switched_off(open_tab):
    tab = open_tab().press("deal")
    keyboard = tab.page.keyboard
    keyboard.press("Alt+h")
    keyboard.down("h")
    tab.wait_for_turn(2)
    keyboard.down("h")  # held, so this is a repeat
    keyboard.up("h")
    tab.setting("Keyboard shortcuts").uncheck()
    tab.page.reload()
    keyboard.press("h")
    assert tab.coach("after").turn == 2
    tab.setting("Keyboard shortcuts").check()
    assert tab.press("hit", by="shortcut").cards == "AH AC AD AS"


def test_chips_add_up_and_a_bad_bet_is_kept_with_its_error_until_it_is_changed(open_tab):
    tab = open_tab("/casino")
    (bet := tab.page.get_by_role("textbox")).fill("")
    tab.page.keyboard.type("hs\n")
    expect(tab.page.get_by_role("alert")).to_contain_text("Type a number")
    assert (bet.input_value(), tab.focus) == ("hs", "bet")
    tab.forgive("400")
    for chip in ("Add 100", "Clear", "Add 25", "Add 25", "Add 5"):
        tab.page.get_by_role("button", name=chip, exact=True).click()
    expect(tab.page.get_by_role("alert")).to_have_count(0)
    expect(tab.page.locator(".bet-stack .chip")).to_have_count(3)
    assert tab.press("deal", by="shortcut").data("stake") == "55.00"
    assert tab.press("decline stand").page.get_by_role("textbox").input_value() == "55"
    tab.page.get_by_label("Add 5", exact=True).click()
    assert bet.input_value() == "5"


COUNT_TONES = """window.tones = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when); };"""


def test_sound_is_off_until_switched_on_and_forget_me_clears_the_settings(open_tab):
    tab = open_tab()
    tab.page.evaluate(f"() => {{ {COUNT_TONES} }}")
    assert tab.press("deal hit").page.evaluate("tones") == 0
    tab.setting("Sound").check()
    tab.setting("Keyboard shortcuts").uncheck()
    assert tab.press("stand").page.evaluate("tones") == 3  # a card, and the two notes of a loss
    tab.page.goto("/history/forget")
    assert tab.page.evaluate("localStorage.length") == 2
    tab.page.get_by_text("Delete everything").click()
    tab.page.get_by_text("Back to the table").click()
    assert not tab.setting("Sound").is_checked()
    assert tab.setting("Keyboard shortcuts").is_checked()


@pytest.mark.parametrize(("script", "width"), [(True, 1), (False, 200)])
def test_the_story_is_for_the_ear_and_for_pages_without_the_script(open_tab, script, width):
    tab = open_tab(java_script_enabled=script).press("deal", by="mouse")
    assert min(tab.page.locator(".story").bounding_box()["width"], 200) == width
    expect(tab.page.locator("[data-seed-hash]")).to_be_hidden()


def test_enter_still_deals_after_the_coach_is_switched(open_tab):
    assert open_tab().coach("before").press("deal", by="shortcut").cards == "AH AC"


def test_the_count_is_in_reach_on_a_phone_and_stays_open(open_tab):
    tab = open_tab("/casino", size=(320, 454))
    tab.page.locator(".count summary").click()
    expect(tab.press("deal").page.locator("[data-running-count]")).to_be_in_viewport()
    assert tab.data("running-count") == "-1"
    tab.page.reload()
    expect(tab.page.locator("[data-running-count]")).to_be_visible()


def test_back_does_not_bring_up_an_old_notice(open_tab):
    tab = open_tab("/?notice=closed")
    assert tab.data("notice") == "closed"
    tab.page.get_by_role("link", name="Casino").first.click()
    tab.page.go_back()
    expect(tab.page.locator("[data-notice]")).to_have_count(0)


def test_one_lasting_live_region_says_each_move_once(open_tab):
    tab = open_tab().press("deal")
    assert tab.page.locator("[aria-live], [role=status], [role=alert]").count() == 1
    tab.page.evaluate("""() => {
        window.heard = [];
        const region = document.querySelector("[aria-live]");
        const spoken = () => {
            const copy = region.cloneNode(true);
            for (const silent of copy.querySelectorAll("[aria-hidden]")) silent.remove();
            return copy.textContent.trim().replace(/\\s+/g, " ");
        };
        new MutationObserver(() => heard.push(spoken()))
            .observe(region, { childList: true, characterData: true, subtree: true });
    }""")
    assert tab.press("hit stand").page.evaluate("heard") == [
        "You draw the Ace of Diamonds, making 3.",
        "You stand on 3. The House turns up the 10 of Spades, making 19."
        " The House wins. The House's hand beats yours.",
    ]
    assert tab.page.locator("#live:focus, button[aria-describedby]").count() == 0


def static_files(pattern):
    return [file.read_bytes() for file in (ROOT / "static").glob(pattern)]


def compressed_size(bodies):
    return sum(len(gzip.compress(body)) for body in bodies)


def first_pages(server, language):
    """The door and the first deal, and the static files that they name."""
    table = Insider(server.url).submit(f".languages [value={language}]").visit("/")
    pages = [table.response.content, table.press("deal").response.content]
    return pages, set(re.findall(rb'/static/[^"]+', b"".join(pages)))


def test_a_first_visit_is_light_in_each_language_and_the_deck_follows(open_tab, server):
    tab = open_tab(prefetch=True)
    with tab.page.expect_request("**/KS.svg*"):
        tab.press("deal")
    urls = [request.url for request in tab.requests]
    assert all(url.startswith(server.url) for url in urls)
    prefetch = next(number for number, url in enumerate(urls) if "/2C.svg" in url)
    files = {r.url: r.response().body() for r in tab.requests[:prefetch] if "/static/" in r.url}
    assert sum("/cards/" in url for url in files) == 3 + 4  # at the door, and dealt
    assert sum("/static/" not in url for url in urls) == 2
    # A browser fetches these for itself, out of the page's sight.
    unseen = static_files("icons/*") + static_files("*.webmanifest")
    _, named_in_english = first_pages(server, "en")
    for language in LOCALES:
        pages, named = first_pages(server, language)
        assert named == named_in_english
        assert compressed_size([*pages, *files.values(), *unseen]) <= 35_000, language


@pytest.mark.parametrize("path", ["/", "/casino/rules"])
def test_a_pages_scripts_are_light(open_tab, path):
    scripts = [r for r in open_tab(path).requests if r.resource_type == "script"]
    assert 0 < compressed_size(request.response().body() for request in scripts) <= 12_000


def test_an_older_browser_plays_with_the_plain_forms(open_tab):
    tab = open_tab()
    tab.page.add_init_script("delete AbortSignal.timeout")
    tab.page.reload()
    assert tab.press("deal", by="mouse").cards == "AH AC"
    assert [r.resource_type for r in tab.requests if r.method == "POST"] == ["document"]


def test_a_typed_bet_takes_a_chip_and_outlasts_a_refusal_and_the_coach(open_tab):
    tab = open_tab("/casino")
    (bet := tab.page.get_by_role("textbox")).fill("$25")
    tab.page.get_by_label("Add 5", exact=True).click()
    assert bet.input_value() == "30"
    bet.fill("600")
    tab.button("deal").click()
    tab.wait_for("#alert").forgive("400")
    assert tab.coach("after").page.get_by_role("textbox").input_value() == "600"


def test_after_back_the_settings_are_those_in_force(open_tab):
    tab = open_tab()
    tab.setting("Sound").check()
    tab.page.goto("/casino")
    tab.setting("Sound").uncheck()
    tab.page.go_back()
    expect(tab.setting("Sound")).not_to_be_checked()


def test_undo_goes_back_to_the_offer_and_typing_replaces_it(open_tab):
    page = (tab := open_tab("/casino", size=(320, 568)).wait_until_ready()).page
    bets = []
    for chip in ("25", "100", "undo", "undo", "5"):
        page.click(f"[name=chip][value='{chip}']")
        bets.append(page.input_value("#bet"))
    assert bets == ["25", "125", "25", "10", "5"]
    page.click("#bet")
    page.keyboard.type("50")
    expect(page.locator("#undo")).to_be_disabled()
    page.keyboard.press("Enter")
    assert tab.wait_for("[data-stake]").data("stake") == "50.00"
