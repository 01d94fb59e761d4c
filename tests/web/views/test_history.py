import csv
import io
import shlex
from decimal import Decimal

import pytest
from click.testing import CliRunner

from blackjack_web.cli import main
from blackjack_web.odds import casino_values
from blackjack_web.storage.players import ARCHIVE_BYTES, RECENT_BYTES

from ...helpers import Visitor


def export(table):
    return list(csv.DictReader(io.StringIO(table.send("GET", "/history.csv").text)))


def verify(command):
    return CliRunner().invoke(main, shlex.split(command)[1:])


def test_rounds_from_both_tables_are_listed_and_exported(sit_down):
    table = sit_down("/", deck="10S 9H 10H 9C", shoe="10S 10H 6S 9S").press("deal stand")
    table.visit("/casino").press("deal", bet="5").press("surrender").visit("/history")
    assert [row["data-round"] for row in table.page.select("[data-round]")] == ["2", "1"]
    assert table.page.select_one("svg polyline")["points"] == "0.0,0.0 100.0,100.0"
    assert table.text("#graph") == "From 1,000 to 997.50 chips over 1 Casino round."
    assert [(r["table"], r["reason"], r["net"], r["your_cards"]) for r in export(table)] == [
        ("simple", "tie", "0.00", "10H 9C"),
        ("casino", "surrender", "-2.50", "10S 6S"),
    ]


@pytest.mark.parametrize("path", ["/", "/casino"])
def test_a_round_shows_the_values_that_the_coach_would_have(sit_down, path):
    cards = {"deck": "10S 4H 2H 3C 2D 4C", "shoe": "2S KS 3H 9S 4C", "SEED": 1}
    coached = sit_down(path, **cards).coach("before")
    shown = [coached.press("deal").values, coached.press("hit").values]
    table = Visitor(coached.app, path).press("deal hit stand")
    hands, stored = table.hands("house") + table.hands("you"), table.stored
    decisions = table.visit("/history/1").page.select("[data-decision]")
    assert [d["data-decision"] for d in decisions] == ["hit", "stand"]
    assert shown == [
        {v["data-move"]: float(v["data-value"]) for v in d.select("[data-move]")} for d in decisions
    ]
    assert table.hands("house") + table.hands("you") == hands
    assert table.stored == stored
    assert table.visit("/history/2").status == 404


def test_the_button_grades_the_rest_once(sit_down):
    table = sit_down(shoe="10S 6S 10H 10D 5S 10C KS 6H 9S").coach("after").press("deal stand")
    table.coach("off").press("deal stand").visit("/history")
    assert "1 of 1 graded decision was best" in table.text("[data-totals=casino]")
    table.click("Grade the rest").post("/history/grade", {})
    summary = table.text("[data-totals=casino]")
    values = casino_values((10, 6), 10, (24, 24, 24, 24, 23, 22, 24, 24, 24, 91))
    cost = 10 * (values["surrender"] - values["stand"])
    assert f"1 of 2 graded decisions was best. The others cost {cost:.2f} chips" in summary
    assert f"The rest of your result, \N{MINUS SIGN}{20 - cost:.2f} chips" in summary
    assert "Grade the rest" not in table.text("main")


def test_forget_me_is_confirmed_and_deletes_everything(sit_down, either_store):
    table = sit_down(**either_store).press("deal stand")
    key = table.key
    assert table.post("/history/forget", {}).status == 400
    assert table.stored
    table.click("Delete everything")
    assert (table.store.read(key), table.cookie) == (None, None)
    assert table.text("h1") == "You are forgotten"
    assert table.visit("/").data("losses") == table.data("wins") == "0"
    assert table.press("deal").visit("/history/forget?done=1").text("h1") == "Forget me?"


def test_a_simple_round_can_be_checked_as_soon_as_it_ends(sit_down):
    table = sit_down().press("deal")
    shown = table.data("seed-hash")
    table.press("hit stand").visit("/history/1")
    assert (table.data("check"), table.data("seed-hash")) == ("passed", shown)
    command, seed, dealt = table.text("[data-command]"), table.data("seed"), table.data("dealt")
    assert verify(command).exit_code == 0
    first, second, *rest = dealt.split()
    for changed, cause in [
        (command.replace(seed, seed[::-1]), "not the hash that was shown"),
        (command.replace(dealt, " ".join([second, first, *rest])), f"Card 1 was {second}"),
        (command.replace(seed, "abc"), "64 hexadecimal digits"),
    ]:
        assert verify(changed).exit_code != 0
        assert cause in verify(changed).output


