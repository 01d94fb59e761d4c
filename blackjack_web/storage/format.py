"""The stored format: what players and challenges are in bytes, as types of its own.

convert.py translates to and from the game's types, so a change in the game cannot reach the bytes
by accident. A change here needs a new `FORMAT` and a step in migrations.py. A test pins the schema,
with the sets of keys that it borrows.
"""

from typing import Any, Literal

from msgspec import Struct

from ..player.model import CoachMode, Drill
from ..rules.events import Kind
from ..rules.outcome import Reason, Result
from ..rules.simple import Phase

FORMAT = 2

Cards = str  # a letter each; see rules.cards.pack
Numbers = bytes  # a byte each
Outcome = tuple[Result, Reason]
Move = tuple[str, int, str | None]
Spot = tuple[Numbers, int]


class Row(Struct, array_like=True):
    """Stored as a list, without the names of its fields."""


class Rules(Row):
    decks: int
    soft17: str
    blackjack_pays: str
    double_after_split: bool
    surrender: str
    hole_card: str
    double_on: str
    split_aces: str


class Shuffle(Row):
    seed: bytes
    stacked: bool
    skip: int


class SimpleDecision(Row):
    hand: Numbers
    house_showing: Numbers
    house_stopped: bool
    move: str


class CasinoDecision(Row):
    """Its rules are those of the round or the game that holds it."""

    hand: Numbers
    up: int
    unseen: Numbers
    hands: int
    spare_bets: int
    insuring: bool
    move: str
    cost: float


class PlayedHand(Row):
    cards: Cards
    stake: int
    outcome: Outcome | None


class FinishedRound(Row):
    number: int
    ended: int
    outcome: Outcome
    house: Cards
    dealt: Cards
    shuffle: Shuffle


class SimpleRound(FinishedRound, tag=0):
    hand: Cards
    decisions: list[SimpleDecision]


class CasinoRound(FinishedRound, tag=1):
    hands: list[PlayedHand]
    decisions: list[CasinoDecision]
    rules: Rules
    bet: int
    insurance: int
    net: int
    bankroll: int
    chips_added: int


Round = SimpleRound | CasinoRound


class Event(Row):
    kind: Kind
    cards: Cards
    total: tuple[int, bool] | None
    hand: int


class Tally(Row):
    wins: int
    losses: int
    pushes: int


class Grades(Row):
    rounds: int
    decisions: int
    mistakes: int
    cost: float
    net: int


class SimpleGame(Row):
    deck: Cards
    house: Cards
    you: Cards
    phase: Phase


class SimpleSeat(Row):
    turn: int
    last_move: Move | None
    shuffles: int
    game: SimpleGame | None
    shuffle: Shuffle | None
    stack: Cards
    story: list[Event] | str
    decisions: list[SimpleDecision]
    judged: SimpleDecision | None
    tally: Tally


class Shoe(Row):
    decks: int
    seed: bytes
    stacked: bool
    order: Cards
    dealt: int
    discards: int


class Hand(Row):
    stake: int
    cards: Cards
    places: list[int]
    outcome: Outcome | None


class CasinoGame(Row):
    rules: Rules
    bankroll: int
    bet: int
    insurance: int
    net: int
    phase: Literal["bet", "insure", "play"]
    shoe: Shoe | None
    house: Hand
    hands: list[Hand]
    active: int


class CasinoSeat(Row):
    turn: int
    last_move: Move | None
    shuffles: int
    game: CasinoGame
    stack: Cards
    story: list[Event] | str
    decisions: list[CasinoDecision]
    judged: CasinoDecision | None
    tally: Tally
    net: int
    grades: Grades
    chips_added: int
    ledger: list[tuple[int, int]]


class Question(Row):
    hand: Cards
    up: Cards
    answer: str | None


class Exam(Row):
    spots: list[Spot]
    answers: list[str]


class PracticeSeat(Row):
    turn: int
    last_move: Move | None
    shuffles: int
    drill: Drill
    question: Question | None
    exam: Exam | None
    mistakes: list[Spot]
    marks: dict[str, str]
    answered: int
    right: int


class ChallengeSeat(Row):
    turn: int
    last_move: Move | None
    rounds: list[str]


class Challenger(Row):
    tag: str
    seats: dict[str, ChallengeSeat]
    entered: dict[str, int]
    made: list[int]


class Player(Row):
    coach: CoachMode
    simple: SimpleSeat
    casino: CasinoSeat
    practice: PracticeSeat
    challenges: Challenger
    staying: bool


# Each `Round` is encoded on its own, so a move decodes none, and a bad one costs only itself.
Rounds = list[bytes]


class Record(Row):
    """What every request reads. The archive beside it is just `Rounds`."""

    player: Player
    rounds: Rounds  # the newest
    values: dict[Any, Any]  # the session's other keys
    lost_rounds: bool  # whether the last write had to drop rounds that could not be read


class Challenge(Row):
    """What every move in a challenge reads. Its `Board` is the archive beside it."""

    seed: bytes
    rules: Rules
    maker: str
    made: int


class Entry(Row):
    number: int
    tag: str
    name: str
    rounds: list[str]
    net: int
    mistakes: int
    cost: float


class Board(Row):
    entries: list[Entry]
    removed: list[str]
    numbered: int
