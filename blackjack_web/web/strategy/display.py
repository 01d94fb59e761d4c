"""The strategy chart as its template sees it."""

from itertools import groupby
from typing import NamedTuple

from ...odds.chart import UP_CARDS, Cell, Grid, Row, RowKind, chart
from ...player.model import PracticeSeat
from ...player.practice import marks
from ...player.practice.spots import OPENINGS, Square
from ...rules.hand import is_pair
from ...rules.options import Rules
from ..display import wording
from ..display.messages import _
from ..display.questions import written


class ShownCell(NamedTuple):
    up: int
    move: str
    fallback: str | None
    letters: str
    words: str  # A screen reader says these in place of the letters.
    met: str | None  # The cell's mark from practice is "right", "wrong" or "not-met".


class ShownRow(NamedTuple):
    label: str
    names: str  # This names every row that was merged into this one, as in "hard-17 hard-18".
    hand: str  # The row's links open the calculator with this hand.
    cells: list[ShownCell]


class ShownGrid(NamedTuple):
    name: str
    caption: str
    rows: list[ShownRow]


def grids(rules: Rules, practice: PracticeSeat | None = None) -> list[ShownGrid]:
    """The chart's three grids. With `practice`, each cell says how it was last answered."""
    best = chart(rules)
    return [
        ShownGrid("hard", _("Hard totals"), _rows("hard", best.hard, practice)),
        ShownGrid("soft", _("Soft totals"), _rows("soft", best.soft, practice)),
        ShownGrid("pairs", _("Pairs"), _rows("pair", best.pairs, practice)),
    ]


def _rows(kind: RowKind, grid: Grid, practice: PracticeSeat | None) -> list[ShownRow]:
    """A grid's rows, with equal neighbours merged into one."""
    merged = []
    for cells, alike in groupby(grid, key=grid.__getitem__):
        rows = [Row(kind, key) for key in alike]
        shown = [
            _cell(up, cell, _met(practice, [Square(row, up) for row in rows]) if practice else None)
            for up, cell in zip(UP_CARDS, cells, strict=True)
        ]
        label = _label(kind, [row.key for row in rows])
        merged.append(ShownRow(label, " ".join(map(str, rows)), _hand_in(rows), shown))
    return merged


def _hand_in(rows: list[Row]) -> str:
    """A hand of these rows. It is a pair only if they have no other, since a pair may be split."""
    hands = [hand for row in rows for hand in row.two_card_hands()]
    return written(min(hands, key=is_pair))


def _met(practice: PracticeSeat, squares: list[Square]) -> str | None:
    """How a cell was last answered, or None if practice never deals it.

    A merged cell is wrong if any of its parts is.
    """
    found = {marks.mark_of(practice, square) for square in squares if square in OPENINGS}
    if marks.WRONG in found:
        return "wrong"
    return "right" if marks.RIGHT in found else "not-met" if found else None


def _label(kind: str, keys: list[int]) -> str:
    if kind == "pair":
        return "\n".join(wording.casino_cards([key, key]) for key in keys)
    return f"{keys[0]}\N{EN DASH}{keys[-1]}" if keys[1:] else str(keys[0])


def _cell(up: int, cell: Cell, met: str | None) -> ShownCell:
    letters, words = wording.CHART_LETTERS[cell.move](), wording.MOVE_WORDS[cell.move].word()
    if cell.fallback:
        letters += wording.FALLBACK_LETTERS[cell.fallback]()
        other = wording.MOVE_WORDS[cell.fallback].word
        # Translators: A cell of the chart, for a screen reader: "double, else hit".
        words = _("%(move)s, else %(other)s", move=words, other=other)
    return ShownCell(up, cell.move, cell.fallback, letters, words, met)
