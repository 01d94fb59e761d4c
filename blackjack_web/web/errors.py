"""Error pages. They look like the site, lead back to the table, and never touch the store."""

from flask import Flask, Response, current_app, request
from werkzeug.exceptions import HTTPException, NotFound

from ..player.history import NoSuchRound
from ..storage.envelope import NewerFormat
from ..storage.players import LostRace
from ..storage.store import StoreUnavailable
from .rendering import see_other, site

RETRY_SECONDS = 5

_WORDS = {
    403: ("That came from another site", "Moves count only when they are made at this table."),
    404: ("No such page", "There is nothing at this address."),
    405: ("Not at this address", "This page does not take that kind of request."),
    413: ("That was too much", "A move is at most {limit}. Nothing has changed."),
    500: ("Something went wrong", "The fault is ours. Go back to see where your game stands."),
}


def register(app: Flask) -> None:
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(StoreUnavailable, _store_unavailable)
    app.register_error_handler(NewerFormat, _newer_format)
    app.register_error_handler(NoSuchRound, lambda _: _http_error(NotFound()))
    app.register_error_handler(LostRace, _lost_race)


def _page(status: int, title: str, text: str) -> Response:
    table = request.blueprint if request.blueprint in ("casino", "practice") else "simple"
    context = {"status": status, "title": title, "text": text, "back": f"{table}.table"}
    return site().render("error.html", status, context)


def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    title, text = _WORDS.get(status, (error.name, error.description or ""))
    limit = current_app.config["MAX_CONTENT_LENGTH"]
    response = _page(status, title, text.replace("{limit}", f"{limit:,} bytes"))
    response.headers.update(error.get_headers())  # such as Allow
    return response


def _store_unavailable(error: StoreUnavailable) -> Response:
    current_app.logger.error("The store is unavailable. %s", error)
    return _try_later(
        "The table is closed for a moment",
        "Saved games cannot be reached just now. If you made a move, it counted once or not at"
        " all, and the table will show which. Try again in a few seconds.",
    )


def _newer_format(error: NewerFormat) -> Response:
    current_app.logger.error("A record is left untouched: it has %s.", error)
    return _try_later(
        "Your game is from a newer version",
        "A later release of this site saved your game. It is untouched, and will open again"
        " once the site is upgraded.",
    )


def _lost_race(_error: LostRace) -> Response:
    """For forms on other pages. A table answers for its own."""
    back = "history.summary" if request.blueprint == "history" else "casino.table"
    return see_other(back, notice="busy")


def _try_later(title: str, text: str) -> Response:
    response = _page(503, title, text)
    response.headers["Retry-After"] = str(RETRY_SECONDS)
    return response
