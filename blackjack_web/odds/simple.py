"""The chance of winning at the Simple table.

The House draws between the player's decisions, and what it does is evidence about its hidden
card. So the solver pairs every draw of the player's with every state in which the House can
be seen, and works backwards over that grid. Each entry is weighted by its own chance, as in
`SolvedHand`, times the number of cards that could be the hidden one.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..rules.errors import BadInput
from ..rules.shoe import ONE_DECK, Counts, without
from ..rules.simple import HOUSE_STANDS_ON
from .chances import DrawChances, JointChances
from .draws import NO_CARDS, Draws, Floats, PlayerDraws, player_draws, with_card
from .scores import SCORES, checked_cards


class HouseState(NamedTuple):
    """What the player can know of the House's hand."""

    showing: int
    drawn: Counts  # Only cards drawn since the question being answered are counted.
    lowest: int  # The hidden card's score lies from `lowest` to `highest`.
    highest: int

    @property
    def stopped(self) -> bool:
        return self.showing + self.lowest >= HOUSE_STANDS_ON

    def next_states(self, deck: Counts) -> list["HouseState"]:
        """Each state that the House's next turn can lead to: it passes, or takes some card."""
        draws_up_to = HOUSE_STANDS_ON - 1 - self.showing
        passes = [self._replace(lowest=draws_up_to + 1)] if self.highest > draws_up_to else []
        highest = min(self.highest, draws_up_to)
        return passes + [
            HouseState(self.showing + card, with_card(self.drawn, card), self.lowest, highest)
            for card in SCORES
            if self.drawn[card - 1] < deck[card - 1]
        ]


class HouseStates(Draws):
    """Every state that can follow `now`. Those still drawing come first, `now` at their head."""

    def __init__(self, now: HouseState, deck: Counts) -> None:
        turns: dict[HouseState, list[HouseState]] = {}
        found, waiting = {now}, [now]
        while waiting:
            if not (state := waiting.pop()).stopped:
                turns[state] = state.next_states(deck)
                waiting += set(turns[state]) - found
                found.update(turns[state])
        states = sorted(turns) + sorted(found - set(turns))
        super().__init__(state.drawn for state in states)
        self.drawing, self.stopped = slice(0, len(turns)), slice(len(turns), len(states))
        columns = {state: column for column, state in enumerate(states)}
        # (drawing states, 11): where a turn can lead, filled up with one column past the end.
        self.next_columns = np.full((len(turns), len(SCORES) + 1), len(states))
        for state, following in turns.items():
            self.next_columns[columns[state], : len(following)] = [columns[s] for s in following]
        showing, lowest, highest = np.array([(s.showing, s.lowest, s.highest) for s in states]).T
        hidden = np.array(SCORES)
        # Both (states, 10): whether the hidden card can have each score, and the total if so.
        self.may_hide = (lowest[:, None] <= hidden) & (hidden <= highest[:, None])
        self.totals = showing[:, None] + hidden


def simple_values(
    hand: Sequence[int], house_showing: Sequence[int], house_stopped: bool = False
) -> dict[str, float]:
    """The chance of winning after `stand` and after `hit`, playing optimally from there on.

    Cards are their scores, 1 for an ace to 10. `house_showing` is the House's face-up cards in
    dealing order, and `house_stopped` says whether it has been seen to pass up a card.
    Cards that no round could hold raise `ValueError`.
    """
    hand = checked_cards("hand", hand, fewest=2)
    house_showing = checked_cards("house_showing", house_showing, fewest=1)
    deck = without(ONE_DECK, [*hand, *house_showing])
    if min(deck) < 0:
        raise BadInput(f"One deck has too few cards that score {deck.index(min(deck)) + 1}.")
    if sum(hand) > 21:
        return {"stand": 0.0, "hit": 0.0}
    showing = sum(house_showing)
    lowest = max(HOUSE_STANDS_ON - showing, 1) if house_stopped else 1
    highest = 10
    if len(house_showing) > 1:  # The House was below 17 before its last card.
        highest = min(HOUSE_STANDS_ON - 1 - sum(house_showing[:-1]), 10)
    if highest < 1 or not sum(deck[lowest - 1 : highest]):
        raise BadInput("No hidden card would make the House play as it has.")
    stand, hit = _solve(sum(hand), deck, HouseState(showing, NO_CARDS, lowest, highest))
    return {"stand": stand, "hit": hit}


# The deck is always fresh, so one player's answer serves the next.
@lru_cache(maxsize=20_000)
def _solve(score: int, deck: Counts, now: HouseState) -> tuple[float, float]:
    player, house = player_draws(21 - score, ONE_DECK), HouseStates(now, deck)
    stand = _wins_by_standing(score, deck, player, house)
    hit = _wins_by_hitting(stand, player, house)
    hidden_cards = sum(deck[now.lowest - 1 : now.highest])
    return min(float(stand[0, 0]) / hidden_cards, 1.0), min(hit / hidden_cards, 1.0)


def _wins_by_standing(score: int, deck: Counts, player: PlayerDraws, house: HouseStates) -> Floats:
    """The weighted chance of winning by standing, for each draw and state of the House.

    The array is (draws + 1, states + 1), and its last row and column are 0.
    """
    stand = np.zeros((len(player.counts) + 1, len(house.counts) + 1))
    joint = JointChances(DrawChances(deck, set_aside=1), player, house)
    totals, may_hide = house.totals[house.stopped], house.may_hide[house.stopped]
    # This and the two arrays above have the shape (stopped states, 10).
    not_drawn = np.array(deck) - house.counts[house.stopped]
    # Once the House has stopped, count the hidden cards that lose for it.
    for yours, rows in enumerate(player.rows_by_score, score):
        loses = (may_hide & ((totals > 21) | (totals < yours))).astype(np.float64)
        losing_cards = (loses * not_drawn).sum(axis=1) - player.counts[rows] @ loses.T
        stand[rows, house.stopped] = joint.of(rows, house.stopped) * losing_cards
    # Until then, add up over its next turn. That always leads to a later column.
    by_state = stand.T.copy()
    for state in reversed(range(house.drawing.stop)):
        by_state[state] = by_state[house.next_columns[state]].sum(axis=0)
    return by_state.T.copy()


def _wins_by_hitting(stand: Floats, player: PlayerDraws, house: HouseStates) -> float:
    """The weighted chance of winning by hitting now, worked out from 21 downwards."""
    # What a draw is worth as it arrives: the House takes its turn, then the player chooses.
    arriving = np.zeros_like(stand)
    for rows, next_rows in player.highest_first():
        hit = arriving[next_rows].sum(axis=1)  # (rows, states + 1)
        best = np.maximum(stand[rows], hit)
        arriving[rows] = best
        arriving[rows, house.drawing] = best.T.copy()[house.next_columns].sum(axis=1).T
    return float(hit[0, 0])
