"""The counter's move: an index play's where one applies, and otherwise the chart's."""

from collections.abc import Iterable
from math import ceil, floor

from ...rules.cards import DECK
from ...rules.shoe import running_count
from ...rules.situations import CasinoSituation, SimpleSituation, Situation
from ..chart import Row, chart_move
from ..strategy import basic_strategy
from .plays import Index, indices

HALF_DECK = len(DECK) // 2


def hi_lo(seen: Situation) -> str:
    """A bot that counts cards by Hi-Lo, and makes the counter's move.

    That is the move of an index play at `/counting` where one applies, for the exact true count,
    and otherwise the chart's. The Simple table has nothing to count, so there it is
    `basic_strategy`.
    """
    if isinstance(seen, SimpleSituation):
        return basic_strategy(seen)
    index = index_for(seen)
    return index.move_at(seen.true_count) if index else basic_strategy(seen)


def fair_moves(seen: CasinoSituation) -> set[str]:
    """The counter's move, and that of a counter who judges the decks to the nearest half."""
    if not (index := index_for(seen)):
        return {basic_strategy(seen)}
    return {index.move_at(count) for count in (seen.true_count, *judged_counts(seen))}


def judged_counts(seen: CasinoSituation) -> set[int]:
    """The true count by the nearest half deck. Midway between two, either is the nearest."""
    halves = sum(seen.unseen) / HALF_DECK
    nearest = (floor(halves + 0.5), ceil(halves - 0.5))
    return {2 * running_count(seen.unseen) // max(estimate, 1) for estimate in nearest}


def index_for(seen: CasinoSituation, among: Iterable[Index] | None = None) -> Index | None:
    """The index that decides this move, if any does. By default, among those of its rules."""
    moves = seen.moves
    rows = _rows(seen, moves)
    applying = {
        index.play.above: index
        for index in (indices(seen.rules) if among is None else among)
        if index.play.up == seen.up and index.play.row in rows and index.play.above in moves
    }
    if not applying or "surrender" in applying:  # Surrender is decided before any other move.
        return applying.get("surrender")
    return None if basic_strategy(seen) == "surrender" else next(iter(applying.values()))


def _rows(seen: CasinoSituation, moves: tuple[str, ...]) -> list[Row | None]:
    """The rows whose index plays apply to this hand. None stands for insurance.

    A pair that the chart plays just as its total, such as 5 5, has that total's plays too.
    """
    if seen.insuring:
        return [None]
    by_total = Row.of(seen.hand, may_split=False)
    if "split" not in moves or "hit" not in moves:  # Only a split ace may not hit.
        return [by_total]
    pair, unsplit = Row.of(seen.hand, may_split=True), set(moves) - {"split"}
    alike = basic_strategy(seen) == chart_move(seen.rules, seen.hand, seen.up, unsplit)
    return [pair, by_total] if alike else [pair]
