"""The best first move for every hand from a full shoe, and the house edge that follows."""

import threading
from collections import defaultdict
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from ..rules.casino import MAX_HANDS
from ..rules.hand import total
from ..rules.options import Rules
from ..rules.shoe import full_shoe, without
from .hand import SolvedHand
from .scores import SCORES
from .split import SolvedSplit, resplits_allowed

UP_CARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)

Gains = dict[str, float]


class Cell(NamedTuple):
    move: str
    fallback: str | None  # what to do where a double or a surrender is not open


class Chart(NamedTuple):
    """Each row has a cell for each of `UP_CARDS`. Pairs are keyed by one card's score."""

    hard: dict[int, list[Cell]]
    soft: dict[int, list[Cell]]
    pairs: dict[int, list[Cell]]
    edge: float


class Opening(NamedTuple):
    """Two cards against an up card. All figures are multiplied by the chance of that deal."""

    hand: tuple[int, int]
    up: int
    playable: float  # the House has no blackjack
    beaten: float  # a peek finds one
    gains: Gains


def house_edge(
    decks: int = 6,
    soft17: str = "stand",
    blackjack_pays: str = "3:2",
    double_after_split: bool = True,
    surrender: str = "late",
    hole_card: str = "peek",
    double_on: str = "any",
    split_aces: str = "once",
) -> float:
    """The expected loss per unit bet, on the first round from a full shoe.

    The player plays optimally and never insures. A rule that the Casino table does not offer
    raises `ValueError`.
    """
    rules = Rules(
        decks,
        soft17,
        blackjack_pays,
        double_after_split,
        surrender,
        hole_card,
        double_on,
        split_aces,
    )
    return chart(rules).edge


_solving = threading.Lock()


def chart(rules: Rules) -> Chart:
    rules.written()  # refuses unknown rules, which also bounds the cache
    with _solving:  # a crowd that asks at once waits for one answer
        return _chart(rules)


@lru_cache(maxsize=960)
def _chart(rules: Rules) -> Chart:
    won, staked = rules.blackjack_odds
    gain = 0.0
    # A row that several hands share is judged by their gains added up.
    rows: dict[tuple[str, int], dict[int, Gains]] = defaultdict(lambda: defaultdict(dict))
    openings = [opening for up in UP_CARDS for opening in _openings(rules, up)]
    for hand, up, playable, beaten, gains in openings:
        if total(hand).score == 21:
            gain += playable * won / staked
            continue
        gain += max(gains.values()) - beaten
        for row in _rows(hand):
            cell = rows[row][up]
            for move, value in gains.items():
                if move != "split" or row[0] == "pairs":
                    cell[move] = cell.get(move, 0) + value

    def section(name: str) -> dict[int, list[Cell]]:
        keys = sorted(key for kind, key in rows if kind == name)
        return {key: [_cell(rows[name, key][up]) for up in UP_CARDS] for key in keys}

    return Chart(section("hard"), section("soft"), section("pairs"), -gain)


def _openings(rules: Rules, up: int) -> list[Opening]:
    full = full_shoe(rules.decks)
    shoe = without(full, [up])
    # Every two-card hand is a draw to the empty hand, so one solution serves them all.
    solved = SolvedHand([], up, shoe, rules.soft17)
    moves = ["stand", "hit", "double"] + (["surrender"] if rules.surrender == "late" else [])
    openings = []
    for first, second in combinations_with_replacement(SCORES, 2):
        row = solved.draws.row_of([first, second])
        chance, playable = float(solved.chance[row]), float(solved.no_blackjack[row])
        gains = {move: solved.gain(rules, move, row) for move in moves}
        if not rules.may_double((first, second)):
            del gains["double"]
        if first == second:
            resplits = resplits_allowed(rules, first, MAX_HANDS - 1)
            split = SolvedSplit(first, up, without(shoe, [first, second]), rules.soft17, resplits)
            gains["split"] = chance * split.gain(rules, resplits)
        share = full[up - 1] / sum(full) * (1 if first == second else 2)
        gains = {move: share * gain for move, gain in gains.items()}
        openings.append(
            Opening(
                (first, second),
                up,
                share * playable,
                share * (chance - solved.stake(rules, row)),
                gains,
            )
        )
    return openings


def _rows(hand: tuple[int, int]) -> list[tuple[str, int]]:
    score, soft = total(hand)
    by_total = ("soft" if soft else "hard", score)
    if hand[0] != hand[1]:
        return [by_total]
    # Only a pair makes soft 12, hard 4 or hard 20, so there it stands for its total too.
    return [("pairs", hand[0])] + ([by_total] if hand[0] in (1, 2, 10) else [])


def _cell(gains: Gains) -> Cell:
    sometimes = ("double", "surrender")
    ranked = sorted(gains, key=gains.__getitem__, reverse=True)
    fallback = next(move for move in ranked if move not in sometimes)
    return Cell(ranked[0], fallback if ranked[0] in sometimes else None)
