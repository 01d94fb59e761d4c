import shlex
import subprocess
import sys

import pytest
from click.testing import CliRunner

from benchmarks.servers import ROOT
from blackjack_web.cli import main
from blackjack_web.rules.cards import write_cards
from blackjack_web.rules.shuffle import fresh_cards, seed_hash

from ..helpers import SEED
from .test_history import export


def verify(command):
    return CliRunner().invoke(main, ["verify", *shlex.split(command)[2:]])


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
    while "shuffled before the next round" not in table.text("#live"):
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


@pytest.mark.parametrize("path", ["/", "/casino"])
def test_hands_that_are_not_the_dealt_cards_fail_the_check(sit_down, path):
    table = sit_down(path, SEED=1).press("deal").finish_round().choose_rules(decks="1")
    assert table.visit("/history/1").data("check") == "passed"
    with table.tampering() as player:
        player.history[0].house.cards.reverse()
    assert table.visit("/history/1").data("check") == "failed"


def test_only_a_hash_that_the_player_gives_is_said_to_fit(sit_down):
    table = sit_down().press("deal")
    noted = table.data("seed-hash")
    assert "fits the hash" not in table.press("stand").visit("/history/1").text("#deal")
    assert "SHA-256 of the seed's 32 bytes" in table.text("#deal")
    pasted = f" {noted[:32].upper()}\n{noted[32:]} "
    assert "fits the hash that you gave" in table.click("Compare", hash=pasted).text("[data-check]")
    assert table.click("Compare", hash=noted[::-1]).data("check") == "failed"
    assert "64 hexadecimal digits" in table.click("Compare", hash="<b>").alert
    assert (table.status, table.page.select_one("[name=hash]")["value"]) == (400, "<b>")


def test_the_printed_command_runs_with_the_checker_that_the_site_shows(sit_down, tmp_path):
    table = sit_down().press("deal hit stand").visit("/history/1")
    _, *command = shlex.split(table.text("[data-command]"))
    shown = table.visit(table.page.select_one("#deal a")["href"]).page.select_one("pre").text
    with table.send("GET", table.page.select_one("[download]")["href"]) as download:
        assert download.text == shown
    (tmp_path / "check_deal.py").write_text(shown)
    for cards, status in [([], 0), (["AS", "AS"], 1)]:
        run = subprocess.run(
            [sys.executable, "-I", "-S", *command, *cards], cwd=tmp_path, capture_output=True
        )
        assert run.returncode == status


def test_only_a_hash_of_cards_still_to_come_is_offered_for_noting(sit_down):
    table = sit_down(SEED=1)
    assert "note now" in table.press("deal").text(".about")
    assert "hash of the last shuffle" in table.press("stand").text(".about")
    assert "note now" in table.visit("/casino").press("deal").finish_round().text(".about")
    with table.tampering() as player:
        player.casino.game.table.shoe.dealt = 300
    assert "note now" not in table.visit("/casino").text(".about")


def test_the_hash_of_another_shuffle_is_no_failure_and_a_mistyped_one_no_pass(sit_down):
    table = sit_down(SEED=1)
    hashes = [
        table.press(moves).data("seed-hash") for moves in ("deal", "stand deal", "stand deal")
    ]
    assert table.visit(f"/history/2?hash={hashes[0]}").data("check") == "other"
    assert table.visit(table.page.select_one("[data-check] a")["href"]).text("h1") == "Round 1"
    assert table.data("check") == "passed"
    assert "at the table now" in table.visit(f"/history/2?hash={hashes[2]}").text("[data-check]")
    assert table.visit(f"/history/2?hash={hashes[1][1:]}").data("check") == "unchecked"
    assert "not a hash" in table.text("#deal form + [role=alert]")


@pytest.mark.parametrize(
    ("change", "status"),
    [
        (str.lower, 0),
        (lambda cards: cards[3:], 1),
        (lambda cards: f"{cards} 1X", 2),
        (lambda _: ",", 2),
    ],
    ids=["as typed", "changed", "unreadable", "no card"],
)
def test_both_checkers_tell_bad_input_from_a_failed_check(change, status):
    cards = write_cards(fresh_cards(SEED)[:30]).replace("10", "T").replace("D", "♦,")
    proof = ["--seed", SEED.hex(), "--hash", seed_hash(SEED).upper()]
    command = [sys.executable, ROOT / "static/check_deal.py", *proof, *change(cards).split()]
    assert subprocess.run(command, capture_output=True).returncode == status
    assert CliRunner().invoke(main, ["verify", *command[2:]]).exit_code == status
