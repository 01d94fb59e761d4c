"""Several browsers at one table."""

import pytest
from playwright.sync_api import expect

from blackjack_web.storage.shared import Parties
from blackjack_web.storage.stores.sqlite import SqliteStore

from ..helpers import Insider
from .test_looks import DESKTOP, boxes, check
from .test_play import compressed_size

SMALL = (320, 568)
TWO = "10S 9S 7S 10H 8S 10D"  # 20 and 17, against 17

# Each line and each status as a screen reader is given it.
LISTEN = """() => {
    window.heard = [];
    for (const region of document.querySelectorAll("#live, [role=log]")) {
        new MutationObserver((changes) => heard.push(
            ...changes.flatMap((change) => [...change.addedNodes]).map((n) => n.textContent.trim()),
        )).observe(region, { childList: true });
    }
}"""
# These are the cards and numbers that are cut, stick out of their seats, or cover a name. One that
# has wrapped wholly out of sight does not count.
STRAYS = """[
    ...document.querySelectorAll(".seat :is(.card, .label > *, .facts > *)"),
].filter((one) => {
    const frame = one.closest(".lines .hand, .facts") ?? one.closest(".seat");
    const [own, room] = [one, frame].map((part) => part.getBoundingClientRect());
    if (!own.width || one.closest("[data-mine] .plate") || own.top >= room.bottom - 1) return false;
    const plate = one.closest(".theirs")?.parentNode.querySelector(".plate");
    const isLow = own.bottom > plate?.getBoundingClientRect().top + 1;
    if (isLow && one.matches(".label > *")) return true;
    const isCut = one.scrollWidth > own.width + 3;
    return isCut || own.left < room.left - 2 || own.right > room.right + 2;
}).map((one) => one.outerHTML)"""
HIDE = """Object.defineProperty(document, "hidden", { value: true });
dispatchEvent(new Event("visibilitychange"))"""
NOTE_WHEN_HELD = """(button) => new MutationObserver(() => {
    window.wasHeld ||= Boolean(document.querySelector(`${button}:enabled[aria-disabled]`));
}).observe(document.body, { attributes: true, subtree: true })"""


@pytest.fixture
def arrive(open_tab):
    """With a clock that the test can put forward, to bring on the end of a pause."""

    def arrive(link, name=None, **options):
        tab = open_tab("/healthz", **options)
        tab.page.clock.install()
        tab.page.goto(link)
        if name:
            tab.page.get_by_label("Name").fill(name)
            tab.page.keyboard.press("Enter")
            tab.wait_for("[data-mine]")
        return tab

    return arrive


def stacked_table(server, cards):
    return Insider(server.url).open_table().stack(cards).url


def test_three_browsers_play_a_round_by_keys_and_by_ear(server, arrive):
    link = stacked_table(server, "10S 9S 2S 7S 10H 8S 3S 10D 10C")
    ana, sam = arrive(link, "Ana", reduced_motion="no-preference"), arrive(link, "Sam", size=SMALL)
    lee = arrive(link, "Lee")
    for tab in (ana, sam, lee):
        tab.page.evaluate(LISTEN)
        tab.press("deal", by="shortcut")
    ana.wait_for("#stand:enabled")
    places = ana.read(".card", "one.dataset.place")
    assert places == ["3", "7", "0", "4", "1", "5", "2", "6"]
    sam.wait_for("[data-hand=friend]").page.evaluate(HIDE)
    ana.press("stand", by="shortcut")
    sam.page.clock.fast_forward(4000)
    sam.wait_for("#stand:enabled")
    assert sam.page.title().startswith("Your turn!")
    sam.press("stand", by="keys")
    lee.wait_for("#hit:enabled").press("hit stand", by="shortcut")
    sam.page.clock.fast_forward(4000)
    outcomes = [tab.wait_for("[data-outcome]").data("outcome") for tab in (ana, sam, lee)]
    assert outcomes == ["win", "push", "lose"]
    heard = ana.page.evaluate("heard")
    for line in ("Sam bets 10.", "Sam stands on 17.", "Lee draws the 10 of Clubs, making 15."):
        assert heard.count(line) == 1
    assert sum("You win 10 chips." in line for line in heard) == 1
    assert not sam.page.title().startswith("Your turn!")


def test_anothers_move_leaves_the_focus_a_typed_bet_and_an_alert_alone(server, arrive):
    ana = Insider(server.url).join(link := stacked_table(server, "10S 7S 10H 10D"), "Ana")
    sam = arrive(link, "Sam", size=SMALL).wait_until_ready()
    (bet := sam.page.locator("#bet")).fill("600")
    bet.press("Enter")
    sam.wait_for("#alert").forgive("400")
    place = boxes(sam, "#bet, #deal, [data-hand=you]")
    ana.reload().press("deal")
    assert sam.wait_for(".next-bet").page.locator("#alert").count() == 1
    ana.press("proceed")
    sam.wait_for("[data-hand=friend]")
    ana.press("stand")
    sam.wait_for("#deal:enabled")
    assert (bet.input_value(), sam.focus) == ("600", "bet")
    assert boxes(sam, "#bet, #deal, [data-hand=you]") == place


