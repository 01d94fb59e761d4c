"""The course's names, and the figures in its pictures."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from typing import Literal, NamedTuple

from ...odds import side_bets
from ...odds.busts import house_bust_chance
from ...odds.chart import UP_CARDS, Row, RowKind, chart
from ...player.course import USUAL_RULES
from ...player.practice.spots import Square
from ...rules.chips import CHIP
from ...rules.options import PRESETS, Rules
from ..display import wording
from ..display.chart_rules import play_against, rows_label, span
from ..display.messages import _, lazy

HANDS_AN_HOUR = 70  # This is usual for a table with a few players.
USUAL_BETS = (5, 10, 15, 25, 50, 100)

STEPS = {
    1: lazy("The game"),
    2: lazy("Your casino"),
    3: lazy("Hard hands"),
    4: lazy("Pairs"),
    5: lazy("Soft hands"),
    6: lazy("Longer hands and insurance"),
    7: lazy("At a real table"),
    8: lazy("The test"),
}

# "Your casino" offers these. Each key is a value of the field `preset`.
TABLES = {key: (wording.PRESETS[key], rules) for key, rules in PRESETS.items()} | {
    "unknown": (lazy("I don't know"), USUAL_RULES)
}


class Stretch(NamedTuple):
    """One move against some up cards that lie side by side."""

    move: str
    width: int
    spoken: str


class Strip(NamedTuple):
    """Some rows of the chart that are played alike, as stretches of one move along the up cards."""

    label: str
    stretches: list[Stretch]


@dataclass(frozen=True)
class Figures:
    """Works out a picture's figures when the picture asks, for the player's rules and last bet."""

    rules: Rules
    bet: int

    hands_an_hour = HANDS_AN_HOUR
    perfect_pairs_pays = tuple(side_bets.PERFECT_PAIRS.values())
    poker_hands_pay = tuple(side_bets.TWENTY_ONE_PLUS_THREE.values())

    def strips(
        self, kind: RowKind, keys: Iterable[int], form: Literal["first", "longer"] = "first"
    ) -> list[Strip]:
        def moves(key: int) -> list[str]:
            return [Square(Row(kind, key), up, form).move(self.rules) for up in UP_CARDS]

        def label(alike: list[int]) -> str:
            if form == "first":
                return rows_label(kind, alike)
            if kind == "soft":
                return _("Soft %(total)s", total=span(alike))
            return _("Hard %(total)s", total=span(alike))

        def stretches(row: list[str]) -> Iterator[Stretch]:
            for move, columns in groupby(zip(row, UP_CARDS, strict=True), key=itemgetter(0)):
                ups = [up for _move, up in columns]
                yield Stretch(move, len(ups), play_against(move, ups))

        groups = groupby(keys, key=moves)
        return [Strip(label([*alike]), [*stretches(row)]) for row, alike in groups]

    def busts(self) -> dict[int, int]:
        """For each up card, how many times in 100 the House goes bust."""
        return {up: round(100 * house_bust_chance(self.rules, up)) for up in UP_CARDS}

    def edge(self, **other_rules: str) -> float:
        return chart(self.rules.changed(other_rules)).edge

    def perfect_pairs_edge(self) -> float:
        return side_bets.perfect_pairs_edge(self.rules.decks)

    def poker_hands_edge(self) -> float:
        return side_bets.twenty_one_plus_three_edge(self.rules.decks)

    def hours(self) -> dict[int, float]:
        """What an hour wins on average at the player's own bet and at the usual ones."""
        bets = sorted({self.bet // CHIP, *USUAL_BETS})
        return {bet: -self.edge() * bet * HANDS_AN_HOUR for bet in bets}
