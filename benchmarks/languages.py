"""A move's CPU time in each language, as a ratio to the earlier release's in the same run."""

import statistics
import tempfile
from contextlib import ExitStack
from pathlib import Path

from blackjack_web.web.language import LOCALES

from .load import Seat, Visit, play
from .moves import PLAYERS, TABLES
from .report import against
from .servers import Server, earlier_release, gunicorn

TURNS, MOVES = 11, 200
TARGET = 1.10


def cpu_seconds(server: Server) -> float:
    return sum(sum(worker.cpu_times()[:2]) for worker in server.workers())


def cost_of_a_move(server: Server, seats: list[Seat], path: bytes) -> float:
    """The workers' CPU seconds for a post and the page that follows it."""
    before = cpu_seconds(server)
    run = play(server.port, seats, Visit(path), seconds=60, moves=MOVES)
    if run.errors:
        raise RuntimeError(f"{run.errors} moves failed. See {server.log}.")
    return (cpu_seconds(server) - before) / len(run.latencies)


def compare(table: str, servers: dict[str, Server]) -> None:
    """Let the servers take turns, so that all meet the same noise. The first is the base."""
    seats = {name: [Seat() for _ in range(PLAYERS)] for name in servers}
    turns = [
        [cost_of_a_move(server, seats[name], TABLES[table]) for name, server in servers.items()]
        for _ in range(1 + TURNS)
    ]
    base, *ours = zip(*turns[1:], strict=True)  # the first turn warms them up
    print(f"{table}, the earlier release: {1000 * statistics.median(base):.2f} ms a move")
    for language, costs in zip(LOCALES, ours, strict=True):
        ratios = [mine / theirs for mine, theirs in zip(costs, base, strict=True)]
        low, ratio, high = statistics.quantiles(ratios, n=4)
        print(
            f"{table}, {language}: ratio {ratio:.2f} ({low:.2f} to {high:.2f})"
            + against(ratio <= TARGET, f"{TARGET:.2f}"),
            flush=True,
        )


def main() -> None:
    with ExitStack() as stack:

        def folder() -> Path:
            return Path(stack.enter_context(tempfile.TemporaryDirectory()))

        servers = {
            "earlier": stack.enter_context(gunicorn(folder(), cwd=earlier_release(folder())))
        }
        for language in LOCALES:
            servers[language] = stack.enter_context(gunicorn(folder(), LANGUAGE=language))
        for table in TABLES:
            compare(table, servers)


if __name__ == "__main__":
    main()
