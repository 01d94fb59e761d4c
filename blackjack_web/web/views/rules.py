"""The Casino's rules, at `/casino/rules`."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...player import casino
from ...rules.errors import BadInput
from ..session import session, update_player

pages = Blueprint("rules", __name__)


@pages.get("/casino/rules")
def form(alert: str | None = None) -> str:
    from ...odds.chart import chart

    game = session["player"].casino.game
    edge = chart(game.rules).edge
    return render_template(
        "rules.html", rules=game.rules, edge=edge, in_round=game.in_round, alert=alert
    )


@pages.post("/casino/rules")
def change() -> ResponseReturnValue:
    try:
        update_player(
            lambda player: casino.change_rules(player, player.rules.changed(request.form))
        )
    except BadInput as error:
        return form(alert=str(error)), 400
    return redirect(url_for("casino.table"), 303)
