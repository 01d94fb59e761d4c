"""The game as people install it: from a git URL, by the Dockerfile's commands, and as a wheel.

To be quick, the tests share one environment, and uv does the work of venv and pip.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from subprocess import DEVNULL
from zipfile import ZipFile

import pytest
import redis

from benchmarks.servers import ROOT, Server, environment, free_port, redis_server
from blackjack_web.storage.stores.sqlite import FILE_NAME

from ..helpers import Insider, count_rows, need
from ..test_docs import examples
from .host import recipe, unit_command


class Machine:
    def __init__(self, folder):
        self.folder, self.bin = folder, folder / "blackjack/bin"
        self.uv = shutil.which("uv", path=ROOT / ".tools/bin") or need("uv")
        self.path = f"PATH={self.bin}:{os.environ['PATH']}"

    def run(self, line):
        install = f"{self.uv} pip install -p blackjack --reinstall-package blackjack-web"
        line = line.replace("python3 -m venv", f"{self.uv} venv -p {sys.executable}")
        line = line.replace("blackjack/bin/pip", "pip").replace("pip install", install)
        line = line.replace("REPOSITORY_URL", ROOT.as_uri()).replace(" --no-cache-dir", "")
        subprocess.run(line, shell=True, cwd=self.folder, check=True)

    def server(self, command, folder, *variables):
        port = free_port()
        variables = (self.path, "WEB_CONCURRENCY=1", *variables, f"PORT={port}")
        return Server(["env", *variables, *command], port, folder, self.folder)


@pytest.fixture(scope="module")
def machine(tmp_path_factory):
    machine = Machine(tmp_path_factory.mktemp("package"))
    machine.run(recipe("Deploying")[0])
    return machine


def speaks_spanish(server):
    table = Insider(server.url).submit(".languages [value=es]").press("deal")
    return table.text("#hit") == "Pedir"


def test_the_shortest_way(machine, tmp_path):
    _, serve = recipe("Deploying")
    with machine.server(serve.split(), tmp_path) as server:
        assert speaks_spanish(server)
        assert Insider(server.url).press("deal stand").outcome
    assert "Using worker: gthread" in server.log.read_text()


def test_a_platform(machine, tmp_path):
    need("redis-server")
    build, start = recipe("A platform with PORT and Redis")
    machine.run(build)
    for without_redis in ({}, {"REDIS_URL": ""}):
        failed = subprocess.run(["/bin/sh", "-c", start], env=without_redis, capture_output=True)
        assert (bool(failed.returncode), b"add a Redis" in failed.stderr) == (True, True)
    with redis_server(tmp_path) as store, redis.Redis.from_url(store.url) as client:
        client.config_set("requirepass", "hunter2")
        client.config_set("appendfsync", "everysec")
        url = store.url.replace("//", "//:hunter2@")
        with machine.server(["sh", "-c", start], tmp_path, f"REDIS_URL={url}") as server:
            assert Insider(server.url).press("deal stand").outcome
            assert client.dbsize() == 1
            server.process.terminate()
            assert server.process.wait(timeout=30) == 0
    first, second, *_ = (log := server.log.read_text()).splitlines()
    assert f"Redis at 127.0.0.1 port {store.port}, database 0" in first
    assert "appendfsync" in second
    assert "hunter2" not in log
    assert "ignored" not in log


def test_the_dockerfiles_commands(machine, tmp_path):
    text = (ROOT / "Dockerfile").read_text()
    for folder in ("/srv/", "/var/"):
        text = text.replace(folder, f"{tmp_path}{folder}")
    if os.geteuid():  # only root can give a folder away
        text = text.replace("-o 10001 -g 10001", "")
    steps = [line.split(" ", 1) for line in text.splitlines() if line[:1].isupper()]
    image = dict(steps)

    (source := Path(image["COPY"].removeprefix(". "))).mkdir(parents=True)
    everything, *exceptions = (ROOT / ".dockerignore").read_text().split()
    assert everything == "*"
    subprocess.run(["cp", "-r", *(name[1:] for name in exceptions), source], cwd=ROOT, check=True)
    for command in (rest for step, rest in steps if step == "RUN"):
        machine.run(command)
    shutil.rmtree(source)
    volume = Path(image["VOLUME"])
    assert image["USER"] == "10001:10001"
    assert volume.stat().st_uid == (os.geteuid() or 10001)

    def is_healthy(*more):
        check = json.loads(image["HEALTHCHECK"].partition(" CMD ")[2])
        variables = [machine.path, f"PORT={server.port}", f"http_proxy=http://127.0.0.1:{closed}"]
        return not subprocess.run(["env", *variables, *more, *check], stderr=DEVNULL).returncode

    closed = free_port()
    container = json.loads(image["CMD"]), tmp_path, *image["ENV"].split()
    with machine.server(*container, "SCRIPT_NAME=/games") as server:
        assert is_healthy("SCRIPT_NAME=/games")
    with machine.server(*container) as server:
        assert Insider(server.url).press("deal stand").outcome
        assert count_rows(volume) == 1
        assert speaks_spanish(server)
        assert is_healthy()
        (volume / FILE_NAME).unlink()
        assert not is_healthy()
        server.process.terminate()
        assert server.process.wait(timeout=30) == 0


def test_a_wheel_has_the_games_files_and_passes_the_docs_suite_both_ways(machine, tmp_path):
    machine.run(f"{machine.uv} build --quiet --out-dir {tmp_path} {ROOT}")  # by way of the sdist
    (wheel,) = tmp_path.glob("*.whl")
    machine.run(f"pip install '{wheel}[testing]'")
    machine.run(f"{machine.bin}/blackjack-web lab new {tmp_path}/lab")
    with ZipFile(wheel) as archive:
        games = [name for name in archive.namelist() if name.endswith("/blackjack_game.py")]
    # The wheel has the starter, and no finished solution.
    assert games == ["blackjack_web/classroom/lab/starter/blackjack_game.py"]
    unit = subprocess.check_output([machine.bin / "blackjack-web", "config", "systemd"], text=True)
    assert unit_command(unit)[0] == str(machine.bin / "blackjack-web")
    suite, slow_friend, _ = examples(ROOT / "docs/scraping.md", "python")
    (tmp_path / "test_table.py").write_text(suite)
    (tmp_path / "test_slow_friend.py").write_text(slow_friend)

    def pytest_says(*flags):
        command = [machine.bin / "pytest", "-q", "-W", "error", *flags]
        env = environment({"REDIS_URL": "not for the tests"})
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True).stdout

    port = free_port()
    command = [machine.bin / "blackjack-web", "play", "--no-browser", "--port", port]
    with Server(command, port, tmp_path, cwd=tmp_path, TEST_MODE=1) as server:
        table = Insider(server.url).coach("before").press("deal")
        assert set(table.values) == {"hit", "stand"}
        for element in table.page.select("link, script, img"):
            assert table.send("GET", element.get("href") or element["src"]).status_code == 200
        assert table.visit("/strategy").status == table.visit("/history/checker").status == 200

        assert "8 passed in" in pytest_says()
        assert count_rows(tmp_path) == 1
        assert "8 passed in" in pytest_says("--blackjack-url", server.url)
        assert count_rows(tmp_path) == 10
        assert speaks_spanish(server)
