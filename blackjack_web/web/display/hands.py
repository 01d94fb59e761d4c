"""The table as a template sees it. A face-down card is replaced here, so no page can leak it."""

from collections.abc import Iterable
from typing import NamedTuple

from ...rules.cards import DECK, RANK_CODES, SUIT_SIGNS, Card, Suit
from ...rules.hand import Total
from ...rules.outcome import Outcome


class Face(NamedTuple):
    code: str
    name: str
    image: str
    corner: str  # shown until the image has loaded
    colour: str


BACK = Face("?", "Face-down card", "cards/back.svg", "", "back")
_FACES = {
    (card.rank, card.suit): Face(
        card.code,
        str(card),
        f"cards/{card.code}.svg",
        RANK_CODES[card.rank] + SUIT_SIGNS[card.suit],
        "red" if card.suit in (Suit.DIAMONDS, Suit.HEARTS) else "black",
    )
    for card in DECK
}


def face(card: Card) -> Face:
    return _FACES[card.rank, card.suit] if card.face_up else BACK


class HandView(NamedTuple):
    cards: tuple[tuple[Face, int], ...]  # each with its place in the round's deal
    total: Total | None = None
    stake: int = 0
    active: bool = False
    outcome: Outcome | None = None


NO_HAND = HandView(())


def placed(cards: Iterable[Card], places: Iterable[int]) -> tuple[tuple[Face, int], ...]:
    return tuple(zip(map(face, cards), places, strict=False))
