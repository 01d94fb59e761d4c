import gzip

import pytest
from playwright.sync_api import expect

from benchmarks.servers import ROOT, gunicorn

from ..servers.test_outages import locked
from .conftest import DECK
from .tab import FOUR_HANDS


@pytest.mark.parametrize(
    ("script", "by"),
    [(True, "mouse"), (True, "shortcut"), (True, "tab"), (False, "mouse"), (False, "tab")],
)
def test_a_round_at_each_table(open_tab, script, by):
    tab = open_tab(java_script_enabled=script).press("deal hit stand", by)
    assert (tab.cards, tab.data("outcome"), tab.focus) == ("AH AC AD", "lose", "deal")
    tab.page.goto("/casino")
    tab.press("deal insure split split split double hit stand stand", by)
    assert (tab.data("bankroll"), tab.data("outcome"), tab.focus) == ("985.00", "lose", "deal")
    tab.page.goto("/practice")
    tab.press("deal surrender", by)
    assert (tab.page.locator("[data-best]").count(), tab.focus) == (1, "deal")


def test_a_move_is_one_request_and_no_reload(open_tab):
    tab = open_tab()
    tab.requests.clear()
    tab.press("deal hit")
    sent = [(r.method, r.resource_type) for r in tab.requests if "/static/" not in r.url]
    assert sent == [("POST", "fetch")] * 2


def test_the_second_click_of_a_double_click_does_nothing_even_after_the_answer(open_tab):
    tab = open_tab().press("deal")
    tab.button("hit").dblclick()
    tab.wait_for_turn(2)
    tab.press("stand")
    tab.page.mouse.down(click_count=2)  # Deal now lies where Stand was
    tab.page.mouse.up(click_count=2)
    assert tab.coach("after").posts == 4
    assert (tab.turn, tab.cards) == (3, "AH AC AD")


def test_presses_are_ignored_while_a_move_is_under_way(open_tab):
    tab, held = open_tab().press("deal"), []
    tab.intercept_moves(held.append)
    with tab.page.expect_request("/"):
        tab.page.keyboard.type("hhs")
    tab.button("stand").click()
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
    tab.page.get_by_role("link", name="Casino").click()
    tab.press("deal")
    open_tab(beside=tab).press("hit")
    tab.page.go_back()
    tab.wait_for_turn(2)
    tab.page.go_forward()
    assert tab.cards == "8S 8H"
    tab.page.reload()
    assert (tab.turn, tab.posts) == (1, 2)


def test_the_server_goes_away_and_comes_back(open_tab, tmp_path):
    with gunicorn(tmp_path, STACKED_DECK=DECK) as server:
        tab = open_tab(at=server).press("deal")
        server.kill()
        tab.button("hit").click()
        expect(tab.page.locator("#live")).to_contain_text("The server did not answer")
        server.start()
        expect(tab.page.locator("#live")).to_contain_text("connection is back", timeout=20_000)
        assert (tab.posts, tab.cards) == (2, "AH AC")
        assert tab.press("hit").cards == "AH AC AD"
        tab.page.close()
    tab.forgive("net::ERR_")


def test_a_move_whose_answer_was_lost_is_shown_and_not_sent_again(open_tab):
    tab = open_tab().press("deal")
    tab.intercept_moves(lambda route: route.fetch() and route.abort())
    assert (tab.press("hit").cards, tab.posts) == ("AH AC AD", 2)
    tab.forgive("net::ERR_FAILED")


def test_the_servers_own_explanation_is_shown_when_it_refuses_a_move(open_tab, tmp_path):
    with gunicorn(tmp_path) as server:
        tab = open_tab(at=server)
        with locked(tmp_path, server), tab.page.expect_response(lambda r: r.status == 503):
            tab.button("deal").click()
        expect(tab.page.locator("#live")).to_contain_text("Saved games cannot be reached")
        tab.page.close()
    tab.forgive("503")


def test_keys_do_nothing_with_a_modifier_on_repeat_or_switched_off(open_tab):
    tab = open_tab().press("deal")
    keyboard = tab.page.keyboard
    keyboard.press("Alt+h")
    keyboard.down("h")
    tab.wait_for_turn(2)
    keyboard.down("h")  # held, so this is a repeat
    keyboard.up("h")
    tab.page.get_by_label("Keyboard shortcuts").uncheck()
    tab.page.reload()
    keyboard.press("h")
    assert tab.coach("after").turn == 2
    tab.page.get_by_label("Keyboard shortcuts").check()
    assert tab.press("hit", by="shortcut").cards == "AH AC AD AS"


