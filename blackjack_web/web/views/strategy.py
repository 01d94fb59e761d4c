"""The strategy chart, at `/strategy`."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from ...odds.chart import chart
from ..display.chart import grids
from ..rule_fields import rules_to_show
from ..session import session

pages = Blueprint("strategy", __name__)


@pages.get("/strategy")
def page() -> ResponseReturnValue:
    game = session["player"].casino.game
    rules, alert = rules_to_show(game.rules, request.args)
    html = render_template(
        "strategy.html",
        rules=rules,
        edge=chart(rules).edge,
        grids=grids(rules),
        table_rules=game.rules,
        in_round=game.in_round,
        alert=alert,
    )
    return html, 400 if alert else 200
