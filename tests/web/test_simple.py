import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from blackjack_web import BlackjackGame, Card, WebUI
from blackjack_web.rules.cards import DECK, write_cards

from ..helpers import Insider, deck, each_round


@each_round("simple_rounds")
def test_worked_rounds(sit_down, case):
    table = sit_down(deck=case["cards"]).press("deal " + case["moves"])
    assert table.scores == {"you": int(case["your_score"]), "house": int(case["house_score"])}
    assert table.outcome == case["outcome"]
    assert table.moves == {"deal"}


def test_a_tie_goes_to_the_house_and_is_counted_once(sit_down):
    table = sit_down(deck="10S 9H 10H 9C").press("deal stand").visit("/").visit("/")
    assert table.data("reason") == "tie"
    assert "A tie goes to the House" in table.text("[data-outcome]")
    assert (table.data("wins"), table.data("losses")) == ("0", "1")


def test_the_page_shows_only_what_the_player_can_see(sit_down):
    table = sit_down(deck="AD 7H QH JC 6S KS").press("deal")
    assert (table.hands("house"), table.hands("you")) == (["? 7H 6S"], ["QH JC"])
    assert table.scores == {"house": 13, "you": 20}
    assert [img["alt"] for img in table.page.select("img")][:2] == ["Face-down card", "7 of Hearts"]
    assert table.outcome is table.notice is table.alert is None
    assert table.data("stacked") is not None


def test_a_bust_player_is_told_and_stand_is_the_obvious_button(sit_down):
    table = sit_down(deck="10S 9H 10H 3C 9C").press("deal hit")
    assert table.text("[aria-live]") == "You draw the 9 of Clubs, making 22: bust."
    assert table.text(".headline") == "You are bust. Stand to finish."
    assert table.moves == {"hit", "stand"}
    assert table.page.select_one("button.main")["value"] == "stand"
    assert table.coach("before").page.select(".rating:not([hidden])") == []


def test_the_house_is_said_to_stand_once(sit_down):
    table = sit_down(deck="10S 2H 2C 3C 6D 4C 5C").press("deal")
    assert table.text(".story").endswith("It draws the 6 of Diamonds, showing 8.")
    assert (
        table.press("hit").text(".story") == "You draw the 4 of Clubs, making 9. The House stands."
    )
    assert table.press("hit").text(".story") == "You draw the 5 of Clubs, making 14."


def test_a_reload_deals_nothing_and_writes_nothing(sit_down):
    table = sit_down().press("deal")
    page, stored = table.response.text, table.stored
    assert table.visit("/").response.text == page
    assert table.stored == stored
    assert "Set-Cookie" not in table.response.headers


def test_a_bad_hand_cannot_be_dodged_by_dealing_again(sit_down):
    table = sit_down().press("deal")
    stored = table.stored
    assert table.post("/", {"action": "deal", "turn": table.turn}).notice == "closed"
    assert table.stored == stored


@pytest.mark.parametrize("action", ["hit", "stand"])
def test_there_is_no_answer_without_a_question(sit_down, action):
    table = sit_down()
    assert table.post("/", {"action": action, "turn": 0}).notice == "closed"
    assert table.cookie is None
    table.press("deal stand")
    assert table.post("/", {"action": action, "turn": 2}).notice == "closed"


def test_hit_on_an_old_page_shows_the_current_table(sit_down):
    table = sit_down().press("deal")
    _, path, old = table.form("[value=hit]")
    cards = table.press("hit").hands("you")
    assert table.post(path, old).notice == "stale"
    assert table.hands("you") == cards


def test_two_browsers_have_two_games(sit_down):
    first = sit_down().press("deal hit")
    second = Insider(first.site).press("deal")
    assert (first.visit("/").turn, second.turn) == (2, 1)
    assert first.data("seed-hash") != second.data("seed-hash")


def test_hitting_until_the_deck_is_empty_loses(sit_down):
    table = sit_down().hurry("deal" + " hit" * 52)
    assert table.outcome == "lose"
    assert len(table.page.select("img[data-card]")) == 52


def test_a_fixed_seed_gives_every_player_the_same_run_of_shuffles(sit_down):
    def run(table):
        return [table.press("deal stand").hands("you") for _ in range(2)]

    first, second = run(sit_down(SEED=7)), run(sit_down(SEED=7))
    assert first == second != run(sit_down(SEED=8))
    assert first[0] != first[1]


def test_web_ui_gives_its_answer_once():
    game = BlackjackGame(ui := WebUI(answer=True), deck("10S 9H 2H 3C 4D"))
    game.start()
    game.play()
    assert ui.context["hands"][0].total.score == 9
    assert ui.context["moves"] == ("hit", "stand")
    assert "10S" not in repr(ui.context)


def test_web_ui_tells_apart_the_cards_of_a_deck_that_is_one_card_many_times():
    game = BlackjackGame(ui := WebUI(answer=True), [Card.parse("2S")] * 20)
    game.start()
    game.play()
    assert [place for _, place in ui.context["house"].cards] == [0, 1, 4, 6]
    assert [place for _, place in ui.context["hands"][0].cards] == [2, 3, 5]


@pytest.fixture
def stackable(sit_down):
    return sit_down(TEST_MODE=True, SEED=1).site


@settings(max_examples=20)
@given(st.permutations(DECK), st.integers(0, 3))
def test_a_hidden_card_that_the_rules_have_not_revealed_changes_nothing(stackable, cards, hits):
    def house_cards_at_each_question(order):
        game = BlackjackGame(WebUI(), order)
        game.start()
        for answer in [None] + [True] * hits:
            (game := BlackjackGame.restore(WebUI(answer), game.snapshot())).play()
            yield len(game.house_cards)

    def pages(order):
        client = stackable.test_client()
        stack = {"table": "simple", "cards": write_cards(order)}
        assert client.post("/testing/cards", data=stack).status_code == 303
        client.post("/coach", data={"mode": "before"})
        answers = [
            client.post("/", data={"action": move, "turn": turn}, follow_redirects=True)
            for turn, move in enumerate(["deal"] + ["hit"] * hits)
        ]
        assert "data-best" in answers[0].text
        return [(answer.text, list(answer.headers)) for answer in answers]

    others = [[cards[i], *cards[1:i], cards[0], *cards[i + 1 :]] for i in range(12, 52)]
    others.sort(key=lambda other: other[0].score == cards[0].score)  # best with another score
    draws = list(house_cards_at_each_question(cards))
    alike = [other for other in others if list(house_cards_at_each_question(other)) == draws]
    assume(alike)
    assert pages(alike[0]) == pages(cards)


def test_the_houses_badge_does_not_announce_a_bust_before_the_end(sit_down):
    table = sit_down(deck="AS 5H 2H 2C 10D 2D 10C").press("deal hit")
    assert (table.scores["house"], table.page.select(".bust")) == (25, [])
    assert table.press("stand").text("[data-hand=house] .bust .score") == "26"
