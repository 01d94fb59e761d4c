"""Work out a chart: the best first move from a full shoe, and the house edge that follows."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from ..rules.box import MAX_HANDS
from ..rules.hand import total
from ..rules.options import Rules
from ..rules.shoe import Amounts, full_shoe, without
from .chart import UP_CARDS, Cell, Chart, Grid
from .hand import SolvedHand
from .scores import SCORES
from .split import SolvedSplit, resplits_allowed

Gains = dict[str, float]


class Opening(NamedTuple):
    """Two cards against an up card. All figures are multiplied by the chance of that deal."""

    hand: tuple[int, int]
    no_house_blackjack: float
    ended_by_peek: float
    gains: Gains


def solve_chart(rules: Rules) -> Chart:
    won, staked = rules.blackjack_odds
    edge, full = 0.0, full_shoe(rules.decks)
    # A row that several hands share is judged by their gains added up.
    cells: dict[tuple[str, int, int], Gains] = defaultdict(lambda: defaultdict(float))
    for up in UP_CARDS:
        for hand, no_house_blackjack, ended_by_peek, gains in openings(rules, up, full):
            if total(hand).score == 21:
                edge -= no_house_blackjack * won / staked
                continue
            edge += ended_by_peek - max(gains.values())
            for kind, key in _rows_showing(hand):
                for move, gain in gains.items():
                    if move != "split" or kind == "pairs":
                        cells[kind, key, up][move] += gain

    def grid(kind: str, keys: range) -> Grid:
        return {key: [_best_cell(cells[kind, key, up]) for up in UP_CARDS] for key in keys}

    hard, soft = grid("hard", range(4, 21)), grid("soft", range(12, 21))
    return Chart(hard, soft, grid("pairs", SCORES), edge)


def openings(rules: Rules, up: int, shoe: Amounts) -> Iterator[Opening]:
    solved, splits = _solve_up_card(shoe, rules.soft17, up)
    for first, second in combinations_with_replacement(SCORES, 2):
        row = solved.draws.row_of([first, second])
        chance = solved.chance.item(row)
        moves = ["stand", "hit"]
        if rules.may_double([first, second]):
            moves.append("double")
        if rules.surrender == "late":
            moves.append("surrender")
        gains = {move: solved.gain(rules, move, row) for move in moves}
        if first == second:
            resplits = resplits_allowed(rules, first, MAX_HANDS - 1)
            gains["split"] = chance * splits[first].gain(rules, resplits)
        # `solved` takes the up card for granted, and your two cards in one order.
        share = shoe[up - 1] / sum(shoe) * (1 if first == second else 2)
        yield Opening(
            hand=(first, second),
            no_house_blackjack=share * solved.no_blackjack.item(row),
            ended_by_peek=share * (chance - solved.stake(rules, row)),
            gains={move: share * gain for move, gain in gains.items()},
        )


# This is the slow part, and no other rule changes it.
@lru_cache(maxsize=len(UP_CARDS))
def _solve_up_card(
    shoe: Amounts, soft17: str, up: int
) -> tuple[SolvedHand, dict[int, SolvedSplit]]:
    """Solve all two-card hands and all splits against one up card.

    The two-card hands are among the draws of the empty hand, so that one is solved.
    """
    shoe = without(shoe, [up])
    splits = {
        card: SolvedSplit(card, up, without(shoe, [card, card]), soft17, resplits=MAX_HANDS - 2)
        for card in SCORES
    }
    return SolvedHand([], up, shoe, soft17), splits


def _rows_showing(hand: tuple[int, int]) -> list[tuple[str, int]]:
    score, soft = total(hand)
    by_total = ("soft" if soft else "hard", score)
    if hand[0] != hand[1]:
        return [by_total]
    # Only a pair makes soft 12, hard 4 or hard 20, so there it stands for its total too.
    return [("pairs", hand[0])] + ([by_total] if hand[0] in (1, 2, 10) else [])


def _best_cell(gains: Gains) -> Cell:
    not_always_open = ("double", "surrender")
    ranked = sorted(gains, key=gains.__getitem__, reverse=True)
    fallback = next(move for move in ranked if move not in not_always_open)
    return Cell(ranked[0], fallback if ranked[0] in not_always_open else None)
