"""What the released formats stored. A fixture must never be regenerated."""

import csv
import json
import re
import time
from dataclasses import is_dataclass
from datetime import date, timedelta
from pathlib import Path

import pytest
from click.testing import CliRunner
from msgspec import msgpack

from blackjack_web.cli import main
from blackjack_web.player.model import Player
from blackjack_web.rules.cards import Card, CardPile, pack
from blackjack_web.rules.chips import CHIP
from blackjack_web.storage import backup, codec
from blackjack_web.storage.codec import seal, unseal
from blackjack_web.storage.legacy import format1, format4
from blackjack_web.storage.legacy.story import events_in
from blackjack_web.storage.players import Players
from blackjack_web.storage.shared import Challenges, Parties
from blackjack_web.storage.store import Stored, key_for
from blackjack_web.storage.stores.sqlite import SqliteStore
from blackjack_web.web.display.narration import tell

from ..helpers import Insider
from ..web.test_history import assert_ledger_adds_up, export

FIXTURES = Path(__file__).parents[1] / "fixtures"
OPENED = Path(__file__).parent / "opened"  # every value, as a release opened it
CHALLENGE, LINK = "McFncS0pdiXjirjNFpmIfA", "xzXsKCCQ0fbzljFk6eiCiSdRJ95K-oDP"
THEN = 1_798_200_000  # while that challenge was open, and that link unused


@pytest.fixture(params=[0, 1], ids=["this format", "the next format"])
def now_and_later(request, monkeypatch):
    """Raising `FORMAT` must be all that a later release has to do."""
    monkeypatch.setattr(codec, "FORMAT", codec.FORMAT + request.param)


def read_fixture(name):
    return [(FIXTURES / f"{name}.{part}").read_bytes() for part in ("record", "archive")]


def seat_fixture(table, name):
    table.press("deal").overwrite(*read_fixture(name))
    return table


def plain(value, like):
    """A value as JSON has it, with the fields that `like` has. Later formats add others."""
    if isinstance(value, Card | CardPile):
        return pack([value] if isinstance(value, Card) else value)
    if is_dataclass(value):
        return {name: plain(getattr(value, name), like[name]) for name in like}
    if isinstance(value, dict):
        return {key: plain(value[key], like[key]) for key in value}
    if isinstance(value, list | tuple):
        return [plain(*pair) for pair in zip(value, like, strict=True)]
    if isinstance(value, date):
        return value.isoformat()
    return value.hex() if isinstance(value, bytes) else value


def assert_as_released(name, value):
    released = json.loads((OPENED / f"{name}.json").read_text("utf-8"), parse_float=about)
    if name == "format-1-full":
        correct_the_costs_of_splits(released)
    assert plain(value, released) == released


def correct_the_costs_of_splits(player):
    """Format 1 is graded as it opens, and the release that wrote these valued splits too low."""
    player["casino"]["grades"] |= {"mistakes": 85, "cost": about("3435.2570818031")}
    for (place, decision), cost in {
        (19, 0): "0.2140764145",
        (24, 0): "0.0003944371",
        (24, 2): "0",
        (34, 0): "0.4062884925",
        (34, 2): "0.3932438866",
        (49, 0): "0.4412912828",
        (56, 0): "0.4321916174",
        (67, 0): "0.4021017946",
        (73, 0): "0.4987456447",
        (74, 0): "0.2723191133",
        (87, 0): "0.3752952008",
        (87, 1): "0.3996431304",
        (92, 0): "0.5234079840",
    }.items():
        player["history"][place]["decisions"][decision]["cost"] = about(cost)


def about(text):
    return pytest.approx(float(text), abs=1e-9)


@pytest.mark.parametrize("name", ["format-1", "format-1-full", "format-2"])
@pytest.mark.usefixtures("now_and_later")
def test_every_value_of_a_player_opens_and_survives_the_new_format(tmp_path, name):
    players = Players(store := SqliteStore(tmp_path))
    store.swap(key_for(name), Stored(0, *read_fixture(name)), 60)
    assert_as_released(name, (saved := players.load(name)).record.player)
    assert players.save(saved, timedelta(hours=1))
    assert unseal(store.read(key_for(name)).record).format == codec.FORMAT
    assert_as_released(name, players.load(name, with_history=True).record.player)


