"""The solver's CPU time, with no answer cached."""

import time
from collections.abc import Callable
from functools import partial
from itertools import combinations_with_replacement, product

from blackjack_web.odds import advice, house_edge, simple
from blackjack_web.odds.scores import SCORES
from blackjack_web.rules.casino import CasinoGame
from blackjack_web.rules.situations import SimpleSituation, Situation

from .report import against, percentile
from .rounds import casino_round, simple_round

ROUNDS = 5000


def milliseconds(work: Callable[[], object]) -> float:
    advice.advise.cache_clear()
    simple._solve.cache_clear()
    started = time.process_time()
    work()
    return 1000 * (time.process_time() - started)


def report(name: str, situations: list[Situation], targets: dict[int, int]) -> None:
    times = [milliseconds(partial(advice.advise, situation)) for situation in situations]
    print(f"{name} ({len(times):,})")
    for label, percent in (("median", 50), ("99th percentile", 99), ("worst", 100)):
        figure, target = percentile(times, percent), targets.get(percent)
        print(
            f"  {label}: {figure:.2f} ms{against(figure <= target, f'{target}') if target else ''}"
        )


def decisions(play: Callable[..., float]) -> list[Situation]:
    """What the coach is asked when its advice is followed. This builds the tables too."""
    asked = []

    def follow(situation: Situation) -> str:
        asked.append(situation)
        return advice.advise(situation).best

    for number in range(ROUNDS):
        play(number.to_bytes(32), follow)
    return asked


def main() -> None:
    print(f"First chart, building the tables too: {milliseconds(house_edge):.0f} ms")
    slowest = max(milliseconds(partial(house_edge, decks)) for decks in (1, 2, 4, 8))
    print(f"A chart, slowest of four: {slowest:.0f} ms{against(slowest <= 1000, '1000')}")
    print(f"The same, cached: {milliseconds(house_edge):.2f} ms")

    casino = decisions(partial(casino_round, game=CasinoGame()))
    report("Casino decisions on part-dealt six-deck shoes", casino, {50: 1, 99: 15, 100: 100})
    report("Simple decisions", decisions(simple_round), {99: 50, 100: 250})
    hardest: list[Situation] = [
        SimpleSituation(hand, showing, house_stopped=False)
        for hand, showing in product(combinations_with_replacement(SCORES[:4], 2), repeat=2)
    ]
    report("Simple openings of aces to fours, the hardest there are", hardest, {100: 250})


if __name__ == "__main__":
    main()
