"""A tap that was meant for a move comes after the round has ended."""

from ..helpers import Insider
from .test_looks import boxes

SMALL, SIDEWAYS = (320, 568), (640, 320)
LOSES = "10S 10H 6S 10D 10C"
ACES = "AS 10H AH 10D"  # Split aces get one card each, which ends the round.
BLACKJACK = "10S AH 6S 10D"  # The House has it, so the answer on insurance ends the round.

# This finds the chips and buttons that a tap anywhere within a box would press.
UNDER = """({ left, right, top, bottom }) => {
    const pressed = new Set();
    for (let x = left + 1; x < right; x += 4) {
        for (let y = top + 1; y < bottom; y += 4) {
            const button = document.elementFromPoint(x, y)?.closest("button:enabled");
            if (button) pressed.add(button.name === "chip" ? "chip" : button.value);
        }
    }
    return [...pressed];
}"""


def pressed_by_a_late(tab, move):
    places = [boxes(tab, f"#{move}")[0] for _ in tab.at_each(SMALL, SIDEWAYS)]
    tab.press(move).wait_until_ready()
    sizes = zip(tab.at_each(SMALL, SIDEWAYS), places, strict=True)
    return {button for _, place in sizes for button in tab.page.evaluate(UNDER, place)}


def test_no_late_tap_reaches_a_chip_at_the_casino(open_tab):
    tab = open_tab("/casino")
    for move in ("hit", "stand", "double", "surrender", "decline"):
        tab.stack("/casino", BLACKJACK if move == "decline" else LOSES)
        tab.page.reload()
        assert "chip" not in pressed_by_a_late(tab.press("deal"), move), move


def test_a_late_tap_among_friends_neither_changes_nor_places_a_bet(server, open_tab):
    tab = open_tab(link := Insider(server.url).open_table().url)
    tab.page.get_by_label("Name").fill("Sam")
    tab.page.keyboard.press("Enter")
    tab.wait_for("[data-mine]")
    cards = {"split": ACES, "insure": BLACKJACK, "decline": BLACKJACK}
    for move in ("hit", "stand", "double", "surrender", *cards):
        tab.stack(link.rpartition("/")[2], cards.get(move, LOSES))
        assert pressed_by_a_late(tab.press("deal"), move) == set(), move


def test_the_lid_lifts_at_a_tap_and_the_tallest_bet_covers_no_chip(open_tab):
    tab = open_tab("/casino", size=SMALL, cards=LOSES).press("deal surrender").wait_until_ready()
    tab.page.get_by_text("Change the bet").click()
    tab.page.get_by_label("Add 25").click()
    bet = tab.page.locator("#bet")
    assert bet.input_value() == "25"
    for tall in ("15", "40", "140", "340", "495", "490"):
        bet.fill(tall)
        top = min(chip["top"] for chip in boxes(tab, ".bet-stack .chip"))
        assert boxes(tab, "button.chip")[0]["bottom"] <= top, tall
