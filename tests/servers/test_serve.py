"""`blackjack-web serve`."""

import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import apsw
import pytest

from benchmarks.servers import ROOT, Server, environment, free_port
from blackjack_web.cli import gunicorn_server, gunicorn_settings
from blackjack_web.storage.stores.sqlite import SqliteStore

from ..cli.test_commands import COMMAND, run
from ..helpers import Insider, need
from .host import read_up_to, unit_command


def test_it_names_its_store_feeds_statsd_and_stops_beside_an_idle_browser(tmp_path):
    for name in ("gunicorn.conf.py", "numpy.py"):
        (tmp_path / name).write_text("raise SystemExit('read from the working folder')")
    with socket.socket(type=socket.SOCK_DGRAM) as statsd:
        statsd.bind(("127.0.0.1", 0))
        statsd.settimeout(20)
        flags = f"--statsd-host=127.0.0.1:{statsd.getsockname()[1]} --graceful-timeout=600"
        variables = ["REDIS_URL=redis://:hunter2@127.0.0.1", f"GUNICORN_CMD_ARGS={flags}"]
        program, port = Path(sys.executable).with_name("blackjack-web"), free_port()
        command = ["env", *variables, "WEB_CONCURRENCY=3", program, "serve", "--port", port]
        with (
            Server(command, port, tmp_path, cwd=tmp_path) as server,
            closing(HTTPConnection("127.0.0.1", port)) as idle,
        ):
            idle.request("GET", "/healthz")
            assert idle.getresponse().read() == b"ok\n"
            while not statsd.recv(1000).startswith(b"gunicorn.request.status.200"):
                pass
            assert Insider(server.url).press("deal stand").outcome
            read_up_to(" 303 ", server.log)
            server.process.terminate()
            assert server.process.wait(timeout=30) == 0
    first, second, *_ = (log := server.log.read_text()).splitlines()
    assert f"SQLite {apsw.sqlite_lib_version()} at {tmp_path / 'players.sqlite3'}" in first
    assert "[WARNING] REDIS_URL is ignored" in second
    assert log.count("Booting worker") == 3
    assert "hunter2" not in log
    assert "healthz" not in log


@pytest.fixture
def settings_of(monkeypatch):
    def settings_of(*words, **variables):
        seen = []
        monkeypatch.setattr(gunicorn_server.Server, "run", lambda server: seen.append(server.cfg))
        for name in ("PORT", "GUNICORN_CMD_ARGS"):
            monkeypatch.setenv(name, variables.get(name, ""))
        run(*words)
        return seen[0]

    return settings_of


@pytest.mark.parametrize(
    ("flags", "port", "address"),
    [
        ("", "", ("127.0.0.1", 8000)),
        ("", "5000", ("0.0.0.0", 5000)),
        ("--port 6000", "", ("127.0.0.1", 6000)),
        ("--host localhost --port 6000", "5000", ("localhost", 6000)),
        ("--host ::1", "", ("::1", 8000)),
        ("--host [::]", "5000", ("::", 5000)),
    ],
)
def test_where_it_listens(settings_of, flags, port, address):
    assert settings_of("serve", *flags.split(), PORT=port).address == [address]


def test_its_flags_win_over_gunicorns_and_those_over_our_settings(settings_of):
    usual = settings_of("serve")
    assert (usual.worker_class_str, usual.workers) == ("gthread", gunicorn_settings.workers)
    changed = settings_of("serve", "--workers=7", GUNICORN_CMD_ARGS="--workers=9 --threads=5")
    assert (changed.workers, changed.threads) == (7, 5)


@pytest.mark.parametrize("flags", [[], ["--port", "8123"]])
def test_the_unit_listens_where_nginx_looks(settings_of, flags):
    _, *words = unit_command(run("config", "systemd", *flags).stdout)
    (address,) = settings_of(*words, PORT="5000").bind
    assert address.endswith(flags[-1] if flags else ":8000")
    assert f"server {address};" in run("config", "nginx", *flags).stdout


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        ("-b 127.0.0.1:9", "--bind"),
        ("--threads 4 -c site.py", "--config"),
        ("--chdir /", "--chdir"),
        ("--control-socket ours", "--control-socket"),
        ("--paste site.ini", "--paste"),
        ("--paste-global a=b", "--paste-global"),
        ("--reload", "--reload"),
        ("club:app", "club:app"),
        ("--log-level 'info", "GUNICORN_CMD_ARGS: No closing quotation"),
    ],
)
def test_a_flag_of_gunicorns_that_cannot_apply_is_refused_by_name(monkeypatch, flags, named):
    monkeypatch.setattr(gunicorn_server.Server, "run", lambda _server: pytest.fail("It started."))
    monkeypatch.setenv("GUNICORN_CMD_ARGS", flags)
    result = run("serve")
    assert result.exit_code == 1
    assert named in result.stderr


