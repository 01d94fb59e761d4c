"""The strategy chart, at `/strategy`."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from ...odds.chart import chart
from .. import current
from ..rule_fields import rules_to_show
from .display import grids

blueprint = Blueprint("strategy", __name__)


@blueprint.get("/strategy")
def index() -> ResponseReturnValue:
    game, practice = current.player().casino.game, current.player().practice
    rules, problem = rules_to_show(game.rules, request.args)
    marked = rules == game.rules and bool(practice.marks)
    page = render_template(
        "strategy/chart.html",
        rules=rules,
        edge=chart(rules).edge,
        grids=grids(rules, practice if marked else None),
        marked=marked,
        table_rules=game.rules,
        in_round=game.in_round,
        alert=problem,
    )
    return page, 400 if problem else 200
