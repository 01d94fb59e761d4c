"""A finished round at each table, as the history keeps it."""

from dataclasses import dataclass
from typing import ClassVar, Generic, NamedTuple, TypeVar

from ..rules.cards import CardPile
from ..rules.options import Rules
from ..rules.outcome import Outcome
from ..rules.situations import CasinoSituation, SimpleSituation

Seen = TypeVar("Seen", SimpleSituation, CasinoSituation)


@dataclass
class Decision(Generic[Seen]):
    situation: Seen
    move: str
    cost: float | None = None  # None until it is graded


AnyDecision = Decision[SimpleSituation] | Decision[CasinoSituation]


class Shuffle(NamedTuple):
    seed: bytes
    stacked: bool
    skip: int = 0  # the cards that earlier rounds took from it


class PlayedHand(NamedTuple):
    cards: CardPile
    stake: int
    outcome: Outcome | None


@dataclass(kw_only=True)
class FinishedRound:
    number: int  # counted from 1, over both tables
    ended: int  # Unix time
    outcome: Outcome
    house: CardPile
    dealt: CardPile
    shuffle: Shuffle


@dataclass(kw_only=True)
class SimpleRound(FinishedRound):
    table: ClassVar[str] = "simple"
    decks: ClassVar[int] = 1

    hand: CardPile
    decisions: list[Decision[SimpleSituation]]


@dataclass(kw_only=True)
class CasinoRound(FinishedRound):
    table: ClassVar[str] = "casino"

    hands: list[PlayedHand]
    decisions: list[Decision[CasinoSituation]]
    rules: Rules
    bet: int
    insurance: int
    net: int
    bankroll: int  # after the round

    @property
    def decks(self) -> int:
        return self.rules.decks


Round = SimpleRound | CasinoRound
