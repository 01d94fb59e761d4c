"""Today's ten, at `/today`."""

from dataclasses import replace
from datetime import date

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from ...player.model import Player
from ...player.practice import today
from ...player.practice.drills import MOVES
from .. import current
from ..addresses import address_of
from ..display.messages import pgettext
from ..moves import make_move
from ..notices import notice_for
from ..practice.display import shown_question
from .display import day_result

blueprint = Blueprint("today", __name__)


@blueprint.get("/today")
def table(alert: str | None = None) -> str:
    """Show the ten that are under way or have ended today, and otherwise offer today's."""
    seat, now = current.player().today, today.now()
    is_begun = today.is_under_way(seat, now.date()) or (seat.ended or date.min) >= now.date()
    day, question = (seat.day, today.question(seat)) if is_begun else (now.date(), None)
    shown, is_done = shown_question(seat, question, today.RULES), today.is_done(seat, now.date())
    hours_left = 24 - now.hour if is_done else 0
    return render_template(
        "today/table.html",
        table=replace(shown, moves=(), main=None) if is_begun and is_done else shown,
        rules=today.RULES,
        answer=question and question.answer,
        day=day,
        streak=today.streak(seat, day),
        hand_number=seat.dealt if is_begun else 0,
        hands_a_day=today.HANDS,
        day_result=day_result(seat, hours_left) if is_begun and seat.exam.finished else None,
        mistakes=today.open_mistakes(current.player()) if is_done else [],
        address=address_of("today.table"),
        notice=notice_for(seat, names={"deal": pgettext("press", "request for a hand")}),
        alert=alert,
    )


@blueprint.post("/today")
def move() -> ResponseReturnValue:
    return make_move(MOVES, seat_of=lambda player: player.today, play=play)


@blueprint.app_template_global()
def offers_today() -> bool:
    """Whether to suggest today's ten, which is after a visit's first round until they are done."""
    player = current.player()
    is_first_round = player.rounds == player.first_round_of_visit
    return is_first_round and not today.is_done(player.today, today.now().date())


def play(player: Player, move: str) -> None:
    if move == "deal":
        today.deal(player.today, today.now().date())
    else:
        today.answer(player, move, today.now().date())