def test_a_notice_and_a_checked_count_outlast_anothers_bet_but_not_the_deal(server, arrive):
    ana = Insider(server.url).join(link := stacked_table(server, TWO), "Ana")
    sam = arrive(link, "Sam")
    sam.page.request.post(f"{server.url}/coach", form={"system": "hi-lo"})
    sam.page.goto(f"{link}?count=0&notice=busy")
    ana.reload().press("deal")
    replies = "[data-count-check], [data-notice]"
    assert sam.wait_for(".next-bet").page.locator(replies).count() == 2
    ana.press("proceed")
    sam.wait_for("[data-hand=friend]").wait_for(replies, present=False)


def test_a_button_that_anothers_move_brings_is_held_at_first(server, arrive):
    ana = Insider(server.url).join(link := stacked_table(server, TWO), "Ana")
    sam = arrive(link, "Sam").press("deal")
    ana.reload().press("deal")
    sam.wait_for("[data-hand=friend]").wait_until_ready()
    sam.page.evaluate(NOTE_WHEN_HELD, "#stand")
    ana.press("stand")
    assert sam.wait_for("#stand:enabled").page.evaluate("wasHeld")


def test_play_on_is_held_when_it_moves_under_a_finger(server, arrive):
    ana = Insider(server.url).join(link := stacked_table(server, TWO), "Ana")
    sam = arrive(link, "Sam", size=SMALL).wait_until_ready()
    Insider(server.url).join(link, "Lee")
    ana.reload().press("deal proceed")
    sam.wait_for("#return").wait_until_ready()
    sam.page.clock.pause_at(sam.page.evaluate("Date.now()") / 1000 + 1)
    sam.button("return").dispatch_event("click")
    assert sam.wait_for("#return", present=False).button("proceed").is_disabled()


def test_play_on_is_held_when_it_comes_beside_take_back(server, arrive):
    Insider(server.url).join(link := stacked_table(server, TWO), "Ana")
    sam = arrive(link, "Sam").press("deal").wait_until_ready()
    sam.page.evaluate(NOTE_WHEN_HELD, "#proceed")
    sam.button("proceed").evaluate("button => button.remove()")  # as before the patience ends
    Insider(server.url).join(link, "Lee")
    assert sam.wait_for("#proceed").page.evaluate("wasHeld")


def polls(tab):
    return [request for request in tab.requests if "if-none-match" in request.headers]


def test_a_page_hears_of_each_change_through_one_stream_unless_it_is_hidden(server, arrive):
    tab = arrive(link := stacked_table(server, TWO))
    for number, name in enumerate(("Ana", "Sam"), 1):
        Insider(server.url).join(link, name)
        tab.wait_for(f"[data-seat='{number}']")
    assert [poll.headers["accept"] for poll in polls(tab)] == ["text/event-stream"]
    with tab.page.expect_response(lambda answer: answer.status == 304):
        tab.page.evaluate(HIDE)


def test_behind_a_proxy_that_buffers_a_page_asks_instead(server, arrive):
    def hold_back(route):
        if route.request.headers.get("accept") != "text/event-stream":
            route.continue_()

    tab = arrive(link := stacked_table(server, TWO))
    tab.page.route(link, hold_back)
    with tab.page.expect_request(link):
        tab.page.evaluate("dispatchEvent(new Event('online'))")
    Insider(server.url).join(link, "Ana")
    tab.page.clock.fast_forward(2000)
    assert tab.wait_for("[data-seat]").read("[data-notice]", "one.id") == []
    tab.page.unroute_all(behavior="ignoreErrors")


def test_a_second_tab_follows_the_firsts_move_and_its_coach(server, arrive, open_tab):
    first = arrive(link := stacked_table(server, "10S 7S 10H 10D"), "Ana")
    second = open_tab(link, beside=first)
    first.press("deal")
    second.wait_for("#stand:enabled")
    first.coach("before")
    assert second.wait_for("[data-best]").data("best") == ""


