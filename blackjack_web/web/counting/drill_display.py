"""The drills as their template sees them."""

from itertools import accumulate, count
from typing import NamedTuple

from ...player.counting.drills import CountingSeat
from ...player.counting.questions import (
    RUN_LENGTH,
    CountingDrill,
    IndexDrill,
    Pace,
    RunningDrill,
    TrueDrill,
)
from ...rules.cards import DECK
from ...rules.options import Rules
from ..display.counts import Tray, index_rule, play_name
from ..display.hands import CardView, HandView, lay_out, question_hands

DRILL_NAMES = {
    "running": "Running count",
    "deck": "Whole deck",
    "true": "True count",
    "indices": "Indices",
}

# Each pace's name, and the seconds for which it shows a card or a pair, if it sets them.
PACES: dict[Pace, tuple[str, float]] = {
    "own": ("My own", 0),
    "slow": ("Slow: 2 s", 2),
    "steady": ("Steady: 1 s", 1),
    "fast": ("Fast: 0.6 s", 0.6),
    "rapid": ("Rapid: 0.3 s", 0.3),
    "rows": ("All at once", 0),
}


class CountedCard(NamedTuple):
    card: CardView
    tag: int
    running: int


class Run(NamedTuple):
    cards: list[CountedCard]
    seconds_each: float


class IndexQuestion(NamedTuple):
    house: HandView
    hand: HandView
    moves: tuple[str, ...]
    rule: str
    move: str  # the right one


class DrillsView(NamedTuple):
    turn: int
    fingerprint: str
    name: str
    drill: CountingDrill
    records: dict[str, CountingDrill]
    to_put_right: list[str]
    question: Run | Tray | IndexQuestion | None
    is_asking: bool
    typed: str  # a count that was refused
    names: dict[str, str] = DRILL_NAMES
    paces: dict[Pace, tuple[str, float]] = PACES
    run_length: int = RUN_LENGTH


def drills_view(seat: CountingSeat, rules: Rules, typed: str) -> DrillsView:
    return DrillsView(
        turn=seat.turn,
        fingerprint=seat.fingerprint,
        name=seat.chosen or "running",
        drill=seat.drill,
        records={name: getattr(seat, name) for name in DRILL_NAMES},
        to_put_right=[play_name(index.play) for index in seat.indices.to_put_right(rules)],
        question=_question(seat.drill) if seat.chosen else None,
        is_asking=seat.is_asking,
        typed=typed,
    )


def _question(drill: CountingDrill) -> Run | Tray | IndexQuestion:
    if isinstance(drill, RunningDrill):
        counted = map(
            CountedCard, lay_out(drill.cards, count()), drill.tags, accumulate(drill.tags)
        )
        return Run(list(counted), PACES[drill.pace][1])
    if isinstance(drill, TrueDrill):
        return Tray(drill.decks, drill.decks * len(DECK) - drill.cards_left)
    assert isinstance(drill, IndexDrill)
    up, *hand = drill.cards
    return IndexQuestion(
        *question_hands(up, hand, hole_card=False),
        moves=drill.situation.moves,
        rule=index_rule(drill.index),
        move=drill.index.move_at(drill.true_count),
    )
