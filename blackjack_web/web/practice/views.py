"""Drills, at `/practice`."""

from dataclasses import replace
from typing import get_args

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from ...player.model import Player, PracticeDrillName, Spot
from ...player.practice import drills, exam
from ...player.practice.marks import ChartMarks
from ...player.practice.spots import can_be_dealt
from ...player.practice.syllabus import calls
from ...rules.cards import parse_scores
from ...rules.errors import BadInput, Refusal, quoted
from ...rules.hand import total
from ...rules.options import Rules
from .. import current
from ..display.messages import explain, pgettext
from ..moves import make_move, posted_choice
from ..notices import notice_for
from ..redirects import back_to
from .display import changed_plays, exam_result, shown_question

blueprint = Blueprint("practice", __name__)


@blueprint.get("/practice")
def table(alert: str | None = None) -> str:
    player = current.player()
    seat, rules, marks = player.practice, player.rules, ChartMarks(player.practice)
    mistakes = len(drills.open_mistakes(seat, rules))
    test = seat.exam if seat.drill == "test" else None
    shown = shown_question(seat, seat.question, rules, hide_totals=test is not None)
    if seat.drill == "mistakes" and not mistakes and "deal" in shown.moves:
        shown = replace(shown, moves=(), main=None)
    names = {"deal": pgettext("press", "request for a hand")}
    if "drill" in request.args:
        names = {"deal": pgettext("press", "choice of drill")}
    return render_template(
        "practice/table.html",
        table=shown,
        rules=rules,
        answer=seat.question and seat.question.answer,
        drill=seat.drill,
        answered=seat.answered,
        right=seat.right,
        mistakes=mistakes,
        known=marks.known(calls(rules)),
        to_know=len(calls(rules)),
        changed=changed_plays(marks, rules),
        has_finished_exam=seat.finished_exam is not None,
        exam_hand=len(test.answers) + 1 if test and not test.finished else None,
        exam_hands=exam.HANDS,
        exam_result=exam_result(test, rules) if test and test.finished else None,
        notice=notice_for(seat, names=names),
        alert=alert,
    )


@blueprint.post("/practice")
def move() -> ResponseReturnValue:
    return make_move(drills.MOVES, seat_of=lambda player: player.practice, play=play)


@blueprint.post("/practice/drill")
def drill() -> ResponseReturnValue:
    """Deal a drill's hand for a button on another page, which cannot know practice's turn."""
    try:
        current.update_player(deal_out_of_turn)
    except BadInput as error:
        return table(alert=explain(error)), 400
    return back_to(".table")


@blueprint.get("/practice/test")
def last_test() -> str:
    player = current.player()
    test = player.practice.finished_exam
    return render_template("practice/test.html", result=test and exam_result(test, player.rules))


def deal_out_of_turn(player: Player) -> None:
    player.practice.pass_turn()
    play(player, "deal")


def play(player: Player, move: str) -> None:
    if move == "deal":
        drill = posted_choice("drill", get_args(PracticeDrillName))
        drills.deal(player, drill, current.shuffler(), _posted_spot(player.rules))
    else:
        drills.answer(player, move, current.shuffler())


def _posted_spot(rules: Rules) -> Spot | None:
    """Read the hand that History asks to drill: its cards, and then the House's."""
    if not (text := request.form.get("spot")):
        return None
    *hand, up = parse_scores(text) or (0,)
    spot = Spot(tuple(sorted(hand)), up)
    if len(hand) < 2 or total(hand).score >= 21 or not can_be_dealt(spot, rules):
        raise Refusal("Practice cannot deal %(cards)s under your rules.", cards=quoted(text))
    return spot