def test_a_typed_name_outlasts_the_offer_and_adding_a_computer_keeps_the_place(server, arrive):
    tab = arrive(stacked_table(server, TWO), size=SMALL, locale="de")
    tab.page.get_by_label("Name").fill("Zoë")
    tab.page.locator("[data-language-offer] button").click()
    assert tab.wait_for("[lang=de] #join").read_one("[name=name]", "one.value") == "Zoë"
    tab.wait_until_ready().button("join").click()
    add = tab.wait_for("[data-mine]").button("add-computer")
    add.scroll_into_view_if_needed()
    place = add.bounding_box()
    add.click()
    assert (
        tab.wait_for("[data-computer]").read_one("html", "scrollY > 0"),
        add.bounding_box(),
    ) == (True, place)


def test_a_projected_board_keeps_up_for_hours_and_no_key_deals(open_tab, server):
    tab = open_tab("/challenges")
    tab.page.get_by_role("button", name="Make a challenge").click()
    link = tab.wait_for("#deal").page.url
    tab.page.clock.install()
    tab.page.get_by_role("link", name="Watch the board").first.click()
    place = tab.read_one("#projected #board", "one.offsetTop")
    tab.page.keyboard.press("Space")
    tab.page.clock.fast_forward("02:00:00")
    Insider(server.url, link).press("deal")
    assert tab.read_one("#board:has([data-begun='1'])", "one.offsetTop") == place
    tab.page.locator("#board .quiet").evaluate("entries => entries.style.height = '200vh'")
    assert max(box["bottom"] for box in boxes(tab, "[data-begun], .qr-code")) < DESKTOP[1]
    check(tab, sizes=[SMALL])


def test_a_page_tries_again_on_a_touch_stops_when_idle_and_wakes(server, arrive):
    tab = arrive(link := stacked_table(server, TWO))
    tab.page.clock.pause_at(tab.page.evaluate("Date.now()") / 1000 + 1)
    tab.page.route(link, lambda route: route.abort())
    for sign in ("dispatchEvent(new Event('online'))", "dispatchEvent(new Event('pointerdown'))"):
        with tab.page.expect_event("requestfailed", lambda failed: "ERR_FAILED" in failed.failure):
            tab.page.evaluate(sign)
    expect(notice := tab.page.locator("[data-notice]")).to_contain_text("did not answer")
    tab.forgive("ERR_FAILED")
    tab.page.unroute(link)
    tab.page.clock.run_for(2000)
    tab.wait_for("[data-notice]", present=False)
    tab.page.clock.fast_forward("11:00")
    tab.page.clock.resume()
    expect(notice).to_contain_text("stopped updating")
    Insider(server.url).join(link, "Ana")
    tab.page.keyboard.press("Shift")
    tab.wait_for("[data-seat]").wait_for("[data-notice]", present=False)


def test_a_page_goes_idle_behind_a_proxy_that_turns_each_304_into_a_200(server, arrive):
    tab = arrive(link := stacked_table(server, TWO))
    cached = Insider(server.url, link).response.text
    tab.page.route(link, lambda route: route.fulfill(body=cached, content_type="text/html"))
    for _ in range(2):
        with tab.page.expect_response(link):
            tab.page.clock.fast_forward("04:00")
    tab.page.clock.fast_forward("04:00")
    expect(tab.page.locator("[data-notice]")).to_contain_text("stopped updating")


def test_a_tab_from_before_an_upgrade_reloads_at_the_first_change(server, arrive):
    tab = arrive(link := stacked_table(server, TWO))
    old = {"blackjack-script": "1"}
    tab.page.route(
        link, lambda route: route.continue_(headers=route.request.headers | old), times=1
    )
    with tab.page.expect_request(link):
        tab.page.evaluate("dispatchEvent(new Event('online'))")
    with tab.page.expect_event("load"):
        Insider(server.url).join(link, "Ana")
    tab.wait_for("[data-seat]").wait_for("#table > meta", present=False)


def test_the_past_rounds_fit_a_small_phone(server, arrive):
    tab = arrive(stacked_table(server, "10S 7S 10H 10D"), "Sam", size=SMALL).press("deal stand")
    tab.page.get_by_role("link", name="Past rounds").click()
    check(tab.wait_for("[data-table-round]"), sizes=[SMALL])
    tab.page.locator("[data-table-round]").click()
    check(tab.wait_for("[data-check]"), sizes=[SMALL])


def test_its_scripts_are_light(server, arrive):
    scripts = [
        r for r in arrive(stacked_table(server, TWO)).requests if r.resource_type == "script"
    ]
    assert 0 < compressed_size(request.response().body() for request in scripts) <= 12_000


def test_without_the_script_a_waiting_page_refreshes_itself(server, open_tab):
    ana = Insider(server.url).join(link := stacked_table(server, TWO), "Ana")
    sam = open_tab(link, java_script_enabled=False, locale="de")
    sam.page.get_by_label("Name").fill("Sam")
    sam.page.keyboard.press("Enter")
    sam.button("deal").press("Enter")
    expect(sam.page.locator(".headline")).to_have_text("Waiting for Ana to bet.")
    expect(sam.page.locator("form:has(#withdraw)")).to_have_css("animation-name", "untouchable")
    ana.reload().press("deal stand")
    sam.page.locator("#stand:enabled").press("Enter")
    expect(sam.page.locator("[data-outcome=push]")).to_be_visible()


