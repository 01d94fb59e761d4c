"""Work out the indices, and a counter's edge, from typical shoes. docs/odds.md has the method."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from math import prod

from ...rules.hand import total
from ...rules.options import Rules
from ...rules.shoe import DEFAULT_PENETRATION, ONE_DECK, full_shoe, without
from ...rules.situations import CasinoSituation
from ..casino import insurance_values, move_values
from ..chart import UP_CARDS
from ..chart_solver import openings
from ..scores import COMPLETES_BLACKJACK, SCORES
from ..strategy import basic_strategy
from .counter import index_for
from .plays import INSURANCE, PLAYS, Index, Play, is_open
from .solved import simplest
from .typical import shares, typical_shoe
from .worth import DEFAULT_RAMP, TRUE_COUNTS, ramp_units

INDEX_PART = 0.625  # This share of the shoe is left midway to the usual cut.
EDGE_PART = 0.8  # A smaller share would flatter the player, since real shoes are not typical.
_PRECISION = 0.004  # A crossing is found to within this much of a true count.


def solve_indices(rules: Rules) -> list[Index]:
    """Work out the indices for these rules, the most valuable first."""
    return [index for index in _ranked(simplest("indices", rules)) if is_open(index.play, rules)]


@cache
def _ranked(rules: Rules) -> list[Index]:
    # No other rule changes what a play's two moves are worth.
    table = Rules(rules.decks, rules.soft17, hole_card=rules.hole_card)
    crossings = {play: _crossing(play, table) for play in PLAYS if is_open(play, rules)}
    crossed = [Index(play, round(at, 2)) for play, at in crossings.items() if at is not None]
    return sorted(crossed, key=lambda index: -_value(index, crossed, rules, table))


def solve_edge(rules: Rules, indices: Sequence[Index], true_count: int) -> tuple[float, float]:
    """Work out a counter's gain per unit bet, and the chance of a winning blackjack.

    The gain leaves those blackjacks out, so that either payout can be added later.
    """
    shoe = typical_shoe(rules.decks, true_count, [], EDGE_PART)
    gain = blackjacks = 0.0
    for up in UP_CARDS:
        for hand, no_house_blackjack, ended_by_peek, gains in openings(rules, up, shoe):
            if total(hand).score == 21:
                blackjacks += no_house_blackjack
                continue
            seen = CasinoSituation.off_the_top(rules, hand, up)
            index = index_for(seen, indices)
            gain += gains[index.move_at(true_count) if index else basic_strategy(seen)]
            gain -= ended_by_peek
    (insurance,) = [index for index in indices if index.play == INSURANCE]
    insured = insurance_values(without(shoe, [1]))[insurance.move_at(true_count)]
    return gain + shoe[0] / sum(shoe) * insured, blackjacks


@cache
def _crossing(play: Play, rules: Rules) -> float | None:
    low, high = float(TRUE_COUNTS[0]), float(TRUE_COUNTS[-1])
    if not _advantage(play, rules, low) < 0 < _advantage(play, rules, high):
        return None
    while high - low > _PRECISION:
        middle = (low + high) / 2
        low, high = (middle, high) if _advantage(play, rules, middle) < 0 else (low, middle)
    return (low + high) / 2


@cache
def _advantage(play: Play, rules: Rules, true_count: float) -> float:
    """How much more the play's upper move is worth than its lower, over the hands of its row."""
    full, moves = full_shoe(rules.decks), (play.above, play.below)
    hands: list[tuple[int, ...]] = [*play.row.two_card_hands()] if play.row else [()]
    chances = [prod(full[card - 1] - (card == play.up) for card in hand) for hand in hands]
    advantage = 0.0
    for hand, chance in zip(hands, chances, strict=True):
        shoe = typical_shoe(rules.decks, true_count, [*hand, play.up], INDEX_PART)
        values = move_values(rules, hand, play.up, shoe, moves, splits_left=3)
        advantage += chance * (values[play.above] - values[play.below])
    return advantage / sum(chances)


def _value(index: Index, indices: Sequence[Index], rules: Rules, table: Rules) -> float:
    """What knowing one index gains a round over the chart, with the default ramp and cut."""
    play, value = index.play, 0.0
    slope = _advantage(play, table, index.crossing + 1)
    for seen, chance in _decisions(rules, play.up):
        if index_for(seen, indices) == index:
            for count, share, unrounded in shares(rules.decks, DEFAULT_PENETRATION):
                departs = (index.move_at(count) == play.above) - (
                    basic_strategy(seen) == play.above
                )
                gain = departs * slope * (unrounded - index.crossing)
                value += chance * share * ramp_units(DEFAULT_RAMP, count) * gain
    return value


@cache
def _decisions(rules: Rules, up: int) -> list[tuple[CasinoSituation, float]]:
    """The decisions that the chart leads to, splits aside, and their chances in an endless shoe."""
    chance_of = {card: ONE_DECK[card - 1] / sum(ONE_DECK) for card in SCORES}
    decisions, played = [], chance_of[up]
    if up == 1:
        decisions.append(
            (CasinoSituation.off_the_top(rules, (), up)._replace(insuring=True), played)
        )
    if rules.peeks and up in COMPLETES_BLACKJACK:
        played *= 1 - chance_of[COMPLETES_BLACKJACK[up]]
    hands: dict[tuple[int, ...], float] = {
        (first, second): played * chance_of[first] * chance_of[second]
        for first in SCORES
        for second in SCORES
    }
    while hands:
        dealt, hands = hands, defaultdict(float)
        for hand, chance in dealt.items():
            if total(hand).score < 21:
                seen = CasinoSituation.off_the_top(rules, hand, up)
                decisions.append((seen, chance))
                if basic_strategy(seen) == "hit":
                    for card in SCORES:
                        hands[tuple(sorted((*hand, card)))] += chance * chance_of[card]
    return decisions
