"""The strategy chart, at `/strategy`."""

from flask import Blueprint, Response, request

from ...rules.errors import BadInput
from ..rendering import page
from ..session import session

pages = Blueprint("strategy", __name__)


@pages.get("/strategy")
def chart() -> Response:
    from ...odds.chart import UP_CARDS, chart

    rules, alert = session["player"].rules, None
    try:
        rules = rules.changed(request.args)
    except BadInput as error:
        alert = str(error)
    return page("strategy.html", alert, rules=rules, chart=chart(rules), up_cards=UP_CARDS)
