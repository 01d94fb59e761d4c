"""From the settings to a store, or to one clear line."""

import logging
import pwd
import subprocess

import pytest
import redis

from benchmarks.servers import Server, free_port, redis_server
from blackjack_web.settings import SettingError, Settings
from blackjack_web.storage.store import Stored, StoreUnavailable
from blackjack_web.storage.stores import open_store

from ..helpers import need


def opened(**config):
    return open_store(Settings.read(config))


def test_only_the_default_folder_needs_a_home(tmp_path, monkeypatch):
    for variable in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr(pwd, "getpwuid", {}.__getitem__)
    opened(DATA_DIR=tmp_path).check()
    with pytest.raises(SettingError, match=r"DATA_DIR.*no home"):
        opened()


@pytest.mark.parametrize(
    ("ending", "cause"),
    [
        ("/games", "must be a number"),
        ("/1/2", "must be a number"),
        ("/0?decode_responses=True", "decode_responses cannot apply"),
        ("/0?decode_responses=False", "decode_responses cannot apply"),
        ("/0?encoding=utf-16", "encoding cannot apply"),
        ("/0?db=games", "Expected an address"),
        ("/0?protocol=9", "Expected an address"),
    ],
)
def test_a_redis_address_that_cannot_work_is_refused_without_its_password(ending, cause):
    with pytest.raises(SettingError, match=f"REDIS_URL.*{cause}") as refusal:
        opened(REDIS_URL=f"redis://:hunter2@127.0.0.1:{free_port()}{ending}")
    assert "hunter2" not in str(refusal.value)


def test_a_redis_that_may_lose_players_is_warned_of_if_it_can_be_asked(tmp_path, caplog):
    def warnings():
        caplog.clear()
        opened(REDIS_URL=f"{server.url}?socket_timeout=5").check()
        return caplog.text

    need("redis-server")
    with redis_server(tmp_path) as server, redis.Redis.from_url(server.url) as client:
        assert not warnings()
        client.config_set("maxmemory-policy", "volatile-lru")
        assert "may evict" in warnings()
        client.config_set("appendfsync", "everysec")
        assert "appendfsync everysec" in warnings()
        client.config_set("appendonly", "no")
        client.execute_command("ACL SETUSER default -config")
        assert "appendonly off" in warnings()
        client.execute_command("ACL SETUSER default -info")
        assert "Cannot tell" in warnings()


@pytest.mark.parametrize(
    ("url", "place"),
    [
        ("redis://me:hunter2@127.0.0.1:7000/3", "127.0.0.1 port 7000, database 3"),
        ("rediss://[::1]?password=hunter2", "::1 port 6379, database 0"),
        ("unix://:hunter2@/run/games.sock?db=2", "/run/games.sock, database 2"),
    ],
)
def test_a_redis_is_named_without_its_password(url, place, caplog):
    caplog.set_level(logging.INFO)
    open_store(Settings(redis_url=url), must_exist=True)  # which does not connect
    assert caplog.messages == [f"The games are kept in Redis at {place}."]


def test_a_redis_that_signs_its_own_certificate_can_be_used(tmp_path):
    make = "req -x509 -newkey ed25519 -nodes -subj /CN=games -keyout key -out certificate"
    subprocess.run([need("openssl"), *make.split()], cwd=tmp_path, check=True, capture_output=True)
    flags = "--bind 127.0.0.1 --port 0 --tls-cert-file certificate --tls-key-file key"
    flags += f" --tls-auth-clients no --tls-port {(port := free_port())}"
    with Server([need("redis-server"), *flags.split()], port, tmp_path, cwd=tmp_path):
        store = opened(REDIS_URL=f"rediss://127.0.0.1:{port}?ssl_cert_reqs=none")
        assert store.swap("player", Stored(0, b""), 60)


def test_the_address_is_followed_to_a_promoted_replica(tmp_path):
    def node(name):
        flags = ["--bind", "127.0.0.1", "--port", port := free_port(), "--unixsocket", name]
        return Server([need("redis-server"), *flags], port, tmp_path, cwd=tmp_path)

    address = tmp_path / "primary"
    with node("old") as old, node("new") as new, redis.Redis("127.0.0.1", old.port) as client:
        address.symlink_to("old")
        store = opened(REDIS_URL=f"unix://{address}")
        store.check()
        client.replicaof("127.0.0.1", new.port)
        address.unlink()
        address.symlink_to("new")
        with pytest.raises(StoreUnavailable, match="read only"):
            store.swap("player", Stored(0, b""), 60)
        assert store.swap("player", Stored(0, b""), 60)
