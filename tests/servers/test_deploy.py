"""The files in deploy/, in front of a real gunicorn."""

import configparser
import shlex
import subprocess
import sys
from contextlib import contextmanager

import pytest

from benchmarks.servers import ROOT, Server, free_port, gunicorn

from ..helpers import RemoteVisitor, need


@contextmanager
def behind_nginx(folder, prefix=""):
    nginx, port = need("nginx"), free_port()
    with gunicorn(folder, PROXIES=1, STACKED_DECK="AD 7H QH JC 6S KS") as game:
        lines = (ROOT / "deploy/nginx.conf").read_text().splitlines()
        site = "\n".join(
            line.replace("location /", f"location {prefix}/").replace('""', f'"{prefix}"')
            if line.endswith("# prefix")
            else line
            for line in lines
        )
        site = site.replace("listen 80", f"listen 127.0.0.1:{port}")
        site = site.replace("127.0.0.1:8000", f"127.0.0.1:{game.port}")
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
        (folder / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}}\n"
            f"http {{ access_log off; {scratch}\n{site}\n}}"
        )
        with Server([nginx, "-e", "stderr", "-c", folder / "nginx.conf"], port, folder) as proxy:
            yield proxy.url


@pytest.mark.parametrize("prefix", ["", "/blackjack"])
def test_a_round_through_nginx(tmp_path, prefix):
    with behind_nginx(tmp_path, prefix) as url:
        table = RemoteVisitor(url, f"{prefix}/")
        _, path, deal = table.form("[value=deal]")
        forged = {"Origin": url, "X-Forwarded-Prefix": "/forged", "X-Forwarded-Host": "forged"}
        assert table.post(path, deal, headers=forged).press("stand").outcome == "win"
        assert table.response.url == f"{url}{prefix}/"
        assert table.response.headers["Content-Encoding"] == "gzip"
        for element in table.page.select("link, script, img, a"):
            address = element.get("href") or element["src"]
            assert address.startswith(f"{prefix}/")
            assert table.send("GET", address).status_code == 200


def test_nginx_answers_a_flood_with_429_but_still_serves_the_deck(tmp_path):
    with behind_nginx(tmp_path) as url:
        table = RemoteVisitor(url)
        answers = (table.send("GET", "/healthz") for _ in range(600))
        refused = next(answer for answer in answers if answer.status_code != 200)
        assert (refused.status_code, refused.headers["Retry-After"]) == (429, "3")
        assert all(table.send("GET", "/static/cards/AS.svg").ok for _ in range(53))


def test_a_chunked_body_over_16_kb_is_refused(tmp_path):
    with gunicorn(tmp_path) as server:
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        for padding, status in [(100, 200), (20_000, 413)]:
            chunks = iter([b"action=deal&turn=0&x=", b"x" * padding])
            assert RemoteVisitor(server.url).post("/", chunks, headers=form).status == status


def test_the_systemd_units_command_is_one_that_gunicorn_accepts(tmp_path):
    unit = configparser.ConfigParser(strict=False, interpolation=None)
    unit.read(ROOT / "deploy/blackjack-web.service")
    _, *flags = shlex.split(unit["Service"]["ExecStart"])
    command = [sys.executable, "-m", "gunicorn", *flags, "--print-config"]
    settings = subprocess.check_output(command, cwd=ROOT, env={"BLACKJACK_DATA_DIR": tmp_path})
    assert b"gthread" in settings
    assert b"127.0.0.1:8000" in settings  # where deploy/nginx.conf looks for it