def test_a_bet_is_chosen_by_chip_or_typed_and_a_bad_one_is_kept(open_tab):
    tab = open_tab("/casino")
    (bet := tab.page.get_by_role("textbox")).fill("")
    tab.page.keyboard.type("hs\n")
    expect(tab.page.get_by_role("alert")).to_contain_text("Type a number")
    assert (bet.input_value(), tab.focus) == ("hs", "bet")
    tab.page.get_by_label("Bet 25").click()
    assert tab.press("deal", by="shortcut").data("stake") == "25.00"
    tab.forgive("400")


def test_enter_still_deals_after_the_coach_is_switched(open_tab):
    assert open_tab().coach("before").press("deal", by="shortcut").cards == "AH AC"


def test_the_count_stays_open_from_move_to_move(open_tab):
    tab = open_tab("/casino")
    tab.page.get_by_text("Hi-Lo count").click()
    expect(tab.press("deal").page.locator("[data-running-count]")).to_be_visible()
    assert tab.data("running-count") == "-1"


def test_one_lasting_live_region_says_each_move_once(open_tab):
    tab = open_tab().press("deal")
    assert tab.page.locator("[aria-live], [role=status], [role=alert]").count() == 1
    tab.page.evaluate("""() => {
        window.heard = [];
        const region = document.querySelector("[aria-live]");
        new MutationObserver(() => heard.push(region.textContent.trim().replace(/\\s+/g, " ")))
            .observe(region, { childList: true, characterData: true, subtree: true });
    }""")
    assert tab.press("hit stand").page.evaluate("heard") == [
        "You draw the Ace of Diamonds. 3.",
        "You stand on 3. The House turns up the 10 of Spades. 19."
        " The House wins. The House's hand beats yours.",
    ]
    assert tab.page.locator("button[aria-describedby]").count() == 0


RECORD_MOTION = """() => {
    window.motion = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, timing) {
        const card = this.querySelector("[data-card]")?.dataset.card;
        const what = card ? (frames.scale ? "flip " : "") + card : this.dataset.outcome;
        if (what) motion.push([timing.delay, what]);
        return animate.call(this, frames, timing);
    };
}"""


def motion(tab, moves):
    started = tab.press(moves).page.evaluate("motion.splice(0)")
    assert len({delay for delay, _ in started}) == len(started)
    return [what for _, what in sorted(started)]


def test_only_new_cards_move_in_dealing_order_and_the_result_comes_last(open_tab, tmp_path):
    with gunicorn(tmp_path, STACKED_SHOE="6S 6H 5S 10S 2S KS") as server:
        tab = open_tab("/casino", at=server, reduced_motion="no-preference")
        tab.page.evaluate(RECORD_MOTION)
        assert motion(tab, "deal") == ["6S", "6H", "5S", "?"]
        assert motion(tab, "double") == ["2S", "flip 10S", "KS", "win"]
        expect(tab.page.locator("[data-hand=house] img")).to_have_count(3)
        tab.page.close()
    tab.errors[:] = [error for error in tab.errors if "net::ERR_" not in error]  # the prefetch


def test_nothing_moves_under_reduced_motion(open_tab):
    tab = open_tab("/casino")
    tab.page.evaluate(RECORD_MOTION)
    assert motion(tab, FOUR_HANDS) == []


def static_files(pattern):
    return [file.read_bytes() for file in (ROOT / "static").glob(pattern)]


def compressed_size(bodies):
    return sum(len(gzip.compress(body)) for body in bodies)


def test_a_first_visit_is_light_and_the_deck_follows(open_tab, server):
    tab = open_tab()
    with tab.page.expect_request("**/KS.svg*"):
        tab.press("deal")
    urls = [request.url for request in tab.requests]
    assert all(url.startswith(server.url) for url in urls)
    prefetch = next(number for number, url in enumerate(urls) if "/2C.svg" in url)
    before = {request.url + request.method: request for request in tab.requests[:prefetch]}
    assert sum("/cards/" in key for key in before) == 4
    loaded = [request.response().body() for request in before.values()]
    # A browser fetches these for itself, out of the page's sight.
    unseen = static_files("icons/*") + static_files("*.webmanifest")
    assert compressed_size(loaded + unseen) <= 35_000


def test_the_scripts_are_light():
    assert 0 < compressed_size(static_files("js/*.js")) <= 8000
