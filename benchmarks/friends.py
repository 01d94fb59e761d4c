"""Crowds at friends' tables, here and at another commit. The method is in docs/performance.md."""

import asyncio
import os
import resource
import shutil
import statistics
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

import click

from .crowd import SEATS, Person, Sighting, WaitingPerson, play, seated, sightings
from .report import against, percentile
from .servers import ROOT, Server, free_port, gunicorn, installed, redis_server

CROWDS, CROWD_FOR_COST = range(200, 1300, 100), 150
PLAYING_SECONDS = 16  # Five bets take ten seconds, and the rest are moves.
SECONDS_FOR_COST = 24  # This is about one round.
SECONDS_TO_SETTLE = 2

NGINX = """daemon off; master_process off; pid nginx.pid; events {{ worker_connections 8192; }}
http {{ access_log off; client_body_temp_path body; proxy_temp_path proxy;
fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi; {} }}"""


class Site(NamedTuple):
    front: Server
    game: Server
    visitor: type[Person]

    def cpu_seconds(self) -> float:
        return sum(sum(worker.cpu_times()[:2]) for worker in self.game.workers())


class Run(NamedTuple):
    """What one crowd met. The CPU time is the workers', and includes that of waiting."""

    people: int
    seen: list[Sighting]
    cpu_for_a_move: float
    megabytes: float
    odd_statuses: dict[str, int]

    def delay(self, rank: int) -> float:
        return percentile([one.delay for one in self.seen], rank)

    @property
    def is_quick(self) -> bool:
        return self.delay(50) <= 0.2 and self.delay(99) <= 1

    @property
    def bytes_for_a_hit(self) -> float:
        return statistics.median(one.size for one in self.seen if one.move == "hit")

    def __str__(self) -> str:
        return (
            f"{self.people} people: shown after {self.delay(50):.2f} s at the median and"
            f" {self.delay(99):.2f} s at the 99th percentile{against(self.is_quick, '0.2 and 1')}."
            f" A worker has {self.megabytes:.0f} MB{against(self.megabytes < 150, '150')}."
            f" Other answers: {self.odd_statuses}. Load {os.getloadavg()[0]:.1f}"
        )


async def run(site: Site, people: int, seconds: int) -> Run:
    await warm_up(site)
    statuses, ports = Counter[str](), (site.game.port, site.front.port)
    async with seated(site.visitor, *ports, people // SEATS, statuses) as parties:
        statuses.clear()
        before = site.cpu_seconds()
        moves = await asyncio.gather(*(play(party, seconds) for party in parties))
        cpu = (site.cpu_seconds() - before) / sum(map(len, moves))
        await asyncio.sleep(SECONDS_TO_SETTLE)
        megabytes = max(worker.memory_info().rss for worker in site.game.workers()) / 1e6
    seen = [one for table in map(sightings, parties, moves) for one in table]
    odd = {status: n for status, n in statuses.items() if status not in ("200", "204", "304")}
    return Run(people, seen, cpu, megabytes, odd)


async def warm_up(site: Site) -> None:
    """Have each worker load the solver, as it would at its first move."""
    for _ in range(3):
        askers = [Person(site.game.port, Counter()) for _ in range(8)]
        for asker in askers:
            asker.path = "/odds?hand=10+6&up=10"
        await asyncio.gather(*(asker.ask("GET") for asker in askers))
        for asker in askers:
            asker.hang_up()


async def compare_costs(*sites: Site) -> str:
    """Play at both sites at once, so that whatever else the machine does slows them alike."""
    ours, other = await asyncio.gather(*(run(s, CROWD_FOR_COST, SECONDS_FOR_COST) for s in sites))
    ratio, size = ours.cpu_for_a_move / other.cpu_for_a_move, ours.bytes_for_a_hit
    return (
        f"A move takes {1000 * ours.cpu_for_a_move:.1f} ms of CPU time, {ratio:.2f} of the other"
        f" commit's{against(ratio <= 0.4, '0.40')}. A Hit sends each of the others {size:,.0f}"
        f" bytes{against(size <= 4000, '4,000')}, against {other.bytes_for_a_hit:,.0f}."
        f" Load {os.getloadavg()[0]:.1f}"
    )


def largest_quick_crowd(store: str, code: Path, crowds: Sequence[int]) -> int:
    """Try larger and larger crowds, each at a new site. Return 0 if even the first is slow."""
    largest = 0
    for people in crowds:
        with serving(store, code) as site:
            result = asyncio.run(run(site, people, PLAYING_SECONDS))
        print("Here," if code == ROOT else "At the other commit,", result, flush=True)
        if not result.is_quick:
            break
        largest = people
    return largest


def nginx(folder: Path, game: Server) -> Server:
    """Start nginx in front of the game, with the site in deploy/."""
    port, site = free_port(), (ROOT / "deploy/nginx.conf").read_text()
    site = site.replace("127.0.0.1:8000", f"127.0.0.1:{game.port}").replace("/var/log/nginx/", "")
    site = site.replace("listen 80", f"listen 127.0.0.1:{port}").replace("listen [::]", "#")
    (folder / "nginx.conf").write_text(NGINX.format(site))
    program = shutil.which("nginx") or "/usr/sbin/nginx"
    return Server([program, "-e", "stderr", "-p", folder, "-c", "nginx.conf"], port, folder)


@contextmanager
def serving(store: str, code: Path) -> Iterator[Site]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        redis = stack.enter_context(redis_server(folder)).url if store == "redis" else ""
        game = stack.enter_context(gunicorn(folder, cwd=code, PROXIES=1, REDIS_URL=redis))
        visitor = Person if (code / "static/js/follow.js").exists() else WaitingPerson
        yield Site(stack.enter_context(nginx(folder, game)), game, visitor)


def measure(store: str, other_code: Path, people: int | None, only_cost: bool) -> None:
    print(f"On {store}")
    if people:
        largest_quick_crowd(store, ROOT, [people])
        return
    with serving(store, ROOT) as ours, serving(store, other_code) as other:
        print(asyncio.run(compare_costs(ours, other)), flush=True)
    if not only_cost:
        here, there = (largest_quick_crowd(store, code, CROWDS) for code in (ROOT, other_code))
        is_met = here >= 2 * (there or CROWDS[0])
        print(f"The most people: {here} here and {there} there{against(is_met, 'twice')}")


@click.command()
@click.argument("commit")
@click.option("--store", type=click.Choice(["sqlite", "redis"]), help="Measure on this one alone.")
@click.option("--people", type=click.IntRange(SEATS, 2000), help="Time just this crowd, here.")
@click.option("--only-cost", is_flag=True, help="Compare just what a move costs.")
def main(commit: str, store: str | None, people: int | None, only_cost: bool) -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 16384), most_files))
    with tempfile.TemporaryDirectory() as folder:
        other_code = ROOT if people else installed(commit, Path(folder))
        for one in [store] if store else ["sqlite", "redis"]:
            measure(one, other_code, people, only_cost)


if __name__ == "__main__":
    main()
