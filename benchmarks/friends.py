"""A class of 200 at friends' tables. The method is in docs/performance.md."""

import asyncio
import shutil
import statistics
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import click

from .crowd import SEATS, Person, play, seated
from .report import against, percentile
from .servers import ROOT, Server, free_port, gunicorn, installed, redis_server

TABLES, PLAYING_SECONDS, WAITING_SECONDS = 40, 40, 21

NGINX = """daemon off; master_process off; pid nginx.pid; events {{ worker_connections 4096; }}
http {{ access_log off; client_body_temp_path body; proxy_temp_path proxy;
fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi; {} }}"""


async def moves_seen(front: Server, game: Server, tables: int) -> str:
    statuses = Counter[str]()
    async with seated(front.port, tables, statuses) as parties:
        statuses.clear()
        played = await asyncio.gather(*(play(people, PLAYING_SECONDS) for people in parties))
        memory = max(worker.memory_info().rss for worker in game.workers()) / 1e6
    delays = [delay for table in played for delay in table]
    median, p99 = statistics.median(delays), percentile(delays, 99)
    errors = {status: n for status, n in statuses.items() if status not in ("200", "204", "304")}
    return (
        f"{tables * SEATS} people, {len(delays) // (SEATS - 1):,} moves, other answers {errors}:"
        f" shown after {median:.2f} s at the median{against(median <= 0.2, '0.2')},"
        f" {p99:.2f} s at the 99th percentile{against(p99 <= 1, '1')}."
        f" A worker has {memory:.0f} MB{against(memory < 150, '150')}"
    )


async def cost_of_waiting(ours: tuple[Server, Server], earlier: tuple[Server, Server]) -> str:
    """Compare the CPU time of two games, each with its nginx, while 200 people wait at each."""

    def cpu_seconds() -> list[float]:
        games = (game.workers() for _, game in (ours, earlier))
        return [sum(sum(worker.cpu_times()[:2]) for worker in workers) for workers in games]

    async with seated(ours[0].port, TABLES, Counter()), seated(earlier[0].port, TABLES, Counter()):
        before = cpu_seconds()
        await asyncio.sleep(WAITING_SECONDS)
        now, then = (end - start for start, end in zip(before, cpu_seconds(), strict=True))
    share = now / WAITING_SECONDS
    return f"200 who only wait: {share:.1%} of a core, {now / then:.2f} of the other commit's"


async def page_beside_waiters(busy: Server, quiet: Server) -> str:
    """Time the Casino's page at two servers in turn, while 200 people wait at the first."""
    times: dict[Person, list[float]] = {Person(one.port, Counter()): [] for one in (busy, quiet)}
    async with seated(busy.port, TABLES, Counter()):
        for _ in range(300):
            for visitor, taken in times.items():
                visitor.path, started = "/casino", time.perf_counter()
                await visitor.ask("GET")
                taken.append(time.perf_counter() - started)
                await asyncio.sleep(0.02)
    beside, alone = map(statistics.median, times.values())
    return (
        f"A page while 200 wait: {1000 * beside:.1f} ms, {beside / alone:.2f} of its time with"
        f" nobody waiting{against(beside / alone <= 1.5, '1.5')}"
    )


def nginx(folder: Path, game: Server) -> Server:
    """Start nginx in front of the game, with the site in deploy/."""
    port, site = free_port(), (ROOT / "deploy/nginx.conf").read_text()
    site = site.replace("127.0.0.1:8000", f"127.0.0.1:{game.port}").replace("/var/log/nginx/", "")
    site = site.replace("listen 80", f"listen 127.0.0.1:{port}").replace("listen [::]", "#")
    (folder / "nginx.conf").write_text(NGINX.format(site))
    program = shutil.which("nginx") or "/usr/sbin/nginx"
    return Server([program, "-e", "stderr", "-p", folder, "-c", "nginx.conf"], port, folder)


def measure(store: str, commit: str) -> None:
    with ExitStack() as stack:

        def folder() -> Path:
            return Path(stack.enter_context(tempfile.TemporaryDirectory()))

        def site(code: Path = ROOT) -> tuple[Server, Server]:
            redis = stack.enter_context(redis_server(folder())).url if store == "Redis" else ""
            game = stack.enter_context(gunicorn(folder(), cwd=code, PROXIES=1, REDIS_URL=redis))
            return stack.enter_context(nginx(folder(), game)), game

        print(f"On {store}")
        for tables in (TABLES, TABLES // 4):
            print(asyncio.run(moves_seen(*site(), tables)), flush=True)
        print(asyncio.run(cost_of_waiting(site(), site(installed(commit, folder())))), flush=True)
        print(asyncio.run(page_beside_waiters(site()[0], site()[0])), flush=True)


@click.command()
@click.argument("commit")
def main(commit: str) -> None:
    for store in ("SQLite", "Redis"):
        measure(store, commit)


if __name__ == "__main__":
    main()
