"""An independent check of the solver: follow its advice in the real games, and count."""

import math
import statistics
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache, partial

from blackjack_web import Rules, hi_lo, simulate
from blackjack_web.odds import house_edge
from blackjack_web.odds.advice import advise
from blackjack_web.odds.counting.worth import Worth, levels
from blackjack_web.odds.simulation import Estimate, casino_rounds, simple_rounds
from blackjack_web.player.counting.plan import Plan
from blackjack_web.rules.casino import CasinoGame
from blackjack_web.rules.situations import Situation

from .report import against

SIMPLE_WINS = 0.479539601505  # Two exact recursions, independent of this solver, gave this figure.
MAX_STANDARD_ERROR = 0.001

BATCH = 100_000  # A counter's rounds are simulated this many at a time.
# Each game has a penetration, and enough batches to know its gain to a tenth or so.
COUNTED_GAMES = {
    "the default rules": (Rules(), 75, 50),
    "2 decks, hit soft 17, no surrender": (Rules(2, "hit", surrender="none"), 65, 20),
    "1 deck, hit soft 17, no surrender": (Rules(1, "hit", surrender="none"), 50, 20),
}


@lru_cache(maxsize=500_000)
def _best(situation: Situation) -> str:
    return advise(situation).best


def follow_the_coach(situation: Situation) -> str:
    return _best(situation._replace(hand=tuple(sorted(situation.hand))))


def simple_round(seed: int) -> float:
    return next(simple_rounds(follow_the_coach, seed))


def first_casino_round(seed: int) -> float:
    """Play the first round of a new game by the coach's advice.

    The exact edge is that of a full shoe, so every round has a game of its own.
    """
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


def counted_batch(rules: Rules, penetration: int, seed: int) -> Estimate:
    return simulate(
        hi_lo,
        table="casino",
        rounds=BATCH,
        seed=seed,
        rules=rules,
        penetration=penetration,
        bets=Plan().units,
    )


def check_counting(name: str, rules: Rules, penetration: int, batches: int) -> bool:
    """Compare what `/counting` says of 100 rounds on the default ramp with real play."""
    with ProcessPoolExecutor() as pool:
        played = list(pool.map(partial(counted_batch, rules, penetration), range(batches)))
    gain = 100 * statistics.fmean(batch.mean for batch in played)
    deviation = statistics.fmean(batch.standard_error for batch in played) * math.sqrt(100 * BATCH)
    error = deviation * math.sqrt(100 / (batches * BATCH))
    page = Worth.of(levels(rules, penetration), Plan().units)
    agrees = (
        abs(100 * page.gain / gain - 1) <= 0.3 and abs(page.deviation(100) / deviation - 1) <= 0.1
    )
    print(
        f"Hi-Lo, {name}, {batches * BATCH:,} rounds: played {gain:.2f} ± {error:.2f} units in 100"
        f" with a deviation of {deviation:.1f}, computed {100 * page.gain:.2f} and"
        f" {page.deviation(100):.1f}" + against(agrees, "within 30% and 10%"),
        flush=True,
    )
    return agrees


def main() -> None:
    simple = check("Simple, wins", simple_round, 300_000, SIMPLE_WINS)
    casino = check("Casino, gain on first rounds", first_casino_round, 1_500_000, -house_edge())
    counted = [check_counting(name, *game) for name, game in COUNTED_GAMES.items()]
    sys.exit(not all([simple, casino, *counted]))


if __name__ == "__main__":
    main()
