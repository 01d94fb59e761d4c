"""How fast strangers can fill a store, against the figures in docs/deploying.md."""

import re
import secrets

import pytest
import redis

from benchmarks.servers import ROOT
from blackjack_web.storage.stores.sqlite import FILE_NAME

from ..helpers import DAY

MANUAL = " ".join((ROOT / "docs/deploying.md").read_text().split())
COPIES = 300
BLACKJACK = "AS 9S KS 10S"  # so that the first deal leaves a finished round too
DEAL = {"action": "deal", "turn": 0}
FIRST_POSTS = [
    ("/", DEAL),
    ("/casino", DEAL | {"bet": 10}),
    ("/practice", DEAL | {"drill": "test"}),
    ("/counting/drills", DEAL),
    ("/challenges", {}),
    ("/tables", {}),
    ("/tables", {"busy": 1}),
    ("/today", DEAL),
]


def promised_bytes():
    return 1000 * float(re.search(r"A new player takes up to ([\d.]+) KB", MANUAL)[1])


@pytest.fixture(params=["sqlite", "redis"])
def measured(request, tmp_path):
    """The settings of an empty store, and a function that gives the room that it takes."""
    if request.param == "sqlite":
        yield {}, lambda: (tmp_path / FILE_NAME).stat().st_size
        return
    url = request.getfixturevalue("own_redis")
    with redis.Redis.from_url(url) as client:
        yield {"REDIS_URL": url}, lambda: client.info("memory")["used_memory"]


def test_a_new_player_takes_what_the_manual_says(sit_down, measured):
    settings, room_taken = measured
    sizes = []
    for path, fields in FIRST_POSTS:
        visitor = sit_down(shoe=BLACKJACK, **settings)
        known = {item.key for item in visitor.store.items()}
        assert visitor.post(path, fields).status == 200
        made = [item for item in visitor.store.items(with_archive=True) if item.key not in known]
        copies = [i._replace(key=i.key[:-32] + secrets.token_hex(16)) for i in made * COPIES]
        before = room_taken()
        visitor.store.load(copies, replace=False)
        sizes.append((room_taken() - before) / COPIES)
    assert 0.6 * promised_bytes() < max(sizes) <= promised_bytes()


def test_the_manuals_figures_for_a_day_follow_from_that_and_from_nginxs_rates():
    site = (ROOT / "deploy/nginx.conf").read_text()
    rates = [int(re.search(rf"{zone}:10m rate=(\d+)", site)[1]) for zone in ("newcomers", "others")]
    without, made_up = (round(rate * DAY * promised_bytes() / 1e9) for rate in rates)
    assert f"{without} GB a day without cookies, or {made_up} GB with made-up ones" in MANUAL
