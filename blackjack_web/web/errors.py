"""Error pages. They look like the site, lead back to the table, and never touch the store."""

from contextlib import suppress
from functools import partial
from typing import Any

from flask import (
    Flask,
    Response,
    current_app,
    g,
    make_response,
    render_template,
    request,
    url_for,
)
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import BadHost, HTTPException, NotFound, SecurityError

from ..player.challenges.board import NoSuchEntry
from ..player.challenges.challenge import Unfinished
from ..player.history import NoSuchRound, RoundNotKept
from ..player.tables.rounds import PartyRoundNotKept
from ..rules.errors import BadInput
from ..storage.codec import NewerFormat
from ..storage.races import LostRace
from ..storage.shared import NoSuchChallenge, NoSuchParty
from ..storage.store import StoreUnavailable
from . import current
from .display import problems
from .display.problems import Problem
from .redirects import back_to
from .table_settings import table_named

RETRY_SECONDS = 5

# The start of an address decides where its error page leads back to. The first that fits counts.
_HOMES = {
    "/casino": "casino.table",
    "/learn": "learn.table",
    "/practice": "practice.table",
    "/today": "today.table",
    "/strategy": "strategy.index",
    "/counting/drills": "counting.table",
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


def _http_error(error: HTTPException) -> Response | HTTPException:
    if isinstance(error, BadHost | SecurityError):  # A page's links need a host that is accepted.
        return error
    response = _page(problems.of(error, current_app.config["MAX_CONTENT_LENGTH"]))
    response.headers.update(error.get_headers())  # Keep the error's own headers, such as Allow.
    return response


def _known_problem(problem: Problem, _error: Exception) -> Response:
    return _page(problem)


def _store_unavailable(error: StoreUnavailable) -> Response:
    current_app.logger.error("The store is unavailable. %s", error)
    current.watcher().note_outage()
    return _try_later(problems.STORE_UNAVAILABLE)


def _newer_format(error: NewerFormat) -> Response:
    current_app.logger.error("A record is left untouched: it has %s.", error)
    return _try_later(problems.NEWER_FORMAT)


def _lost_race(_error: LostRace) -> ResponseReturnValue:
    """Ask the player to try a form again. A table does that for its own moves."""
    endpoint, link = _way_back()
    return back_to(endpoint, **link, notice="busy")


def _way_back(problem: Problem | None = None) -> tuple[str, dict[str, Any]]:
    """Find the endpoint of the page that this request belongs to, and its address's values."""
    values = request.view_args or {}
    if request.endpoint == "coach" and (problem is None or problem.status >= 500):
        with suppress(BadInput):
            return table_named(request.form.get("table", ""))
    for id_name, (gone, index, table) in _SHARED.items():
        if problem is gone:
            return index, {}
        if id_name in values:
            return table, {id_name: values[id_name]}
    homes = (home for start, home in _HOMES.items() if request.path.startswith(start))
    return next(homes, "simple.table"), {}


def _try_later(problem: Problem) -> Response:
    """Answer 503. Someone who pressed "Forget me" is told instead how far that got."""
    if request.endpoint == "history.forget":
        is_partly_done = g.get("has_deleted_something")
        problem = problems.PARTLY_FORGOTTEN if is_partly_done else problems.NOT_FORGOTTEN
    response = _page(problem)
    response.headers["Retry-After"] = str(RETRY_SECONDS)
    return response


def _page(problem: Problem) -> Response:
    endpoint, link = _way_back(problem)
    page = render_template(
        "error.html", problem=problem, back=(endpoint, url_for(endpoint, **link))
    )
    return make_response(page, problem.status)
