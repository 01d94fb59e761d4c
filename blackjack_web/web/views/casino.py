"""The Casino table, at `/casino`."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from ...player import casino
from ...player.dealer import Dealer
from ...player.model import Player
from ...rules.casino import MOVES
from ..display.casino_table import casino_table
from ..moves import make_move
from ..session import session

pages = Blueprint("casino", __name__)


@pages.get("/casino")
def table(alert: str | None = None) -> str:
    # A bet that was refused stays in its field. Without the script, a chip comes in the query.
    typed_bet = request.form.get("bet") if alert else request.args.get("chip") or None
    table = casino_table(session["player"])
    return render_template("casino.html", table=table, alert=alert, typed_bet=typed_bet)


@pages.post("/casino")
def move() -> ResponseReturnValue:
    def apply(player: Player, action: str, dealer: Dealer) -> None:
        casino.move(player, action, request.form.get("bet", ""), dealer)

    return make_move("casino", MOVES, apply)
