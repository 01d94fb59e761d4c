"""The bet that is being placed: its field, its stack, and the rack of chips."""

from collections.abc import Mapping
from typing import NamedTuple

from ...rules.box import Box
from ...rules.chips import CHIP, parse_chips
from ...rules.errors import BadInput
from ..display.stacks import CHIP_VALUES, stack_of

_CHIPS = {str(value): value for value in CHIP_VALUES}
_ON_OFFER = "offer"


class ShownBet(NamedTuple):
    limit: int
    offer: str  # The last bet stays on offer until the player types another or presses a chip.
    chosen: str | None
    has_lid: bool = False  # A lid covers the rack, so that a late tap on a move adds no chip.
    pressed: tuple[str, ...] = ()  # Undo goes back through these: the field before each chip.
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
    pressed = tuple(query.get("pressed", "").split())
    if query["chip"] == "undo":
        earlier = pressed[-1] if pressed else _ON_OFFER
        restored = None if earlier == _ON_OFFER else str(_amount(earlier, limit) or "")
        return shown.keeping(restored)._replace(pressed=pressed[:-1], has_lid=False)
    is_on_offer = bool(typed) and typed == query.get("offer")
    before = 0 if is_on_offer else _amount(typed or "", limit)
    chip = _CHIPS.get(query["chip"])  # The Clear button sends no chip's value.
    shown = shown.keeping(str(min(before + chip, limit)) if chip else "")
    return shown._replace(pressed=(*pressed, _ON_OFFER if is_on_offer else str(before)))


def _amount(typed: str, limit: int) -> int:
    try:
        return int(parse_chips(typed).max(0).min(limit))
    except BadInput:
        return 0
