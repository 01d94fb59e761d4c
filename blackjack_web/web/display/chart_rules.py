"""A row of the chart as a rule to remember: "Hard 12: stand against 4 to 6, otherwise hit"."""

from collections.abc import Sequence
from itertools import groupby

from ...odds.advice import Standard, index_in_force
from ...odds.chart import UP_CARDS, Cell, Row, RowKind, chart, chart_move
from ...rules.situations import CasinoSituation
from .messages import _, pgettext
from .numbers import listed
from .wording import MOVE_WORDS, casino_cards


def rule_to_remember(seen: CasinoSituation, standard: Standard = "chart") -> str:
    """Put the hand's row of the chart into a sentence, naming only moves that were open.

    Where a counter has an index elsewhere in that row, the sentence is about this cell alone.
    """
    if seen.insuring:
        return _("The chart never insures.")
    row = Row.of(seen.hand, "split" in seen.moves)
    moves = {up: chart_move(seen.rules, seen.hand, up, seen.moves) for up in UP_CARDS}
    if any(index_in_force(seen._replace(up=up), standard) for up in UP_CARDS):
        return _(
            "%(hand)s against %(up)s goes by the chart: %(move)s.",
            hand=row_name(row),
            up=up_card(seen.up),
            move=MOVE_WORDS[moves[seen.up]].word,
        )
    hand = row_name(row)
    if closed := {chart(seen.rules).cell(row, up).move for up in UP_CARDS} - set(seen.moves):
        hand = without_moves(hand, sorted(closed))
    return _rule(hand, {up: _cell(seen, moves[up], up) for up in UP_CARDS})


def _cell(seen: CasinoSituation, move: str, up: int) -> Cell:
    """An open move, and for a double or a surrender what to do once that is closed."""
    if move not in ("double", "surrender"):
        return Cell(move, None)
    others = [other for other in seen.moves if other not in ("double", "surrender")]
    return Cell(move, chart_move(seen.rules, seen.hand, up, others))


def row_name(row: Row) -> str:
    if row.kind == "pair":
        return _("Pair of aces") if row.key == 1 else _("Pair of %(score)ss", score=row.key)
    if row.kind == "soft":
        return _("Soft %(total)s", total=row.key)
    return _("Hard %(total)s", total=row.key)


def without_moves(hand: str, closed: Sequence[str]) -> str:
    words = listed([MOVE_WORDS[move].word for move in closed], "or")
    return _("%(hand)s, with no %(moves)s open", hand=hand, moves=words)


def rows_label(kind: RowKind, keys: Sequence[int]) -> str:
    """Label rows that are played alike. A soft row shows its ace and its other card, as `A 6`."""
    if kind == "pair":
        return "\n".join(casino_cards([key, key]) for key in keys)
    return f"A {span([key - 11 for key in keys])}" if kind == "soft" else span(keys)


def span(totals: Sequence[int]) -> str:
    return f"{totals[0]}\N{EN DASH}{totals[-1]}" if totals[1:] else str(totals[0])


def up_card(up: int) -> str:
    return pgettext("against", "an ace") if up == 1 else str(up)


def _rule(hand: str, cells: dict[int, Cell]) -> str:
    """Word a hand's move against each up card, with any fallback that is not the usual move."""
    used = {cell.move for cell in cells.values()}
    if len(used) == 1:
        only, fallback = cells[UP_CARDS[0]]
        always = _("%(hand)s: always %(move)s.", hand=hand, move=MOVE_WORDS[only].word)
        if not fallback:
            return always
        return " ".join([always, _("If you cannot, %(move)s.", move=MOVE_WORDS[fallback].word)])
    usual = next(move for move in ("hit", "stand", "split", "double") if move in used)
    others = dict.fromkeys(cell for cell in cells.values() if cell.move != usual)
    plays = [_play(cell, cells, usual) for cell in others]
    otherwise = MOVE_WORDS[usual].word
    if len(plays) == 1 and "," not in plays[0]:
        return _(
            "%(hand)s: %(play)s, otherwise %(move)s.", hand=hand, play=plays[0], move=otherwise
        )
    several = pgettext("between two plays", "; ").join(plays)
    return _("%(hand)s: %(plays)s; otherwise %(move)s.", hand=hand, plays=several, move=otherwise)


def _play(cell: Cell, cells: dict[int, Cell], usual: str) -> str:
    play = play_against(cell.move, [up for up in cells if cells[up] == cell])
    if cell.fallback and cell.fallback != usual:
        fallback = MOVE_WORDS[cell.fallback].word
        # Translators: Part of a rule: "double against 3 to 6 (stand if you cannot)".
        return _("%(play)s (%(move)s if you cannot)", play=play, move=fallback)
    return play


def play_against(move: str, ups: Sequence[int]) -> str:
    """Word where one move is made, as in "split against 2 to 6, 8 and an ace"."""
    words: list[str] = []
    for _gap, group in groupby(enumerate(ups), key=lambda pair: pair[1] - pair[0]):
        run = [up for _place, up in group]
        if len(run) > 2:
            words.append(_("%(low)s to %(high)s", low=run[0], high=run[-1]))
        else:
            words += map(up_card, run)
    return _("%(move)s against %(cards)s", move=MOVE_WORDS[move].word, cards=listed(words))
