"""An independent check of the solver: follow its advice in the real games, and count."""

import math
import statistics
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache, partial

from blackjack_web.odds import house_edge
from blackjack_web.odds.advice import advise
from blackjack_web.rules.situations import Situation

from .report import against
from .rounds import casino_round, simple_round

SIMPLE_WINS = 0.479539601505  # from two exact recursions that are not this solver
MAX_STANDARD_ERROR = 0.001


@lru_cache(maxsize=500_000)
def _best(situation: Situation) -> str:
    return advise(situation).best


def follow_the_coach(situation: Situation) -> str:
    return _best(situation._replace(hand=tuple(sorted(situation.hand))))


def check(name: str, play: Callable[..., float], rounds: int, computed: float) -> bool:
    seeds = (number.to_bytes(32) for number in range(rounds))
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(partial(play, choose=follow_the_coach), seeds, chunksize=5000))
    mean, error = statistics.fmean(results), statistics.stdev(results) / math.sqrt(rounds)
    apart = abs(mean - computed) / error
    agrees = apart <= 3 and error <= MAX_STANDARD_ERROR
    print(
        f"{name}, {rounds:,} rounds: played {mean:.3%}, computed {computed:.3%},"
        f" standard error {error:.3%}, {apart:.1f} standard errors apart"
        + against(agrees, "within 3, of at most 0.1%"),
        flush=True,
    )
    return agrees


def main() -> None:
    simple = check("Simple, wins", simple_round, 300_000, SIMPLE_WINS)
    casino = check("Casino, gain on first rounds", casino_round, 1_500_000, -house_edge())
    sys.exit(not (simple and casino))


if __name__ == "__main__":
    main()
