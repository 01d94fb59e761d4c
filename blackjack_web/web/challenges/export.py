"""A board as CSV, for a spreadsheet."""

from decimal import Decimal

from ...player.challenges.board import Board
from ...player.spreadsheet import text_cell, write_csv
from ...rules.chips import plain
from .display import standings


def board_csv(board: Board) -> str:
    rows = (
        {
            "place": one.place,
            "name": text_cell(one.label),
            "mistakes": one.score.mistakes,
            "cost": Decimal(f"{one.score.cost:.2f}"),
            "net": Decimal(plain(one.score.net)),
        }
        for one in standings(board, tag="")
    )
    return write_csv(["place", "name", "mistakes", "cost", "net"], rows, has_names=True)
