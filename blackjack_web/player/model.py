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
Twist = Literal["no-chips", "insurance"]  # Only the course asks about a hand in these ways.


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
    cost: float = 0.0  # The unit is chips, or wins at the Simple table.
    net: int = 0


@dataclass(kw_only=True)
class SimpleSeat(Seat):
    game: Snapshot | None = None
    shuffle: Shuffle | None = None
    stack: CardPile = field(default_factory=CardPile)  # Test mode stacks the next deal here.
    story: list[Event] = field(default_factory=list)  # The story covers only the last move.
    decisions: list[SimpleDecision] = field(default_factory=list)  # Each round starts a new list.
    judged: SimpleDecision | None = None  # The coach gives its verdict on this, the last move.
    tally: Tally = field(default_factory=Tally)

    def on_show(self) -> str:
        return seed_hash(self.shuffle.seed) if self.shuffle else ""


@dataclass(kw_only=True)
class BoxSeat(Seat):
    """The seat of someone who plays a Casino box, alone or among friends."""

    story: list[Event] = field(default_factory=list)
    decisions: list[CasinoDecision] = field(default_factory=list)
    judged: CasinoDecision | None = None
    net: int = 0


@dataclass(kw_only=True)
class CasinoSeat(BoxSeat):
    game: CasinoGame = field(default_factory=CasinoGame)
    stack: CardPile = field(default_factory=CardPile)
    tally: Tally = field(default_factory=Tally)
    grades: Grades = field(default_factory=Grades)
    chips_added: int = 0  # This counts the fresh chips taken since the last round.
    # The graph draws this: a starting point, then for each recent Casino round the chips added
    # before it and the bankroll after it. It does not depend on which rounds the history keeps.
    ledger: list[tuple[int, int]] = field(default_factory=lambda: [(0, STARTING_BANKROLL)])
    # A run lasts from one lot of fresh chips to the next. Rounds are counted as `tally` does.
    best_bankroll: int = STARTING_BANKROLL
    best_round: int = 0
    run_began: int | None = 0  # It is None for a run that began before this was stored.

    def begin_run(self, bankroll: int) -> None:
        self.best_bankroll, self.best_round, self.run_began = bankroll, 0, self.tally.rounds

    def on_show(self) -> str:
        shoe = self.game.table.shoe
        return f"{self.game.rules} {self.game.box.bankroll} {shoe and seed_hash(shoe.seed)}"


class Spot(NamedTuple):
    """A hand to practise: its scores, lowest first, and the House's up card."""

    hand: tuple[int, ...]
    up: int

    def situation(self, rules: Rules, twist: Twist | None = None) -> CasinoSituation:
        seen = CasinoSituation.off_the_top(rules, self.hand, self.up)
        if twist == "no-chips":
            return seen._replace(spare_bets=0)
        return seen._replace(insuring=True) if twist == "insurance" else seen


@dataclass
class Question:
    hand: CardPile
    up: Card
    answer: str | None = None
    twist: Twist | None = None

    @property
    def spot(self) -> Spot:
        return Spot(tuple(sorted(face_up_scores(self.hand))), self.up.score)

    def situation(self, rules: Rules) -> CasinoSituation:
        return self.spot.situation(rules, self.twist)


@dataclass
class Exam:
    """Hands that are set beforehand and answered once each: the test of fifty, or today's ten."""

    spots: list[Spot]
    answers: list[str] = field(default_factory=list)
    rules: Rules | None = None  # A finished test gets its rules when the player changes theirs.

    @property
    def finished(self) -> bool:
        return len(self.answers) == len(self.spots)


@dataclass(kw_only=True)
class QuestionSeat(Seat):
    """The seat of someone who is asked about one hand at a time, in practice or in the course."""

    question: Question | None = None
    exam: Exam | None = None

    def on_show(self) -> str:
        return write_cards([self.question.up, *self.question.hand]) if self.question else ""


@dataclass(kw_only=True)
class PracticeSeat(QuestionSeat):
    """A player's drills, and the record of what they know, which the course shares."""

    drill: PracticeDrillName = "mixed"
    stack: CardPile = field(default_factory=CardPile)
    earlier_exam: Exam | None = None  # A finished exam waits here during the next one.
    marks: dict[str, str] = field(default_factory=dict)  # See marks.py for the format.
    mistakes: list[Spot] = field(default_factory=list)  # These hands earned the latest misses.
    recent: list[str] = field(default_factory=list)  # The last few answers were in these rows.
    answered: int = 0
    right: int = 0
    answered_at: int = 0  # This is the Unix time of the last answer.
    seconds_today: int = 0

    @property
    def finished_exam(self) -> Exam | None:
        return self.exam if self.exam and self.exam.finished else self.earlier_exam


