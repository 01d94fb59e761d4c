"""The one path of every move: check the turn, apply, store, and show the table."""

from collections.abc import Callable, Collection
from typing import Any, cast

from flask import current_app, redirect, request, url_for
from flask.typing import ResponseReturnValue

from ..player.dealer import Dealer
from ..player.model import Player
from ..player.turns import RepeatedMove, StaleTurn
from ..rules.errors import BadInput, IllegalMove
from ..storage.players import LostRace
from .move_fields import read_move
from .session import session, update_player

# Our script sends this header, and is spared the redirect.
SCRIPT_HEADER = "Blackjack-Script"


def make_move(
    table: str, actions: Collection[str], apply: Callable[[Player, str, Dealer], None]
) -> ResponseReturnValue:
    """Apply the posted action, if it is one of `actions` and meant for the table as it is now."""

    def move(player: Player) -> None:
        sent = read_move(request.form, actions)
        player.seat(table, **_which()).take_turn(sent)
        apply(player, sent.action, current_app.config["DEALER"])

    return change_at(table, move)


def change_at(table: str, change: Callable[[Player], None]) -> ResponseReturnValue:
    """Store a change and answer with the table, or say why nothing was stored."""
    try:
        update_player(change)
    except BadInput as error:
        return refuse(table, str(error))
    except RepeatedMove:
        return _set_aside(table, "stale", counted=request.form["action"])
    except StaleTurn:
        return _set_aside(table, "stale" if session.record.version else "expired")
    except IllegalMove:
        return _set_aside(table, "closed")
    except LostRace:
        return _set_aside(table, "busy")
    if SCRIPT_HEADER in request.headers:
        return _show(table)
    # A browser that drops its first cookie would get an empty table, and no word of why.
    first_cookie = session.record.version == 1 and request.origin is not None
    return _back_to(table, cookie="set" if first_cookie else None)


def refuse(table: str, alert: str) -> ResponseReturnValue:
    return _show(table, alert), 400


def _set_aside(table: str, notice: str, counted: str | None = None) -> ResponseReturnValue:
    """The notice is for this turn only, so that Back cannot bring it up again later."""
    turn = session["player"].seat(table, **_which()).turn
    return _back_to(table, notice=notice, turn=turn, counted=counted)


def _back_to(table: str, **query: Any) -> ResponseReturnValue:
    return redirect(url_for(f"{table}.table", **_which(), **query), 303)


def _show(table: str, alert: str | None = None) -> str:
    """Each table's blueprint has a view called `table`."""
    view = cast(Callable[..., str], current_app.view_functions[f"{table}.table"])
    return view(**_which(), alert=alert)


def _which() -> dict[str, Any]:
    """What the address says about which table it is. Only a challenge's says anything."""
    return request.view_args or {}
