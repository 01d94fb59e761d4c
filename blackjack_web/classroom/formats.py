"""Writes reports that hold students' text, so that it stays text in a terminal or a spreadsheet."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from pathlib import Path

from ..player.spreadsheet import text_cell, write_csv


def printable(text: str) -> str:
    """Spell out control characters, so that a student's text cannot steer the terminal."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def for_terminal(lines: Iterable[str]) -> str:
    return "".join(f"{printable(line)}\n" for line in lines)


def for_spreadsheet(records: Sequence[Mapping[str, object]]) -> str:
    """Write records as CSV, under a row of their keys."""
    rows = ({key: _cell(value) for key, value in record.items()} for record in records)
    return write_csv(list(records[0]), rows, has_names=True)


def _cell(value: object) -> object:
    if isinstance(value, str | Path):
        return text_cell(printable(str(value)))
    if isinstance(value, float):  # A German spreadsheet would read 0.475 as 475.
        return Decimal(f"{value:.6f}")
    return value
