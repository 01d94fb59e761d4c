"""Records that are damaged, or not of this release."""

import pickle
import zlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import msgpack

from blackjack_web.storage.codec import FORMAT, NewerFormat, seal, unseal
from blackjack_web.storage.players import Players
from blackjack_web.storage.store import Stored, key_for
from blackjack_web.storage.stores.sqlite import SqliteStore
from blackjack_web.web.assets import SCRIPT_HEADER


def test_an_unreadable_record_is_logged_and_left_and_never_unpickled(table, tmp_path, caplog):
    class Trap:
        def __reduce__(self):
            return Path.touch, (tmp_path / "unpickled",)

    table.press("deal").overwrite(garbled := pickle.dumps(Trap()))
    cookie, key = table.cookie, table.key
    assert table.visit("/").notice == "unreadable"
    assert table.post("/", {"action": "stand", "turn": 1}).notice == "unreadable"
    table.post("/", {"action": "deal", "turn": 0}, headers={SCRIPT_HEADER: "1"})
    assert (table.notice, table.turn) == (None, 1)
    assert table.cookie != cookie
    assert table.store.read(key).record == garbled
    assert key in caplog.text
    assert cookie not in caplog.text
    assert not (tmp_path / "unpickled").exists()


def test_an_unreadable_archive_costs_only_the_older_rounds_with_one_notice(table):
    table.press("deal stand").overwrite(table.stored.record, archive=b"garbled")
    assert table.visit("/history").notice == "history-unreadable"
    assert len(table.page.select("[data-round]")) == 1
    table.visit("/")
    notices = [table.press(move).notice for move in ["deal", "stand"] * 24]
    assert [notice for notice in notices if notice] == ["history-unreadable"]
    assert table.visit("/history").notice is None
    assert len(table.page.select("[data-round]")) == 25


def test_a_record_of_a_newer_format_is_a_503_and_is_left_untouched(table):
    table.press("deal").overwrite(msgpack.encode({"format": FORMAT + 1, "new": []}))
    stored = table.stored
    for path, fields in [
        ("/", {"action": "deal", "turn": 0}),
        ("/history/forget", {"confirm": "yes"}),
    ]:
        assert table.post(path, fields).status == table.visit("/").status == 503
    assert "newer version" in table.text("h1")
    assert table.response.headers["Retry-After"]
    assert table.stored == stored


@pytest.mark.parametrize("kind", ["challenge", "table"])
def test_a_shared_record_of_a_newer_format_closes_nothing_else(sit_down, kind):
    bystander = sit_down()
    newer, older = (bystander.post(f"/{kind}s", {}).url for _ in range(2))
    if kind == "table":
        bystander.join(newer, "Ana").join(older, "Ana")
    key = f"{kind}-{key_for(newer.rpartition('/')[2])}"
    later = bystander.store.read(key)._replace(record=msgpack.encode({"format": FORMAT + 1}))
    assert bystander.store.swap(key, later, 3600)

    assert bystander.visit(newer).status == 503
    assert "your game" not in bystander.text("main").lower()
    links = bystander.visit(f"/{kind}s").page.select(f"main a[href^='/{kind}s/']")
    assert {f"http://localhost{link['href']}" for link in links} == {older}
    assert "deleted" in bystander.visit("/history/forget").click("Delete everything").text("h1")
    assert (bystander.status, bystander.visit("/").status) == (503, 200)


def load(store, record):
    store.delete(key_for("id"))
    assert store.swap(key_for("id"), Stored(0, record), 60)
    return Players(store).load("id")


def is_refused(store, record):
    """Whether loading ends in one of the two ways whose pages are tested above."""
    try:
        return load(store, record).unreadable
    except NewerFormat:
        return True


def test_no_damage_to_a_record_goes_unnoticed(sit_down):
    table = sit_down(SEED=1).press("deal stand deal").visit("/casino").press("deal")
    whole = table.stored.record

    @given(st.integers(0, len(whole) - 1), st.integers(0, 40), st.binary(max_size=8))
    def damage(start, length, noise):
        damaged = whole[:start] + noise + whole[start + length :]
        assert is_refused(table.store, damaged) == (damaged != whole)

    damage()
    for at in range(0, len(whole), 7):  # many of these still decode, so only the checksum tells
        assert is_refused(table.store, whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]), at


@pytest.mark.parametrize(
    "player", [[], {"coach": "loud"}, {"casino": {"game": {"house": {"cards": 7}}}}]
)
@pytest.mark.parametrize("number", [1, 2, FORMAT])
def test_a_record_of_the_wrong_shape_is_unreadable_even_with_a_true_checksum(
    tmp_path, player, number
):
    envelope = {"format": number, "crc32": zlib.crc32(msgpack.encode(player)), "body": player}
    assert load(SqliteStore(tmp_path), msgpack.encode(envelope)).unreadable


def test_a_round_that_cannot_be_decoded_costs_that_round_and_not_the_page(table):
    with table.press("deal stand " * 3).tampering():
        pass  # which moves every round to the archive
    archived = zlib.decompress(msgpack.decode(unseal(table.stored.archive).body))
    first, _, third = msgpack.decode(archived)
    damaged = msgpack.encode([first, ("simple", b"garbled"), third])
    table.overwrite(table.stored.record, seal(zlib.compress(damaged)))
    assert table.visit("/history").notice == "history-unreadable"
    assert [row["data-round"] for row in table.page.select("[data-round]")] == ["3", "1"]
