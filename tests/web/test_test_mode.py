import pytest

from .test_history import export

TIE = "10S 9H 10H 9C"


def test_a_stack_serves_once_and_its_round_is_not_checkable(sit_down):
    table = sit_down(TEST_MODE=True, SEED=1)
    assert "Test mode" in table.text("[data-stacked]")
    answer = table.client.post("/testing/cards", data={"table": "simple", "cards": TIE})
    assert (answer.status_code, answer.location) == (303, "/")
    assert table.visit("/").press("deal stand").data("reason") == "tie"
    assert table.press("deal stand").hands("you") != ["10H 9C"]
    assert [table.visit(f"/history/{n}").data("check") for n in (1, 2)] == ["stacked", "passed"]


def test_at_the_casino_the_stack_tops_a_fresh_shoe(sit_down):
    table = sit_down("/casino", TEST_MODE=True).press("deal").finish_round()
    assert table.stack("AS 9S KS 7S").press("deal").data("reason") == "blackjack"
    assert "308 of 312 cards left" in table.text(".notes")


@pytest.mark.parametrize("cards", ["8S 6H 8D", "8S 6H 8D KC"])
def test_in_practice_the_stack_is_the_next_hand(sit_down, cards):
    table = sit_down("/practice", TEST_MODE=True, SEED=1, STACKED_SHOE=cards)
    assert table.stack(cards).press("deal").hands("you") == ["8S 8D"]
    assert "6H" in table.hands("house")[0]
    assert table.press("split").data("verdict") == "right"
    assert table.press("deal").hands("you") != ["8S 8D"]


@pytest.mark.parametrize(
    ("table_name", "cards", "cause"),
    [
        ("simple", "10S XX", "Cannot read 'XX'"),
        ("simple", "AS as", "AS is stacked 2 times"),
        ("casino", "", "Give the cards"),
        ("practice", "10S 9H", "needs three cards"),
        ("practice", f"{TIE} 2C", "needs three cards"),
        ("practice", "AS 9H KS", "a blackjack"),
        ("challenges", TIE, "simple, casino, practice or"),
    ],
)
def test_a_bad_stack_is_a_400_that_names_the_cause(sit_down, table_name, cards, cause):
    table = sit_down(TEST_MODE=True).post("/testing/cards", {"table": table_name, "cards": cards})
    assert (table.status, table.cookie) == (400, None)
    assert cause in table.alert


@pytest.mark.parametrize(("name", "path"), [("simple", "/"), ("casino", "/casino")])
def test_no_stacking_in_mid_round(sit_down, name, path):
    table = sit_down(path, TEST_MODE=True).stack(TIE).press("deal")
    stored = table.stored
    assert "middle of a round" in table.post("/testing/cards", {"table": name, "cards": TIE}).alert
    assert (table.status, table.stored) == (400, stored)


@pytest.mark.parametrize("setting", [None, "0", "false"])
def test_without_the_setting_nothing_can_be_stacked(sit_down, setting):
    stacked = sit_down(TEST_MODE=True).stack(TIE)
    table = sit_down(TEST_MODE=setting)  # the same store, after a restart
    assert table.data("stacked") is None
    assert table.post("/testing/cards", {"table": "simple", "cards": TIE}).status == 404
    assert table.visit("/testing/cards").status == 404
    table.client.set_cookie("blackjack_session", stacked.cookie)
    assert table.visit("/").press("deal stand").visit("/history/1").data("check") == "passed"


@pytest.mark.parametrize("chips", [0, 20, 5000])
def test_chips_set_the_bankroll_and_history_adds_up(sit_down, chips):
    table = sit_down("/casino", TEST_MODE=True).stack(chips=chips)
    assert table.bankroll == chips
    start = chips or table.press("rebuy").bankroll
    assert table.stack("10S 9H 10H 9C").press("deal stand").bankroll == start + 10
    assert table.stack(TIE, chips=7).press("deal", bet=5).bankroll == 2
    first, second = export(table.press("stand"))
    assert float(first["bankroll"]) + float(second["chips_added"]) == 7


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"table": "casino", "chips": "-5"}, "a whole number from 0"),
        ({"table": "casino", "chips": "9" * 7}, "a whole number from 0"),
        ({"table": "casino", "chips": "20", "cards": "XX"}, "Cannot read 'XX'"),
        ({"table": "simple", "chips": "20", "cards": TIE}, "only for the table casino"),
    ],
)
def test_bad_chips_are_a_400_that_changes_nothing(sit_down, fields, cause):
    table = sit_down(TEST_MODE=True).post("/testing/cards", fields)
    assert (table.status, table.cookie) == (400, None)
    assert cause in table.alert


def test_no_chips_in_mid_round(sit_down):
    table = sit_down("/casino", TEST_MODE=True).stack(TIE).press("deal")
    table.post("/testing/cards", {"table": "casino", "chips": 20})
    assert ("middle of a round" in table.alert, table.bankroll) == (True, 990)
