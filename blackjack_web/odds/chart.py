"""The strategy chart and house edge of every rule set, as `make charts` left them in charts.txt."""

import re
from collections.abc import Collection, Sequence
from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple

from ..rules.hand import total
from ..rules.options import Rules

UP_CARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)

CHARTS_FILE = "charts.txt"
MOVE_LETTERS = {"H": "hit", "S": "stand", "D": "double", "P": "split", "R": "surrender"}


class Cell(NamedTuple):
    move: str
    fallback: str | None  # This move stands in where a double or a surrender is not open.


Grid = dict[int, list[Cell]]
RowKind = Literal["hard", "soft", "pair"]


class Row(NamedTuple):
    kind: RowKind
    key: int  # The key is the total, or for a pair the score of one card.

    @classmethod
    def of(cls, hand: Sequence[int], may_split: bool) -> "Row":
        """The chart's row for a hand. A pair that cannot be split goes by its total."""
        if may_split:
            return cls("pair", hand[0])
        score, soft = total(hand)
        return cls("soft" if soft else "hard", score)

    def two_card_hands(self) -> list[tuple[int, int]]:
        """The row's hands of two cards. A hard total leaves out the pair, which has its own row."""
        if self.kind == "pair":
            return [(self.key, self.key)]
        if self.kind == "soft":
            return [(1, self.key - 11)]
        return [(low, self.key - low) for low in range(2, 10) if low < self.key - low <= 10]

    def __str__(self) -> str:
        return f"{self.kind}-{self.key}"


class Chart(NamedTuple):
    """A strategy chart, and the house edge of its rules.

    Each row has a cell for each of `UP_CARDS`. Pairs are keyed by one card's score.
    """

    hard: Grid
    soft: Grid
    pairs: Grid
    edge: float

    def grid(self, kind: str) -> Grid:
        return self.hard if kind == "hard" else self.soft if kind == "soft" else self.pairs

    def cell(self, row: Row, up: int) -> Cell:
        return self.grid(row.kind)[row.key][UP_CARDS.index(up)]


@cache
def chart(rules: Rules) -> Chart:
    """The chart for these rules.

    Every caller gets the same rows, and must not change them.
    """
    edge, hard, soft, pairs = read_lines(CHARTS_FILE)[line_name(rules)].split()
    return Chart(_grid(hard), _grid(soft), _grid(pairs), float(edge))


def chart_move(rules: Rules, hand: Sequence[int], up: int, moves: Collection[str]) -> str:
    """The chart's move for a hand of any size. It is always one of the open `moves`."""
    if "decline" in moves:
        return "decline"
    if (row := Row.of(hand, "split" in moves)).key >= 21:
        return "stand"
    cell = chart(rules).cell(row, up)
    # Only a split ace, which may not hit, can find neither of the cell's moves open. Splitting
    # again is then far better than standing on 12.
    return next(move for move in (*cell, "split") if move and move in moves)


def house_edge(
    decks: int = 6,
    soft17: str = "stand",
    blackjack_pays: str = "3:2",
    double_after_split: bool = True,
    surrender: str = "late",
    hole_card: str = "peek",
    double_on: str = "any",
    split_aces: str = "once",
) -> float:
    """The expected loss per unit bet, on the first round from a full shoe.

    The player plays optimally and never insures. A rule that the Casino table does not offer
    raises `ValueError`.
    """
    rules = Rules(
        decks,
        soft17,
        blackjack_pays,
        double_after_split,
        surrender,
        hole_card,
        double_on,
        split_aces,
    )
    return chart(rules.checked()).edge


def line_name(rules: Rules) -> str:
    return " ".join(rules.written().values())


@cache
def read_lines(file: str) -> dict[str, str]:
    """Read a file that `make charts` writes, as a dict from each line's name to its text."""
    lines = files(__package__).joinpath(file).read_text(encoding="utf-8").splitlines()
    return dict(line.split(": ") for line in lines if not line.startswith("#"))


@cache
def _grid(name: str) -> Grid:
    rows = (row.split("=") for row in read_lines(CHARTS_FILE)[name].split())
    return {int(key): _cells(letters) for key, letters in rows}


def _cells(letters: str) -> list[Cell]:
    return [
        Cell(MOVE_LETTERS[move], MOVE_LETTERS.get(fallback.upper()))
        for move, fallback in re.findall("([A-Z])([a-z]?)", letters)
    ]
