"""A row of the chart as a rule to remember: "Hard 12: stand against 4 to 6, otherwise hit"."""

from itertools import groupby

from ...odds.advice import Standard, index_in_force
from ...odds.chart import UP_CARDS, Row, chart, chart_move
from ...rules.situations import CasinoSituation
from .messages import _, pgettext
from .numbers import listed
from .wording import MOVE_WORDS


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
        words = listed([MOVE_WORDS[move].word for move in sorted(closed)], "or")
        hand = _("%(hand)s, with no %(moves)s open", hand=hand, moves=words)
    return _rule(hand, moves)


def row_name(row: Row) -> str:
    if row.kind == "pair":
        return _("Pair of aces") if row.key == 1 else _("Pair of %(score)ss", score=row.key)
    if row.kind == "soft":
        return _("Soft %(total)s", total=row.key)
    return _("Hard %(total)s", total=row.key)


def up_card(up: int) -> str:
    return pgettext("against", "an ace") if up == 1 else str(up)


def _rule(hand: str, moves: dict[int, str]) -> str:
    """Word a hand's move against each up card."""
    used = list(dict.fromkeys(moves.values()))
    if len(used) == 1:
        return _("%(hand)s: always %(move)s.", hand=hand, move=MOVE_WORDS[used[0]].word)
    usual = next(move for move in ("hit", "stand", "split", "double") if move in used)
    plays = [_play(move, moves) for move in used if move != usual]
    otherwise = MOVE_WORDS[usual].word
    if len(plays) == 1 and "," not in plays[0]:
        return _(
            "%(hand)s: %(play)s, otherwise %(move)s.", hand=hand, play=plays[0], move=otherwise
        )
    several = pgettext("between two plays", "; ").join(plays)
    return _("%(hand)s: %(plays)s; otherwise %(move)s.", hand=hand, plays=several, move=otherwise)


def _play(move: str, moves: dict[int, str]) -> str:
    """Word where one move is made, as in "split against 2 to 6, 8 and an ace"."""
    ups = [up for up in moves if moves[up] == move]
    words: list[str] = []
    for _gap, group in groupby(enumerate(ups), key=lambda pair: pair[1] - pair[0]):
        run = [up for _place, up in group]
        if len(run) > 2:
            words.append(_("%(low)s to %(high)s", low=run[0], high=run[-1]))
        else:
            words += map(up_card, run)
    return _("%(move)s against %(cards)s", move=MOVE_WORDS[move].word, cards=listed(words))