@dataclass(kw_only=True)
class CourseSeat(QuestionSeat):
    """A player's place in the course. With no picture and no question, they see its overview."""

    step: int = 1
    picture: str | None = None
    read: list[int] = field(default_factory=list)  # They have seen every picture of these steps.
    is_break_due: bool = False


@dataclass(kw_only=True)
class TodaySeat(Seat):
    """A player's part in today's ten: the last ten that they began, and their streak."""

    day: date = date.min  # The ten hands belong to this day.
    exam: Exam = field(default_factory=lambda: Exam([]))
    dealt: int = 0  # This many of the ten hands have been dealt.
    ended: date | None = None  # The last hand may be answered on the day after `day`.
    streak: int = 0
    streak_day: date = date.min  # This is the last day whose ten were finished.

    def on_show(self) -> str:
        return f"{self.day} {self.dealt}"


@dataclass(kw_only=True)
class ChallengeSeat(Seat):
    """A player's moves in one challenge. The cards follow from the challenge's seed."""

    # Each round is a string with one letter for each move. See `LETTERS` in challenge.py.
    rounds: list[str] = field(default_factory=list)

    def on_show(self) -> str:
        return " ".join(self.rounds)


@dataclass(kw_only=True)
class Challenger:
    """A player's part in challenges.

    `tag` marks their entries and their own challenges, and is no password. `seats` goes by
    challenge id, with the latest last. `entered` maps the id of each board that they are on to the
    time when it expires. `made` has the times at which they made challenges in the last day.
    """

    tag: str = ""
    seats: dict[str, ChallengeSeat] = field(default_factory=dict)
    entered: dict[str, int] = field(default_factory=dict)
    made: list[int] = field(default_factory=list)

    @property
    def latest(self) -> str:
        return next(reversed(self.seats), "")


@dataclass(kw_only=True)
class Guest:
    """A player's part in friends' tables. Their seats and chips are in the tables' own records.

    `tag` marks their seats. `joined` has the ids of their tables, with the latest last, and
    `latest` is the id of the last one that they opened. `made` has the times at which they made
    tables in the last day.
    """

    tag: str = ""
    joined: list[str] = field(default_factory=list)
    latest: str = ""
    made: list[int] = field(default_factory=list)


class Trace(NamedTuple):
    """A board or a friends' table that may hold something of a player's, under this tag."""

    kind: Literal["board", "table"]
    id: str
    tag: str


@dataclass(kw_only=True)
class Player:
    coach: CoachMode = "off"
    standard: Standard = "chart"
    plan: Plan = field(default_factory=Plan)
    name: str = ""  # The last name that they gave is offered next time.
    # Only a move made alone, not among friends, sets this.
    last_table: Literal["simple", "casino", "learn"] | None = None
    simple: SimpleSeat = field(default_factory=SimpleSeat)
    casino: CasinoSeat = field(default_factory=CasinoSeat)
    practice: PracticeSeat = field(default_factory=PracticeSeat)
    course: CourseSeat = field(default_factory=CourseSeat)
    today: TodaySeat = field(default_factory=TodaySeat)
    counting: CountingSeat = field(default_factory=CountingSeat)
    challenges: Challenger = field(default_factory=Challenger)
    tables: Guest = field(default_factory=Guest)
    # When a browser gives up a game for this one, that game's traces are kept here.
    left_behind: list[Trace] = field(default_factory=list)
    # A player who has answered in a drill, played with others or made a link is kept for long.
    staying: bool = False
    # One-time links add to this, and a browser that moves to another game takes one off.
    # It is None if a release that did not count them may have made a link.
    other_browsers: int | None = 0
    last_round_ended: int = 0  # It is in Unix time, and tells when a new visit begins.
    first_round_of_visit: int = 0

    def __post_init__(self) -> None:
        # The history is oldest first. It is not a field, because a move needs no earlier round.
        # Unless the player was loaded with their history, it holds only the rounds ended since.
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
