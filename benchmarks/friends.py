"""A class of 200 at friends' tables, and what a poll costs. See docs/performance.md."""

import asyncio
import random
import re
import shutil
import statistics
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

from werkzeug.test import EnvironBuilder, run_wsgi_app

from blackjack_web import create_app
from blackjack_web.testing import Visitor

from .report import against, percentile
from .servers import ROOT, Server, free_port, gunicorn

TABLES, SEATS, SECONDS = 40, 5, 60
POLL, MOVE = 1, 2  # seconds

NGINX = """daemon off; master_process off; pid nginx.pid; events {{ worker_connections 4096; }}
http {{ access_log off; client_body_temp_path body; proxy_temp_path proxy;
fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi; {} }}"""

_OPEN_MOVE = re.compile(r'value="(deal|stand|decline|rebuy)"(?![^>]*disabled)')


def poll_cost(folder: str) -> str:
    """Time an unchanged poll and a whole page, at a table of five in mid-round.

    It calls the app directly, since a client's time would count too.
    """
    app = create_app({"DATA_DIR": folder, "SEED": 1})
    link = Visitor(app).open_table().url
    friends = [Visitor(app).join(link, name) for name in "ABCDE"]
    me = [friend.reload().press("deal") for friend in friends][-1]
    assert me.client
    cookie = me.client.get_cookie("blackjack_session")
    assert cookie

    def cpu_seconds(status: str, **headers: str) -> float:
        sent = {"Cookie": f"{cookie.key}={cookie.value}", **headers}
        environ = EnvironBuilder(
            link.removeprefix("http://localhost"), headers=[*sent.items()]
        ).get_environ()
        started = time.process_time()
        for _ in range(50):
            assert run_wsgi_app(app, environ, buffered=True)[1].startswith(status)
        return (time.process_time() - started) / 50

    unchanged = {"If-None-Match": me.headers["ETag"]}
    pairs = [(cpu_seconds("304", **unchanged), cpu_seconds("200")) for _ in range(15)]
    ratio = statistics.median(poll / page for poll, page in pairs)
    poll, page = (1000 * statistics.median(side) for side in zip(*pairs, strict=True))
    return (
        f"An unchanged poll: {poll:.2f} ms of CPU time against {page:.2f} for the page,"
        f" ratio {ratio:.2f}{against(ratio <= 0.25, '0.25')}"
    )


class Person:
    """One simulated player, with a connection for polls and one for moves, as in a browser."""

    def __init__(self, port: int, statuses: Counter[str]) -> None:
        self.port, self.statuses = port, statuses
        self.path, self.cookie, self.page = "/tables", "", ""
        self.unseen: list[float] = []  # when each of the others' moves was sent
        self.lines: dict[str, tuple[asyncio.StreamReader, asyncio.StreamWriter]] = {}

    def shown(self, pattern: str) -> str:
        return found[1] if (found := re.search(pattern, self.page)) else ""

    async def ask(self, method: str, form: str = "") -> str:
        """Gives the answer's head."""
        if method not in self.lines:
            self.lines[method] = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.lines[method]
        etag = self.shown(r'data-etag=("\w+")') if method == "GET" else ""
        request = (
            f"{method} {self.path} HTTP/1.1\r\nHost: localhost\r\nCookie: {self.cookie}\r\n"
            f"Blackjack-Script: 1\r\nIf-None-Match: {etag}\r\nContent-Length: {len(form)}\r\n"
            f"Content-Type: application/x-www-form-urlencoded\r\n\r\n{form}"
        )
        writer.write(request.encode())
        head = (await asyncio.wait_for(reader.readuntil(b"\r\n\r\n"), 10)).decode()
        length = re.search(r"Content-Length: (\d+)", head)
        body = await reader.readexactly(int(length[1]) if length else 0)
        self.statuses[f"{method} {(status := head.split()[1])}"] += 1
        if status == "200":
            self.page = body.decode()
        if cookie := re.search(r"Set-Cookie: ([^;]+)", head):
            self.cookie = cookie[1]
        return head

    async def poll(self, until: float, delays: list[float]) -> None:
        """A move counts as shown by the first poll that is sent after its answer."""
        await asyncio.sleep(random.uniform(0, POLL))
        while time.monotonic() < until + POLL or self.unseen:
            coming, self.unseen = self.unseen, []
            await self.ask("GET")
            delays += [time.monotonic() - sent for sent in coming]
            await asyncio.sleep(POLL)


async def seat(port: int, statuses: Counter[str]) -> list[Person]:
    people = [Person(port, statuses) for _ in range(SEATS)]
    path = re.findall(r"Location: (\S+)", await people[0].ask("POST"))[0]
    for number, person in enumerate(people):
        person.path = path
        await person.ask("POST", f"action=join&name={number}")
    return people


async def move(people: list[Person], until: float) -> None:
    due = time.monotonic() + random.uniform(0, MOVE)
    while (due := due + MOVE) < until:
        await asyncio.sleep(due - time.monotonic())
        if mover := next((one for one in people if _OPEN_MOVE.search(one.page)), None):
            action, turn = mover.shown(_OPEN_MOVE.pattern), mover.shown(r'"turn" value="(\d+)"')
            sent = time.monotonic()
            await mover.ask("POST", f"action={action}&turn={turn}&bet=5")
            for other in people:
                other.unseen += [sent] * (other is not mover)


async def a_class(port: int) -> str:
    statuses, delays = Counter[str](), list[float]()
    tables = await asyncio.gather(*(seat(port, statuses) for _ in range(TABLES)))
    statuses["POST 303"] -= TABLES  # which opened them
    until, everyone = time.monotonic() + SECONDS, [one for people in tables for one in people]
    polls = (one.poll(until, delays) for one in everyone)
    await asyncio.gather(*polls, *(move(people, until) for people in tables))
    for _, writer in (line for one in everyone for line in one.lines.values()):
        writer.close()
    errors = sum(n for key, n in statuses.items() if key[-3:] not in ("200", "304"))
    median, p99 = statistics.median(delays), percentile(delays, 99)
    return (
        f"{TABLES} tables of {SEATS}: {len(delays) // (SEATS - 1):,} moves were shown after"
        f" {median:.2f} s at the median and {p99:.2f} s at the 99th percentile, {errors} errors"
        + against(median <= 1 and p99 <= 2 and not errors, "1 s, 2 s, none")
        + f"\nAnswers: {dict(+statuses)}"
    )


def nginx(program: str, folder: Path, game: Server) -> Server:
    """Start nginx in front of the game, with the site in deploy/."""
    port, site = free_port(), (ROOT / "deploy/nginx.conf").read_text()
    site = site.replace("127.0.0.1:8000", f"127.0.0.1:{game.port}").replace("/var/log/nginx/", "")
    site = site.replace("listen 80", f"listen 127.0.0.1:{port}").replace("listen [::]", "#")
    (folder / "nginx.conf").write_text(NGINX.format(site))
    return Server([program, "-e", "stderr", "-p", folder, "-c", "nginx.conf"], port, folder)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        print(poll_cost(folder), flush=True)
        front = game = stack.enter_context(gunicorn(Path(folder), PROXIES=1))
        logs = {"gunicorn": game.log}
        if program := shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin"):
            front = stack.enter_context(nginx(program, Path(folder), game))
            logs["nginx"] = Path(folder, "blackjack.log")
        else:
            print("nginx is not installed, so its limits are not measured.")
        print(asyncio.run(a_class(front.port)))
        for name, log in logs.items():
            print(f"Lines in the log of {name}: {len(log.read_text().splitlines()):,}")


if __name__ == "__main__":
    main()
