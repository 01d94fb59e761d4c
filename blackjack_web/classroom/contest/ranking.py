"""Puts the results in order, and notes which are too close to call or too good to be fair."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from operator import sub
from pathlib import Path

from ...odds.simulation import Estimate
from .terms import EntryResult, Terms

# For each table, a mean that fair play does not beat, and the spread of one well-played round.
_BEST = {"simple": (0.4795, 0.5), "casino": (0.0, 1.15)}


@dataclass(frozen=True, kw_only=True)
class RankingRow:
    """One line of the ranking. Its fields are those of the JSON and the CSV."""

    rank: int | None = None  # The mark has no rank, nor has an entry that failed.
    name: str
    mean: float | None = None
    standard_error: float | None = None
    too_close_to: str | None = None  # This is the name in the next row.
    suspicious: bool = False
    error: str | None = None
    file: Path | None
    note: str | None = None


def rank(results: Sequence[EntryResult], terms: Terms) -> list[RankingRow]:
    """Order the results, with the best first and the failed last. Equal means share a rank."""
    results = sorted(results, key=lambda result: (bool(result.file), result.name, result.file))
    played = [(result, Estimate.of(result.gains)) for result in results if not result.error]
    played.sort(key=lambda pair: -pair[1].mean)
    means = [estimate.mean for result, estimate in played if result.file]
    rows = [
        RankingRow(
            rank=means.index(estimate.mean) + 1 if result.file else None,
            name=result.name,
            mean=estimate.mean,
            standard_error=estimate.standard_error,
            too_close_to=below[0].name if below and _too_close(result, below[0]) else None,
            suspicious=bool(result.file) and _too_good(estimate, terms),
            file=result.file,
            note=result.note,
        )
        for (result, estimate), below in zip_longest(played, played[1:])
    ]
    failed = [result for result in results if result.error]
    return rows + [RankingRow(name=one.name, error=one.error, file=one.file) for one in failed]


def _too_close(one: EntryResult, other: EntryResult) -> bool:
    """Say whether `one`'s lead over `other` could be luck.

    They are compared round by round, which takes out the luck that they shared.
    """
    lead = Estimate.of(map(sub, one.gains, other.gains))
    return lead.mean <= 2 * lead.standard_error


def _too_good(estimate: Estimate, terms: Terms) -> bool:
    """Say whether a mean is more than three standard errors above what fair play can reach.

    A short run of nothing but wins has an error of 0, so that of good play is the least used.
    """
    best, spread = _BEST[terms.table]
    return estimate.mean > best + 3 * max(estimate.standard_error, spread / math.sqrt(terms.rounds))
