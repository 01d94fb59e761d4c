"""Writes the ranking as text for a terminal, as JSON and as CSV."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import zip_longest

from ..formats import for_spreadsheet, for_terminal
from .ranking import RankingRow
from .terms import Terms

_TITLES = {
    "simple": "The share of {rounds:,} rounds won at the Simple table, ± its standard error:",
    "casino": "The gain per bet over {rounds:,} rounds at the Casino, ± its standard error:",
}


def as_text(rows: Sequence[RankingRow], terms: Terms) -> str:
    return for_terminal(_lines(rows, terms))


def as_json(rows: Sequence[RankingRow], terms: Terms) -> str:
    (mark,) = (asdict(row) for row in rows if not row.file)
    entries = [asdict(row) for row in rows if row.file]
    whole = _run(terms) | {"mark": mark, "entries": entries}
    return json.dumps(whole, indent=2, default=str) + "\n"


def as_csv(rows: Sequence[RankingRow], terms: Terms) -> str:
    return for_spreadsheet([asdict(row) | _run(terms) for row in rows])


def _run(terms: Terms) -> dict[str, object]:
    return {"table": terms.table, "rounds": terms.rounds, "seed": terms.seed}


def _lines(rows: Sequence[RankingRow], terms: Terms) -> Iterator[str]:
    namesakes = Counter(row.name for row in rows)

    def label(row: RankingRow) -> str:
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
