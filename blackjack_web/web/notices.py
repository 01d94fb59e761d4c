"""Which notice a page shows.

A notice travels in the query, and not as a flash, since a GET must not write to clear one.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from flask import request

from ..player.turns import Press, Seat
from ..rules.errors import BadInput
from . import current
from .display.messages import Message, _, lazy, lazy_pgettext, pgettext
from .display.wording import MOVES
from .moves import read_press


class Notice(NamedTuple):
    key: str  # Programs read the key from the markup, so it must not change.
    text: str | Message


SET_ASIDE = {
    "stale": lazy("That move came from an older page, so it was set aside. This is the table now."),
    "closed": lazy("That is not open now, so it was set aside. This is the table now."),
    "busy": lazy("Too much arrived at once, so that was set aside. Please try again."),
    "expired": lazy(
        "No saved game was found: it has expired, or cookies are off. This one is new."
    ),
}
DAMAGED = {
    "record": Notice(
        "unreadable", lazy("Your saved game could not be read. Your next move starts a new one.")
    ),
    "history": Notice(
        "history-unreadable",
        lazy("Some older rounds could not be read. Your games and chips are safe."),
    ),
}
NO_COOKIE = Notice(
    "expired",
    lazy("Your browser did not keep the game's cookie. Allow cookies for this site to play."),
)

# Translators: a press is a button's label, such as "Hit", or a phrase such as "request for chips".
# Choose words that need not agree with it, here and in the other messages that name a press.
_COUNTED = lazy("Your %(press)s counted.")
# It may still be on its way, so this promises nothing about the table.
_NOT_YET = lazy("Your %(press)s has not arrived. Press again: it will count only once.")
_NAMES = {
    **{move: button.label for move, button in MOVES.items()},
    "rebuy": lazy_pgettext("press", "request for chips"),
    "enter": lazy_pgettext("press", "entry"),
}


def notice_for(
    seat: Seat | None = None, done: Mapping[str, bool] = {}, names: Mapping[str, str | Message] = {}
) -> Notice | None:
    """Choose the page's notice, if it has one. A table passes the player's `seat`.

    `done` says of each action there that is no move whether it has taken effect, and `names`
    has that table's own words for actions.
    """
    query, names = request.args, {**_NAMES, **names}
    key = query.get("notice", "")
    if damage := current.damage():
        return DAMAGED[damage]
    if "cookie" in query and not current.has_game():
        return NO_COOKIE
    if seat and key == "offline":
        said = _what_became_of_the_presses(seat, done, names)
        return Notice("offline", " ".join(said)) if said else None
    if seat and query.get("turn", seat.turn, type=int) != seat.turn:
        return None
    if key == "stale" and not current.has_game():
        key = "expired"
    if seat and seat.last_press and query.get("counted") == seat.last_press.move:
        counted, refused = names[seat.last_press.move], query.get("instead")
        if refused in MOVES:
            text = _(
                "Your %(press)s came first, so your %(other)s was set aside.",
                press=counted,
                other=names[refused],
            )
            return Notice("stale", text)
        text = _("Your %(press)s counted, once, though it was sent twice.", press=counted)
        return Notice("stale", text)
    if key == "joined" and current.player().is_shared:
        return Notice("", _("It worked: both devices now play this game."))
    if key == "connected":
        return Notice("stale", _("This browser is already connected to that game."))
    return Notice(key, SET_ASIDE[key]) if key in SET_ASIDE else None


def _what_became_of_the_presses(
    seat: Seat, done: Mapping[str, bool], names: Mapping[str, str | Message]
) -> list[str]:
    """Say of each press in the query whether it counted. The script asks after an outage."""
    query, said = request.args, []
    for action in dict.fromkeys(query.getlist("action")):
        if action in done:
            said.append((_COUNTED if done[action] else _NOT_YET)(press=names[action]))
        else:
            with suppress(BadInput):
                press = read_press(query.to_dict() | {"action": action}, MOVES)
                said.append(_fate(seat, press)(press=names[action]))
    if modes := query.getlist("mode"):
        arrived = modes[-1] == current.player().coach
        change = pgettext("press", "change to the coach")
        said.append((_COUNTED if arrived else _NOT_YET)(press=change))
    return list(dict.fromkeys(said))


def _fate(seat: Seat, press: Press) -> Message:
    if seat.has_just_taken(press):
        return _COUNTED
    if seat.awaits(press):
        return _NOT_YET
    if seat.last_press and seat.last_press.turn == press.turn:
        return lazy("Your %(press)s did not count.")
    return lazy("The connection is back, and the table has moved on since your press.")