@pytest.mark.usefixtures("now_and_later")
def test_every_value_of_a_challenge_opens_and_survives_the_new_format(tmp_path, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: THEN)
    challenges = Challenges(store := SqliteStore(tmp_path))
    store.swap(f"challenge-{key_for(CHALLENGE)}", Stored(0, *read_fixture("format-2-challenge")), 9)
    for _ in ("old", "new"):
        opened = {
            "challenge": challenges.challenge(CHALLENGE),
            "board": challenges.board(CHALLENGE),
        }
        assert_as_released("format-2-challenge", opened)
        challenges.update_board(CHALLENGE, lambda board: None)


def test_format_1s_right_answers_in_practice_are_kept():
    """Its fixtures happen to have none."""
    old = msgpack.decode(msgpack.encode(unseal(read_fixture("format-1")[0]).body))
    old["practice"]["tally"] |= {"graded": 7, "best": 4}
    practice = format1.record(old, [])["player"]["practice"]
    assert (practice["answered"], practice["right"]) == (7, 4)


@pytest.mark.parametrize("archive", [b"garbled", seal([b"", msgpack.encode([0])])])
def test_a_damaged_archive_of_an_old_format_costs_only_its_rounds(tmp_path, archive):
    record, _ = read_fixture("format-2")
    (store := SqliteStore(tmp_path)).swap(key_for("id"), Stored(0, record, archive), 60)
    saved = Players(store).load("id")
    assert (saved.damage, len(saved.record.player.history)) == ("history", 4)


@pytest.mark.parametrize(
    "story",
    [
        "The shoe is shuffled. You are dealt the Ace of Clubs and the 6 of Hearts. Soft 17."
        " The House shows the Ace of Spades. Insure for half your bet?",
        "You split. Hand 1 has the 8 of Spades and the 3 of Diamonds. 11.",
        "You double and draw the King of Clubs. 22, bust. The House turns up the 2 of Clubs. 12."
        " It draws the Ace of Clubs, the 2 of Hearts and the 9 of Clubs. 24, bust.",
        "You stand on 20. The House draws the 2 of Clubs and the 3 of Clubs, showing 12.",
        "You draw the 2 of Clubs. 15. The House stands.",
        "The House has no blackjack.",
        "You surrender. The shoe runs out, and the discards are shuffled in.",
        "You have 1,000 new chips. The rules have changed, and the shoe is fresh.",
        "The shoe is retired, and its seed is in your history.",
    ],
)
def test_format_1s_sentences_are_read_back_as_events(story):
    reworded = re.sub(r"\. ((Soft )?\d+)", lambda total: f", making {total[1].lower()}", story)
    assert tell(events_in(story)) == reworded.replace(", bust", ": bust")


@pytest.mark.usefixtures("now_and_later")
def test_a_backup_of_format_2_restores_its_players_and_challenge_but_not_its_link(
    sit_down, tmp_path, monkeypatch
):
    monkeypatch.setattr(time, "time", lambda: THEN)
    command, home = ["restore", str(FIXTURES / "format-2.backup")], str(tmp_path)
    assert (
        "players: 2" in CliRunner().invoke(main, command, env={"BLACKJACK_DATA_DIR": home}).output
    )
    table = sit_down(f"/device/{LINK}")
    assert table.status == 404
    with (FIXTURES / "format-2.backup").open("rb") as file:  # as if it had stayed in the store
        table.store.load(backup.read(file), replace=True)
    table.visit(f"/device/{LINK}").press("continue")
    assert (table.turn, table.hands("you")) == (44, ["8S 3D", "8H"])
    assert table.visit(f"/challenges/{CHALLENGE}").hands("you") == ["QC KD"]


def test_a_record_of_format_1_opens_whole(sit_down, either_store):
    """The fixture is in mid-round at every table."""
    table = seat_fixture(sit_down(**either_store), "format-1")
    assert table.visit("/").hands("house") + table.hands("you") == ["? 6D 7D", "7C 7H 8H"]
    assert (table.turn, table.best) == (12, "stand")
    assert table.press("stand").scores == {"house": 23, "you": 22}
    assert table.visit("/casino").hands("house") + table.hands("you") == ["AS ?", "8S 3D", "8H"]
    assert (table.turn, table.bankroll, "4 decks" in table.text(".rules")) == (22, 957.5, True)
    assert table.finish_round().bankroll == 1057.5
    assert table.visit("/practice").hands("you") == ["8C 9D"]
    assert table.text(".notes dl") == "Answered 1 Right 0 To put right 6"
    moves = [row["decisions"].split() for row in export(table) if row["table"] == "casino"]
    assert table.visit("/history").totals("casino")[:2] == (9, sum(map(len, moves)))
    assert table.player.rules[-3:] == ("peek", "any", "once")
    checks = [table.visit(f"/history/{number}").data("check") for number in range(1, 16)]
    assert checks == ["passed"] * 14 + ["stacked"]


