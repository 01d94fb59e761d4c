"""The bet that is being placed: its field, its stack, and the rack of chips."""

from collections.abc import Mapping
from typing import NamedTuple

from ...rules.box import Box
from ...rules.chips import CHIP, parse_chips
from ...rules.errors import BadInput
from ..display.stacks import CHIP_VALUES, stack_of

_CHIPS = {str(value): value for value in CHIP_VALUES}


class ShownBet(NamedTuple):
    limit: int
    offer: str  # The last bet stays on offer until the player types another or presses a chip.
    chosen: str | None
    has_lid: bool = False  # A lid covers the rack, so that a late tap on a move adds no chip.
    rack: tuple[int, ...] = CHIP_VALUES

    @property
    def field(self) -> str:
        return self.offer if self.chosen is None else self.chosen

    @property
    def stack(self) -> tuple[int, ...]:
        return stack_of(_amount(self.field, self.limit))

    def keeping(self, typed: str | None) -> "ShownBet":
        return self if typed is None else self._replace(offer="", chosen=typed, has_lid=False)


def shown_bet(box: Box, query: Mapping[str, str], has_lid: bool, placed: int = 0) -> ShownBet:
    """The bet to show: the one that is `placed` or else the last, or what the query has made of it.

    Without the script, a pressed chip comes in the query, with the field that it adds to.
    """
    limit, typed = box.largest_bet, query.get("bet")
    shown = ShownBet(
        limit, offer=str(placed or min(box.bet // CHIP, limit)), chosen=None, has_lid=has_lid
    )
    if "chip" not in query:
        return shown.keeping(typed)
    if not (chip := _CHIPS.get(query["chip"])):  # The Clear button sends no chip's value.
        return shown.keeping("")
    before = 0 if typed == query.get("offer") else _amount(typed or "", limit)
    return shown.keeping(str(min(before + chip, limit)))


def _amount(typed: str, limit: int) -> int:
    try:
        return int(parse_chips(typed).max(0).min(limit))
    except BadInput:
        return 0
