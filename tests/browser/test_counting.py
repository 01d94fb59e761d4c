from playwright.sync_api import expect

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
    page = open_tab("/counting/drills", size=(320, 568), reduced_motion="no-preference").page
    page.add_init_script(WATCH_THE_RUN)
    page.select_option("[name=at_a_time]", "2")
    page.get_by_role("button", name="Start").click()
    expect(page.locator("[name=count]")).to_be_focused()
    cards = page.locator("img[data-card]").evaluate_all("all => all.map((c) => c.dataset.card)")
    assert page.evaluate("seen") == [cards[first : first + 2] for first in range(0, 26, 2)]
    expect(page.locator("img[data-card]:visible")).to_have_count(0)


def test_with_reduced_motion_a_run_lies_in_rows(open_tab):
    page = open_tab("/counting/drills", size=(320, 568)).page
    page.get_by_role("button", name="Start").click()
    page.wait_for_selector("[name=count]")
    page.wait_for_load_state()
    expect(page.locator("img[data-card]:visible")).to_have_count(26)
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_only_the_card_of_indices_is_printed_and_on_one_sheet(open_tab):
    page = open_tab("/counting").page
    page.emulate_media(media="print")
    expect(page.locator("[data-index]:visible")).to_have_count(33)
    expect(page.locator("form:visible, [data-worth]:visible")).to_have_count(0)
    assert b"/Count 1\n" in page.pdf(format="A5")
