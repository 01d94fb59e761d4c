"""A Redis that is full, strict or short of connections."""

import json
import os
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest
import redis

from benchmarks.servers import Server, free_port
from blackjack_web.storage.shared import Challenges
from blackjack_web.storage.store import Stored, StoreUnavailable
from blackjack_web.storage.stores import redis as redis_store
from blackjack_web.storage.stores.redis import RedisStore

from ..cli.test_commands import run
from ..helpers import DAY, need
from ..web.test_challenges import finished, link
from .test_watcher import until


@pytest.fixture
def url(own_redis):
    return own_redis


@pytest.fixture
def admin(url):
    with redis.Redis.from_url(url) as client:
        yield client
        client.execute_command("ACL SETUSER default +@all")
        client.config_set("maxmemory", 0)
        client.flushall()


@pytest.fixture
def store(url, admin):
    return RedisStore(url)


def crowd(store, players):
    for number in range(players):
        store.swap(f"{number:032x}", Stored(0, os.urandom(2000)), DAY)


def test_a_full_redis_is_counted_backed_up_and_restored(url, admin, store, tmp_path):
    crowd(store, 250)
    before, file = sorted(item[::2] for item in store.items()), str(tmp_path / "backup")
    admin.config_set("maxmemory", 1)
    assert json.loads(run("stats", "--json", REDIS_URL=url).stdout)["players"] == 250
    assert "players: 250" in run("backup", file, REDIS_URL=url).output
    store.delete(f"{7:032x}")
    assert run("restore", "--replace", file, REDIS_URL=url).exit_code == 0
    assert sorted(item[::2] for item in store.items()) == before


def test_a_restore_does_not_grow_a_full_redis_without_end(url, admin, store, tmp_path):
    crowd(store, 250)
    run("backup", file := str(tmp_path / "backup"), REDIS_URL=url)
    admin.flushall()
    crowd(store, 50)
    admin.config_set("maxmemory", 1)
    assert "maxmemory" in run("restore", "--replace", file, REDIS_URL=url).output
    assert store.count() == redis_store.BATCH


def test_forget_me_works_on_a_full_redis_which_takes_nothing_new(url, admin, sit_down):
    table = finished(sit_down("/challenges", REDIS_URL=url).click("Make a challenge"), "Ann")
    key, challenge = table.key, link(table).rpartition("/")[2]
    admin.config_set("maxmemory", 1)
    assert table.visit("/").press("deal").status == 503
    with pytest.raises(StoreUnavailable):
        table.store.swap("challenge-new", Stored(0, b""), DAY)
    assert table.visit("/history/forget").click("Delete everything").status == 200
    assert table.store.read(key) is None
    assert Challenges(table.store).board(challenge).entries == []


def test_friends_play_on_in_a_full_redis_until_their_table_is_removed(url, admin, sit_down):
    ana = sit_down("/tables", shoe="10S 7S 10H 10D", REDIS_URL=url).open_table()
    ana.join(table := ana.url, "Ana")
    admin.config_set("maxmemory", 1)
    assert ana.press("deal stand").outcome == "win"
    assert run("remove", table, "--name", "Ana", REDIS_URL=url).exit_code == 0
    assert run("remove", table, REDIS_URL=url).exit_code == 0
    assert ana.reload().status == 404


def test_a_player_who_goes_between_two_reads_is_not_kept_for_ever(admin, store, monkeypatch):
    def delete_and_ask(batch, name):
        return batch.delete(name).execute_command("TTL", name)

    def without_the_deletion(batch):
        return execute(batch)[::2]

    crowd(store, 1)
    execute = redis.client.Pipeline.execute
    monkeypatch.setattr(redis.client.Pipeline, "ttl", delete_and_ask)
    monkeypatch.setattr(redis.client.Pipeline, "execute", without_the_deletion)
    assert list(store.items()) == []


@pytest.mark.parametrize("denied", ["@scripting", "hget", "hmget", "hset", "expire"])
def test_the_health_check_fails_where_a_move_would(url, admin, sit_down, denied):
    table = sit_down(REDIS_URL=url).press("deal")
    assert table.send("GET", "/healthz").status_code == 200
    assert admin.dbsize() == 1
    admin.execute_command(f"ACL SETUSER default -{denied}")
    assert table.press("stand").status == 503
    assert table.send("GET", "/healthz").status_code == 503


def test_a_restore_deletes_nothing_where_it_may_not_write(url, admin, store, tmp_path):
    crowd(store, 1)
    run("backup", file := str(tmp_path / "backup"), REDIS_URL=url)
    admin.execute_command("ACL SETUSER default -@scripting")
    assert run("restore", "--replace", file, REDIS_URL=url).exit_code == 1
    assert store.count() == 1


def test_a_redis_in_cluster_mode_is_watched_and_replaced(tmp_path):
    flags = ["--bind", "127.0.0.1", "--port", port := free_port(), "--cluster-enabled", "yes"]
    command = [need("redis-server"), *flags, "--cluster-port", free_port()]
    with Server(command, port, tmp_path, cwd=tmp_path), redis.Redis("127.0.0.1", port) as admin:
        admin.execute_command("CLUSTER ADDSLOTSRANGE", 0, 16383)
        until(lambda: admin.execute_command("CLUSTER INFO")["cluster_state"] == "ok")
        crowd(store := RedisStore(f"redis://127.0.0.1:{port}"), 3)
        first, *_ = items = list(store.items())
        assert store.versions([item.key for item in items]) == {item.key: 1 for item in items}
        store.load([first], replace=True)
        assert store.count() == 1


def test_requests_wait_their_turn_for_a_connection(url, admin):
    store = RedisStore(f"{url}?max_connections=1")
    admin.client_pause(100)
    with ThreadPoolExecutor(16) as threads:
        assert all(threads.map(lambda n: store.swap(f"{n}", Stored(0, b""), DAY), range(64)))
    store.load(list(store.items()), replace=True)
    assert store.count() == 64


def test_but_not_for_ever(url, admin, monkeypatch):
    monkeypatch.setattr(redis_store, "PATIENCE_SECONDS", 0.05)
    store = RedisStore(f"{url}?max_connections=1&socket_timeout=20")
    admin.client_pause(20_000, all=False)
    with ThreadPoolExecutor(2) as threads:
        first = next(as_completed([threads.submit(store.check) for _ in range(2)]))
        admin.client_unpause()
    assert "max_connections" in str(first.exception())
