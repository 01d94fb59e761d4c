"""The one path of every move: check the turn, apply, store, and show the table."""

import re
from collections.abc import Callable, Collection
from typing import cast

from flask import current_app, redirect, request, url_for
from flask.typing import ResponseReturnValue

from ..player.dealer import Dealer
from ..player.model import Player, StaleTurn
from ..rules.errors import BadInput, IllegalMove, quoted
from ..storage.players import LostRace
from .session import session, update_player

# Our script sends this header, and is spared the redirect.
SCRIPT_HEADER = "Blackjack-Script"

_TURN = re.compile(r"[0-9]{1,9}")


def make_move(
    table: str, actions: Collection[str], apply: Callable[[Player, str, Dealer], None]
) -> ResponseReturnValue:
    """Apply the posted action, if it is one of `actions` and meant for the table's current turn."""
    action, turn = request.form.get("action", ""), request.form.get("turn", "")
    if action not in actions:
        return refuse(table, f"The action {quoted(action)} is not a move at this table.")
    if not _TURN.fullmatch(turn):
        return refuse(table, "The move's turn is missing or garbled. Please try again.")

    def move(player: Player) -> None:
        player.seat(table).take_turn(int(turn))
        apply(player, action, current_app.config["DEALER"])

    return change_at(table, move)


def change_at(table: str, change: Callable[[Player], None]) -> ResponseReturnValue:
    """Store a change and answer with the table, or say why nothing was stored."""
    try:
        update_player(change)
    except BadInput as error:
        return refuse(table, str(error))
    except StaleTurn:
        return back_to(table, notice="stale" if session.record.version else "expired")
    except IllegalMove:
        return back_to(table, notice="closed")
    except LostRace:
        return back_to(table, notice="busy")
    return _show(table) if SCRIPT_HEADER in request.headers else back_to(table)


def refuse(table: str, alert: str) -> ResponseReturnValue:
    return _show(table, alert), 400


def back_to(table: str, notice: str | None = None) -> ResponseReturnValue:
    return redirect(url_for(f"{table}.table", notice=notice), 303)


def _show(table: str, alert: str | None = None) -> str:
    """Each table's blueprint has a view called `table`."""
    view = cast(Callable[[str | None], str], current_app.view_functions[f"{table}.table"])
    return view(alert)
