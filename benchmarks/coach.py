"""An independent check of the solver: follow its advice in the real games, and count."""

import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache

from blackjack_web.odds import house_edge
from blackjack_web.odds.advice import advise
from blackjack_web.odds.simulation import Estimate, casino_rounds, simple_rounds
from blackjack_web.rules.casino import CasinoGame
from blackjack_web.rules.situations import Situation

from .report import against

SIMPLE_WINS = 0.479539601505  # from two exact recursions that are not this solver
MAX_STANDARD_ERROR = 0.001


@lru_cache(maxsize=500_000)
def _best(situation: Situation) -> str:
    return advise(situation).best


def follow_the_coach(situation: Situation) -> str:
    return _best(situation._replace(hand=tuple(sorted(situation.hand))))


def simple_round(seed: int) -> float:
    return next(simple_rounds(follow_the_coach, seed))


def first_casino_round(seed: int) -> float:
    """The exact edge is that of a full shoe, so every round has a game of its own."""
    return next(casino_rounds(follow_the_coach, CasinoGame(seed=seed)))


def check(name: str, play: Callable[[int], float], rounds: int, computed: float) -> bool:
    with ProcessPoolExecutor() as pool:
        played = Estimate.of(pool.map(play, range(rounds), chunksize=5000))
    mean, error = played.mean, played.standard_error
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
    casino = check("Casino, gain on first rounds", first_casino_round, 1_500_000, -house_edge())
    sys.exit(not (simple and casino))


if __name__ == "__main__":
    main()
