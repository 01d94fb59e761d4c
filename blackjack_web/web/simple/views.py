"""The Simple table, at `/`."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from ...player import simple
from ...player.model import Player
from ...rules.simple import MOVES
from .. import current
from ..display.table import Commitment
from ..moves import make_move
from ..notices import notice_for
from ..web_ui import WebUI
from .display import other_games, shown_table

blueprint = Blueprint("simple", __name__)

ANOTHER_CARD = {"hit": True, "stand": False}


@blueprint.get("/")
def table(alert: str | None = None) -> str:
    player, ui = current.player(), WebUI()
    seat = player.simple
    game = simple.resume(seat, ui)  # The game calls the ui's methods, which build its context.
    return render_template(
        "simple/table.html",
        table=shown_table(seat, game, ui.context, player.coach),
        is_bust=ui.context["bust"],
        coach_mode=player.coach,
        tally=seat.tally,
        commitment=Commitment.to(seat.shuffle, in_use=game is not None and not game.outcome),
        notice=notice_for(seat),
        alert=alert,
        **other_games(player),
    )


@blueprint.post("/")
def move() -> ResponseReturnValue:
    return make_move(MOVES, seat_of=lambda player: player.simple, play=play)


def play(player: Player, move: str) -> None:
    simple.play(player, move, WebUI(ANOTHER_CARD.get(move)), current.shuffler())
