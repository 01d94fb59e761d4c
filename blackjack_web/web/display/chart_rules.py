"""A row of the chart as a rule to remember: "Hard 12: stand against 4 to 6, otherwise hit"."""

from itertools import groupby

from ...odds.advice import Standard, index_in_force
from ...odds.chart import UP_CARDS, Row, chart, chart_move
from ...rules.situations import CasinoSituation
from .numbers import listed

_ONE_CELL = "{hand} against {up} goes by the chart: {move}."


def rule_to_remember(seen: CasinoSituation, standard: Standard = "chart") -> str:
    """Put the hand's row of the chart into a sentence, naming only moves that were open.

    Where a counter has an index elsewhere in that row, the sentence is about this cell alone.
    """
    if seen.insuring:
        return "The chart never insures."
    row = Row.of(seen.hand, "split" in seen.moves)
    moves = {up: chart_move(seen.rules, seen.hand, up, seen.moves) for up in UP_CARDS}
    if any(index_in_force(seen._replace(up=up), standard) for up in UP_CARDS):
        return _ONE_CELL.format(hand=row_name(row), up=up_card(seen.up), move=moves[seen.up])
    closed = {chart(seen.rules).cell(row, up).move for up in UP_CARDS} - set(seen.moves)
    if closed:
        return f"{row_name(row)}, with no {' or '.join(sorted(closed))} open: {_advice(moves)}."
    return f"{row_name(row)}: {_advice(moves)}."


def row_name(row: Row) -> str:
    if row.kind == "pair":
        return "Pair of aces" if row.key == 1 else f"Pair of {row.key}s"
    return f"Soft {row.key}" if row.kind == "soft" else f"Hard {row.key}"


def up_card(up: int) -> str:
    return "an ace" if up == 1 else str(up)


def _advice(moves: dict[int, str]) -> str:
    """Word a row's moves, as in "stand against 4 to 6, otherwise hit"."""
    used = list(dict.fromkeys(moves.values()))
    if len(used) == 1:
        return f"always {used[0]}"
    otherwise = next(move for move in ("hit", "stand", "split", "double") if move in used)
    parts = [
        f"{move} against {_up_cards([up for up in moves if moves[up] == move])}"
        for move in used
        if move != otherwise
    ]
    separator = "; " if any("," in part for part in parts) else ", "
    return separator.join([*parts, f"otherwise {otherwise}"])


def _up_cards(ups: list[int]) -> str:
    """Word some up cards, as in "2 to 6, 8 and an ace"."""
    words: list[str] = []
    for _, group in groupby(enumerate(ups), key=lambda pair: pair[1] - pair[0]):
        run = [up for _, up in group]
        words += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else map(up_card, run)
    return listed(words)
