"""The value of splitting a pair, and of splitting again where that pays."""

from collections.abc import Iterator
from math import ceil, comb, prod

from ..rules.hand import total
from ..rules.options import Rules
from ..rules.shoe import Amounts, without
from .hand import SolvedHand
from .scores import SCORES


class SolvedSplit:
    """A hand that starts from one card of a pair, solved for each number of pair cards out.

    A *pair card* is a second card that would make the pair again. Gains are weighted as in
    `SolvedHand`.
    """

    def __init__(self, card: int, up: int, unseen: Amounts, soft17: str, resplits: int) -> None:
        self._card, self._unseen = card, unseen
        room = 10 if card == 1 else 21  # A split ace takes only one card.
        most_out = min(2 * resplits, ceil(max(unseen[card - 1], 0)))
        self._hands = [
            SolvedHand([card], up, without(unseen, [card] * out), soft17, room)
            for out in range(most_out + 1)
        ]

    def gain(self, rules: Rules, resplits: int) -> float:
        """The weighted gain of all the hands together, with at most the `resplits` solved for.

        Nobody has to split again, so this is the best of stopping after each number of resplits.
        """
        # One hand's gain, by the number of pair cards that other hands take: whatever its own
        # second card is, and the part of that in which it is no pair card.
        any_card, no_pair = [], []
        pair_cards, cards = self._unseen[self._card - 1], sum(self._unseen)
        for out, hand in enumerate(self._hands):
            chance = prod((pair_cards - gone) / (cards - gone) for gone in range(out))
            gains = {second: chance * self._best_gain(rules, hand, second) for second in SCORES}
            any_card.append(sum(gains.values()))
            no_pair.append(any_card[-1] - gains[self._card])
        return max(
            sum(
                unpaired * _gain_beside_others(no_pair, paired, unpaired - 1)
                + waiting * _gain_beside_others(any_card, paired, unpaired)
                for paired, unpaired, waiting in _second_card_sequences(2, stop_after)
            )
            for stop_after in range(resplits + 1)
        )

    def _best_gain(self, rules: Rules, hand: SolvedHand, second: int) -> float:
        """The weighted gain of a split hand that gets `second` and is not split again."""
        cards, row = (self._card, second), hand.draws.row_of([second])
        moves = ["stand"]
        if self._card != 1 and total(cards).score < 21:
            moves.append("hit")
            if rules.double_after_split and rules.may_double(cards):
                moves.append("double")
        return max(hand.gain(rules, move, row) for move in moves)


def resplits_allowed(rules: Rules, card: int, splits_left: int) -> int:
    """How many more splits may follow this one."""
    return 0 if card == 1 and rules.split_aces == "once" else splits_left - 1


def _second_card_sequences(
    waiting: int, resplits: int, paired: int = 0, unpaired: int = 0
) -> Iterator[tuple[int, int, int]]:
    """Each way that the `waiting` hands' second cards can fall while a pair would be split again.

    Yields how many were pair cards, how many were not, and how many hands then still wait,
    to keep whatever comes.
    """
    if not waiting or not resplits:
        yield paired, unpaired, waiting
    else:
        yield from _second_card_sequences(waiting + 1, resplits - 1, paired + 1, unpaired)
        yield from _second_card_sequences(waiting - 1, resplits, paired, unpaired + 1)


def _gain_beside_others(gains: list[float], paired: int, unpaired: int) -> float:
    """A hand's gain when `paired` of the other second cards are pair cards and `unpaired` are not.

    "Not a pair card" is "any card" less "a pair card", so inclusion and exclusion apply.
    """
    terms = gains[paired:][: unpaired + 1]
    return sum((-1) ** k * comb(unpaired, k) * gain for k, gain in enumerate(terms))