def test_a_shoes_seed_is_revealed_when_its_last_round_ends_and_never_sooner(sit_down):
    table = sit_down("/casino", SEED=2).choose_rules(decks="1")
    sent = []
    while "shuffled before the next round" not in table.text(".notes"):
        table.press("deal")
        if not table.outcome:
            paths = ("/casino", "/history", "/history/1", "/history.csv")
            sent += [table.send("GET", path).text for path in paths]
        table.finish_round()
    rows = export(table)
    (seed,) = {row["seed"] for row in rows}
    assert len(rows) > 3
    assert len(seed) == 64
    assert not any(seed in text for text in sent)
    assert all(table.visit(f"/history/{row['round']}").data("check") == "passed" for row in rows)
    assert verify(table.text("[data-command]")).exit_code == 0


def test_the_shoe_can_be_retired_between_rounds_only(sit_down):
    table = sit_down("/casino", SEED=1).press("deal").finish_round().press("deal")
    shown = table.data("seed-hash")
    assert table.visit("/history/1").data("check") == "secret"
    assert "middle of a round" in table.click("Retire the shoe").alert
    assert table.data("seed") is None
    table.visit("/casino").finish_round().visit("/history/1").click("Retire the shoe")
    assert table.data("check") == "passed"
    assert table.visit("/casino").press("deal").data("seed-hash") != shown
    table.finish_round().post("/history/1/retire", {})  # from an old page: not the new shoe too
    assert table.visit("/history/3").data("check") == "secret"


def test_a_changed_card_fails_the_check_on_the_page(sit_down):
    table = sit_down().press("deal stand")
    with table.tampering() as player:
        player.history[0].dealt.cards.reverse()
    assert table.visit("/history/1").data("check") == "failed"


def test_stacked_cards_are_not_checkable(sit_down):
    table = sit_down(deck="10S").press("deal stand").visit("/history/1")
    assert (table.data("check"), table.data("seed")) == ("stacked", None)


def test_after_1000_rounds_the_cookie_and_the_record_have_stopped_growing(sit_down):
    table = sit_down("/casino", SEED=1).coach("off")
    cookie, sizes = table.cookie, []
    while (player := table.player).rounds < 1000:
        path, seat = ("/", player.simple) if player.rounds % 4 == 0 else ("/casino", player.casino)
        if path == "/":
            move = "stand" if seat.turn % 2 else "deal"
        else:
            move = "split" if "split" in (moves := seat.game.legal_moves()) else moves[0]
        answer = table.client.post(path, data={"action": move, "turn": seat.turn, "bet": 5})
        assert answer.location == path
        sizes.append(table.stored_bytes)
    assert table.cookie == cookie
    assert max(sizes) <= 32_000
    assert sizes[-1] < 1.15 * sizes[len(sizes) // 5]
    rows = export(table)
    assert [int(row["round"]) for row in rows] == list(range(901, 1001))
    assert Decimal(rows[-1]["bankroll"]) == table.visit("/casino").bankroll


def test_a_history_of_very_long_rounds_gives_up_its_oldest_to_stay_small(sit_down):
    table = sit_down(shoe="2S 6S 2H 10S 2D 2C").press("deal split split split").finish_round()
    with table.tampering() as player:
        player.history *= 100
    assert 23_000 < table.visit("/").press("deal stand").stored_bytes <= 32_000
    assert export(table)[-1]["table"] == "simple"
    assert len(export(table)) < 100


def test_the_longest_round_fits_beside_a_full_archive(sit_down):
    small = " ".join(rank + suit for rank in "A23" for suit in "CDHS" * 8)
    small = f"10H {small[:27]} 10D {small[27:54]} 10C {small[54:]}"  # so that the aces score 1
    table = sit_down(shoe=f"2S 7S 2H 10S 2D 2C {small}").choose_rules(decks="8")
    largest = len(table.press("deal split split split").stored.record)
    while not table.outcome:
        largest = max(largest, len(table.press("hit").stored.record))
    assert len(table.page.select("img[data-card]")) >= 40
    mistakes = 50 * 25  # each at most 20 cards and the up card
    assert largest + mistakes + RECENT_BYTES + ARCHIVE_BYTES <= 32_000


def test_deals_without_a_hole_card_check_out(sit_down):
    table = sit_down(SEED=1).choose_rules(hole_card="none")
    for _ in range(4):
        table.press("deal").finish_round()
    table.choose_rules(hole_card="peek")
    assert [table.visit(f"/history/{n}").data("check") for n in range(1, 5)] == ["passed"] * 4
