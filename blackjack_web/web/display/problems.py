"""What the error pages say."""

from typing import NamedTuple

from werkzeug.exceptions import HTTPException

from ...player.challenges.challenge import READABLE_DAYS
from ...player.history import KEPT_ROUNDS
from ...player.tables.party import KEPT_HOURS
from ...player.tables.rounds import KEPT_ROUNDS as PARTY_ROUNDS
from .messages import Message, _, lazy


class Problem(NamedTuple):
    status: int
    title: str | Message
    text: str | Message


STORE_UNAVAILABLE = Problem(
    503,
    lazy("The table is closed for a moment"),
    lazy(
        "Saved games cannot be reached just now. If you made a move, it counted once or not at all,"
        " and the table will show which. Try again in a few seconds."
    ),
)
NOT_FORGOTTEN = Problem(
    503,
    lazy("Nothing was deleted"),
    lazy(
        "Saved games cannot be reached just now, so yours is still there."
        " Try again in a few seconds."
    ),
)
PARTLY_FORGOTTEN = Problem(
    503,
    lazy("Your game was not deleted"),
    lazy(
        "You were taken off some boards or tables, and then saved games could not be reached. Try"
        " again in a few seconds, to delete the rest."
    ),
)
NEWER_FORMAT = Problem(
    503,
    lazy("Saved by a newer version"),
    lazy(
        "This page needs something that a later release of this site has saved. That is untouched,"
        " and will open again once the site is upgraded."
    ),
)
PARTY_ROUND_NOT_KEPT = Problem(
    404,
    lazy("That round is no longer kept"),
    lazy("A table keeps at most its last %(rounds)s rounds.", rounds=PARTY_ROUNDS),
)
ROUND_NOT_KEPT = Problem(
    404,
    lazy("That round is no longer kept"),
    lazy(
        "History keeps at most your last %(rounds)s rounds at each table. This one still counts in"
        " your totals.",
        rounds=KEPT_ROUNDS,
    ),
)
NO_SUCH_CHALLENGE = Problem(
    404,
    lazy("No such challenge"),
    lazy(
        "The link is incomplete, or the challenge has expired or been removed. Each is kept for"
        " %(days)s days.",
        days=READABLE_DAYS,
    ),
)
NO_SUCH_TABLE = Problem(
    404,
    lazy("No such table"),
    lazy(
        "The link is incomplete, or the table has closed or been removed. Each is kept for"
        " %(hours)s hours after its last move. You can open a new one.",
        hours=KEPT_HOURS,
    ),
)
UNFINISHED = Problem(
    403,
    lazy("Only for finishers"),
    lazy("This page needs your own finished play of the challenge."),
)
NO_SUCH_ENTRY = Problem(
    404, lazy("No such entry"), lazy("It is not on this challenge's board, or no longer.")
)


def of(error: HTTPException, body_limit: int) -> Problem:
    in_bytes, in_kb = _("%(size)s bytes", size=body_limit), _("%(size)s KB", size=body_limit / 1024)
    limit = in_bytes if body_limit % 1024 else in_kb
    ours = {
        400: (_("That could not be read"), _("The request was garbled. Nothing has changed.")),
        403: (
            _("That came from another site"),
            _("Moves count only when they are made at this table."),
        ),
        404: (_("No such page"), _("There is nothing at this address.")),
        405: (_("Not at this address"), _("This page does not take that kind of request.")),
        413: (
            _("That was too much"),
            _("A move is at most %(limit)s. Nothing has changed.", limit=limit),
        ),
        500: (
            _("Something went wrong"),
            _("The fault is ours. Go back to see where your game stands."),
        ),
    }
    status = error.code or 500
    return Problem(status, *ours.get(status, (error.name, error.description or "")))
