"""Hands as a template sees them. A face-down card is replaced here, so no page can leak it."""

from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from ...rules.box import payout
from ...rules.cards import DECK, RANK_CODES, SUIT_SIGNS, Card, CardPile, Suit, face_up_scores
from ...rules.chips import CHIP
from ...rules.hand import Total, total
from ...rules.options import Rules
from ...rules.outcome import Outcome
from .messages import Message, lazy
from .stacks import stack_of
from .wording import card_name


class Face(NamedTuple):
    code: str
    name: Message
    image: str
    corner: str  # The rank and suit are shown as text until the image has loaded.
    colour: str


BACK = Face("?", lazy("Face-down card"), "cards/back.svg", "", "back")
_FACES = {
    (card.rank, card.suit): Face(
        card.code,
        card_name(card),
        f"cards/{card.code}.svg",
        RANK_CODES[card.rank] + SUIT_SIGNS[card.suit],
        "red" if card.suit in (Suit.DIAMONDS, Suit.HEARTS) else "black",
    )
    for card in DECK
}


class ShownCard(NamedTuple):
    face: Face
    place: int  # The round's first card has place 0.


class ShownHand(NamedTuple):
    cards: tuple[ShownCard, ...]
    total: Total | None = None
    stake: int = 0
    active: bool = False
    outcome: Outcome | None = None
    running: tuple[int, ...] = ()  # The script shows each of these scores as its card arrives.
    net: int = 0  # This is 0 until the hand has an outcome.
    hides_total: bool = False  # The test leaves the adding up to the player.

    @property
    def stack(self) -> tuple[int, ...]:
        return stack_of(self.stake // CHIP)

    @property
    def is_bust(self) -> bool:
        """Whether to mark the hand as bust, which is never done while a card is face down."""
        is_open = all(card.face is not BACK for card in self.cards)
        return is_open and self.total is not None and self.total.score > 21

    def staked(self, stake: int, outcome: Outcome | None, rules: Rules) -> "ShownHand":
        net = payout(stake, outcome, rules) - stake if outcome else 0
        return self._replace(stake=stake, outcome=outcome, net=net)


NO_HAND = ShownHand(())


def lay_out(cards: Iterable[Card], places: Iterable[int]) -> tuple[ShownCard, ...]:
    faces = (_FACES[card.rank, card.suit] if card.face_up else BACK for card in cards)
    return tuple(map(ShownCard, faces, places))


def casino_hand(hand: CardPile, places: Iterable[int]) -> ShownHand:
    """A hand in which an ace may score 11. `places` has each card's place in the deal."""
    totals = [total(face_up_scores(hand.cards[: n + 1])) for n in range(len(hand))]
    return ShownHand(lay_out(hand, places), totals[-1], running=tuple(one.score for one in totals))


def question_hands(up: Card, hand: Iterable[Card], hole_card: bool) -> tuple[ShownHand, ShownHand]:
    """The House's hand and the player's in a drill, placed as the Casino would deal them."""
    house, yours = CardPile([up, up.turned(False)] if hole_card else [up]), CardPile(hand)
    return casino_hand(house, count(1, 2)), casino_hand(yours, count(0, 2))
