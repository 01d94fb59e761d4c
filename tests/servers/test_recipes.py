"""An operator follows docs/deploying.md."""

import json
import subprocess

from benchmarks.servers import ROOT, Server
from blackjack_web.settings import Settings
from blackjack_web.storage import backup
from blackjack_web.storage.store import Stored
from blackjack_web.storage.stores import open_store

from ..cli.test_remove import its_id
from ..helpers import Insider, need
from ..web.test_challenges import board, finished, link
from .host import Host, recipe
from .test_outages import wait_for


def stock_redis(host):
    """As Debian ships it, with snapshots and no append-only file."""
    file = host.root / "redis.conf"
    file.write_text(f"bind 127.0.0.1\nport {host.redis_port}\ndir {host.root}\n")
    return host.enter_context(Server([need("redis-server"), file], host.redis_port, host.root))


def test_a_site_is_backed_up_restored_and_moved_to_redis_and_back(tmp_path):
    with Host(tmp_path) as host:
        host.follow("The service")
        table = Insider(host.game.url).press("deal stand deal")
        host.follow("Backup")
        table.press("stand")
        host.follow("Restore")
        assert table.visit("/").turn == 3

        stock_redis(host)
        host.follow("Moving to Redis")
        assert table.visit("/").press("stand deal").turn == 5
        assert "Redis has appendonly off" in host.game.log.read_text()

        host.follow("Moving back to SQLite")
        assert table.visit("/").press("stand").turn == 6
        assert "Redis" not in host.game.log.read_text()
        figures = json.loads(host.run("blackjack-web stats --json"))
        assert (figures["players"], figures["active_today"], figures["rounds"]) == (1, 1, 3)


def test_a_site_without_the_service_is_copied_to_a_new_folder(tmp_path, sit_down):
    table = sit_down(DATA_DIR=tmp_path / "srv/games").press("deal")
    Host(tmp_path).follow("Without the service")
    table.site = sit_down(DATA_DIR=tmp_path / "srv/new-games").site
    assert table.another_tab("/").turn == 1


def test_a_name_and_then_its_challenge_are_taken_down(tmp_path, sit_down):
    with Host(tmp_path) as host:
        host.follow("The service")
        rude = sit_down(DATA_DIR=tmp_path / "var/lib/blackjack-web").post("/challenges", {})
        table = Insider(host.game.url, link(finished(rude, "Rude Name")))
        assert board(table) == ["Rude Name"]
        lines = recipe("Taking down a name")
        name, everything = (line.replace("ID", its_id(table)) for line in lines)
        host.run(name)
        assert board(table.reload()) == []
        host.run(everything)
        assert table.reload().status == 404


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
        assert {item.key for item in open_store(settings).items()} == {"before", "after"}
        assert not caplog.messages  # of appendfsync either


def test_the_game_is_installed_from_its_repository_and_upgraded_in_mid_round(tmp_path):
    def git(*words):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
        subprocess.run(["git", "-C", origin, *identity, *words], check=True, capture_output=True)

    subprocess.run(["git", "clone", "--quiet", ROOT, origin := tmp_path / "origin"], check=True)
    git("checkout", "-B", "release")
    project = (origin / "pyproject.toml").read_text()
    (origin / "pyproject.toml").write_text(project.replace("segno>=", "segno=="))
    git("commit", "--all", "--message", "A release with an old dependency")
    with Host(tmp_path / "host", repository=f"file://localhost{origin}") as host:
        host.follow("One host")
        host.follow("The service")
        host.follow("nginx")
        table = Insider(host.url).press("deal")

        (old_dependency,) = host.root.glob("srv/*/.venv/lib/*/site-packages/segno-*")
        (origin / "pyproject.toml").write_text(project)
        page = origin / "templates/simple/table.html"
        page.write_text(page.read_text().replace("Another card?", "One more?"))
        git("commit", "--all", "--message", "A new release")
        host.follow("Upgrading")
        assert not old_dependency.exists()
        with (host.root / "var/backups/blackjack-before-upgrade").open("rb") as file:
            assert [item.key for item in backup.read(file)] == [table.key]
        assert (table.visit("/").turn, table.text(".headline")) == (1, "One more?")
