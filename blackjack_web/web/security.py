"""What every request must pass, the headers of every answer, and what no log may hold."""

import logging
import re

from flask import Flask, Response, abort, current_app, request
from werkzeug.exceptions import HTTPException

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    # With no-referrer, our own forms would send "Origin: null" over plain HTTP.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",  # Static files set their own.
}

# Whoever read a one-time link in a log could take over a game.
_TOKEN = re.compile(r"""(device(?:/|%2F))[^\s"']+""", re.IGNORECASE)
_SERVERS_LOGGERS = ("gunicorn.access", "gunicorn.error", "waitress")


def init_app(app: Flask) -> None:
    app.before_request(check_post)
    app.after_request(add_headers)
    for logger in (app.logger, *map(logging.getLogger, _SERVERS_LOGGERS)):
        logger.addFilter(_hide_tokens)


def check_post() -> None:
    if request.method == "POST":
        _check_origin()
        _check_body()


def add_headers(response: Response) -> Response:
    for name, value in HEADERS.items():
        if name not in response.headers:
            response.headers.add(name, value)
    return response


def _check_origin() -> None:
    """Refuse a post from another site.

    This goes by headers, since a token would need a stored session for every crawler.
    """
    site, origin = request.headers.get("Sec-Fetch-Site"), request.origin
    # Avoid `request.host`, which is empty for some names that browsers accept, such as
    # room_12.test.
    host = request.headers.get("Host", "")
    if site is not None:
        ours = site in ("same-origin", "none")
    else:  # A client that sends neither header is not a browser.
        ours = origin is None or _is_origin_of(host, origin)
    if not ours:
        refusal = "Refused a post from another site: Origin %r, Host %r, Sec-Fetch-Site %r."
        current_app.logger.warning(refusal, origin, host, site)
        abort(403)


def _is_origin_of(host: str, origin: str) -> bool:
    scheme, _, name = origin.lower().partition("://")
    usual_port = 443 if scheme == "https" else 80
    return bool(name) and host.lower() in (name, f"{name}:{usual_port}")


def _check_body() -> None:
    """Refuse a body that is too long or cut short, which could turn a bet of 250 into 25."""
    limit = current_app.config["MAX_CONTENT_LENGTH"]
    # A chunked body declares no length, and Werkzeug would cut it off at the limit in silence.
    request.max_content_length = limit + 1
    try:
        size = len(request.get_data())
    except HTTPException:
        raise
    except Exception:  # Each server raises its own errors for a malformed chunk.
        abort(400)
    if size > limit:
        abort(413)
    if size < (request.content_length or 0):
        abort(400)


def _hide_tokens(record: logging.LogRecord) -> bool:
    message, found = _TOKEN.subn(r"\1-", record.getMessage())
    if found:
        record.msg, record.args = message, ()
    return True
