"""Writes the ranking as text for a terminal, as JSON and as CSV."""

import csv
import io
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import zip_longest
from pathlib import Path

from ..player.spreadsheet import text_cell
from .ranking import Row
from .terms import Terms

_TITLES = {
    "simple": "The share of {rounds:,} rounds won at the Simple table, ± its standard error:",
    "casino": "The gain per bet over {rounds:,} rounds at the Casino, ± its standard error:",
}


def as_text(rows: Sequence[Row], terms: Terms) -> str:
    return "".join(f"{printable(line)}\n" for line in _lines(rows, terms))


def as_json(rows: Sequence[Row], terms: Terms) -> str:
    (mark,) = (asdict(row) for row in rows if not row.file)
    entries = [asdict(row) for row in rows if row.file]
    whole = _run(terms) | {"mark": mark, "entries": entries}
    return json.dumps(whole, indent=2, default=str) + "\n"


def as_csv(rows: Sequence[Row], terms: Terms) -> str:
    records = [asdict(row) | _run(terms) for row in rows]
    writer = csv.writer(text := io.StringIO())
    writer.writerow(records[0])
    writer.writerows(
        [text_cell(printable(str(one))) if isinstance(one, str | Path) else one for one in values]
        for values in map(dict.values, records)
    )
    return "\N{BYTE ORDER MARK}" + text.getvalue()  # without which Excel misreads names


def printable(text: str) -> str:
    """Spell out control characters, so that a student's text cannot steer the terminal."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def _run(terms: Terms) -> dict[str, object]:
    return {"table": terms.table, "rounds": terms.rounds, "seed": terms.seed}


def _lines(rows: Sequence[Row], terms: Terms) -> Iterator[str]:
    namesakes = Counter(row.name for row in rows)

    def label(row: Row) -> str:
        if not row.file:
            return f"{row.name} (the mark)"
        return str(row.file) if namesakes[row.name] > 1 else row.name

    yield _TITLES[terms.table].format(rounds=terms.rounds)
    yield ""
    played = [row for row in rows if not row.error]
    width = max(len(label(row)) for row in rows)
    for row, below in zip_longest(played, played[1:]):
        figures = f"{row.rank or '':>3}{row.mean:>9.2%} ± {row.standard_error:.2%}"
        note = f"cannot be told apart from {label(below)}" if row.too_close_to else ""
        yield f"{figures}  {label(row):<{width}}  {note}".rstrip()
    for row in rows:
        if row.suspicious:
            yield ""
            yield f"Suspicious: {label(row)} is well above the best possible. Does it peek?"
    for row in rows:
        if row.note:
            yield ""
            yield f"Note on {label(row)}: {row.note}"
    for row in rows:
        if row.error:
            yield ""
            yield f"Failed: {label(row)}"
            yield f"  {row.error}"
    yield ""
    yield f"The seed was {terms.seed}. Give it as --seed to repeat this run."
