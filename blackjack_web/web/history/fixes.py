"""What a player should fix: the costliest and the most repeated mistakes of the kept rounds."""

from collections import defaultdict
from typing import NamedTuple

from ...odds.advice import taught_move
from ...odds.chart import Row
from ...player.model import Player, PracticeDrillName, Spot
from ...player.practice.spots import spot_for
from ...player.rounds import CasinoRound, Decision, Round, SimpleDecision
from ...rules.chips import CHIP
from ...rules.options import Rules
from ..display.chart_rules import row_name, up_card
from ..display.counts import index_rule, play_name
from ..display.messages import _
from ..display.numbers import signed
from ..display.verdicts import lesson, simple_reason
from ..display.wording import MOVE_WORDS, situation

SHOWN_PER_LIST = 3


class Fix(NamedTuple):
    """A mistake, and where to put it right.

    `cost` is in chips, or in wins at the Simple table. `round` is the latest round in which the
    mistake was made. `drill` is None where practice cannot help: with Simple hands, with insurance,
    and with index plays, which the counting drills teach. `spot` is the very hand, if practice
    teaches the same move for it.
    """

    what: str
    lesson: str
    cost: float
    round: int
    drill: PracticeDrillName | None
    spot: Spot | None = None
    is_index: bool = False
    times: int = 1


class Fixes(NamedTuple):
    table: str
    costliest: list[Fix]
    repeated: list[Fix]


def fixes(player: Player, table: str) -> Fixes:
    mistakes = [
        _fix(played, made, player.rules)
        for played in player.history
        if played.table == table
        for made in played.decisions
        if made.cost
    ]
    alike = defaultdict(list)
    for mistake in mistakes:
        alike[mistake.what].append(mistake)
    repeated = [
        same[-1]._replace(times=len(same), cost=sum(mistake.cost for mistake in same))
        for same in alike.values()
        if len(same) > 1
    ]
    return Fixes(
        table,
        costliest=sorted(mistakes, key=lambda fix: -fix.cost)[:SHOWN_PER_LIST],
        repeated=sorted(repeated, key=lambda fix: (-fix.times, -fix.cost))[:SHOWN_PER_LIST],
    )


def _fix(played: Round, made: Decision, rules: Rules) -> Fix:
    if isinstance(made, SimpleDecision):
        return _simple_fix(played.number, made)
    assert isinstance(played, CasinoRound)
    seen, move, cost = made.situation, MOVE_WORDS[made.move], made.cost * played.bet / CHIP
    if index := made.index:
        # Translators: The name of a mistake: "16 against 10, by the count: hitting".
        what = _("%(play)s, by the count: %(doing)s", play=play_name(index.play), doing=move.doing)
        then = _(
            "In round %(number)s the true count was %(count)s.",
            number=played.number,
            count=signed(seen.true_count),
        )
        rule = f"{index_rule(index)} {then}"
        return Fix(what, rule, cost, played.number, drill=None, is_index=True)
    why = lesson(seen, made.move, made.judged_by)
    if seen.insuring:
        return Fix(move.subject(), why, cost, played.number, drill=None)
    row, spot = Row.of(seen.hand, "split" in seen.moves), spot_for(seen, rules)
    hand, up = row_name(row), up_card(seen.up)
    # Translators: The name of a mistake: "Hard 16 against 10: standing".
    what = _("%(hand)s against %(up)s: %(doing)s", hand=hand, up=up, doing=move.doing)
    drill: PracticeDrillName = "mistakes" if spot else "pairs" if row.kind == "pair" else row.kind
    return Fix(what, why, cost, played.number, drill, spot)


def _simple_fix(number: int, made: SimpleDecision) -> Fix:
    seen, doing = made.situation, MOVE_WORDS[made.move].subject
    # Translators: The name of a mistake: "Hitting on 18 against 11 showing".
    what = _("%(doing)s on %(situation)s", doing=doing, situation=situation(seen))
    better = _("Hit was better.") if taught_move(seen) == "hit" else _("Stand was better.")
    return Fix(what, f"{better} {simple_reason(seen)}", made.cost, number, drill=None)
