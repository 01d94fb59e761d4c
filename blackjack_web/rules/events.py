"""What a move brought about, for whoever has to tell the player."""

from dataclasses import dataclass
from typing import Literal

from .cards import Card
from .hand import Total

Kind = Literal[
    "shuffle",
    "reshuffle",
    "deal",
    "up-card",
    "insurance",
    "no-blackjack",
    "insurance-lost",
    "insured",  # This and "declined" occur only where the House has no hole card to peek at.
    "declined",
    "insure",  # A friends' table adds this and "decline", to tell the others at once.
    "decline",
    "hit",
    "stand",
    "double",
    "split",
    "next-hand",
    "surrender",
    "rebuy",
    "hole-card",
    "house-draw",
    "house-shows",  # The House draws at the Simple table, where its hole card is still down.
    "house-stops",
    "new-rules",
    "shoe-retired",
]


@dataclass(slots=True)
class Event:
    kind: Kind
    cards: tuple[Card, ...] = ()
    total: Total | None = None  # The total counts only the cards that the player could then see.
    hand: int = 0  # Hands are counted from 1.
    box: int | None = None  # Only an event about one Casino player names their box.
