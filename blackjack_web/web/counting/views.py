"""The indices and what counting is worth, at `/counting`, and the drills."""

from collections.abc import Mapping
from typing import Any, get_args

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from ...odds.counting.plays import indices
from ...player.counting import drills
from ...player.counting.plan import Plan, parse_amount, parse_ramp
from ...player.counting.questions import Pace
from ...player.model import Player
from ...rules.chips import CHIP, STARTING_BANKROLL
from ...rules.errors import BadInput, quoted
from .. import current
from ..moves import TablePage, make_move
from ..notices import notice_for
from ..pages import Page
from ..rule_fields import table_to_show
from .display import index_row, worth_view
from .drill_display import drills_view

blueprint = Blueprint("counting", __name__)


@blueprint.get("/counting")
def index() -> ResponseReturnValue:
    player = current.player()
    table = player.casino.game.table
    rules, penetration, problem = table_to_show(table, request.args)
    typed, worth = _typed_plan(player.plan, request.args), None
    try:
        plan = Plan(parse_ramp(typed["ramp"]), parse_amount("unit", typed["unit"]))
        worth = worth_view(rules, penetration, plan, parse_amount("bankroll", typed["bankroll"]))
    except BadInput as error:
        problem = str(error)
    page = Page(
        "counting/index.html",
        rules=rules,
        penetration=penetration,
        own_rules=(rules, penetration) == (table.rules, table.penetration),
        in_round=table.in_round,
        card=[index_row(index) for index in indices(rules)],
        typed=typed,
        coach=player.coach,
        counting=player.standard == "hi-lo",
        worth=worth,
    )
    return page.refuse(problem) if problem else page.show()


@blueprint.get("/counting/drills", endpoint="drills")
def show_drills() -> str:
    return drills_page().show()


@blueprint.post("/counting/drills")
def move() -> ResponseReturnValue:
    return make_move(DRILLS_PAGE, play)


def play(player: Player, move: str) -> None:
    seat, running = player.counting, player.counting.running
    if move != "deal":
        seat.answer(move, request.form.get("count", ""))
        player.stay()
        return
    running.pace = _posted("pace", get_args(Pace)) or running.pace
    running.at_a_time = int(_posted("at_a_time", ("1", "2")) or running.at_a_time)
    name = _posted("drill", get_args(drills.CountingDrillName))
    seat.deal(name, player.rules, current.dealer().next_seed("counting", seat))


def drills_page() -> Page:
    player = current.player()
    view = drills_view(player.counting, player.rules, request.form.get("count", ""))
    notice = notice_for(player.counting, names={"deal": "request for a question"})
    return Page("counting/drills.html", table=view, notice=notice)


DRILLS_PAGE = TablePage(
    "counting.drills", drills_page, lambda player: player.counting, drills.MOVES
)


def _typed_plan(plan: Plan, fields: Mapping[str, str]) -> dict[str, str]:
    """The text for the plan's fields. One that is missing or empty has its usual value."""
    usual = {
        "ramp": str(plan.ramp),
        "unit": f"{plan.unit:.12g}",
        "bankroll": str(STARTING_BANKROLL // CHIP),
    }
    return {name: fields.get(name, "").strip() or text for name, text in usual.items()}


def _posted(field: str, choices: tuple[Any, ...]) -> Any:
    if (choice := request.form.get(field)) is not None and choice not in choices:
        raise BadInput(f"The field {field} is one of {', '.join(choices)}, not {quoted(choice)}.")
    return choice
