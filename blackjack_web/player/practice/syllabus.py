"""The decisions that someone must know to be ready. In the code, each is a `Call`."""

from collections import defaultdict
from collections.abc import Hashable
from functools import lru_cache

from ...odds.chart import UP_CARDS, Row, RowKind
from ...rules.options import Rules
from .spots import INSURANCE, OPENINGS, Square, is_borderline

# One decision is a close call, or several squares of which any one serves as a sample.
Call = tuple[Square, ...]

# These always hit, so one sample does for all three.
_LOWEST_ROWS = Row("hard", 5), Row("hard", 6), Row("hard", 7)

# The decisions in longer hands. Each entry has a kind of hand, the totals that are played alike,
# and the up cards at which a new decision begins. They are finest where people go wrong most.
_LONGER: tuple[tuple[RowKind, tuple[int, ...], tuple[int, ...]], ...] = (
    ("hard", (6, 7, 8, 9, 10, 11), (2,)),
    ("hard", (12,), (2, 3, 4, 5, 6, 7)),
    ("hard", (13,), (2, 3, 4, 7)),
    ("hard", (14,), (2, 7)),
    ("hard", (15,), (2, 7, 10, 1)),
    ("hard", (16,), (2, 7, 9, 10, 1)),
    ("hard", (17,), (2, 7)),
    ("hard", (18, 19, 20), (2,)),
    ("soft", (13, 14, 15, 16), (2, 7)),
    ("soft", (17,), (2, 7)),
    ("soft", (18,), (2, 3, 4, 5, 6, 7, 9, 10, 1)),
    ("soft", (19, 20), (2, 7)),
)


@lru_cache(maxsize=16)
def calls(rules: Rules) -> tuple[Call, ...]:
    """Every decision under these rules. No square is in more than one."""
    insurance = [(square,) for square in INSURANCE.values()]
    return (*_first_moves(rules), *_longer_hands(), *_closed_pairs(rules), *insurance)


def _first_moves(rules: Rules) -> list[Call]:
    """Each close call is a decision, and all the other cells of a row are one more."""
    groups: dict[Hashable, list[Square]] = defaultdict(list)
    for square in OPENINGS:
        row = _LOWEST_ROWS if square.row in _LOWEST_ROWS else square.row
        groups[square if is_borderline(square, rules) else row].append(square)
    return [tuple(group) for group in groups.values()]


def _longer_hands() -> list[Call]:
    groups: list[list[Square]] = []
    for kind, totals, firsts in _LONGER:
        for up in UP_CARDS:
            if up in firsts:
                groups.append([])
            groups[-1] += [Square(Row(kind, total), up, "longer") for total in totals]
    return [tuple(group) for group in groups]


def _closed_pairs(rules: Rules) -> list[Call]:
    """Pairs that lack the chips for their usual move: one decision for each move made instead."""
    groups = defaultdict(list)
    for square in OPENINGS:
        if square.row.kind == "pair" and square.move(rules) in ("split", "double"):
            closed = square._replace(form="no-chips")
            groups[closed.move(rules)].append(closed)
    return [tuple(group) for group in groups.values()]
