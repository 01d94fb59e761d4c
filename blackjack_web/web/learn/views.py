"""The course, at `/learn`."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from ...player import course
from ...player.model import Player
from ...player.practice import exam
from ...player.practice.marks import ChartMarks, Mark
from ...player.practice.syllabus import calls
from ...rules.options import Rules
from .. import current
from ..choices import chosen_rules
from ..display.messages import pgettext
from ..moves import make_move, posted_choice
from ..notices import notice_for
from ..practice.display import changed_plays, shown_question
from ..welcome.display import Examples
from .display import STEPS, TABLES, Figures

blueprint = Blueprint("learn", __name__)


@blueprint.get("/learn")
def table(alert: str | None = None) -> str:
    player = current.player()
    seat, rules, marks = player.course, player.rules, ChartMarks(player.practice)
    test = seat.exam if course.is_in_test(seat) and seat.question else None
    latest_test = player.practice.finished_exam
    return render_template(
        "learn/table.html",
        table=shown_question(seat, seat.question, rules, hide_totals=test is not None),
        rules=rules,
        answer=seat.question and seat.question.answer,
        twist=seat.question and seat.question.twist,
        step=seat.step,
        step_names=STEPS,
        steps=course.progress(player),
        picture=seat.picture,
        pictures=course.pictures_of(seat.step, rules),
        examples=Examples(ace_may_score_11=True),
        figures=Figures(rules, player.casino.game.box.bet),
        tables=TABLES,
        rules_on_offer=course.rules_on_offer(player),
        in_round=player.casino.game.in_round,
        known=marks.known(calls(rules)),
        to_know=len(calls(rules)),
        mended=len(marks.squares(Mark.MENDED, calls(rules))),
        changed=changed_plays(marks, rules),
        is_ready=course.is_ready(player),
        is_day_done=course.has_done_a_days_work(player) or not course.step_with_work(player),
        exam_hand=test and len(test.answers) + 1,
        exam_hands=exam.HANDS,
        exam_score=latest_test and exam.HANDS - len(exam.errors(latest_test, rules)),
        notice=notice_for(seat, names={"deal": pgettext("button", "Continue")}),
        alert=alert,
    )


@blueprint.post("/learn")
def move() -> ResponseReturnValue:
    return make_move(course.MOVES, seat_of=lambda player: player.course, play=play)


def play(player: Player, move: str) -> None:
    player.last_table = "learn"
    if move != "deal":
        course.answer(player, move, current.shuffler())
    elif step := posted_choice("step", [*map(str, STEPS)]):
        course.open_step(player, int(step))
    else:
        course.go_on(player, current.shuffler(), _posted_rules(player))


def _posted_rules(player: Player) -> Rules:
    if request.form.get("preset") == "unknown":
        return course.USUAL_RULES
    return chosen_rules(course.rules_on_offer(player), request.form)
