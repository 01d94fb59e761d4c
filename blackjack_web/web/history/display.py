"""The history's pages as their templates see them."""

from typing import NamedTuple

from ...player.history import simple_grades
from ...player.model import Grades, Player, Tally
from ...player.rounds import CasinoRound
from ...rules.chips import CHIP
from ..display.rounds import RoundView, round_view
from .fixes import Fixes, fixes
from .graph import Graph, bankroll_graph


class Totals(NamedTuple):
    tally: Tally
    grades: Grades

    @property
    def luck(self) -> int:
        """What the graded Casino rounds would have won without their mistakes' cost."""
        return self.grades.net + round(self.grades.cost * CHIP)


class Summary(NamedTuple):
    fixes: list[Fixes]
    simple: Totals
    casino: Totals
    net: int
    graph: Graph | None
    rounds: list[RoundView]  # newest first
    opening_bankroll: int | None  # before the first of them at the Casino


class Neighbours(NamedTuple):
    """The numbers of the kept rounds on either side of one."""

    previous: int | None
    next: int | None


def summary(player: Player) -> Summary:
    casino = [played for played in player.history if isinstance(played, CasinoRound)]
    return Summary(
        fixes=[
            found for table in ("casino", "simple") if (found := fixes(player, table)).costliest
        ],
        simple=Totals(player.simple.tally, simple_grades(player)),
        casino=Totals(player.casino.tally, player.casino.grades),
        net=player.casino.net,
        graph=bankroll_graph(player.casino.ledger, player.casino.chips_added),
        rounds=[round_view(played) for played in reversed(player.history)],
        opening_bankroll=casino[0].bankroll - casino[0].net if casino else None,
    )


def neighbours(player: Player, number: int) -> Neighbours:
    kept = [played.number for played in player.history]
    return Neighbours(
        previous=max((other for other in kept if other < number), default=None),
        next=min((other for other in kept if other > number), default=None),
    )
