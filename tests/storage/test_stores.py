"""One suite for both stores, and what is done with the records in them."""

import pickle
import sqlite3
import time
import zlib
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from multiprocessing import get_context
from pathlib import Path

import pytest
import redis
from hypothesis import given
from hypothesis import strategies as st
from msgspec import msgpack

from blackjack_web.storage import format as record
from blackjack_web.storage.redis import PREFIX, RedisStore
from blackjack_web.storage.sqlite import FILE_NAME, SqliteStore
from blackjack_web.storage.store import Stored
from blackjack_web.web.moves import SCRIPT_HEADER
from blackjack_web.web.session import COOKIE

from ..helpers import Visitor

DAY = 24 * 60 * 60


@pytest.fixture
def table(sit_down, either_store):
    return sit_down(deck="10S 9H 2H 3C", shoe="10S 9S 8S 7S", path="/", **either_store)


def count_rows(folder, table="players"):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        return database.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def test_a_write_needs_the_version_that_was_read(table):
    store, key = table.store, f"swap-{time.time()}"
    assert store.read(key) is None
    assert not store.swap(key, Stored(1, b"from nowhere", b"old"), 60)
    assert store.swap(key, Stored(0, b"first", b"archive"), 60)
    assert not store.swap(key, Stored(0, b"second first"), 60)
    assert store.swap(key, Stored(1, b"second"), 60)
    assert not store.swap(key, Stored(1, b"late", b"late"), 60)
    assert store.read(key) == (2, b"second", None)
    assert store.read(key, with_archive=True) == (2, b"second", b"archive")
    store.delete(key)
    assert not store.swap(key, Stored(2, b"back from the dead"), 60)
    assert store.swap(key, Stored(0, b"new"), 60)
    assert store.read(key, with_archive=True) == (1, b"new", None)


def test_a_visitor_who_only_looks_gets_no_cookie_and_no_row(sit_down, tmp_path):
    table = sit_down()
    for path in ("/casino", "/casino/rules", "/strategy", "/practice", "/history"):
        assert table.visit(path).status == 200
    assert table.send("GET", "/healthz").status_code == 200
    assert (table.cookie, count_rows(tmp_path)) == (None, 0)


def test_a_game_lasts_a_day_until_a_round_is_finished_and_then_90(table, monkeypatch):
    kept, swap = [], table.store.swap
    monkeypatch.setattr(table.store, "swap", lambda *args: kept.append(args[-1]) or swap(*args))
    ages = [table.press(move).client.get_cookie(COOKIE).max_age for move in ("deal", "stand")]
    assert ages == kept == [DAY, 90 * DAY]


def test_a_write_extends_the_expiry_in_sqlite(tmp_path, monkeypatch):
    store, start = SqliteStore(tmp_path), time.time()
    store.swap("player", Stored(0, b""), DAY)
    monkeypatch.setattr(time, "time", lambda: start + 0.9 * DAY)
    store.swap("player", Stored(1, b""), DAY)
    monkeypatch.setattr(time, "time", lambda: start + 1.8 * DAY)
    assert store.read("player")
    monkeypatch.setattr(time, "time", lambda: start + 2 * DAY)
    assert not store.read("player")


def test_a_write_extends_the_expiry_in_redis(redis_url):
    store = RedisStore(redis_url)
    store.swap("extended", Stored(0, b""), 60)
    store.swap("extended", Stored(1, b""), DAY)
    with redis.Redis.from_url(redis_url) as client:
        assert client.ttl(PREFIX + "extended") > DAY - 60


def test_a_move_in_an_expired_game_gets_a_notice(table):
    table.press("deal").store.swap(table.key, table.stored, 0)
    assert table.press("hit").notice == "expired"
    assert table.moves == {"deal"}


def test_expired_players_are_removed_in_small_batches(tmp_path):
    old = SqliteStore(tmp_path)
    for number in range(450):
        old.swap(f"old-{number}", Stored(0, b"", b"archive"), -1)
    store, rows = SqliteStore(tmp_path), []
    for version in range(4):
        store.swap("live", Stored(version, b""), 60)
        rows.append(count_rows(tmp_path))
    assert rows == [251, 51, 1, 1]
    assert count_rows(tmp_path, "archives") == 0


def create(folder):
    return SqliteStore(folder).read("nobody")


def test_servers_may_create_the_database_at_once(tmp_path):
    folders = [tmp_path / str(number) for number in range(60) for _ in range(3)]
    with ProcessPoolExecutor(3, mp_context=get_context("spawn")) as pool:
        assert set(pool.map(create, folders)) == {None}


def test_a_lost_race_does_not_cost_a_valid_move(table, monkeypatch):
    other_tab, swap = Visitor(table.app), table.store.swap
    other_tab.client.set_cookie(COOKIE, table.press("deal").cookie)

    def interrupted(*args):
        monkeypatch.undo()
        other_tab.visit("/casino").press("deal")
        return swap(*args)

    monkeypatch.setattr(table.store, "swap", interrupted)
    assert (table.press("hit").turn, table.notice) == (2, None)
    assert table.visit("/casino").hands("you") == ["10S 8S"]


