"""The strategy chart, at `/strategy`."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from ...odds.chart import chart
from .. import current
from ..choices import table_to_show
from .display import grids

blueprint = Blueprint("strategy", __name__)


@blueprint.get("/strategy")
def index() -> ResponseReturnValue:
    game, practice = current.player().casino.game, current.player().practice
    rules, penetration, problem = table_to_show(game.table, request.args)
    marked = rules == game.rules and bool(practice.marks)
    page = render_template(
        "strategy/chart.html",
        rules=rules,
        edge=chart(rules).edge,
        grids=grids(rules, practice if marked else None),
        marked=marked,
        own_rules=(rules, penetration) == (game.rules, game.table.penetration),
        in_round=game.in_round,
        alert=problem,
    )
    return page, 400 if problem else 200
