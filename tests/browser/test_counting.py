import pytest
from playwright.sync_api import expect

from .test_looks import check

# Notes the cards that are in sight whenever that changes, and deals without waiting.
WATCH_THE_RUN = """
    const wait = setTimeout;
    window.setTimeout = (then) => wait(then, 0);
    window.seen = [];
    new MutationObserver(() => {
        const cards = [...document.querySelectorAll(".paced img")].filter((c) => c.offsetParent);
        if (cards.length) seen.push(cards.map((card) => card.dataset.card));
    }).observe(document, { subtree: true, attributes: true });
"""


def test_a_run_is_dealt_a_pair_at_a_time_and_is_gone_when_the_question_comes(open_tab):
    tab = open_tab("/counting/drills", size=(320, 568), reduced_motion="no-preference")
    (page := tab.page).add_init_script(WATCH_THE_RUN)
    page.select_option("[name=at_a_time]", "2")
    page.get_by_role("button", name="Start").click()
    expect(page.locator("[name=count]")).to_be_focused()
    cards = tab.read("img[data-card]", "one.dataset.card")
    assert page.evaluate("seen") == [cards[first : first + 2] for first in range(0, 26, 2)]
    expect(page.locator("img[data-card]:visible")).to_have_count(0)


def test_a_deck_goes_at_your_own_pace_by_tap_or_key(open_tab):
    tab = open_tab(
        "/counting/drills", size=(320, 568), prefetch=True, reduced_motion="no-preference"
    )
    page, shown = tab.page, tab.page.locator("img[data-card]:visible")
    page.get_by_role("button", name="Whole deck").click()
    tab.wait_for(".shown")
    cards = tab.read("img[data-card]", "one.dataset.card")
    expect(shown).to_be_in_viewport(ratio=1)
    check(tab, sizes=[(320, 568)])
    for _ in range(46):
        page.keyboard.press("Space")
    page.locator(".run").dblclick()
    expect(shown).to_have_attribute("data-card", cards[48])
    page.get_by_role("button", name="Next").click()
    expect(page.locator("[name=count]")).to_be_focused()
    expect(shown).to_have_count(0)


def test_on_a_slow_link_no_card_is_shown_before_the_script_deals(open_tab):
    page, held = open_tab("/counting/drills", reduced_motion="no-preference").page, []
    page.route("**/counting*.js*", lambda route: held.append(route))
    with page.expect_request("**/counting*.js*"):
        page.get_by_role("button", name="Whole deck").click(no_wait_after=True)
    page.wait_for_timeout(500)
    assert page.evaluate("performance.getEntriesByType('paint').length") == 0
    held[0].continue_()
    expect(page.locator("#next-card")).to_be_visible()


def test_a_longer_name_of_a_drill_breaks_no_other_within_a_word(open_tab):
    buttons = open_tab("/counting/drills", size=(320, 568)).page.locator("button[name=drill]")
    lines_of_the_last = """(all) => {
        for (const one of all.slice(0, 3)) one.textContent = "Contagem corrente";
        const name = new Range();
        name.selectNodeContents(all[3]);
        return name.getClientRects().length;
    }"""
    assert buttons.evaluate_all(lines_of_the_last) == 1


def test_with_reduced_motion_a_run_lies_in_rows(open_tab):
    page = open_tab("/counting/drills", size=(320, 568)).page
    page.get_by_role("button", name="Start").click()
    page.wait_for_selector("[name=count]")
    page.wait_for_load_state()
    expect(page.locator("img[data-card]:visible")).to_have_count(26)
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_the_steps_of_counting_are_one_list_down_the_left(open_tab):
    page = open_tab("/counting").page
    expect(page.locator(".primer li").first).to_have_css("text-align", "start")
    assert page.locator(".primer ol").bounding_box()["x"] == page.locator("h1").bounding_box()["x"]


def test_only_the_card_of_indices_is_printed_and_on_one_sheet(open_tab):
    page = open_tab("/counting").page
    page.emulate_media(media="print")
    expect(page.locator("[data-index]:visible")).to_have_count(33)
    expect(page.locator(":is(button, input, select, [data-worth]):visible")).to_have_count(0)
    assert b"/Count 1\n" in page.pdf(format="A5")


def test_a_typed_bet_outlasts_the_coachs_button_and_a_check_of_the_count(open_tab):
    page = open_tab("/casino").page
    page.fill("#bet", "35")
    page.get_by_role("button", name="Coach me as a counter").click()
    expect(page.locator("[name=count]")).to_be_visible()
    expect(page.locator("#bet")).to_have_value("35")
    page.wait_for_load_state()
    page.fill("#bet", "75")
    page.fill("[name=count]", "0")
    page.keyboard.press("Enter")
    expect(page.locator("[data-count-check]")).to_be_in_viewport()
    expect(page.locator("#bet")).to_have_value("75")
    page.wait_for_load_state()
    page.get_by_role("button", name="Add 5", exact=True).click()
    expect(page.locator("#bet")).to_have_value("80")


def test_the_longest_ramp_and_a_decks_verdict_fit_a_small_phone(open_tab):
    check(tab := open_tab("/counting?ramp=1,2,3,4,5,6,7,8,9,1000&sit_out=-1&unit=1000&decks=2"))
    tab.page.goto("/counting/drills")
    tab.page.get_by_role("button", name="Whole deck").click()
    tab.page.fill("[name=count]", "0")
    tab.page.keyboard.press("Enter")
    check(tab.wait_for("#verdict"))


@pytest.mark.parametrize("script", [True, False])
def test_choices_that_were_never_sent_are_there_after_back(open_tab, script):
    page = open_tab("/counting", java_script_enabled=script).page
    page.select_option("[name=decks]", "2")
    page.fill("[name=ramp]", "1, 3, 9")
    page.get_by_role("button", name="Start the drills").click()
    page.wait_for_url("**/drills?*")
    page.go_back()
    if script:
        page.reload()  # as the script does to a page that the browser has kept in its memory
    expect(page.locator("[name=decks]")).to_have_value("2")
    expect(page.locator("[name=ramp]")).to_have_value("1, 3, 9")
    page.fill("[name=unit]", "100")
    page.keyboard.press("Enter")
    expect(page.locator(".bets")).to_contain_text("900")
