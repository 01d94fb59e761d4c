"""Moves a second, against stock Flask-Session. The method is in docs/performance.md."""

import secrets
import shutil
import statistics
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path
from typing import NamedTuple

from blackjack_web.storage.stores.sqlite import FILE_NAME
from blackjack_web.storage.stores.sqlite_file import connect

from .load import Run, Seat, Visit, play
from .report import against, percentile
from .servers import Server, gunicorn, redis_server

PLAYERS, PAIRS, SECONDS = 16, 15, 0.5
FULL_HISTORY = 350  # At three moves or fewer a round, this many moves make over 100 rounds.
TABLES = {"Simple": b"/", "Casino": b"/casino"}
VISITS = {
    "Simple": Visit(b"/"),
    "Casino": Visit(b"/casino"),
    "Casino, script": Visit(b"/casino", script=True),
}
TARGET = 0.8  # The target applies to a Casino move on SQLite, without the script.


class Side(NamedTuple):
    server: Server
    visit: Visit


def compare(name: str, ours: Side, base: Side, target: float | None = None) -> None:
    """Measure two servers in short runs, taking turns so that both meet the same noise."""
    sides = [(side, [Seat() for _ in range(PLAYERS)], list[Run]()) for side in (base, ours)]
    for side, seats, _ in sides:
        play(side.server.port, seats, side.visit, 1.5)
    _, seats, _ = sides[1]
    while not ours.visit.moves and (short := [s for s in seats if s.turn < FULL_HISTORY]):
        if play(ours.server.port, short, ours.visit, 0.5).errors:
            raise RuntimeError(f"{name}: a move failed while the histories were filling.")
    for _ in range(PAIRS):
        for side, seats, runs in sides:
            runs.append(play(side.server.port, seats, side.visit, SECONDS))
    base_runs, our_runs = (runs for _, _, runs in sides)
    ratios = [mine.rate / theirs.rate for mine, theirs in zip(our_runs, base_runs, strict=True)]
    low, ratio, high = statistics.quantiles(ratios, n=4)
    our_rate, base_rate = (
        statistics.median(r.rate for r in runs) for runs in (our_runs, base_runs)
    )
    p99 = 1000 * percentile([latency for run in our_runs for latency in run.latencies], 99)
    print(
        f"{name:<44}{our_rate:6.0f} /{base_rate:5.0f} a second, ratio {ratio:.2f}"
        f" ({low:.2f} to {high:.2f}), p99 {p99:.0f} ms,"
        f" {sum(run.errors for run in base_runs + our_runs)} errors"
        + (against(ratio >= target, f"{target:.2f}") if target else ""),
        flush=True,
    )


def crowd(server: Server, folder: Path, players: int) -> None:
    """Fill a database with copies of a record of 30 moves."""
    play(server.port, [Seat()], Visit(), seconds=5, moves=30)
    copy = "INSERT INTO players SELECT ?, version, expires - ?, record FROM players WHERE rowid = 1"
    with closing(connect(folder / FILE_NAME)) as database:
        with database:
            database.executemany(copy, ((secrets.token_hex(16), n) for n in range(players)))
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()


def endurance(server: Server) -> None:
    """Let 200 players play at once, at each table in turn, for 20,000 moves."""
    seats = {path: [Seat() for _ in range(200)] for path in TABLES.values()}
    memory, runs = [], []
    for _ in range(5):
        runs += [play(server.port, seats[p], Visit(p), seconds=60, moves=2000) for p in seats]
        memory.append(max(worker.memory_info().rss for worker in server.workers()) / 1e6)
    latencies = [latency for run in runs for latency in run.latencies]
    errors = sum(run.errors for run in runs)
    print(
        f"200 players, {len(latencies):,} moves: p99 {1000 * percentile(latencies, 99):.0f} ms,"
        f" {errors} errors{against(not errors, '0')}"
    )
    print(
        f"Largest worker after each 4,000 moves: {', '.join(f'{mb:.1f}' for mb in memory)} MB"
        + against(max(memory) < 150 and memory[-1] < 1.05 * memory[1], "flat and under 150")
    )


def main() -> None:
    with ExitStack() as stack:

        def folder() -> Path:
            return Path(stack.enter_context(tempfile.TemporaryDirectory()))

        start = stack.enter_context
        peer = start(gunicorn(folder(), app="benchmarks.peer:create_peer()"))
        sqlite = start(gunicorn(folder()))
        stores = {"SQLite": sqlite}
        if shutil.which("redis-server"):
            stores["Redis"] = start(gunicorn(folder(), REDIS_URL=start(redis_server(folder())).url))
        else:
            print("redis-server is not installed, so Redis is not measured.")

        for store, server in stores.items():
            for name, visit in VISITS.items():
                target = TARGET if (store, name) == ("SQLite", "Casino") else None
                compare(
                    f"{store}, {name}", Side(server, visit), Side(peer, Visit(visit.path)), target
                )

        crowded = start(gunicorn(home := folder()))
        crowd(crowded, home, 100_000)
        sides = Side(crowded, Visit(moves=30)), Side(start(gunicorn(folder())), Visit(moves=30))
        compare("SQLite, 100,000 players against none", *sides, 0.85)
        endurance(start(gunicorn(folder())))


if __name__ == "__main__":
    main()
