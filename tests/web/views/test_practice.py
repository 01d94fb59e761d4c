import pytest

from blackjack_web.odds import casino_values
from blackjack_web.rules.cards import parse_scores
from blackjack_web.rules.hand import is_pair, total
from blackjack_web.rules.shoe import full_shoe, without


def spot(table):
    hand, house = table.hands("you")[0], table.hands("house")[0]
    return tuple(sorted(parse_scores(hand))), parse_scores(house.split()[0])[0]


def drill(table, name):
    return table.submit(f"[name=drill][value={name}]")


@pytest.mark.parametrize("name", ["hard", "soft", "pairs"])
def test_each_drill_deals_its_own_kind_of_hand(sit_down, name):
    table = sit_down("/practice", SEED=1)
    for _ in range(8):
        hand, _ = spot(drill(table, name))
        assert name == ("pairs" if is_pair(hand) else "soft" if total(hand).soft else "hard")
        assert ("split" in table.moves) == (name == "pairs")


def test_values_come_after_the_answer_under_the_players_rules_and_cost_nothing(sit_down):
    table = sit_down(SEED=1).choose_rules(decks="1", soft17="hit", surrender="none")
    hand, up = spot(table.visit("/practice").press("deal"))
    assert (table.values, table.moves) == ({}, {"hit", "stand", "double"})
    assert spot(table.visit("/practice")) == (hand, up)
    assert table.post("/practice", {"action": "surrender", "turn": 1}).notice == "closed"
    expected = casino_values(hand, up, without(full_shoe(1), (*hand, up)), "hit", surrender="none")
    assert table.press("double").values == pytest.approx(expected, abs=5e-7)
    assert table.post("/practice", {"action": "hit", "turn": 2}).notice == "closed"
    assert table.visit("/casino").bankroll == 1000


def test_a_mistake_at_the_table_comes_back_until_it_is_answered_rightly(sit_down):
    table = sit_down(shoe="6S 6H 5S 10S", SEED=1).coach("after").press("deal stand")
    table.visit("/practice")
    assert 8 <= [spot(drill(table, "hard")) for _ in range(40)].count(((5, 6), 6)) <= 25
    assert spot(drill(table, "mistakes")) == ((5, 6), 6)
    assert table.press("hit").text(".headline") == "Not quite"
    assert spot(table.press("deal")) == ((5, 6), 6)
    assert table.press("double").text(".headline") == "Right"
    assert "no mistakes" in table.press("deal").text(".story")


def test_a_mistake_in_practice_comes_back(sit_down):
    table = sit_down("/practice", SEED=1)
    missed = spot(drill(table, "soft"))
    assert spot(drill(table.press("surrender"), "mistakes")) == missed


def test_a_mistake_that_the_shoe_cannot_deal_waits(sit_down):
    table = sit_down(shoe="2S 2H 2D 9S 2C 2S").press("deal hit hit").coach("after").press("stand")
    assert spot(drill(table.visit("/practice"), "mistakes")) == ((2, 2, 2, 2), 2)
    table.choose_rules(decks="1").visit("/practice")
    assert drill(table, "mistakes").hands("you") == [""]


def test_an_unknown_drill_is_refused(sit_down):
    table = sit_down().post("/practice", {"action": "deal", "turn": 0, "drill": "x"})
    assert (table.status, table.cookie) == (400, None)
    assert "'x'" in table.alert


def test_a_change_of_rules_sets_the_hand_aside(sit_down):
    table = sit_down("/practice").press("deal").choose_rules(surrender="none")
    assert table.visit("/practice").moves == {"deal"}
