"""The solver's CPU time, with no answer cached."""

import time
import timeit
from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations_with_replacement, product
from random import Random

from blackjack_web.odds import advice, casino_values, simple
from blackjack_web.odds.chart import chart
from blackjack_web.odds.chart_solver import solve_chart
from blackjack_web.odds.scores import SCORES
from blackjack_web.odds.simulation import TableName, simulate
from blackjack_web.rules.hand import total
from blackjack_web.rules.options import Rules, all_rules
from blackjack_web.rules.shoe import full_shoe
from blackjack_web.rules.situations import SimpleSituation, Situation

from .report import against, percentile

ROUNDS = 5000
CASINO_TARGETS = {50: 1, 99: 15, 100: 100}

Work = Callable[[], object]


def milliseconds(work: Work) -> float:
    advice.advise.cache_clear()
    simple._solve.cache_clear()
    started = time.process_time()
    work()
    return 1000 * (time.process_time() - started)


def report(name: str, solves: Sequence[Work], targets: dict[int, int]) -> None:
    times = [milliseconds(solve) for solve in solves]
    print(f"{name} ({len(times):,})")
    for label, percent in (("median", 50), ("99th percentile", 99), ("worst", 100)):
        figure, target = percentile(times, percent), targets.get(percent)
        print(
            f"  {label}: {figure:.2f} ms{against(figure <= target, f'{target}') if target else ''}"
        )


def decisions(table: TableName) -> list[Work]:
    """What the coach is asked when its advice is followed. This builds the tables too."""
    asked: list[Work] = []

    def follow(situation: Situation) -> str:
        asked.append(partial(advice.advise, situation))
        return advice.advise(situation).best

    simulate(follow, table=table, rounds=ROUNDS, seed=0)
    return asked


def openings_under_any_rules() -> list[Work]:
    """First decisions, each under its own rules. They are the slowest of a round to solve.

    This builds the solver's tables too.
    """
    random, rule_sets = Random(0), all_rules()
    asked: list[Work] = []
    while len(asked) < ROUNDS:
        options = random.choice(rule_sets)._asdict()
        shoe = full_shoe(options.pop("decks"))
        del options["blackjack_pays"]
        left = random.randint(sum(shoe) // 2, sum(shoe))
        first, second, up, *rest = random.sample(SCORES, left, counts=shoe)
        if total([first, second]).score < 21:
            unseen = [rest.count(score) for score in SCORES]
            asked.append(partial(casino_values, (first, second), up, unseen, **options))
            asked[-1]()
    return asked


def main() -> None:
    default_chart = partial(chart, Rules())
    print(f"The first chart, reading the file too: {milliseconds(default_chart):.2f} ms")
    print(f"The same again: {timeit.timeit(default_chart, number=1_000_000):.2f} microseconds")
    solving = milliseconds(partial(solve_chart, Rules()))
    print(f"Solving it instead, building the tables too: {solving:.0f} ms")

    casino = decisions("casino")
    report("Casino decisions on part-dealt six-deck shoes", casino, CASINO_TARGETS)
    report("Casino openings under any rules", openings_under_any_rules(), CASINO_TARGETS)
    report("Simple decisions", decisions("simple"), {99: 50, 100: 250})
    hardest = [
        partial(advice.advise, SimpleSituation(hand, showing, house_stopped=False))
        for hand, showing in product(combinations_with_replacement(SCORES[:4], 2), repeat=2)
    ]
    report("Simple openings of aces to fours, the hardest there are", hardest, {100: 250})


if __name__ == "__main__":
    main()
