"""A player: a seat at each table, and the rounds that they have finished.

These dataclasses are stored as they are, by field name. A new field needs a default, which then
never changes, since a part of a player that has its default value is not stored.
"""

from dataclasses import dataclass, field
from datetime import date
from typing import Literal, NamedTuple

from ..odds.advice import Standard
from ..rules.cards import Card, CardPile, face_up_scores, write_cards
from ..rules.casino import CasinoGame
from ..rules.chips import STARTING_BANKROLL
from ..rules.events import Event
from ..rules.options import Rules
from ..rules.shuffle import seed_hash
from ..rules.simple import Snapshot
from ..rules.situations import CasinoSituation
from .counting.drills import CountingSeat
from .counting.plan import Plan
from .rounds import CasinoDecision, Round, Shuffle, SimpleDecision
from .turns import Seat

CoachMode = Literal["off", "after", "before"]
PracticeDrillName = Literal["mixed", "hard", "soft", "pairs", "mistakes", "test"]


class Coaching(NamedTuple):
    """What a player wants of the coach at a Casino table."""

    mode: CoachMode = "off"
    standard: Standard = "chart"
    plan: Plan = Plan()


@dataclass
class Tally:
    """Lifetime totals at one table."""

    wins: int = 0
    losses: int = 0
    pushes: int = 0

    @property
    def rounds(self) -> int:
        return self.wins + self.losses + self.pushes


@dataclass
class Grades:
    """How well some finished rounds were played."""

    rounds: int = 0
    decisions: int = 0
    mistakes: int = 0
    cost: float = 0.0  # in chips, or at the Simple table in wins
    net: int = 0  # what those rounds won


@dataclass(kw_only=True)
class SimpleSeat(Seat):
    game: Snapshot | None = None
    shuffle: Shuffle | None = None
    stack: CardPile = field(default_factory=CardPile)  # in test mode, for the next deal
    story: list[Event] = field(default_factory=list)  # what the last move brought about
    decisions: list[SimpleDecision] = field(default_factory=list)  # of this round
    judged: SimpleDecision | None = None  # the last move, for the coach's verdict
    tally: Tally = field(default_factory=Tally)

    def on_show(self) -> str:
        return seed_hash(self.shuffle.seed) if self.shuffle else ""


@dataclass(kw_only=True)
class BoxSeat(Seat):
    """The seat of someone who plays a Casino box, alone or among friends."""

    story: list[Event] = field(default_factory=list)
    decisions: list[CasinoDecision] = field(default_factory=list)
    judged: CasinoDecision | None = None
    net: int = 0  # of every finished round


@dataclass(kw_only=True)
class CasinoSeat(BoxSeat):
    game: CasinoGame = field(default_factory=CasinoGame)
    stack: CardPile = field(default_factory=CardPile)
    tally: Tally = field(default_factory=Tally)
    grades: Grades = field(default_factory=Grades)  # of every graded round
    chips_added: int = 0  # fresh ones, since the last round
    # For the graph: a starting point, then the chips added before and the bankroll after each of
    # the last Casino rounds, however many Simple ones have pushed those out of the history.
    ledger: list[tuple[int, int]] = field(default_factory=lambda: [(0, STARTING_BANKROLL)])

    def on_show(self) -> str:
        shoe = self.game.table.shoe
        return f"{self.game.rules} {self.game.box.bankroll} {shoe and seed_hash(shoe.seed)}"


class Spot(NamedTuple):
    """A hand to practise: its scores, lowest first, and the House's up card."""

    hand: tuple[int, ...]
    up: int

    def situation(self, rules: Rules) -> CasinoSituation:
        return CasinoSituation.off_the_top(rules, self.hand, self.up)


@dataclass
class Question:
    hand: CardPile
    up: Card
    answer: str | None = None

    @property
    def spot(self) -> Spot:
        return Spot(tuple(sorted(face_up_scores(self.hand))), self.up.score)


@dataclass
class Exam:
    """Hands that are set beforehand and answered once each: the test of fifty, or today's ten."""

    spots: list[Spot]
    answers: list[str] = field(default_factory=list)

    @property
    def finished(self) -> bool:
        return len(self.answers) == len(self.spots)


@dataclass(kw_only=True)
class PracticeSeat(Seat):
    drill: PracticeDrillName = "mixed"
    stack: CardPile = field(default_factory=CardPile)
    question: Question | None = None
    exam: Exam | None = None
    earlier_exam: Exam | None = None  # the last to be finished, while another is under way
    mistakes: list[Spot] = field(default_factory=list)
    marks: dict[str, str] = field(default_factory=dict)  # see marks.py
    answered: int = 0
    right: int = 0

    @property
    def finished_exam(self) -> Exam | None:
        return self.exam if self.exam and self.exam.finished else self.earlier_exam

    def on_show(self) -> str:
        return write_cards([self.question.up, *self.question.hand]) if self.question else ""


