"""What the error pages say."""

from typing import NamedTuple

from werkzeug.exceptions import HTTPException

from ...player.challenges.challenge import READABLE_DAYS
from ...player.history import KEPT_ROUNDS
from ...player.tables.party import KEPT_HOURS
from ...player.tables.rounds import KEPT_ROUNDS as PARTY_ROUNDS
from .numbers import number


class Problem(NamedTuple):
    status: int
    title: str
    text: str


STORE_UNAVAILABLE = Problem(
    503,
    "The table is closed for a moment",
    "Saved games cannot be reached just now. If you made a move, it counted once or not at all,"
    " and the table will show which. Try again in a few seconds.",
)
NOT_FORGOTTEN = Problem(
    503,
    "Nothing was deleted",
    "Saved games cannot be reached just now, so yours is still there. Try again in a few seconds.",
)
PARTLY_FORGOTTEN = Problem(
    503,
    "Your game was not deleted",
    "You were taken off some boards or tables, and then saved games could not be reached. Try"
    " again in a few seconds, to delete the rest.",
)
NEWER_FORMAT = Problem(
    503,
    "Saved by a newer version",
    "This page needs something that a later release of this site has saved. That is untouched, and"
    " will open again once the site is upgraded.",
)
PARTY_ROUND_NOT_KEPT = Problem(
    404, "That round is no longer kept", f"A table keeps at most its last {PARTY_ROUNDS} rounds."
)
ROUND_NOT_KEPT = Problem(
    404,
    "That round is no longer kept",
    f"History keeps at most your last {KEPT_ROUNDS} rounds at each table. This one still counts in"
    " your totals.",
)
NO_SUCH_CHALLENGE = Problem(
    404,
    "No such challenge",
    "The link is incomplete, or the challenge has expired or been removed. Each is kept for"
    f" {READABLE_DAYS} days.",
)
NO_SUCH_TABLE = Problem(
    404,
    "No such table",
    "The link is incomplete, or the table has closed or been removed. Each is kept for"
    f" {KEPT_HOURS} hours after its last move. You can open a new one.",
)
UNFINISHED = Problem(
    403, "Only for finishers", "This page needs your own finished play of the challenge."
)
NO_SUCH_ENTRY = Problem(404, "No such entry", "It is not on this challenge's board, or no longer.")


def of(error: HTTPException, body_limit: int) -> Problem:
    limit = (
        f"{number(body_limit)} bytes" if body_limit % 1024 else f"{number(body_limit / 1024)} KB"
    )
    ours = {
        403: ("That came from another site", "Moves count only when they are made at this table."),
        404: ("No such page", "There is nothing at this address."),
        405: ("Not at this address", "This page does not take that kind of request."),
        413: ("That was too much", f"A move is at most {limit}. Nothing has changed."),
        500: ("Something went wrong", "The fault is ours. Go back to see where your game stands."),
    }
    status = error.code or 500
    return Problem(status, *ours.get(status, (error.name, error.description or "")))
