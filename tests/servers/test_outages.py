"""The store fails under a running gunicorn, and comes back."""

import resource
import signal
import sys
from contextlib import closing, contextmanager

import pytest
import redis

from benchmarks.servers import gunicorn, redis_server
from blackjack_web.storage.stores.sqlite import FILE_NAME
from blackjack_web.storage.stores.sqlite_file import connect

from ..helpers import Insider, need


def rides_out(server, outage):
    """A request that outlasted the visitor's time-out of 20 seconds would fail this too."""
    table = Insider(server.url).press("deal")
    _, path, hit = table.form("[value=hit]")
    workers = server.workers()
    assert table.send("GET", "/healthz").status_code == 200
    with outage:
        assert table.post(path, hit).status == 503
        assert table.response.headers["Retry-After"]
        assert table.text("h1") == "The table is closed for a moment"
        assert table.send("GET", table.page.select_one("[rel=stylesheet]")["href"]).ok
        assert table.send("GET", "/healthz").status_code == 503
    assert table.send("GET", "/healthz").status_code == 200
    assert table.post(path, hit).turn == 2  # sent twice, it counts once
    assert len(table.hands("you")[0].split()) == 3
    assert table.press("stand").outcome
    assert len(server.workers()) == 2
    assert set(workers) <= set(server.workers())
    assert table.cookie not in server.log.read_text()


@contextmanager
def locked(folder, _server):
    with closing(connect(folder / FILE_NAME)) as database:
        database.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(_folder, server):
    """The kernel refuses the workers' writes, as it does on a full disk."""
    if sys.platform != "linux":
        pytest.skip("only Linux can limit another process's files")
    for worker in server.workers():
        worker.rlimit(resource.RLIMIT_FSIZE, (4096, resource.RLIM_INFINITY))
    yield
    for worker in server.workers():
        worker.rlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))


@pytest.fixture(scope="module")
def on_sqlite(tmp_path_factory):
    with gunicorn(folder := tmp_path_factory.mktemp("outages")) as server:
        yield folder, server


@pytest.mark.parametrize("outage", [locked, full])
def test_sqlite(on_sqlite, outage):
    folder, server = on_sqlite
    rides_out(server, outage(folder, server))


@contextmanager
def killed(store):
    store.kill()
    yield
    store.start()
    wait_for(store)


@contextmanager
def frozen(store):
    store.process.send_signal(signal.SIGSTOP)
    yield
    store.process.send_signal(signal.SIGCONT)


@contextmanager
def out_of_memory(store):
    with redis.Redis.from_url(store.url) as client:
        client.config_set("maxmemory", 1)
        yield
        client.config_set("maxmemory", 0)


@contextmanager
def stalled_writes(store):
    """Reads are answered, so the time-out falls on the swap itself."""
    with redis.Redis.from_url(store.url) as client:
        client.client_pause(20_000, all=False)
        yield
        client.client_unpause()


def wait_for(store):
    """Redis listens before it has read its file back."""
    with redis.Redis(host="127.0.0.1", port=store.port) as client:  # which retries by default
        client.dbsize()


@pytest.fixture(scope="module")
def on_redis(tmp_path_factory):
    need("redis-server")
    folder = tmp_path_factory.mktemp("outages")
    with redis_server(folder) as store, gunicorn(folder, REDIS_URL=store.url) as server:
        yield store, server


@pytest.mark.parametrize("outage", [killed, frozen, stalled_writes, out_of_memory])
def test_redis(on_redis, outage):
    store, server = on_redis
    rides_out(server, outage(store))
