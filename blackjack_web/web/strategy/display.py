"""The strategy chart as its template sees it."""

from itertools import groupby
from typing import NamedTuple

from ...odds.chart import UP_CARDS, Cell, Grid, Row, RowKind, chart
from ...player.model import PracticeSeat
from ...player.practice.marks import ChartMarks, Mark
from ...player.practice.spots import Square
from ...rules.hand import is_pair
from ...rules.options import Rules
from ..display import wording
from ..display.chart_rules import rows_label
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
    best, marks = chart(rules), ChartMarks(practice) if practice else None
    soft = {key: cells for key, cells in best.soft.items() if key > 12}  # Soft 12 is two aces.
    return [
        ShownGrid("hard", _("Hard totals"), _rows("hard", best.hard, marks)),
        ShownGrid("soft", _("Soft totals"), _rows("soft", soft, marks)),
        ShownGrid("pairs", _("Pairs"), _rows("pair", best.pairs, marks)),
    ]


def _rows(kind: RowKind, grid: Grid, marks: ChartMarks | None) -> list[ShownRow]:
    """A grid's rows, with equal neighbours merged into one."""
    merged = []
    for cells, alike in groupby(grid, key=grid.__getitem__):
        rows = [Row(kind, key) for key in alike]
        shown = [
            _cell(up, cell, _met(marks, [Square(row, up) for row in rows]) if marks else None)
            for up, cell in zip(UP_CARDS, cells, strict=True)
        ]
        label = rows_label(kind, [row.key for row in rows])
        merged.append(ShownRow(label, " ".join(map(str, rows)), _hand_in(rows), shown))
    return merged


def _hand_in(rows: list[Row]) -> str:
    """A hand of these rows. It is a pair only if they have no other, since a pair may be split."""
    hands = [hand for row in rows for hand in row.two_card_hands()]
    return written(min(hands, key=is_pair))


def _met(marks: ChartMarks, squares: list[Square]) -> str:
    """How a cell was last answered. A merged cell is wrong if any of its parts is."""
    found = {marks[square] for square in squares}
    if Mark.MISSED in found:
        return "wrong"
    return "right" if found - {Mark.NOT_MET, Mark.CHANGED} else "not-met"


def _cell(up: int, cell: Cell, met: str | None) -> ShownCell:
    letters, words = wording.CHART_LETTERS[cell.move](), wording.MOVE_WORDS[cell.move].word()
    if cell.fallback:
        letters += wording.FALLBACK_LETTERS[cell.fallback]()
        other = wording.MOVE_WORDS[cell.fallback].word
        # Translators: A cell of the chart, for a screen reader: "double, else hit".
        words = _("%(move)s, else %(other)s", move=words, other=other)
    return ShownCell(up, cell.move, cell.fallback, letters, words, met)