def test_a_full_history_of_format_1_exports_as_it_did_and_survives_a_move(sit_down, either_store):
    """130 rounds at both tables. The CSV is the one that the release exported."""
    table = seat_fixture(sit_down(**either_store), "format-1-full")
    with (FIXTURES / "format-1-full.csv").open() as file:
        released = list(csv.DictReader(file))

    def rows():
        return [{column: row[column] for column in released[0]} for row in export(table)]

    assert (table.visit("/casino").turn, table.bankroll, table.data("wins")) == (268, 66.5, "28")
    assert table.text(".story").startswith("You stand on 20. The House turns up the 6 of Diamonds,")
    assert table.text(".verdict").startswith("Right. Hard 20")
    assert rows() == released
    assert unseal(table.stored.record).format == 1  # looking writes nothing

    table.visit("/").press("deal stand")
    assert unseal(table.stored.record).format == unseal(table.stored.archive).format == codec.FORMAT
    assert rows()[:-1] == released


def test_format_1s_kept_rounds_are_graded_afresh_and_its_ledger_adds_up(sit_down):
    table = seat_fixture(sit_down(), "format-1-full").visit("/history")
    rows = [row for row in export(table) if row["table"] == "casino"]
    decisions = sum(len(row["decisions"].split()) for row in rows)
    cost = sum(float(row["mistake_cost"]) for row in rows)
    rounds, graded, mistakes, shown_cost = table.totals("casino")
    assert (rounds, graded, shown_cost) == (104, decisions, pytest.approx(cost, abs=1e-4))
    assert "This counts only your last 80 rounds." in table.text("[data-totals=casino]")
    assert sum(row["chips_added"] != "0.00" for row in rows) == 6
    assert_ledger_adds_up(rows)

    verdicts = [table.visit(f"/history/{row['round']}").page.select(".mistake") for row in rows]
    assert sum(map(len, verdicts)) == mistakes
    table.visit("/").press("deal stand " * 5).visit("/history")
    assert table.totals("casino") == (rounds, graded, mistakes, shown_cost)


def test_a_player_and_a_challenge_of_format_2_open_whole(sit_down, either_store, monkeypatch):
    """In mid-round at both tables, in a practice test and in a challenge that has an entry."""
    monkeypatch.setattr(time, "time", lambda: THEN)
    table = seat_fixture(sit_down(**either_store), "format-2")
    parts = read_fixture("format-2-challenge")
    table.store.swap("challenge-d268abae43b28f751a04761ceaa4e1d1", Stored(0, *parts), 60)

    with (FIXTURES / "format-2.csv").open() as file:
        assert [list(row.values())[:18] for row in export(table)] == list(csv.reader(file))[1:]
    assert table.visit("/history").totals("casino") == (17, 22, 14, 63.962759)
    assert "925 chips over your last 17 Casino rounds. A dotted" in table.text("#graph")

    assert table.visit("/").hands("house") + table.hands("you") == ["? 5D 8S", "QH 3D 10C"]
    assert (table.turn, table.text(".remarks")) == (30, "House stands.")
    assert table.press("stand").outcome == "lose"

    assert table.visit("/casino").hands("house") + table.hands("you") == ["AS", "8S 3D", "8H"]
    assert (table.turn, table.bankroll, table.data("verdict")) == (44, 862.5, "mistake")
    assert table.text(".rules").endswith("No hole card · Double on 9 to 11 only · Resplit aces")

    assert (table.visit("/practice").hands("you"), table.text(".headline")) == (
        ["8S 3H"],
        "Hand 4 of 50",
    )
    assert table.text(".notes dl") == "Answered 1 Right 0 To put right 13"
    assert table.visit("/strategy").page.select(".chart .wrong")

    path = f"/challenges/{CHALLENGE}"
    assert (table.visit(path).data("round"), table.hands("you")) == ("3", ["QC KD"])
    assert table.data("seed-hash").startswith("521d407784453")
    assert (Insider(table.site, path).data("net"), table.press("stand").notice) == ("-25.00", None)