def serve(folder, *flags, before=(), **variables):
    """Run the command to its end, which a server that stays in the foreground never reaches."""
    env = environment({"DATA_DIR": folder}) | variables
    command = [*before, *COMMAND, "serve", *flags]
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)


def test_no_new_store_is_begun_on_the_disk_of_a_platform_that_offers_redis(tmp_path):
    platform = {"XDG_DATA_HOME": tmp_path, "REDIS_URL": "redis://127.0.0.1:9"}
    result = serve("", GUNICORN_CMD_ARGS="--check-config", **platform)
    assert (result.returncode, result.stderr[:26]) == (1, "Error: BLACKJACK_REDIS_URL")
    SqliteStore(tmp_path / "blackjack-web")
    assert serve("", GUNICORN_CMD_ARGS="--check-config", **platform).returncode == 0


def test_check_config_finds_a_bad_setting_of_the_games(tmp_path):
    result = serve(tmp_path, GUNICORN_CMD_ARGS="--check-config", BLACKJACK_PROXIES="many")
    assert (result.returncode, result.stderr[:24]) == (1, "Error: BLACKJACK_PROXIES")
    assert serve(tmp_path, GUNICORN_CMD_ARGS="--check-config").returncode == 0


def test_a_daemon_serves_after_the_command_has_returned(tmp_path):
    port, pid, log = free_port(), tmp_path / "pid", tmp_path / "log"
    log.touch()
    flags = f"--daemon --workers=1 --pid={pid} --log-file={log}"
    assert serve(tmp_path, f"--port={port}", GUNICORN_CMD_ARGS=flags).returncode == 0
    try:
        read_up_to("Booting worker", log)
        assert Insider(f"http://127.0.0.1:{port}").press("deal stand").outcome
    finally:
        os.kill(int(pid.read_text()), signal.SIGTERM)


def test_it_serves_and_restores_from_a_pipe_on_a_read_only_root_file_system(tmp_path):
    unshare = [need("unshare"), "--map-root-user", "--mount"]
    if subprocess.run([*unshare, "true"]).returncode:
        pytest.skip("this system gives a process no mounts of its own")
    mounts = f"""mount --bind {tmp_path} {tmp_path}
    for folder in / /tmp /var/tmp /dev/shm {ROOT}; do mount -o remount,bind,ro $folder; done
    ! touch /tmp/writable && exec "$@"
    """
    flags = ["serve", "--workers=1", "--port", port := free_port()]
    command = [*unshare, "sh", "-c", mounts, "sh", *COMMAND]
    with Server([*command, *flags], port, tmp_path) as server:
        table = Insider(server.url).hurry("deal stand " * 30)  # which rewrites their archive too
        assert table.outcome
    env = environment({"DATA_DIR": tmp_path})
    saved = subprocess.check_output([*command, "backup", "-"], env=env)
    subprocess.run([*command, "restore", "--replace", "-"], input=saved, env=env, check=True)


def test_an_empty_number_of_workers_means_one_for_each_core_that_it_may_use(tmp_path):
    one_core = [need("taskset"), "--cpu-list", str(min(os.sched_getaffinity(0)))]
    result = serve(
        tmp_path, before=one_core, GUNICORN_CMD_ARGS="--print-config", WEB_CONCURRENCY=""
    )
    assert re.search(r"^workers += 1$", result.stdout, re.MULTILINE)


@pytest.mark.parametrize("workers", ["two", "0"])
def test_a_bad_number_of_workers_gets_one_line(tmp_path, workers):
    result = serve(tmp_path, WEB_CONCURRENCY=workers)
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1
    assert "WEB_CONCURRENCY" in line


def test_windows_is_told_what_to_use(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    result = run("serve")
    assert result.exit_code == 1
    assert "blackjack-web play --host" in result.output
