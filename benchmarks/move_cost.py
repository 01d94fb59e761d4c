"""A move's CPU time, as a ratio to that of another commit: `python -m benchmarks.move_cost COMMIT`.

Two servers take short turns, so that both meet the same noise.
"""

import statistics
import tempfile
from contextlib import ExitStack
from pathlib import Path

import click

from .load import Seat, Visit, play
from .servers import ROOT, Server, gunicorn, installed

TURNS, MOVES = 10, 30  # Each sample is this many turns, since CPU time comes in ticks of 10 ms.
SAMPLES = 15
VISITS = {
    "Simple, by form": Visit(b"/"),
    "Casino, by form": Visit(b"/casino"),
    "Casino, by script": Visit(b"/casino", script=True),
}


def cpu_seconds(server: Server) -> float:
    return sum(sum(worker.cpu_times()[:2]) for worker in server.workers())


def sample(seats: dict[Server, Seat], visit: Visit) -> list[float]:
    """Each server's CPU seconds for one move, with the page that follows it."""
    before = [cpu_seconds(server) for server in seats]
    for _ in range(TURNS):
        for server, seat in seats.items():
            if play(server.port, [seat], visit, seconds=60, moves=MOVES).errors:
                raise RuntimeError(f"A move failed. See {server.log}.")
    after = [cpu_seconds(server) for server in seats]
    return [(end - start) / (TURNS * MOVES) for start, end in zip(before, after, strict=True)]


@click.command()
@click.argument("commit")
@click.option("--language", default="en")
def main(commit: str, language: str) -> None:
    with ExitStack() as stack:

        def folder() -> Path:
            return Path(stack.enter_context(tempfile.TemporaryDirectory()))

        checkouts = installed(commit, folder()), ROOT
        servers = [
            stack.enter_context(gunicorn(folder(), cwd=one, LANGUAGE=language)) for one in checkouts
        ]
        for name, visit in VISITS.items():
            seats = {server: Seat() for server in servers}
            _warming_up, *samples = (sample(seats, visit) for _ in range(1 + SAMPLES))
            low, ratio, high = statistics.quantiles([ours / base for base, ours in samples], n=4)
            cost = 1000 * statistics.median(ours for _, ours in samples)
            print(f"{name}: {cost:.2f} ms, {ratio:.2f} of {commit}'s ({low:.2f} to {high:.2f})")


if __name__ == "__main__":
    main()
