"""The shoe as the player may know it, and what a counter is told of it."""

from typing import NamedTuple

from ...player.counting.plan import Plan
from ...rules.box import Box
from ...rules.cards import DECK
from ...rules.chips import MIN_BET
from ...rules.errors import quoted
from ...rules.shoe import running_count
from ...rules.table import Table
from ...rules.typed import parse_number
from ..display.counts import Tray
from ..display.messages import _
from ..display.numbers import signed


class ShownShoe(NamedTuple):
    """The shoe and its count.

    The running and true counts are 0 for a spent shoe, since the next round has a new one. The true
    count is rounded down to a tenth, so that its whole part is the one that the coach uses.
    """

    size: int
    left: int
    spent: bool
    running_count: int
    true_count: float
    final_count: int = 0
    seen: int = 0

    @property
    def tray(self) -> Tray:
        """The discard tray. It holds every card seen, so what it lacks is the coach's divisor."""
        return Tray(self.size // len(DECK), self.seen)

    def check(self, typed: str) -> str:
        """Say whether the running count that the player typed is right."""
        right = self.final_count if self.spent else self.running_count
        if (theirs := parse_number(typed, small=True)) is None:
            return _("Type your count as a number, such as +3, not %(typed)s.", typed=quoted(typed))
        if theirs == right:
            return _("Right. The running count is %(count)s.", count=signed(right))
        return _("Not so. The running count is %(count)s.", count=signed(right))


def shown_shoe(table: Table) -> ShownShoe:
    size, unseen = table.rules.decks * len(DECK), table.unseen()
    left, seen = table.shoe.left if table.shoe else size, size - sum(unseen)
    running = running_count(unseen)
    if table.shoe and not table.open_shoe:
        return ShownShoe(size, left, True, 0, 0.0, final_count=running, seen=seen)
    tenths = 10 * running * len(DECK) // max(sum(unseen), 1)
    return ShownShoe(size, left, False, running, tenths / 10, seen=seen)


def bet_hint(table: Table, box: Box, plan: Plan) -> str:
    true = table.count_to_bet_on()
    wanted = round(plan.units(true) * plan.unit, 2)
    allowed = min(max(round(wanted), MIN_BET), box.largest_bet)
    count = _("The true count is %(count)s.", count=signed(true))
    said = [count if table.open_shoe else _("A new shoe counts 0.")]
    said.append(
        _("Your ramp bets %(bet)s.", bet=wanted) if wanted else _("Your ramp sits this round out.")
    )
    if allowed != wanted:
        said.append(_("The nearest bet that you can make is %(bet)s.", bet=allowed))
    return " ".join(said)
