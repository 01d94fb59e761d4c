"""The one path of every move: check the turn, play, store, and show the table."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple

from flask import request
from flask.typing import ResponseReturnValue

from ..player.model import Player
from ..player.turns import Press, RepeatedPress, Seat, StaleTurn
from ..rules.errors import BadInput, IllegalMove, Refusal, quoted
from ..storage.documents import LostRace
from . import current
from .assets import SCRIPT_HEADER
from .pages import Page, back_to

_TURN = re.compile(r"[0-9]{1,9}")


class TablePage(NamedTuple):
    """A page on which moves are made: how to build it, whose seat it is, and its moves."""

    endpoint: str
    build: Callable[[], Page]
    seat_of: Callable[[Player], Seat]
    moves: Collection[str]
    url_values: Mapping[str, Any] = {}


def make_move(at: TablePage, play: Callable[[Player, str], None]) -> ResponseReturnValue:
    """Play the posted move, if it was meant for the table as it is now."""

    def take_turn(player: Player) -> None:
        press = read_press(request.form, at.moves)
        at.seat_of(player).take_turn(press)
        play(player, press.move)

    return change_at(at, take_turn)


def change_at(at: TablePage, change: Callable[[Player], None]) -> ResponseReturnValue:
    return answer(at, lambda: current.update_player(change))


def answer(at: TablePage, store: Callable[[], None]) -> ResponseReturnValue:
    """Store a change and answer with the table, or say why nothing was stored."""
    try:
        store()
    except BadInput as error:
        return at.build().refuse(error)
    except RepeatedPress:
        last, sent = at.seat_of(current.player()).last_press, request.form["action"]
        counted = last.move if last else None
        return _set_aside(at, "stale", counted=counted, instead=None if sent == counted else sent)
    except StaleTurn:
        return _set_aside(at, "stale" if current.has_game() else "expired")
    except IllegalMove:
        return _set_aside(at, "closed")
    except LostRace:
        return _set_aside(at, "busy")
    if SCRIPT_HEADER in request.headers:  # which is spared the redirect
        return at.build().show()
    return back_to(at.endpoint, current.is_first_write(), **at.url_values)


def read_press(fields: Mapping[str, str], moves: Collection[str]) -> Press:
    """Read a move and its turn from a form or a query."""
    move, turn = fields.get("action", ""), fields.get("turn", "")
    if move not in moves:
        raise Refusal("The action %(typed)s is not a move at this table.", typed=quoted(move))
    if not _TURN.fullmatch(turn):
        raise Refusal("The move's turn is missing or garbled. Please try again.")
    return Press(move, int(turn), fields.get("seen"))


def _set_aside(at: TablePage, notice: str, **moves: Any) -> ResponseReturnValue:
    """Go back to the table with a notice, for this turn only, so that Back cannot revive it."""
    turn = at.seat_of(current.player()).turn
    return back_to(at.endpoint, **at.url_values, notice=notice, turn=turn, **moves)
