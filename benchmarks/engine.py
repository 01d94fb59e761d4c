"""How many rounds `simulate` plays in a second of CPU time, with `basic_strategy` as the bot."""

import statistics
import time

from blackjack_web import basic_strategy, simulate
from blackjack_web.odds.simulation import TableName

from .report import against

ROUNDS, RUNS = 20_000, 5
CASINO_TARGET = 30_000


def rounds_a_second(table: TableName) -> float:
    """The rounds played in a CPU second, as the median of several runs."""
    seconds = []
    for seed in range(RUNS):
        started = time.process_time()
        simulate(basic_strategy, table=table, rounds=ROUNDS, seed=seed)
        seconds.append(time.process_time() - started)
    return ROUNDS / statistics.median(seconds)


def main() -> None:
    casino = rounds_a_second("casino")
    verdict = against(casino >= CASINO_TARGET, f"{CASINO_TARGET:,}")
    print(f"Casino rounds a CPU second: {casino:,.0f}{verdict}")
    print(f"Simple rounds a CPU second: {rounds_a_second('simple'):,.0f}")


if __name__ == "__main__":
    main()
