"""The drills as their template sees them."""

from itertools import accumulate, count
from typing import NamedTuple

from ...player.counting.drills import CountingSeat
from ...player.counting.questions import (
    RUN_LENGTH,
    CountingDrill,
    DeckDrill,
    IndexDrill,
    Pace,
    RunningDrill,
    TrueDrill,
)
from ...rules.cards import DECK
from ...rules.options import Rules
from ..display.counts import Tray, index_rule, play_name
from ..display.hands import ShownCard, ShownHand, lay_out, question_hands
from ..display.messages import Message, lazy_pgettext
from ..display.wording import card_name

DRILL_NAMES = {
    # Translators: the four drills' names share one line on a phone.
    "running": lazy_pgettext("drill", "Running count"),
    "deck": lazy_pgettext("drill", "Whole deck"),
    "true": lazy_pgettext("drill", "True count"),
    "indices": lazy_pgettext("drill", "Indices"),
}

# Each pace has a name, and the seconds for which it shows a card or a pair, if it is timed.
PACES: dict[Pace, tuple[Message, float]] = {
    "own": (lazy_pgettext("pace", "My own"), 0),
    "slow": (lazy_pgettext("pace", "Slow: %(seconds)s s"), 2),
    "steady": (lazy_pgettext("pace", "Steady: %(seconds)s s"), 1),
    "fast": (lazy_pgettext("pace", "Fast: %(seconds)s s"), 0.6),
    "rapid": (lazy_pgettext("pace", "Rapid: %(seconds)s s"), 0.3),
    "rows": (lazy_pgettext("pace", "All at once"), 0),
}


class CountedCard(NamedTuple):
    card: ShownCard
    tag: int
    running: int


class Run(NamedTuple):
    cards: list[CountedCard]
    seconds_each: float
    left_out: list[Message]


class IndexQuestion(NamedTuple):
    house: ShownHand
    hand: ShownHand
    moves: tuple[str, ...]
    rule: str
    move: str  # This is the right answer.


class ShownDrills(NamedTuple):
    turn: int
    fingerprint: str
    name: str
    drill: CountingDrill
    records: dict[str, CountingDrill]
    to_put_right: list[str]
    question: Run | Tray | IndexQuestion | None
    is_asking: bool
    typed: str  # A count that was refused goes back into its field.
    names: dict[str, Message] = DRILL_NAMES
    paces: dict[Pace, tuple[Message, float]] = PACES
    run_length: int = RUN_LENGTH


def shown_drills(seat: CountingSeat, rules: Rules, typed: str) -> ShownDrills:
    return ShownDrills(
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
        left_out = drill.left_out if isinstance(drill, DeckDrill) else []
        return Run(list(counted), PACES[drill.pace][1], [*map(card_name, left_out)])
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
