"""The strategy chart, at `/strategy`."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from ...rules.errors import BadInput
from ..session import session

pages = Blueprint("strategy", __name__)


@pages.get("/strategy")
def chart() -> ResponseReturnValue:
    from ...odds.chart import UP_CARDS, chart

    rules, alert = session["player"].rules, None
    try:
        rules = rules.changed(request.args)
    except BadInput as error:
        alert = str(error)
    page = render_template(
        "strategy.html", rules=rules, chart=chart(rules), up_cards=UP_CARDS, alert=alert
    )
    return page, 400 if alert else 200