def test_a_race_that_is_lost_every_time_ends_in_a_notice(table, monkeypatch):
    table.press("deal")
    monkeypatch.setattr(table.store, "swap", lambda *_: False)
    assert (table.press("hit").notice, table.turn) == ("busy", 1)
    assert table.choose_rules(decks="1").notice == "busy"


@pytest.mark.parametrize("cookie", ["A" * 43, "", "../x", "é" * 43, "A" * 3000])
def test_a_cookie_that_we_never_issued_is_not_adopted(table, cookie):
    table.client.set_cookie(COOKIE, cookie)
    assert (table.visit("/").status, table.notice) == (200, None)
    assert table.press("deal").turn == 1
    assert table.cookie != cookie


def test_an_unreadable_record_is_logged_and_left_and_never_unpickled(table, tmp_path, caplog):
    class Trap:
        def __reduce__(self):
            return Path.touch, (tmp_path / "unpickled",)

    table.press("deal").overwrite(garbled := pickle.dumps(Trap()))
    cookie, key = table.cookie, table.key
    assert table.visit("/").notice == "unreadable"
    table.post("/", {"action": "deal", "turn": 0}, headers={SCRIPT_HEADER: "1"})
    assert (table.notice, table.turn) == (None, 1)
    assert table.cookie != cookie
    assert table.store.read(key).record == garbled
    assert key in caplog.text
    assert cookie not in caplog.text
    assert not (tmp_path / "unpickled").exists()


def test_an_unreadable_archive_costs_only_the_older_rounds(table):
    table.press("deal stand").overwrite(table.stored.record, archive=b"garbled")
    assert table.visit("/history").notice == "history-unreadable"
    assert len(table.page.select("[data-round]")) == 1
    for _ in range(24):
        assert table.visit("/").press("deal stand").outcome
    assert table.visit("/history").notice is None
    assert len(table.page.select("[data-round]")) == 25


def test_a_record_of_a_newer_format_is_a_503_and_is_left_untouched(table):
    table.press("deal").overwrite(msgpack.encode({"format": record.FORMAT + 1, "new": []}))
    stored = table.stored
    for path, fields in [
        ("/", {"action": "deal", "turn": 0}),
        ("/history/forget", {"confirm": "yes"}),
    ]:
        assert table.post(path, fields).status == table.visit("/").status == 503
    assert "newer version" in table.text("h1")
    assert table.response.headers["Retry-After"]
    assert table.stored == stored


def test_no_damage_to_a_record_causes_a_500_or_goes_unnoticed(table):
    whole = table.press("deal stand deal").visit("/casino").press("deal").stored.record

    @given(st.integers(0, len(whole) - 1), st.integers(0, 40), st.binary(max_size=8))
    def damage(start, length, noise):
        table.overwrite(damaged := whole[:start] + noise + whole[start + length :])
        if damaged != whole:
            table.post("/casino", {"action": "stand", "turn": 1})
            assert table.status == 503 or table.notice == "unreadable"
            assert table.stored.record == damaged

    damage()


@pytest.mark.parametrize(
    "player", [[], {"coach": "loud"}, {"casino": {"game": {"house": {"cards": 7}}}}]
)
def test_a_record_of_the_wrong_shape_is_unreadable_even_with_a_true_checksum(player):
    envelope = {"format": 1, "crc32": zlib.crc32(msgpack.encode(player)), "body": player}
    with pytest.raises(record.Unreadable, match="`"):
        record.decode(msgpack.encode(envelope))


def test_a_record_of_format_1_opens_whole(sit_down, either_store):
    """The fixture is in mid-round at every table. It must never be regenerated."""
    table = sit_down(**either_store).press("deal")
    fixture = Path(__file__).parents[1] / "fixtures" / "format-1"
    table.overwrite(*(fixture.with_suffix(part).read_bytes() for part in (".record", ".archive")))
    assert table.visit("/").hands("house") + table.hands("you") == ["? 6D 7D", "7C 7H 8H"]
    assert (table.turn, table.best) == (12, "stand")
    assert table.press("stand").scores == {"house": 23, "you": 22}
    assert table.visit("/casino").hands("house") + table.hands("you") == ["AS ?", "8S 3D", "8H"]
    assert (table.turn, table.bankroll, table.text(".print").split(" · ")[1]) == (
        22,
        957.5,
        "4 decks",
    )
    assert table.finish_round().bankroll == 1057.5
    assert table.visit("/practice").hands("you") == ["8C 9D"]
    assert table.text(".notes dl") == "Answered1 Right0 To put right6"
    assert (
        table.visit("/history").text("[data-totals=casino] p")
        == "Skill. 4 of 10 graded decisions were best. The others cost 33.22 chips in all,"
        " by the odds."
    )
    checks = [table.visit(f"/history/{number}").data("check") for number in range(1, 16)]
    assert checks == ["passed"] * 14 + ["stacked"]
