"""The Casino table, at `/casino`."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from ...player import casino
from ...player.model import Player
from ...rules.table import MOVES
from .. import current
from ..display.table import Commitment
from ..moves import make_move
from ..notices import notice_for
from .bet import shown_bet
from .display import shown_box

# The chips never take the place of these buttons, on any screen.
_CLEAR_OF_THE_RACK = "deal", "hit", "stand"

blueprint = Blueprint("casino", __name__)


@blueprint.get("/casino")
def table(alert: str | None = None) -> str:
    player = current.player()
    seat, game = player.casino, player.casino.game
    shown = shown_box(
        game.table,
        game.box,
        seat,
        moves=game.legal_moves(),
        deal=seat.tally.rounds + game.in_round,
        story=seat.story,
        judged=seat.judged,
        coaching=player.coaching,
    )
    last_move = seat.last_press.move if seat.last_press else "deal"
    return render_template(
        "casino/table.html",
        table=shown,
        bet=shown_bet(game.box, request.args, has_lid=last_move not in _CLEAR_OF_THE_RACK),
        tally=seat.tally,
        best_bankroll=seat.best_bankroll,
        is_new_best=bool(shown.outcome) and seat.best_round == seat.tally.rounds,
        rounds_in_run=None if seat.run_began is None else seat.tally.rounds - seat.run_began,
        commitment=Commitment.to(game.table.shoe, in_use=bool(game.table.open_shoe)),
        notice=notice_for(seat),
        alert=alert,
    )


@blueprint.post("/casino")
def move() -> ResponseReturnValue:
    return make_move(MOVES, seat_of=lambda player: player.casino, play=play)


def play(player: Player, move: str) -> None:
    casino.play(player, move, request.form.get("bet", ""), current.shuffler())