@pytest.mark.parametrize("path", [None, "/tables"], ids=["at a table", "before opening one"])
def test_without_the_script_a_typed_name_outlasts_the_offer(server, open_tab, path):
    tab = open_tab(path or stacked_table(server, TWO), java_script_enabled=False, locale="de")
    tab.page.get_by_label("Name").fill("Zoë")
    tab.page.locator("[data-language-offer] button").press("Enter")
    expect(tab.page.locator("[lang=de] input[name=name]")).to_have_value("Zoë")


def test_five_seats_with_split_hands_fit_a_small_phone(server, arrive):
    eights = "8S 8H 8D 8C "
    cards = f"8S 10H 8C 5D AS 6H 8H 9C 8D 6C KS 10D {eights} 2S 3S 2H 8S 8H 4S 4H 2D 3D"
    link = stacked_table(server, cards)
    ana, long = (Insider(server.url).join(link, name) for name in ("Ana", "W" * 24))
    check(sam := arrive(link), sizes=[SMALL])
    sam.page.get_by_label("Name").fill("Sam")
    sam.button("join").click()
    sam.wait_for("[data-mine]")
    others = [Insider(server.url).join(link, name) for name in ("李雷", "محمد")]
    for friend in (ana, long, *others):
        friend.reload().press("deal")
    sam.press("deal").page.locator(".stacked").evaluate("banner => banner.remove()")
    own = "[data-hand=you], #hit, #split"
    before = boxes(sam, own)
    ana.reload().press("split split split hit")
    sam.wait_for(".lines > :nth-child(4)")
    assert boxes(sam, own) == before
    while "stand" in ana.moves:
        ana.press("stand")
    long.reload().press("stand")
    sam.wait_for("#split:enabled").press("split split split")
    check(sam, sizes=[DESKTOP, SMALL])
    assert max(box["bottom"] for box in boxes(sam, ".move")) <= SMALL[1]
    assert sam.page.evaluate(STRAYS) == []
    sam.page.set_viewport_size({"width": 1024, "height": 700})
    assert sam.page.evaluate(STRAYS) == []


def test_no_number_is_cut_in_a_narrow_seat_and_a_tap_shows_a_long_hands_cards(server, arrive):
    split = "8D 2S 2H 2D 2C 3S 10S"
    link = stacked_table(server, f"9S 8S AH AD 5C AS 9H 8H KH 7D 6C 6D {split}")
    sam = arrive(link, "Sam")
    friends = [Insider(server.url).join(link, name) for name in "ABCD"]

    def assert_whole():
        sam.wait_for(f"[data-version='{friends[0].reload().data('version')}']")
        for size in sam.at_each((568, 320), DESKTOP, (390, 844), SMALL):
            assert sam.page.evaluate(STRAYS) == [], size

    for friend, bet in zip(friends, (250, 15, 500, 500), strict=True):
        friend.reload().press("deal", bet=bet)
    assert_whole()
    sam.press("deal decline")
    for friend, answer in zip(friends, ("insure", "decline", "insure", "insure"), strict=True):
        friend.reload().press(answer)
    sam.wait_for("#stand:enabled").press("stand")
    friends[0].reload().press("split hit hit")
    assert_whole()
    for friend in friends:
        while "stand" in friend.reload().moves:
            friend.press("stand")
    assert_whole()
    sam.page.get_by_label("Show this seat larger").first.click()
    (hand, _), cards = boxes(sam, ".lines .hand"), boxes(sam, ".lines .hand:first-child .card")
    assert [card["top"] < hand["bottom"] for card in cards] == [True] * 4


def test_a_counters_tray_covers_nothing_of_the_houses(open_tab):
    tab = open_tab("/counting", size=SMALL)
    tab.page.get_by_role("button", name="Coach me as a counter").click()
    (tray,) = boxes(tab.wait_for(".tray"), ".tray")
    assert boxes(tab, "[data-hand=house]")[0]["right"] <= tray["left"]


def test_a_table_that_is_taken_down_leaves_the_screen(server, arrive):
    Insider(server.url).join(link := stacked_table(server, TWO), "Rude")
    tab = arrive(f"{link}#link", "Sam")
    Parties(SqliteStore(server.log.parent)).delete(link.rpartition("/")[2])
    expect(tab.page.locator("h1")).to_have_text("No such table", timeout=15_000)
    assert "Rude" not in tab.page.content()
    tab.forgive("404")
