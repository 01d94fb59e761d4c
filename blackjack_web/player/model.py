"""All that is stored about a player.

These fields, with those of the rules' types that they hold, are the stored format. Adding a
field needs a default and a new format number; see record.py.
"""

from typing import Literal, NamedTuple

from msgspec import Struct, field

from ..rules.cards import CardPile
from ..rules.casino import CasinoGame
from ..rules.options import Rules
from ..rules.outcome import Outcome
from ..rules.simple import Snapshot
from ..rules.situations import CasinoSituation, SimpleSituation

CoachMode = Literal["off", "after", "before"]
Drill = Literal["hard", "soft", "pairs", "mistakes"]


class SimpleDecision(Struct, array_like=True, tag=0):
    situation: SimpleSituation
    move: str
    cost: float | None = None  # None until it is graded


class CasinoDecision(Struct, array_like=True, tag=1):
    situation: CasinoSituation
    move: str
    cost: float | None = None


Decision = SimpleDecision | CasinoDecision


class PlayedHand(NamedTuple):
    cards: CardPile
    stake: int = 0
    outcome: Outcome | None = None


class Shuffle(NamedTuple):
    seed: bytes
    stacked: bool
    skip: int = 0  # the cards that earlier rounds took from it


class Round(Struct, array_like=True):
    """A finished round at either table. The Simple table has no rules to choose and no chips."""

    outcome: Outcome
    house: CardPile
    hands: list[PlayedHand]
    dealt: CardPile
    shuffle: Shuffle
    rules: Rules | None = None
    bet: int = 0
    insurance: int = 0
    net: int = 0
    bankroll: int = 0
    number: int = 0
    ended: int = 0  # Unix time
    decisions: list[Decision] = []

    @property
    def table(self) -> str:
        return "casino" if self.rules else "simple"

    @property
    def decks(self) -> int:
        return self.rules.decks if self.rules else 1


class Tally(Struct):
    """Lifetime totals at one table."""

    wins: int = 0
    losses: int = 0
    pushes: int = 0
    net: int = 0
    graded: int = 0
    best: int = 0
    cost: float = 0.0  # in chips, or at the Simple table in wins

    @property
    def rounds(self) -> int:
        return self.wins + self.losses + self.pushes


class Seat(Struct):
    """What every table keeps."""

    turn: int = 0
    shuffles: int = 0
    story: str = ""  # what the last move brought about
    verdict: str = ""  # what the coach made of it
    decisions: list[Decision] = []  # of the round in play
    tally: Tally = field(default_factory=Tally)


class SimpleSeat(Seat):
    game: Snapshot | None = None
    shuffle: Shuffle | None = None


class CasinoSeat(Seat):
    game: CasinoGame = field(default_factory=CasinoGame)


class Spot(NamedTuple):
    """A hand to practise: its scores, lowest first, and the House's up card."""

    hand: tuple[int, ...]
    up: int


class Question(Struct):
    cards: CardPile
    up: CardPile
    situation: CasinoSituation
    answer: str | None = None


class PracticeSeat(Seat):
    drill: Drill = "hard"
    question: Question | None = None
    mistakes: list[Spot] = []


class Player(Struct):
    coach: CoachMode = "off"
    simple: SimpleSeat = field(default_factory=SimpleSeat)
    casino: CasinoSeat = field(default_factory=CasinoSeat)
    practice: PracticeSeat = field(default_factory=PracticeSeat)
    history: list[bytes] = []  # encoded rounds, oldest first; see record.py

    @property
    def rounds(self) -> int:
        return self.simple.tally.rounds + self.casino.tally.rounds
