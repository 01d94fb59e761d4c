"""The indices and what counting is worth, at `/counting`, and the drills."""

from typing import get_args

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from ...odds.counting.plays import indices
from ...player.counting import drills
from ...player.counting.questions import Pace, RunningDrill
from ...player.model import Player
from ...rules.errors import BadInput
from .. import current
from ..choices import carried, chosen_rules, rules_to_show, table_to_show, take_on
from ..display.messages import explain, pgettext
from ..moves import make_move, posted_choice
from ..notices import notice_for
from ..redirects import back_to
from .display import index_row, plan_fields, shown_worth
from .drill_display import shown_drills

blueprint = Blueprint("counting", __name__)


@blueprint.get("/counting")
def index(alert: str | None = None) -> ResponseReturnValue:
    player = current.player()
    own = player.casino.game.table
    rules, penetration, problem = table_to_show(own, request.values)
    typed = plan_fields(player.plan)
    try:
        plan = player.plan.changed(request.values)
    except BadInput as error:
        typed = {name: request.values.get(name, text) for name, text in typed.items()}
        worth, problem = None, explain(error)
    else:
        typed, worth = plan_fields(plan), shown_worth(rules, penetration, plan)
    page = render_template(
        "counting/index.html",
        rules=rules,
        penetration=penetration,
        own_rules=(rules, penetration) == (own.rules, own.penetration),
        in_round=own.in_round,
        card=[index_row(index) for index in indices(rules)],
        typed=typed,
        coach=player.coach,
        counting=player.standard == "hi-lo",
        worth=worth,
        latest_table=player.tables.latest,
        alert=problem or alert,
    )
    return page, 400 if problem or alert else 200


@blueprint.post("/counting")
def go_and_count() -> ResponseReturnValue:
    """Take all the choices on the page to the Casino."""
    try:
        current.update_player(lambda player: take_on(player, request.form))
    except BadInput as error:
        return index(alert=explain(error))
    return back_to("casino.table")


@blueprint.get("/counting/drills")
def table(alert: str | None = None) -> ResponseReturnValue:
    player = current.player()
    rules, problem = rules_to_show(player.rules, request.args)
    # A question that is still open may be from before these rules were chosen.
    asked_under = player.counting.indices.rules if player.counting.chosen == "indices" else rules
    names = {"deal": pgettext("press", "request for a question")}
    page = render_template(
        "counting/drills.html",
        table=shown_drills(player.counting, rules, request.form.get("count", "")),
        other_rules=asked_under if {asked_under, rules} != {player.rules} else None,
        notice=notice_for(player.counting, names=names),
        alert=alert or problem,
    )
    return page, 400 if problem else 200


@blueprint.post("/counting/drills")
def move() -> ResponseReturnValue:
    return make_move(drills.MOVES, lambda player: player.counting, play, query=carried())


def play(player: Player, move: str) -> None:
    seat = player.counting
    if move != "deal":
        seat.answer(move, request.form.get("count", ""))
        player.stay()
        return
    name = posted_choice("drill", get_args(drills.CountingDrillName))
    pace, at_a_time = posted_choice("pace", get_args(Pace)), posted_choice("at_a_time", ("1", "2"))
    seat.deal(
        name,
        chosen_rules(player.rules, request.args),
        current.shuffler().next_seed("counting", seat),
    )
    if isinstance(run := seat.drill, RunningDrill):
        run.pace, run.at_a_time = pace or run.pace, int(at_a_time or run.at_a_time)
