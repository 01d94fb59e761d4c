"""The practice table as its template sees it."""

from dataclasses import dataclass, replace
from itertools import count

from ...odds.advice import advise
from ...player import practice
from ...player.model import Drill, Player, Question
from ...player.rounds import Decision
from ...rules.events import Event
from ...rules.hand import total
from ...rules.options import Rules
from . import narration, wording
from .hands import BACK, CardView, HandView, lay_out
from .ratings import rate, verdict
from .table import TableView


@dataclass(frozen=True, kw_only=True)
class PracticeTable(TableView):
    rules: Rules
    drill: Drill
    answered: int
    right: int
    mistakes: int
    answer: str | None = None
    was_right: bool = False


def practice_table(player: Player) -> PracticeTable:
    seat = player.practice
    mistakes = len(practice.open_mistakes(seat, player.rules))
    table = PracticeTable(
        turn=seat.turn,
        deal=seat.shuffles,
        rules=player.rules,
        drill=seat.drill,
        answered=seat.answered,
        right=seat.right,
        mistakes=mistakes,
        story=wording.NO_MISTAKES if seat.drill == "mistakes" and not mistakes else "",
    )
    return _with_question(table, seat.question) if seat.question else table


def _with_question(table: PracticeTable, question: Question) -> PracticeTable:
    seen = question.situation(table.rules)
    hole = (CardView(BACK, 3),) if table.rules.peeks else ()
    table = replace(
        table,
        house=HandView(lay_out([question.up], [1]) + hole, total([seen.up])),
        hands=(HandView(lay_out(question.hand, count(0, 2)), total(seen.hand)),),
    )
    if not question.answer:
        dealt = Event("deal", tuple(question.hand), total(seen.hand))
        story = narration.tell([dealt, Event("up-card", (question.up,))])
        return replace(table, story=story, moves=seen.moves, main="hit")
    return replace(
        table,
        story=f"{wording.situation(seen)}.",
        verdict=verdict(Decision(seen, question.answer)),
        ratings=rate(seen),
        answer=question.answer,
        was_right=not advise(seen).cost(question.answer),
    )
