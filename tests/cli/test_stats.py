"""`blackjack-web stats`, on both stores."""

import pytest
from msgspec import msgpack

from benchmarks.servers import ROOT
from blackjack_web.storage.store import Stored

from ..helpers import DAY, Insider
from ..web.test_challenges import play
from ..web.test_tables import TWO, all_bet
from .test_backup import OTHER, PLAYER
from .test_commands import run

FIXTURES = ROOT / "tests/fixtures"


@pytest.mark.parametrize("days", [90, 7])
def test_players_are_counted_by_when_they_last_moved(site, sit_down, days):
    lifetime = {} if days == 90 else {"PERMANENT_SESSION_LIFETIME": days * DAY}
    for minutes in (13, 17, 23 * 60, 25 * 60):
        table = sit_down(**site.settings, **lifetime).press("deal stand")
        site.store.swap(table.key, table.stored, days * DAY - minutes * 60)
    sit_down(**site.settings, **lifetime).press("deal")
    site.store.swap(PLAYER, Stored(0, b"damaged"), DAY)
    site.store.swap(OTHER, Stored(0, msgpack.encode({"format": 99})), DAY)
    for key in ("challenge-01", "link-02", "table-03", "table-04"):
        site.store.swap(key, Stored(0, b"no player"), DAY)
    expected = {"players": 7, "active_now": 2, "active_today": 4, "rounds": 4}
    expected |= {"challenges": 1, "tables": 2, "unreadable": 1, "newer_format": 1}
    assert site.stats(**lifetime).items() >= expected.items()


def test_rounds_in_challenges_and_among_friends_are_counted_too(site, sit_down):
    play(sit_down("/challenges", **site.settings).click("Make a challenge"), rounds=2)
    table = sit_down("/tables", shoe=TWO, **site.settings).open_table()
    friends = [Insider(table.site).join(table.url, name) for name in ("Ana", "Sam")]
    assert site.stats()["active_now"] == 4  # each once, with the table's maker
    an_hour_ago = [item._replace(expires=item.expires - 3600) for item in site.store.items(True)]
    site.store.load(an_hour_ago, replace=True)
    all_bet(*friends)
    expected = {"active_now": 2, "rounds": 0, "challenge_rounds": 2, "table_rounds": 1}
    assert site.stats().items() >= expected.items()


def test_the_size_and_the_version(site):
    site.store.swap(PLAYER, Stored(0, bytes(1000), bytes(200)), DAY)
    site.store.swap("challenge-01", Stored(0, bytes(30), bytes(4)), DAY)
    release = run("--version").output.split()[-1]
    assert site.stats().items() >= {"bytes": 1234, "version": release}.items()
    printed = dict(line.split(maxsplit=1) for line in site.run("stats").output.splitlines())
    assert printed.items() >= {"players": "1", "bytes": "1,234", "version": release}.items()


def test_stats_reads_a_player_of_format_1(site):
    site.store.swap(PLAYER, Stored(0, (FIXTURES / "format-1-full.record").read_bytes()), DAY)
    assert site.stats()["rounds"] >= 100
