"""Error pages. They look like the site, lead back to the table, and never touch the store."""

from functools import partial

from flask import (
    Flask,
    Response,
    current_app,
    g,
    make_response,
    request,
)
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, NotFound

from ..player.challenges.board import NoSuchEntry
from ..player.challenges.challenge import Unfinished
from ..player.history import NoSuchRound, RoundNotKept
from ..player.tables.rounds import PartyRoundNotKept
from ..storage.challenges import NoSuchChallenge
from ..storage.codec import NewerFormat
from ..storage.documents import LostRace
from ..storage.parties import NoSuchParty
from ..storage.store import StoreUnavailable
from .display import problems
from .display.problems import Problem
from .pages import Page, back_to

RETRY_SECONDS = 5

# Where an error leads back to, by how its address begins. The first that fits counts.
_HOMES = {
    "/casino": "casino.table",
    "/practice": "practice.table",
    "/today": "today.table",
    "/strategy": "strategy.index",
    "/counting/drills": "counting.drills",
    "/counting": "counting.index",
    "/history": "history.summary",
    "/challenges": "challenges.index",
    "/tables": "tables.index",
    "/device": "device.offer",
}

# An error at a table that has a link leads back to it, unless it is that the table is not there.
_SHARED = {
    "challenge_id": (problems.NO_SUCH_CHALLENGE, "challenges.index", "challenges.table"),
    "table_id": (problems.NO_SUCH_TABLE, "tables.index", "tables.table"),
}

_PROBLEMS: dict[type[Exception], Problem] = {
    RoundNotKept: problems.ROUND_NOT_KEPT,
    PartyRoundNotKept: problems.PARTY_ROUND_NOT_KEPT,
    NoSuchChallenge: problems.NO_SUCH_CHALLENGE,
    NoSuchParty: problems.NO_SUCH_TABLE,
    NoSuchEntry: problems.NO_SUCH_ENTRY,
    Unfinished: problems.UNFINISHED,
}


def init_app(app: Flask) -> None:
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(NoSuchRound, lambda _error: _http_error(NotFound()))
    for kind, problem in _PROBLEMS.items():
        app.register_error_handler(kind, partial(_known_problem, problem))
    app.register_error_handler(StoreUnavailable, _store_unavailable)
    app.register_error_handler(NewerFormat, _newer_format)
    app.register_error_handler(LostRace, _lost_race)


def _http_error(error: HTTPException) -> Response:
    response = _page(problems.of(error, current_app.config["MAX_CONTENT_LENGTH"]))
    response.headers.update(error.get_headers())  # such as Allow
    return response


def _known_problem(problem: Problem, _error: Exception) -> Response:
    return _page(problem)


def _store_unavailable(error: StoreUnavailable) -> Response:
    current_app.logger.error("The store is unavailable. %s", error)
    return _try_later(problems.STORE_UNAVAILABLE)


def _newer_format(error: NewerFormat) -> Response:
    current_app.logger.error("A record is left untouched: it has %s.", error)
    return _try_later(problems.NEWER_FORMAT)


def _lost_race(_error: LostRace) -> ResponseReturnValue:
    """Ask the player to try a form again. A table does that for its own moves."""
    return back_to(_home("casino.table"), notice="busy")


def _home(otherwise: str) -> str:
    return next((_HOMES[start] for start in _HOMES if request.path.startswith(start)), otherwise)


def _try_later(problem: Problem) -> Response:
    """Answer 503. Someone who pressed "Forget me" is told instead how far that got."""
    if request.endpoint == "history.forget":
        is_partly_done = g.get("has_deleted_something")
        problem = problems.PARTLY_FORGOTTEN if is_partly_done else problems.NOT_FORGOTTEN
    response = _page(problem)
    response.headers["Retry-After"] = str(RETRY_SECONDS)
    return response


def _page(problem: Problem) -> Response:
    # Flask's url_for needs the request's host, which may be the very thing that was refused.
    routes = current_app.url_map.bind("", script_name=request.script_root or "/")
    home, values = _home("simple.table"), request.view_args or {}
    for id_name, (gone, index, table) in _SHARED.items():
        if problem is gone:
            home = index
        elif id_name in values:
            home = table
    back = home, routes.build(home, values, append_unknown=False)

    def url_for(endpoint: str, **values: object) -> str:
        return routes.build(endpoint, values)

    page = Page("error.html", problem=problem, back=back, url_for=url_for).show()
    return make_response(page, problem.status)
