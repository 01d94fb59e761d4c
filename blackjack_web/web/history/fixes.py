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
from ..display import wording
from ..display.chart_rules import row_name, rule_to_remember, up_card
from ..display.counts import index_rule, play_name
from ..display.numbers import signed
from ..display.verdicts import insurance_reason, simple_reason

SHOWN = 3  # in each list


class Fix(NamedTuple):
    what: str
    lesson: str
    cost: float  # in chips, or at the Simple table in wins
    round: int  # the latest in which it was made
    drill: PracticeDrillName | None  # practice has no Simple hands and no insurance
    spot: Spot | None = None  # the very hand, where practice teaches the same move for it
    is_index: bool = False  # which the counting drills teach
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
        costliest=sorted(mistakes, key=lambda fix: -fix.cost)[:SHOWN],
        repeated=sorted(repeated, key=lambda fix: (-fix.times, -fix.cost))[:SHOWN],
    )


def _fix(played: Round, made: Decision, rules: Rules) -> Fix:
    doing = wording.MOVE_WORDS[made.move].subject()
    if isinstance(made, SimpleDecision):
        lesson = f"{wording.MOVES[taught_move(made.situation)].label} was better."
        lesson += f" {simple_reason(made.situation)}"
        what = f"{doing} on {wording.situation(made.situation)}"
        return Fix(what, lesson, made.cost, played.number, drill=None)
    assert isinstance(played, CasinoRound)
    seen, cost = made.situation, made.cost * played.bet / CHIP
    if index := made.index:
        what = f"{play_name(index.play)}, by the count: {doing.lower()}"
        then = f"In round {played.number} the true count was {signed(seen.true_count)}."
        lesson = f"{index_rule(index)} {then}"
        return Fix(what, lesson, cost, played.number, drill=None, is_index=True)
    if seen.insuring:
        return Fix(doing, insurance_reason(seen), cost, played.number, drill=None)
    row, spot = Row.of(seen.hand, "split" in seen.moves), spot_for(seen, rules)
    what = f"{row_name(row)} against {up_card(seen.up)}: {doing.lower()}"
    drill: PracticeDrillName = "mistakes" if spot else "pairs" if row.kind == "pair" else row.kind
    return Fix(what, rule_to_remember(seen, made.judged_by), cost, played.number, drill, spot)
