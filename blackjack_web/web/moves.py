"""The one path of every move, at every table.

A table is a blueprint with two views at one address: `table` shows it, and `move` takes a press.
"""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any

from flask import current_app, make_response, request
from flask.typing import ResponseReturnValue

from ..player.turns import Press, RepeatedPress, Seat, StaleTurn
from ..rules.errors import BadInput, IllegalMove, Refusal, quoted
from ..storage.races import LostRace, attempts
from . import current
from .assets import is_for_the_script
from .display.messages import Message, explain
from .redirects import back_to

_TURN = re.compile(r"[0-9]{1,9}")


def posted_choice(field: str, choices: Collection[str]) -> Any:
    """Read a field of the form that must be one of the `choices`. It is None if it was not sent."""
    if (choice := request.form.get(field)) is not None and choice not in choices:
        raise Refusal(
            "The field %(field)s cannot be %(typed)s. Choose from %(choices)s.",
            field=field,
            typed=quoted(choice),
            choices=", ".join(choices),
        )
    return choice


def make_move(
    moves: Collection[str],
    seat_of: Callable[[Any], Seat],
    play: Callable[[Any, str], None],
    load: Callable[[], Any] = current.load_player,
    save: Callable[[Any], bool] = current.save_player,
    query: Mapping[str, Any] = {},
) -> ResponseReturnValue:
    """Play the posted move, if it was meant for the table as it is now, and store it.

    The game is this browser's player, unless `load` and `save` say otherwise. `seat_of` finds the
    player's seat in that game, and `play` makes one of the table's `moves` there. `query` is kept
    in the address of the page that follows.
    """
    table, link = f"{request.blueprint}.table", request.view_args or {}
    try:
        press = read_press(request.form, moves)
        for _ in attempts():
            game = load()
            seat_of(game).take_turn(press)
            play(game, press.move)
            if save(game):  # It says no if another request has stored a change meanwhile.
                break
    except (BadInput, StaleTurn, IllegalMove, LostRace) as error:
        seat = seat_of(load())  # Loading again undoes whatever part of the move was made.
        if isinstance(error, BadInput):
            return refuse_at(table, error, **link)
        return back_to(table, **link, **query, **_why_set_aside(error, seat))
    return return_to(table, query, **link)


def read_press(fields: Mapping[str, str], moves: Collection[str]) -> Press:
    """Read a move and its turn from a form or a query."""
    move, turn = fields.get("action", ""), fields.get("turn", "")
    if move not in moves:
        raise Refusal("The action %(typed)s is not a move at this table.", typed=quoted(move))
    if not _TURN.fullmatch(turn):
        raise Refusal("The move's turn is missing or garbled. Please try again.")
    return Press(move, int(turn), fields.get("seen"))


def return_to(table: str, query: Mapping[str, Any] = {}, **link: str) -> ResponseReturnValue:
    """Redirect to a table's endpoint, with any `query`. Our script gets the table at once."""
    if is_for_the_script():
        return make_response(current_app.view_functions[table](**link))
    return back_to(table, **link, **query)


def refuse_at(table: str, why: Exception | Message | str, **link: str) -> ResponseReturnValue:
    """Answer 400 with the table at an endpoint, and an alert that says what was wrong."""
    page = make_response(current_app.view_functions[table](**link, alert=explain(why)))
    return page, 400


def _why_set_aside(error: Exception, seat: Seat) -> dict[str, object]:
    """Make the query for a notice. It holds for this turn only, so that Back cannot revive it."""
    notice = {IllegalMove: "closed", LostRace: "busy"}.get(type(error), "stale")
    query: dict[str, object] = {"notice": notice, "turn": seat.turn}
    if isinstance(error, RepeatedPress) and seat.last_press:
        query["counted"], sent = seat.last_press.move, request.form["action"]
        query["instead"] = None if sent == seat.last_press.move else sent
    return query