@dataclass(kw_only=True)
class TodaySeat(Seat):
    """A player's part in today's ten: the last ten that they began, and their streak."""

    day: date = date.min  # whose ten these are
    exam: Exam = field(default_factory=lambda: Exam([]))
    dealt: int = 0  # how many of the hands
    ended: date | None = None  # when the last was answered, which may be the day after
    streak: int = 0
    streak_day: date = date.min  # the last day whose ten were finished

    def on_show(self) -> str:
        return f"{self.day} {self.dealt}"


@dataclass(kw_only=True)
class ChallengeSeat(Seat):
    """A player's moves in one challenge. The cards follow from the challenge's seed."""

    rounds: list[str] = field(default_factory=list)  # each a letter a move; see challenge.py

    def on_show(self) -> str:
        return " ".join(self.rounds)


@dataclass(kw_only=True)
class Challenger:
    """A player's part in challenges."""

    tag: str = ""  # marks their entries and their own challenges. It opens nothing
    seats: dict[str, ChallengeSeat] = field(default_factory=dict)  # by id, the latest last
    entered: dict[str, int] = field(default_factory=dict)  # ids, and when each board expires
    made: list[int] = field(default_factory=list)  # when, within the last day

    @property
    def latest(self) -> str:
        return next(reversed(self.seats), "")


@dataclass(kw_only=True)
class Guest:
    """A player's part in friends' tables. Their seats and chips are in the tables' own records."""

    tag: str = ""  # marks their seats
    joined: list[str] = field(default_factory=list)  # ids, the latest last
    latest: str = ""  # the id of the last that they opened
    made: list[int] = field(default_factory=list)  # when, within the last day


class Trace(NamedTuple):
    """A board or a friends' table that may hold something of a player's, under this tag."""

    kind: Literal["board", "table"]
    id: str
    tag: str


@dataclass(kw_only=True)
class Player:
    coach: CoachMode = "off"
    standard: Standard = "chart"
    plan: Plan = field(default_factory=Plan)  # their bets, under Hi-Lo
    name: str = ""  # the last that they gave, which is offered next time
    last_table: Literal["simple", "casino"] | None = None  # where they last made a move alone
    simple: SimpleSeat = field(default_factory=SimpleSeat)
    casino: CasinoSeat = field(default_factory=CasinoSeat)
    practice: PracticeSeat = field(default_factory=PracticeSeat)
    today: TodaySeat = field(default_factory=TodaySeat)
    counting: CountingSeat = field(default_factory=CountingSeat)
    challenges: Challenger = field(default_factory=Challenger)
    tables: Guest = field(default_factory=Guest)
    left_behind: list[Trace] = field(default_factory=list)  # by games that a browser gave up
    # Whether they have answered in a drill, played with others or made a link, and so are kept.
    staying: bool = False
    # One-time links add to this, and a browser that moves to another game takes one off.
    # It is None if a release that did not count them may have made a link.
    other_browsers: int | None = 0

    def __post_init__(self) -> None:
        # Oldest first. It is no field, because a move needs none of the earlier rounds: unless
        # the player was loaded with their history, this holds only those that have ended since.
        self.history: list[Round] = []

    @property
    def rules(self) -> Rules:
        """The player's Casino rules, which practice and the chart follow too."""
        return self.casino.game.rules

    @property
    def coaching(self) -> Coaching:
        return Coaching(self.coach, self.standard, self.plan)

    @property
    def rounds(self) -> int:
        return self.simple.tally.rounds + self.casino.tally.rounds

    @property
    def is_regular(self) -> bool:
        """Whether they have something to lose, and so are kept for long."""
        return self.rounds > 0 or self.staying

    @property
    def is_shared(self) -> bool:
        """Whether another browser may be playing this game too."""
        return self.other_browsers != 0

    def stay(self) -> None:
        self.staying = True

    def go_by(self, name: str) -> None:
        self.name = name

    def count_browsers(self, more: int) -> None:
        if self.other_browsers is not None:
            self.other_browsers = max(self.other_browsers + more, 0)

    def challenge_seat(self, challenge_id: str) -> ChallengeSeat:
        return self.challenges.seats.setdefault(challenge_id, ChallengeSeat())

    def switch_coach(self, coaching: Coaching) -> None:
        self.coach, self.standard, self.plan = coaching
