"""After trouble, the page says whether the move counted."""

import pytest
from playwright.sync_api import expect

from benchmarks.servers import gunicorn

from ..servers.test_outages import locked
from .cable import Cable


@pytest.fixture
def cable(server):
    with Cable(server) as cable:
        yield cable


def hang_up(tab):
    tab.page.close()
    tab.forgive("net::ERR_")


@pytest.mark.parametrize("script", [True, False])
def test_a_move_that_the_browser_sends_again_is_said_to_have_counted(open_tab, cable, script):
    tab = open_tab(at=cable, java_script_enabled=script).press("deal", by="mouse")
    cable.drop_the_next_move(after_delivery=True, stay_down=False)
    assert tab.press("hit", by="mouse").cards == "AH AC AD"
    assert (cable.moves_delivered, tab.data("notice")) == (3, "stale")
    expect(tab.page.locator("#live")).to_contain_text("Your Hit counted")
    hang_up(tab)


@pytest.mark.parametrize(
    ("arrived", "words", "cards"),
    [(True, "Your Hit counted.", "AH AC AD"), (False, "Your Hit has not arrived.", "AH AC")],
)
def test_after_a_longer_cut_the_page_says_which(open_tab, cable, arrived, words, cards):
    tab = open_tab(at=cable).press("deal")
    cable.drop_the_next_move(after_delivery=arrived, stay_down=True)
    tab.button("hit").click()
    expect(tab.page.locator("#live")).to_contain_text("The server did not answer")
    cable.connected = True
    expect(tab.page.locator("#live")).to_contain_text(words, timeout=15_000)
    assert (tab.cards, tab.posts) == (cards, 2)
    expect(tab.press("stand", by="mouse").page.locator("[data-notice]")).to_have_count(0)
    hang_up(tab)


def test_an_outage_message_lasts_until_the_store_is_back(open_tab, tmp_path):
    with gunicorn(tmp_path) as server:
        tab = open_tab(at=server)
        live = tab.page.locator("#live")
        with locked(tmp_path, server):
            with tab.page.expect_response("**/healthz"):
                tab.button("deal").click()
            expect(live).to_contain_text("Saved games cannot be reached")
        expect(live).to_contain_text("Your Deal has not arrived", timeout=15_000)
        expect(live).not_to_contain_text("cannot be reached")
        hang_up(tab)
    tab.forgive("503")


def test_each_press_that_was_made_offline_gets_its_own_answer(open_tab, cable):
    tab = open_tab(at=cable).press("deal")
    live = tab.page.locator("#live")
    cable.drop_the_next_move(after_delivery=True, stay_down=True)
    for press in (tab.button("hit"), tab.button("stand"), tab.page.locator("[value=before]")):
        tab.wait_for("#table[data-sending]", present=False).wait_until_ready()
        press.click()
    tab.wait_for("#table[data-sending]", present=False)
    cable.connected = True
    said = "Your Hit counted. Your Stand did not count. Your change to the coach has not arrived."
    expect(live).to_contain_text(said, timeout=15_000)
    hang_up(tab)


def test_a_sign_in_page_in_place_of_the_table_is_waited_out(open_tab):
    tab = open_tab()
    tab.page.route("**/*", lambda route: route.fulfill(body="<p class=error><p>Sign in"))
    with tab.page.expect_response("**/healthz"):
        tab.button("deal").click()
    tab.page.unroute("**/*")
    expect(tab.page.locator("#live")).to_contain_text("Your Deal has not arrived", timeout=15_000)
