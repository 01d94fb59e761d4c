"""An operator follows docs/deploying.md."""

import json

from benchmarks.servers import Server
from blackjack_web.settings import Settings
from blackjack_web.storage.opening import open_store
from blackjack_web.storage.store import Stored

from ..helpers import RemoteVisitor, need
from .host import Host
from .test_outages import wait_for


def stock_redis(host):
    """As Debian ships it, with snapshots and no append-only file."""
    file = host.root / "redis.conf"
    file.write_text(f"bind 127.0.0.1\nport {host.redis_port}\ndir {host.root}\n")
    return host.enter_context(Server([need("redis-server"), file], host.redis_port, host.root))


def test_a_site_is_backed_up_restored_and_moved_to_redis_and_back(tmp_path):
    with Host(tmp_path) as host:
        host.follow("The service")
        table = RemoteVisitor(host.game.url).press("deal stand deal")
        host.follow("Backup")
        table.press("stand")
        host.follow("Restore")
        table.url = host.game.url
        assert table.visit("/").turn == 3

        stock_redis(host)
        host.follow("Moving to Redis")
        table.url = host.game.url
        assert table.visit("/").press("stand deal").turn == 5
        assert "Redis has appendonly off" in host.game.log.read_text()

        host.follow("Moving back to SQLite")
        table.url = host.game.url
        assert table.visit("/").press("stand").turn == 6
        assert "Redis" not in host.game.log.read_text()
        figures = json.loads(host.follow("Stats"))
        assert (figures["players"], figures["active_today"], figures["rounds"]) == (1, 1, 3)


def test_a_redis_in_use_is_made_to_persist_and_loses_nothing(tmp_path, caplog):
    with Host(tmp_path) as host:
        server = stock_redis(host)
        settings = Settings(redis_url=f"redis://127.0.0.1:{server.port}")
        store = open_store(settings)
        store.swap("before", Stored(0, b"kept"), 60)
        host.follow("Several hosts")
        store.swap("after", Stored(0, b"kept"), 60)
        server.kill()
        server.start()
        wait_for(server)
        caplog.clear()
        assert {entry.key for entry in open_store(settings).entries()} == {"before", "after"}
        assert not caplog.messages
