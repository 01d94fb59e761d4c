"""A finished round at each table, as the history keeps it."""

import time
from dataclasses import dataclass
from typing import ClassVar

from ..odds.advice import Standard, follows, index_in_force, mistake_cost
from ..odds.counting.plays import Index
from ..rules.box import Box
from ..rules.cards import CardPile
from ..rules.chips import CHIP
from ..rules.options import Rules
from ..rules.outcome import Outcome
from ..rules.situations import CasinoSituation, SimpleSituation
from ..rules.table import Table


@dataclass(frozen=True)
class SimpleDecision:
    judged_by: ClassVar[Standard] = "chart"  # The Simple table has nothing to count.

    situation: SimpleSituation
    move: str

    @property
    def cost(self) -> float:
        """The chance of winning that this move gave up. It is solved only when asked for."""
        return mistake_cost(self.situation, self.move)


@dataclass(frozen=True)
class CasinoDecision:
    situation: CasinoSituation
    move: str
    cost: float  # The cost is a share of the bet.
    standard: Standard = "chart"  # The player was held to this standard when they moved.

    @classmethod
    def graded(
        cls, situation: CasinoSituation, move: str, standard: Standard = "chart"
    ) -> "CasinoDecision":
        return cls(situation, move, mistake_cost(situation, move, standard), standard)

    @property
    def judged_by(self) -> Standard:
        """The standard that explains `cost`: the chart, if the play's index came out only later."""
        move = self.situation, self.move, self.standard
        disagrees = follows(*move) if self.cost else mistake_cost(*move) > 0
        return "chart" if disagrees else self.standard

    @property
    def index(self) -> Index | None:
        """The index play by which this move was graded, or None if it was by the chart."""
        return index_in_force(self.situation, self.judged_by)


Decision = SimpleDecision | CasinoDecision


def cost_in_chips(decisions: list[CasinoDecision], bet: int) -> float:
    return sum(made.cost for made in decisions) * bet / CHIP


@dataclass(frozen=True)
class Shuffle:
    seed: bytes
    stacked: bool
    skip: int = 0  # Earlier rounds took this many cards from the shuffle.


@dataclass(frozen=True)
class PlayedHand:
    cards: CardPile
    stake: int
    outcome: Outcome | None


@dataclass(kw_only=True)
class FinishedRound:
    """What both tables keep. `number` counts from 1 across both, and `ended` is a Unix time."""

    number: int
    ended: int
    outcome: Outcome
    house: CardPile
    dealt: CardPile
    shuffle: Shuffle


@dataclass(kw_only=True)
class SimpleRound(FinishedRound):
    table: ClassVar[str] = "simple"
    decks: ClassVar[int] = 1

    hand: CardPile
    decisions: list[SimpleDecision]

    @property
    def mistake_cost(self) -> float:
        """What the round's mistakes cost on average, in wins."""
        return sum(made.cost for made in self.decisions)


@dataclass(kw_only=True)
class CasinoRound(FinishedRound):
    """A finished round at the Casino.

    `bankroll` is what the player had after it. `chips_added` counts the fresh chips that they took
    since the Casino round before.
    """

    table: ClassVar[str] = "casino"

    hands: list[PlayedHand]
    decisions: list[CasinoDecision]
    rules: Rules
    bet: int
    insurance: int
    net: int
    bankroll: int
    chips_added: int

    @property
    def mistake_cost(self) -> float:
        """What the round's mistakes cost on average, in chips."""
        return cost_in_chips(self.decisions, self.bet)

    @classmethod
    def of(
        cls,
        table: Table,
        box: Box,
        number: int,
        decisions: list[CasinoDecision],
        chips_added: int = 0,
    ) -> "CasinoRound":
        """The round that has just ended at this table, as one of its boxes played it."""
        shoe, outcome = table.shoe, box.outcome(table.house)
        assert outcome
        assert shoe
        return cls(
            number=number,
            ended=int(time.time()),
            outcome=outcome,
            house=table.house.cards,
            hands=[PlayedHand(hand.cards, hand.stake, hand.outcome) for hand in box.hands],
            dealt=shoe.this_round(),
            shuffle=Shuffle(shoe.seed, shoe.stacked, shoe.discards),
            decisions=decisions,
            rules=table.rules,
            bet=box.bet,
            insurance=box.insurance,
            net=box.net,
            bankroll=box.bankroll,
            chips_added=chips_added,
        )

    @property
    def decks(self) -> int:
        return self.rules.decks


Round = SimpleRound | CasinoRound