def restore_and_compare(name, table):
    """Load a backup, check every value in it, and return the ids that open it."""
    ids = json.loads((OPENED / f"{name}.json").read_text("utf-8"))["ids"]
    with (FIXTURES / f"{name}.backup").open("rb") as file:
        table.store.load(backup.read(file), replace=False)
    player = Players(table.store).load(ids["cookie"], with_history=True).record.player
    challenges = Challenges(table.store)
    party, rounds = Parties(table.store).party_and_rounds(ids["table"])
    opened = {
        "player": player,
        "history": player.history,
        "challenge": challenges.challenge(ids["challenge"]),
        "board": challenges.board(ids["challenge"]),
        "table": party,
    }
    assert_as_released(name, {"ids": ids, **opened} | ({"rounds": rounds} if rounds else {}))
    return ids


@pytest.mark.usefixtures("now_and_later")
def test_all_of_format_3_opens_whole_and_plays_on(sit_down, either_store, monkeypatch):
    """In mid-round at both tables, in both kinds of drill, in a challenge and among friends."""
    monkeypatch.setattr(time, "time", lambda: 1_798_300_000)
    ids = restore_and_compare("format-3", table := sit_down(**either_store))
    table.visit(f"/device/{ids['link']}").press("continue")
    assert table.visit("/casino").hands("you") == ["8S 3D", "8H"]
    assert table.visit(f"/tables/{ids['table']}").press("stand").hands("you")[0] == "8S 3C"
    assert [*table.seats] == ["Ana", "Zoë", "Max"]


@pytest.mark.usefixtures("now_and_later")
def test_all_of_format_4_opens_whole_and_plays_on(sit_down, either_store, monkeypatch):
    """Also in today's ten and the deck drill, and with a computer, an away friend and a round."""
    monkeypatch.setattr(time, "time", lambda: 1_798_686_500)
    ids = restore_and_compare("format-4", table := sit_down(**either_store))
    table.visit(f"/device/{ids['link']}").press("continue")
    assert table.visit("/casino").hands("you") == ["8S 3D", "8H"]
    assert table.visit("/today").press("stand" + " deal stand" * 6).data("streak") == "2"
    assert table.visit(f"/tables/{ids['table']}").press("stand").hands("you") == ["8S 3C", "8H 2C"]
    assert table.seats == {"Ana": 975, "Zoë": 990, "Max": 500, "Computer 1": 1000}
    assert table.visit(f"/tables/{ids['table']}/rounds/1").hands("you") == ["10S 10H"]


@pytest.mark.usefixtures("now_and_later")
def test_all_of_format_5_opens_whole_and_plays_on(sit_down, either_store, monkeypatch):
    """Also in the course and its test, after fresh chips, and with a friend who has renamed."""
    monkeypatch.setattr(time, "time", lambda: 1_798_886_500)
    ids = restore_and_compare("format-5", table := sit_down(**either_store))
    table.visit(f"/device/{ids['link']}").press("continue")
    assert table.visit("/casino").hands("you") == ["8S 3D", "8H"]
    assert table.data("best-bankroll") == "1037.50"
    assert table.visit("/learn").data("known") == "14"
    assert table.press("decline").data("verdict") == "right"
    assert table.visit(f"/tables/{ids['table']}").press("stand").hands("you") == ["8S 3C", "8H 2C"]
    assert table.seats == {"Ana": 985, "Zoë": 980, "Max": 990, "Computer 1": 990}
    assert "Zoe is now Zoë." in table.text("[role=log]")


@pytest.mark.parametrize(
    ("ledger", "rounds", "best", "began"),
    [
        ([(0, 1000)], 0, 1000, 0),
        ([(0, 1000), (0, 1200), (0, 900)], 2, 1200, 0),
        ([(0, 1500), (0, 0), (1000, 1010), (0, 990)], 200, 1010, 198),
        ([(0, 1500), (0, 1400)], 200, 1500, None),
    ],
)
def test_an_earlier_formats_run_of_chips_is_read_from_its_ledger(ledger, rounds, best, began):
    seat = (player := Player()).casino
    seat.ledger, seat.tally.wins = [(added * CHIP, held * CHIP) for added, held in ledger], rounds
    format4.complete(player)
    assert (seat.best_bankroll, seat.run_began) == (best * CHIP, began)
